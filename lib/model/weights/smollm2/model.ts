import { Tokenizer as BytePairs } from '@huggingface/tokenizers';
import { range } from '@/lib/linalg/matrix';
import type { Model } from '../../engine';
import * as architecture from '../../forward/llama';
import { Tokenizer } from '../../tokenizer';
import { SMOLLM2_INVENTORY } from './inventory';
import definition from './tokenizer.recorded.json';

const split = (pattern: RegExp): object => ({
  type: 'Split',
  pattern: { Regex: pattern.source },
  behavior: 'Isolated',
  invert: false,
});

// The library's own steps take JavaScript's idea of a digit and of a space, where Python's take Unicode's: ½, U+0085.
const steps = [
  split(/\p{N}/u),
  split(/'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+/u),
  { type: 'ByteLevel', use_regex: false },
];
const bytePairs = new BytePairs(
  { ...definition, pre_tokenizer: { type: 'Sequence', pretokenizers: steps } },
  {},
);

// The vocabulary spells a printable byte as itself, and the others, in order, as the characters from U+0100 on.
const UNPRINTABLE = range(256).filter((byte) => !/[!-~¡-¬®-ÿ]/.test(String.fromCharCode(byte)));
const byteOf = (letter: string): number => UNPRINTABLE[letter.charCodeAt(0) - 256] ?? letter.charCodeAt(0);

const tokenizer = new Tokenizer({
  // It has no token for a few bytes, and gives no id for them.
  idsOf: (text) => bytePairs.encode(text).ids.filter(Number.isInteger),
  bytesOf: (id) => Array.from(bytePairs.id_to_token(id) ?? '', byteOf),
});

export const SMOLLM2_MODEL: Model = { architecture, inventory: SMOLLM2_INVENTORY, tokenizer };
