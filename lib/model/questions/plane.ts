import { mean, variance } from 'd3-array';
import { type Grid, rowsOf, sliceColumns, toMatrix } from '@/lib/linalg/grid';
import { type Matrix, dot, multiply, subtract, sum, transpose } from '@/lib/linalg/matrix';
import { planeOf } from '../forward/plane';
import { headSpan } from '../heads';
import type { Provenance } from '../provenance';
import type { AskEngine } from './computed';
import { type HeadPattern, patternOf } from './pattern';
import { type Numbers, type Subject, runLast } from './subject';

export interface PlanePoints {
  queries: Matrix;
  keys: Matrix;
  /** Of the centred scores' sum of squares, how much the plane keeps. */
  share: number;
}

export interface HeadPlane extends PlanePoints, HeadPattern {
  /** Raw q·k. */
  scores: readonly Numbers[];
  /** The head's dimension: scores are divided by its root. */
  width: number;
}

/** `scores` is Q Kᵀ. Taking the mean key from every key takes its mean from each row of the scores. */
export function planePoints(q: Grid, k: Grid, scores: Grid): PlanePoints {
  const { ofQueries, ofKeys } = planeOf(q, k);
  const queries = multiply(toMatrix(q), ofQueries.to2DArray());
  const uncentred = multiply(toMatrix(k), ofKeys.to2DArray());
  const centre = transpose(uncentred).map((coordinates) => mean(coordinates) ?? 0);
  const keys = uncentred.map((key) => subtract(key, centre));
  // Along each axis, the queries' sum of squares is that axis's singular value.
  const kept = sum(transpose(queries).map((coordinates) => dot(coordinates, coordinates) ** 2));
  const total = sum(rowsOf(scores).map((row) => (variance(row) ?? 0) * (row.length - 1)));
  return { queries, keys, share: total > 0 ? Math.min(1, kept / total) : 1 };
}

/** A head's queries and keys, drawn in the plane that best keeps their scores. */
export async function plane(subject: Subject, ask: AskEngine): Promise<Provenance & HeadPlane> {
  const { provenance, sentence } = await runLast(subject, ask);
  const [q, k] = (['q', 'k'] as const).map((role) =>
    sliceColumns((sentence.rotated ?? sentence)[role], headSpan(provenance.model.config, role, subject.head)),
  );
  const { scores } = sentence;
  return {
    ...provenance,
    ...patternOf(sentence),
    scores: rowsOf(scores),
    width: q.columns,
    ...planePoints(q, k, scores),
  };
}
