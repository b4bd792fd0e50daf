// The numbers that need no parser, so that most typing never loads one.
import { MAX_NUMBER_LENGTH, type Reading, checked, invalid, unfinished } from './reading';

const DECIMAL = String.raw`[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const ONLY_DECIMAL = new RegExp(`^${DECIMAL}$`);
const DECIMAL_OR_FRACTION = new RegExp(`^(${DECIMAL})(?: ?/ ?(${DECIMAL}))?$`);
const SIMPLEST = /^[-−]?\d+(\.\d+)?$/;
const VULGAR_FRACTION = /(?:(\d+) ?)?([¼-¾⅐-⅞])/g;

export function isDecimal(text: string): boolean {
  return ONLY_DECIMAL.test(text);
}

/** Rewrites the ways in which people write mathematics as plain ASCII. */
export function normalise(text: string): string {
  return text
    .replace(
      VULGAR_FRACTION,
      (_, whole: string | undefined, part: string) => `(${whole ? `${whole}+` : ''}${part})`,
    )
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, '^($&)')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−‐‒–—]/g, '-')
    .replace(/[×·⋅∗]/g, '*')
    .replace(/[÷⁄∕]/g, '/')
    .replaceAll('**', '^')
    .replaceAll('π', ' pi ')
    .replace(/√\s*([\d.,]+|pi)?/g, (_, operand: string | undefined) =>
      operand ? ` sqrt(${operand})` : ' sqrt',
    )
    .replace(/[°˚]|degrees?/g, ' deg ')
    .replace(/,(?=\d)/g, '.')
    .replace(/(\d) ?%/g, '$1e-2')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Reads a decimal or a simple fraction, or says what is wrong. Gives `undefined` where it takes an expression parser. */
export function readPlainNumber(text: string): Reading | undefined {
  if (text.length > MAX_NUMBER_LENGTH)
    return invalid(`Too long: the limit is ${MAX_NUMBER_LENGTH} characters.`);
  // A large table is read at every keystroke, and nearly all of its cells are such.
  if (SIMPLEST.test(text)) return checked(Number(text.replace('−', '-')));
  const thousands = /(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,])/.exec(text);
  if (thousands) {
    const [typed, before, after] = thousands;
    return invalid(`${typed} can be read in two ways. Write ${before}${after} or ${before}.${after}.`);
  }
  const plain = normalise(text);
  if (plain === '') return unfinished('Type a number.');
  if (/^[+-]?[.,]?$|[\d)] ?[-+*/^,]$|\de[+-]?$/.test(plain))
    return unfinished('Keep typing: a number should follow.');
  if (/\.\d*\./.test(plain))
    return invalid('A number has only one decimal mark. Leave out thousands separators.');
  if (/\d \d/.test(plain)) return invalid('There is a space between digits. A cell holds one number.');

  const match = DECIMAL_OR_FRACTION.exec(plain);
  if (!match) return undefined;
  const divisor = Number(match[2] ?? 1);
  return divisor === 0 ? invalid('That divides by zero.') : checked(Number(match[1]) / divisor);
}
