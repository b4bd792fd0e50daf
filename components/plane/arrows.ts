import type { Tone } from '@/components/ui/tone';
import { type Matrix, type Vector, transpose, withColumn, withItem } from '@/lib/linalg/matrix';

export interface HandleSpec {
  /** The accessible name, such as "Tip of x". */
  name: string;
  onMove: (point: Vector) => void;
  /** Move only in multiples of this, by pointer and by key. */
  snap?: number;
  /** The only points that it can be at. A pointer takes it to the nearest, and an arrow key to the nearest in that direction. */
  stops?: readonly Vector[];
  /** Points that a pointer is drawn to, once it is close. */
  magnets?: readonly Vector[];
  /** The nearest allowed point, for a handle that keeps to a circle or a line. */
  constrain?: (point: Vector) => Vector;
}

export interface ArrowSpec {
  to: Vector;
  from?: Vector;
  tone: Tone;
  /** `bold` for a vector, `thin` for a basis arrow, `ghost` (dashed) for a target or a former place, `dot` for a point. */
  look?: 'bold' | 'thin' | 'ghost' | 'dot';
  /** A single letter or a formula such as B(Ax) is set as a symbol, anything else as a word. */
  label?: string;
  /** The label is a token, and so is set as a word even if it is “I” or “My”. */
  isToken?: boolean;
  subscript?: string;
  /** The highlight key that lights it. */
  lights?: string;
  /** Push it into the background. */
  faded?: boolean;
  /** Makes the tip draggable. */
  handle?: HandleSpec;
}

/** A vector that the reader drags by its tip. */
export function movableArrow(
  label: string,
  tone: Tone,
  { value, onChange }: { value: Vector; onChange: (point: Vector) => void },
  name = `Tip of ${label}`,
): ArrowSpec {
  return { to: value, tone, label, handle: { name, onMove: onChange } };
}

export function labelledDots(labels: readonly string[], points: Matrix, tone: Tone): ArrowSpec[] {
  return points.map((to, at) => ({ to, tone, look: 'dot', label: labels[at] }));
}

interface ColumnOptions {
  tone: Tone;
  /** The matrix's highlight key. Its columns are `key.1` and `key.2`. */
  lights?: string;
  /** With these, the columns can be dragged. `name` is the matrix in words: "the query matrix". */
  drag?: {
    name: string;
    onChange: (matrix: Matrix) => void;
    snap?: number;
    /** The matrix to change, where the one that is drawn is only a stage on the way to it. */
    source?: Matrix;
  };
}

function basisImages(
  line: 'column' | 'row',
  matrix: Matrix,
  { tone, lights, drag }: ColumnOptions,
): ArrowSpec[] {
  const [images, withImage] = line === 'row' ? [matrix, withItem<Vector>] : [transpose(matrix), withColumn];
  return images.map((to, index) => ({
    to,
    tone,
    look: 'thin',
    label: `${line === 'row' ? 'row' : 'col'} ${index + 1}`,
    lights: lights && `${lights}.${index + 1}`,
    handle: drag && {
      name: `Tip of ${line} ${index + 1} of ${drag.name}`,
      snap: drag.snap,
      onMove: (point) => drag.onChange(withImage(drag.source ?? matrix, index, point)),
    },
  }));
}

/** A 2×2 matrix's columns: where the two basis arrows land. */
export function columnArrows(matrix: Matrix, options: ColumnOptions): ArrowSpec[] {
  return basisImages('column', matrix, options);
}

/** A 2×2 matrix's rows: where the two basis arrows land when vectors are rows. */
export function rowArrows(matrix: Matrix, options: ColumnOptions): ArrowSpec[] {
  return basisImages('row', matrix, options);
}

export const BASIS_ARROWS: readonly ArrowSpec[] = [
  { to: [1, 0], tone: 'x', look: 'thin', label: 'e', subscript: '1', lights: 'e.1' },
  { to: [0, 1], tone: 'x', look: 'thin', label: 'e', subscript: '2', lights: 'e.2' },
];
