import { formatCount } from '@/lib/numbers/format';
import { MAX_SENTENCES, MAX_TOKENS, countCharacters, lengthFault } from './limits';
import { inputError } from './problem';
import type { Token } from './provenance';

/** A model's own tokens. They are runs of UTF-8 bytes. */
interface Vocabulary {
  idsOf: (text: string) => number[];
  bytesOf: (id: number) => readonly number[];
}

const utf8 = new TextEncoder();
/** Whether a byte of UTF-8 carries on the character before it. */
const continues = (byte: number): boolean => byte >> 6 === 0b10;
const decode = (bytes: readonly number[]): string =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.from(bytes));

function visible(text: string): string {
  return text
    .replace(/^ (?=\S)/, '')
    .replace(/[ \n\t]/g, (space) => ({ ' ': '␣', '\n': '↵' })[space] ?? '⇥')
    .replace(/[\p{C}\p{Z}\p{Variation_Selector}]/gu, (unseen) => {
      return `U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
    });
}

/** "red" and " red" are different tokens. Where a sentence has both, the space is shown. */
function withTellingSpaces(tokens: Token[]): Token[] {
  const texts = new Set(tokens.map(({ text }) => text));
  const needsSpace = ({ text }: Token): boolean => /^ \S/.test(text) && texts.has(text.slice(1));
  return tokens.map((token) => (needsSpace(token) ? { ...token, label: `␣${token.label}` } : token));
}

export class Tokenizer {
  constructor(private vocabulary: Vocabulary) {}

  /** A token may hold only part of a character: `🙂 1/2`. */
  tokenize(text: string): Token[] {
    const ids = this.vocabulary.idsOf(text);
    const characters = Array.from(text.toWellFormed());
    const kept = Array.from(this.textOf(ids));
    const lost = characters.find((character, index) => character !== kept[index]);
    if (lost) throw inputError(`This model has no token for the character ${visible(lost)}. Take it out.`);

    let started = -1;
    const characterAtByte = Array.from(utf8.encode(text), (byte) => (continues(byte) ? started : ++started));
    let end = 0;
    const spans = ids.map((id) => {
      const first = characterAtByte[end];
      end += this.vocabulary.bytesOf(id).length;
      return { id, first, last: characterAtByte[end - 1] };
    });
    const holders = characters.map((): typeof spans => []);
    for (const span of spans) holders.slice(span.first, span.last + 1).forEach((tokens) => tokens.push(span));
    const tokens = spans.map((span) => {
      const whole = characters.slice(span.first, span.last + 1).join('');
      const sharers = [holders[span.last], holders[span.first]].find((tokens) => tokens.length > 1);
      const part = sharers ? ` ${sharers.indexOf(span) + 1}/${sharers.length}` : '';
      return { id: span.id, text: whole + part, label: visible(whole) + part };
    });
    return withTellingSpaces(tokens);
  }

  /** A token by itself. One that is only part of a character is labelled by its bytes. */
  tokenOf(id: number): Token {
    const bytes = this.vocabulary.bytesOf(id);
    const text = decode(bytes);
    if (String(utf8.encode(text)) === String(bytes)) return { id, text, label: visible(text) };
    return {
      id,
      text,
      label: `<${bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ')}>`,
    };
  }

  textOf(ids: readonly number[]): string {
    return decode(ids.flatMap(this.vocabulary.bytesOf));
  }

  /** Tokenizes a batch, or refuses one that is over a limit. */
  tokenizeBatch(texts: readonly string[]): Token[][] {
    const { idsOf } = this.vocabulary;
    const tooMany = (count: number, things: string, limit: number): Error =>
      inputError(`That is ${formatCount(count)} ${things} in all. The limit is ${formatCount(limit)}.`);
    if (texts.length > MAX_SENTENCES) throw tooMany(texts.length, 'sentences', MAX_SENTENCES);
    const tooLong = lengthFault(countCharacters(texts));
    if (tooLong) throw inputError(tooLong);
    // Merging takes time by the square of a word's length, so a huge one is first sized up in slices.
    const estimate = texts.flatMap((text) => text.match(/[^]{1,1000}/gu) ?? []).flatMap(idsOf).length;
    if (estimate > 2 * MAX_TOKENS) throw tooMany(estimate, 'tokens or so', MAX_TOKENS);
    const count = texts.flatMap(idsOf).length;
    if (count > MAX_TOKENS) throw tooMany(count, 'tokens', MAX_TOKENS);
    return texts.map((text) => this.tokenize(text));
  }
}
