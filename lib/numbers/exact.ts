// Exact arithmetic on what was typed, so that three thirds make 1.
import Fraction from 'fraction.js';
import type { Entry } from './entry';
import { formatNumber, formatScaled } from './format';
import { normalise } from './plain';
import { scaledRatio } from './scaled';

/** A rational value, or `undefined` where the value is not known to be one. */
export type Exact = Fraction | undefined;

/** Any floating-point number can be written in this many. */
const MAX_PLACES = 350;
/** Reducing a fraction takes time by the shorter of its parts, so a sum is given up once both are longer than this. */
const LONGEST_PART = 10n ** 120n;
/** A formula counts as rational if it equals, to rounding, a fraction whose two parts multiply to less than this. */
const MAX_GUESSED_SIZE = 1e7;
const MAX_SHOWN_DIGITS = 9;

export function ratio(numerator: number, denominator = 1): Fraction {
  return new Fraction(BigInt(numerator), BigInt(denominator));
}

function fromDecimal(text: string): Exact {
  const match = /^([+-]?)(\d*)\.?(\d*)(?:e([+-]?\d+))?$/.exec(text.trim());
  if (!match) return undefined;
  const [, sign, whole, part, exponent = '0'] = match;
  const shift = Number(exponent) - part.length;
  if (whole + part === '' || Math.abs(shift) > MAX_PLACES) return undefined;
  const digits = BigInt(whole + part) * (sign === '-' ? -1n : 1n);
  const power = 10n ** BigInt(Math.abs(shift));
  return shift < 0 ? new Fraction(digits, power) : new Fraction(digits * power, 1n);
}

/** Walks the continued fraction of a value, which finds the 1/2 in cos(60°) and nothing in √2. */
function fromValue(value: number): Exact {
  const size = Math.abs(value);
  let [top, bottom, lastTop, lastBottom, rest] = [1, 0, 0, 1, size];
  for (;;) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom];
    if (!(top * bottom < MAX_GUESSED_SIZE)) return undefined;
    if (Math.abs(top / bottom - size) <= 4 * Number.EPSILON * size)
      return ratio(Math.sign(value) * top, bottom);
    rest = 1 / (rest - whole);
  }
}

/** A floating-point number as the decimal that it prints as. */
export function asFraction(value: number): Fraction {
  return fromDecimal(String(value)) ?? ratio(0);
}

function readExactly({ text, value }: Entry): Exact {
  const parts = normalise(text).split('/').map(fromDecimal);
  const [top, bottom = ratio(1)] = parts;
  return top && parts.length <= 2 && parts.every(Boolean) ? top.div(bottom) : fromValue(value);
}

/** An edit replaces one entry and shares the rest, so each is read only once. */
const known = new WeakMap<Entry, Exact>();

export function exactValue(entry: Entry): Exact {
  if (!known.has(entry)) known.set(entry, readExactly(entry));
  return known.get(entry);
}

/** The sum of `count` products. A zero factor makes its term exact, whatever the other factor is. */
export function exactDot(count: number, a: (index: number) => Exact, b: (index: number) => Exact): Exact {
  let [top, bottom] = [0n, 1n];
  for (let index = 0; index < count; index++) {
    const left = a(index);
    if (left?.n === 0n) continue;
    const right = b(index);
    if (right?.n === 0n) continue;
    if (!left || !right) return undefined;
    const [over, under] = [left.s * left.n * right.s * right.n, left.d * right.d];
    const common = bottom % under === 0n ? bottom : under % bottom === 0n ? under : bottom * under;
    [top, bottom] = [top * (common / bottom) + over * (common / under), common];
    if (bottom > LONGEST_PART && (top > LONGEST_PART || top < -LONGEST_PART)) return undefined;
  }
  return new Fraction(top, bottom);
}

/** `−2/3` or `5`. Nothing for a fraction too long to take in. */
export function formatFraction(exact: Exact): string | undefined {
  if (!exact || `${exact.n}${exact.d}`.length > MAX_SHOWN_DIGITS) return undefined;
  return `${exact.s < 0 && exact.n !== 0n ? '−' : ''}${exact.n}${exact.d === 1n ? '' : `/${exact.d}`}`;
}

export interface Shown {
  text: string;
  /** Whether the text is the whole value, and not a rounding of it. */
  isExact: boolean;
}

/** Beyond this, a fraction is harder to read than its rounded decimal. */
const SIMPLE_DENOMINATOR = 99n;

/** A result for reading. It is a fraction where the reader writes fractions, or where a simple one has no finite decimal. */
export function showValue(value: number, exact: Exact, prefersFractions: boolean, decimals = 4): Shown {
  const endsWithin = (places: number): boolean => !!exact && 10n ** BigInt(places) % exact.d === 0n;
  const fraction = formatFraction(exact);
  const isSimple = !!exact && exact.d <= SIMPLE_DENOMINATOR;
  if (fraction && (prefersFractions || (isSimple && !endsWithin(MAX_SHOWN_DIGITS))))
    return { text: fraction, isExact: true };
  const text = exact
    ? formatScaled(scaledRatio(exact.s * exact.n, exact.d), decimals)
    : formatNumber(value, decimals);
  return { text, isExact: endsWithin(decimals) && !text.includes('×') };
}
