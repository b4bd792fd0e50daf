// Reads a tensor's shape, however it is written: (B, T, S), B x T x d_model/h, 2×5×16, torch.Size([2, 5, 3*64]).
import { type Axis, type NamedSizes, SIDES_DIFFER, readAxis, tokensOf } from './axis';
import type { Finding } from './findings';
import { type Nested, Unreadable, nest, orProblem, plainMaths, splitAt } from './notation';
import { knownMistake } from './verdict';

type ShapeReading = { axes: Axis[] } | { problem: string };

export interface ShapeMistake {
  shape: string;
  message: string;
}

/** `Q.shape =`, `Q ∈ R^` or `torch.Size`. In `B = 2, T = 5` the first name is no preamble. */
const PREAMBLE =
  /^(?:[\w.^ ]+(?:[:∈]|=(?=\s*[(a-z])(?![^(]*=)))?\s*(?:r\^|(?:torch\.)?size|(?:tensor)?shape)?/;
const THOUSANDS = /(?<![\d.])(\d)[,.' ](\d{3})(?!\d)/g;
/** Without commas, any of these may part the axes, and the others then multiply. */
const SEPARATORS = ['×', ' ', '*'];

const signature = (axes: readonly Axis[]): string => axes.map(({ size }) => size).join();
const volume = (axes: readonly Axis[]): number => axes.reduce((product, { size }) => product * size, 1);

/** Without the brackets round it all, or a comma after the last axis. */
function unwrapped(items: Nested): Nested {
  if (items.at(-1) === ',') return unwrapped(items.slice(0, -1));
  return items.length === 1 && typeof items[0] !== 'string' ? unwrapped(items[0]) : items;
}

function axesBetween(items: Nested, separator: string, sizes: NamedSizes, wanted: readonly Axis[]): Axis[] {
  const axes = splitAt(items, separator).map((run) => readAxis(run, sizes));
  const signs = items.flatMap((item) => item).filter((item) => item === separator).length;
  // B × T × 3 × d_model has three axes or four, and only its writer knows which.
  const couldBeRight = axes.length !== wanted.length && signs + 1 >= wanted.length;
  if (separator !== ',' && couldBeRight && volume(axes) === volume(wanted))
    throw new Unreadable('That can be read in two ways. Put commas between the axes.');
  return axes;
}

/** Every way to read the text, the plainest first. */
function readingsOf(text: string, sizes: NamedSizes, wanted: readonly Axis[]): ShapeReading[] {
  const items = unwrapped(nest(tokensOf(text, sizes)));
  if (items.length === 0) throw new Unreadable('It is still blank.');
  const separators = items.includes(',') ? [','] : SEPARATORS.filter((sign) => items.includes(sign));
  return (separators.length > 0 ? separators : [',']).map((separator) =>
    orProblem(() => ({ axes: axesBetween(items, separator, sizes, wanted) })),
  );
}

/** 2,304 is one size or two, and `*` parts axes or multiplies. The reading that is nearest to `wanted` is taken. */
function nearestReading(text: string, sizes: NamedSizes, wanted: readonly Axis[]): ShapeReading {
  const readings = [...new Set([text, text.replace(THOUSANDS, '$1$2')])].flatMap((spelling) =>
    orProblem(() => readingsOf(spelling, sizes, wanted)),
  );
  function nearness(reading: ShapeReading): number {
    if ('problem' in reading) return -1;
    const shared = wanted.filter(({ size }) => reading.axes.some((axis) => axis.size === size));
    return 2 * shared.length + Number(reading.axes.length === wanted.length);
  }
  return readings.reduce((best, reading) => (nearness(reading) > nearness(best) ? reading : best));
}

/** `wanted`, the right answer, only settles what can be read in more than one way. */
export function readShape(typed: string, sizes: NamedSizes, wanted: readonly Axis[] = []): ShapeReading {
  return orProblem(() => {
    const text = plainMaths(typed).replace(PREAMBLE, '').replace(/\.$/, '').replaceAll(';', ',').trim();
    // A solution gives a shape twice, as in (B, T) = (2, 5).
    const sides = text.split('=').map((side) => nearestReading(side.trim(), sizes, wanted));
    const shapes = sides.flatMap((side) => ('axes' in side ? [side.axes] : []));
    if (shapes.length < sides.length || shapes.some(({ length }) => length !== shapes[0].length))
      return nearestReading(text, sizes, wanted);
    return new Set(shapes.map(signature)).size === 1 ? sides[0] : { problem: SIDES_DIFFER };
  });
}

/** A drawing asks for the same few shapes many times at each keystroke. */
const authorsShapes = new WeakMap<NamedSizes, Map<string, readonly Axis[]>>();

/** The axes of a shape that an author wrote. */
export function axesOf(shape: string, sizes: NamedSizes): readonly Axis[] {
  const known = authorsShapes.get(sizes) ?? new Map<string, readonly Axis[]>();
  const axes = known.get(shape);
  if (axes) return axes;
  const reading = readShape(shape, sizes);
  if ('problem' in reading) throw new RangeError(`${shape}: ${reading.problem}`);
  authorsShapes.set(sizes, known.set(shape, reading.axes));
  return reading.axes;
}

/** An author's shape in numbers: `(2, 5, 16)`. */
export function inNumbers(shape: string, sizes: NamedSizes): string {
  const numbers = axesOf(shape, sizes).map(({ size }) => size);
  return `(${numbers.join(', ')})`;
}

/** What is wrong with a shape, or `undefined` if it is right. */
export function diagnoseShape(
  given: readonly Axis[],
  { shape, mistakes = [] }: { shape: string; mistakes?: readonly ShapeMistake[] },
  sizes: NamedSizes,
): Finding | undefined {
  const wanted = axesOf(shape, sizes);
  if (signature(given) === signature(wanted)) return undefined;
  const mistake = mistakes.find((known) => signature(axesOf(known.shape, sizes)) === signature(given));
  if (mistake) return knownMistake(mistake.message);
  if (given.length !== wanted.length)
    return { code: 'axis-count', given: given.length, wanted: wanted.length };

  const sorted = (axes: readonly Axis[]): string => signature([...axes].sort((a, b) => a.size - b.size));
  if (sorted(given) === sorted(wanted)) return { code: 'axis-order' };
  const axis = given.findIndex(({ size }, at) => size !== wanted[at].size);
  return { code: 'axis-size', axis, axes: wanted.length, label: given[axis].label };
}
