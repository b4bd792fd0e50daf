// Reads a tensor's shape, however it is written: (B, T, S), [b,t,s], B x T x S, 2×5×16, torch.Size([2, 5, 3*64]).
import { counted } from '@/lib/site/words';
import { literal } from './markup';

/** The named sizes of a problem. An axis is graded by its size, so sizes that must not be confused have to differ. */
export type Sizes = Readonly<Record<string, number>>;

export interface Axis {
  size: number;
  /** In maths, with each name spelled as the problem spells it. */
  label: string;
}

type ShapeReading = { axes: Axis[] } | { problem: string };

export interface ShapeMistake {
  shape: string;
  message: string;
}

const MAX_LENGTH = 120;
const SYNONYMS = new Map([
  ['batch', 'b'],
  ['batchsize', 'b'],
  ['seq', 't'],
  ['seqlen', 't'],
  ['heads', 'h'],
]);

function bare(name: string): string {
  return name.toLowerCase().replace(/[_{}\\$]/g, '');
}

function splitAxes(text: string): string[] {
  if (/[,;]/.test(text)) return text.split(/[,;]/);
  if (/[x×]|\bby\b/.test(text)) return text.split(/[x×]|\bby\b/);
  const words = text.replace(/\s*([*·])\s*/g, '$1').split(/\s+/);
  return words.length > 1 ? words : words[0].split(/[*·]/);
}

function readAxis(text: string, sizes: Sizes): Axis | string {
  const factors: Axis[] = [];
  for (const word of text.match(/\d+(?:\.\d+)?|[a-wyz]+|[^\sx×*·]/gu) ?? []) {
    const name = Object.keys(sizes).find((key) => bare(key) === (SYNONYMS.get(word) ?? word));
    if (name) factors.push({ size: sizes[name], label: name });
    else if (/^\d{1,9}$/.test(word)) factors.push({ size: Number(word), label: word });
    else {
      const names = Object.keys(sizes).map((key) => `$${key}$`);
      return `“${literal(word)}” is not a size here. Use whole numbers or ${names.join(', ')}.`;
    }
  }
  if (factors.length === 0) return 'A size is missing.';
  return {
    size: factors.reduce((product, { size }) => product * size, 1),
    label: factors.map(({ label }) => label).join('·'),
  };
}

/** `rank`, the number of axes expected, only settles whether 2,304 is one size or two. */
export function readShape(typed: string, sizes: Sizes, rank?: number): ShapeReading {
  if (typed.length > MAX_LENGTH) return { problem: `Too long: the limit is ${MAX_LENGTH} characters.` };
  const written = bare(typed.normalize('NFKC')).replace(/torch\.size/, '');
  if (written.split(/[([]/).length > written.split(/[)\]]/).length)
    return { problem: 'A bracket is still open.' };
  const text = written
    .replace(/\]\s*\[/g, ',')
    .replace(/,\s*(?=[)\]])/g, '')
    .replace(/[()[\]]/g, ' ')
    .replace(/\bd[ -](?=[a-z])/g, 'd')
    .trim();
  if (text === '') return { problem: 'It is still blank.' };

  const withoutThousands = splitAxes(text.replace(/(?<!\d)(\d),(\d{3})(?!\d)/g, '$1$2'));
  const parts = withoutThousands.length === rank ? withoutThousands : splitAxes(text);
  const axes: Axis[] = [];
  for (const part of parts) {
    const axis = readAxis(part, sizes);
    if (typeof axis === 'string') return { problem: axis };
    axes.push(axis);
  }
  return { axes };
}

/** The axes of a shape that an author wrote. */
export function axesOf(shape: string, sizes: Sizes): Axis[] {
  const reading = readShape(shape, sizes);
  if ('problem' in reading) throw new RangeError(`${shape}: ${reading.problem}`);
  return reading.axes;
}

/** An author's shape in numbers: `(2, 5, 16)`. */
export function inNumbers(shape: string, sizes: Sizes): string {
  const numbers = axesOf(shape, sizes).map(({ size }) => size);
  return `(${numbers.join(', ')})`;
}

function signature(axes: readonly Axis[]): string {
  return axes.map(({ size }) => size).join();
}

/** Says what is wrong with a shape, or gives `undefined` if it is right. */
export function diagnoseShape(
  given: readonly Axis[],
  { shape, mistakes = [] }: { shape: string; mistakes?: readonly ShapeMistake[] },
  sizes: Sizes,
): string | undefined {
  const wanted = axesOf(shape, sizes);
  if (signature(given) === signature(wanted)) return undefined;
  const mistake = mistakes.find((known) => signature(axesOf(known.shape, sizes)) === signature(given));
  if (mistake) return mistake.message;
  if (given.length !== wanted.length)
    return `It has ${counted(wanted.length, 'axis', 'axes')}, and you gave ${given.length}.`;

  const sorted = (axes: readonly Axis[]): string => signature([...axes].sort((a, b) => a.size - b.size));
  if (sorted(given) === sorted(wanted)) return 'The sizes are right, but they are on the wrong axes.';
  const index = given.findIndex(({ size }, at) => size !== wanted[at].size);
  return `Axis ${index + 1} of ${wanted.length} is not $${given[index].label}$. Ask what that axis counts.`;
}
