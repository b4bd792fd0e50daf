import ranks from 'gpt-tokenizer/bpeRanks/r50k_base';
import { encode } from 'gpt-tokenizer/encoding/r50k_base';
import { GPT2 } from '../../config';
import type { Model } from '../../engine';
import * as architecture from '../../forward/gpt2';
import { Tokenizer } from '../../tokenizer';
import { GPT2_INVENTORY } from './inventory';

const END_OF_TEXT = '<|endoftext|>';
const utf8 = new TextEncoder();

const tokenizer = new Tokenizer({
  idsOf: (text) =>
    text
      .split(END_OF_TEXT)
      .flatMap((part, index) => (index ? [GPT2.vocabulary - 1] : []).concat(encode(part))),
  bytesOf(id) {
    const piece = ranks[id] ?? END_OF_TEXT;
    return typeof piece === 'string' ? [...utf8.encode(piece)] : piece;
  },
});

export const GPT2_MODEL: Model = { architecture, inventory: GPT2_INVENTORY, tokenizer };
