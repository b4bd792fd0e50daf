import type { Vector } from '@/lib/linalg/matrix';
import { type Scaled, powerOf, shifted } from './scaled';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function withTrueMinus(text: string): string {
  return text.replace(/^-(?=[0.]*$)/, '').replace(/^-/, '−');
}

function nonFinite(value: number): string {
  return Number.isNaN(value) ? 'undefined' : withTrueMinus(value > 0 ? '∞' : '-∞');
}

function scientific(value: number, decimals: number, shift = 0): string {
  const [mantissa, exponent] = value.toExponential(decimals).split('e');
  const power = String(Number(exponent) + shift).replace(/./g, (digit) =>
    digit === '-' ? '⁻' : SUPERSCRIPTS[+digit],
  );
  return `${withTrueMinus(String(Number(mantissa)))}×10${power}`;
}

/** For reading: at most `decimals` places and no trailing zeros. A small number keeps two digits and is never shown as 0. */
export function formatNumber(value: number, decimals = 2): string {
  if (!Number.isFinite(value)) return nonFinite(value);
  const size = Math.abs(value);
  if (size === 0) return '0';
  if (size >= 1e6 || size < 1e-4) return scientific(value, Math.min(decimals, 4));
  const rounded = size < 10 ** (1 - decimals) && size < 0.1 ? value.toPrecision(2) : value.toFixed(decimals);
  return withTrueMinus(String(Number(rounded)));
}

export function formatScaled({ value, power }: Scaled, decimals = 2): string {
  const isInRange = value === 0 || Math.abs(powerOf(value) + power) < 300;
  return isInRange ? formatNumber(shifted(value, power), decimals) : scientific(value, decimals, power);
}

/** For columns of numbers: always `decimals` places. */
export function formatFixed(value: number, decimals = 2): string {
  if (!Number.isFinite(value)) return nonFinite(value);
  return Math.abs(value) >= 1e6 ? scientific(value, 2) : withTrueMinus(value.toFixed(decimals));
}

/** For a text box: short, and in a form that the box reads back. */
export function formatEditable(value: number): string {
  const size = Math.abs(value);
  if (size === 0) return '0';
  const isPlain = size >= 1e-4 && size < 1e6;
  const short = Number(size < 1 || !isPlain ? value.toPrecision(4) : value.toFixed(4));
  return withTrueMinus(isPlain ? String(short) : short.toExponential().replace('+', ''));
}

export function formatVector(vector: Vector, decimals?: number): string {
  return `(${vector.map((entry) => formatNumber(entry, decimals)).join(', ')})`;
}

/** A number as it stands in a product: a negative one in brackets. */
export function formatFactor(value: number, decimals?: number): string {
  const text = formatNumber(value, decimals);
  return /^−|×/.test(text) ? `(${text})` : text;
}

/** A dot product written out: `1·2 + (−1)·3`. */
export function formatProducts(a: Vector, b: Vector): string {
  return a.map((entry, index) => `${formatFactor(entry)}·${formatFactor(b[index])}`).join(' + ');
}

/** A weighted sum of vectors written out: `1·(2, 0) − 2·(1, 1)`. */
export function formatCombination(amounts: Vector, vectors: readonly Vector[], decimals?: number): string {
  const terms = amounts.map(
    (amount, index) => `${formatNumber(amount, decimals)}·${formatVector(vectors[index], decimals)}`,
  );
  return terms.join(' + ').replaceAll('+ −', '− ');
}

export function formatPercent(fraction: number, decimals = 0): string {
  return `${formatFixed(100 * fraction, decimals)}%`;
}

/** Only a true 0 is shown as 0%, and only a true 1 as 100%. */
function formatPart(share: number, decimals: number): string {
  const least = 10 ** -(decimals + 2);
  if (share > 0 && share < least / 2) return `<${formatPercent(least, decimals)}`;
  if (share < 1 && share >= 1 - least / 2) return `>${formatPercent(1 - least, decimals)}`;
  return formatPercent(share, decimals);
}

/** An attention weight. */
export function formatShare(weight: number): string {
  return formatPart(weight, 0);
}

/** The probability of a next word. */
export function formatProbability(probability: number): string {
  return formatPart(probability, 1);
}

/** A count, with its thousands marked: `2,304`. */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** A table as a screen reader should say it, a line for each row: `Scores, cat: (1, −2)`. */
export function rowsInWords(name: string, labels: readonly string[], rows: readonly Vector[]): string[] {
  return rows.map((row, index) => `${name}, ${labels[index]}: ${formatVector(row)}`);
}

/** For a change: with a plus sign too, unless it rounds to 0. */
export function formatSigned(value: number, decimals = 2): string {
  const text = formatFixed(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}
