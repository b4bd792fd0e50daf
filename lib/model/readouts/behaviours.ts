// Three simple patterns that some heads follow, and how much of a head's attention keeps to each.
import { mean, sum } from 'd3-array';
import { type Grid, columnOf, rowsOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';

export const BEHAVIOURS = ['previous', 'duplicate', 'induction'] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

export interface HeadSketch {
  /** Its attention weights. Those of a long sentence are pooled. */
  pattern: Grid;
  /** Where it is pooled: how much of each row's first cell is on the first token. */
  onFirst?: Float32Array;
  /** Missing where the sentence gives a behaviour nothing to do. */
  behaviours: Partial<Record<Behaviour, number>>;
}

/** A pattern's picture is at most this many cells across. */
export const SKETCH_SIDE = 32;

/** Copies are tokens of the same id: "red" and " red" are not. */
function targetsOf(behaviour: Behaviour, ids: readonly number[], query: number): number[] {
  if (behaviour === 'previous') return query > 0 ? [query - 1] : [];
  const copies = range(query).filter((key) => ids[key] === ids[query]);
  return behaviour === 'duplicate' ? copies : copies.map((copy) => copy + 1);
}

/** For a sentence: the mean weight that goes where each behaviour says, over the tokens that have somewhere to send it. */
export function behavioursIn(
  ids: readonly number[],
): (weights: readonly ArrayLike<number>[]) => HeadSketch['behaviours'] {
  const targets = BEHAVIOURS.map((behaviour) => ids.map((_, query) => targetsOf(behaviour, ids, query)));
  return (weights) => {
    const share = (keys: number[], query: number): number | undefined =>
      keys.length > 0 ? keys.reduce((total, key) => total + weights[query][key], 0) : undefined;
    return Object.fromEntries(BEHAVIOURS.map((behaviour, index) => [behaviour, mean(targets[index], share)]));
  };
}

/** A cell of a pooled pattern is the mean weight that its run of queries gives to its run of keys. */
function pooled(weights: Grid): Omit<HeadSketch, 'behaviours'> {
  const { rows, data } = weights;
  if (rows <= SKETCH_SIDE) return { pattern: weights };
  const run = Math.ceil(rows / SKETCH_SIDE);
  const side = Math.ceil(rows / run);
  const [cells, onFirst] = [new Float32Array(side * side), new Float32Array(side)];
  for (let query = 0; query < rows; query++) {
    const row = Math.floor(query / run);
    const queries = Math.min(run, rows - row * run);
    onFirst[row] += data[query * rows] / queries;
    for (let key = 0; key <= query; key++)
      cells[row * side + Math.floor(key / run)] += data[query * rows + key] / queries;
  }
  return { pattern: { rows: side, columns: side, data: cells }, onFirst };
}

/** Below this, what is left of a row is rounding. */
const NOTHING_LEFT = 1e-5;

/** The weights that go elsewhere than to the first token, with each row scaled to add up to 1 again. */
export function withoutFirstToken({
  pattern,
  onFirst = columnOf(pattern, 0),
}: Omit<HeadSketch, 'behaviours'>): Grid {
  const rest = { ...pattern, data: pattern.data.slice() };
  rowsOf(rest).forEach((row, query) => {
    row[0] = Math.max(0, row[0] - onFirst[query]);
    const left = sum(row);
    row.set(row.map((weight) => (left > NOTHING_LEFT ? weight / left : 0)));
  });
  return rest;
}

/** What it gives uses the weights up. */
export function sketcher(ids: readonly number[]): (weights: Grid) => HeadSketch {
  const behavioursOf = behavioursIn(ids);
  return (weights) => {
    const sketch = { ...pooled(weights), behaviours: behavioursOf(rowsOf(weights)) };
    if (sketch.pattern !== weights) release(weights.data);
    return sketch;
  };
}
