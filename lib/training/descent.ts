// Plain gradient descent, for any task whose weights are a few named matrices.
import { type Matrix, scale, subtract } from '@/lib/linalg/matrix';

export interface Evaluation<Weights> {
  loss: number;
  gradients: Weights;
}

/** The weights as they stand at one step. */
export interface Moment<Weights> {
  maps: Weights;
  loss: number;
}

/** Weights that were set by hand at a step. Training goes on from them. */
export interface Change<Weights> {
  step: number;
  maps: Weights;
}

export function stepped(matrix: Matrix, gradient: Matrix, rate: number): Matrix {
  return matrix.map((row, at) => subtract(row, scale(gradient[at], rate)));
}

export function mapEach<Name extends string>(
  maps: Record<Name, Matrix>,
  change: (matrix: Matrix, name: Name) => Matrix,
): Record<Name, Matrix> {
  const names = Object.keys(maps) as Name[];
  return Object.fromEntries(names.map((name) => [name, change(maps[name], name)])) as Record<Name, Matrix>;
}

/** Gives the start and every step up to `steps`. */
export type Trainer<Weights> = (
  start: Weights,
  steps: number,
  changes?: readonly Change<Weights>[],
) => Moment<Weights>[];

/** It remembers each step while the caller keeps `start` and `changes`, so a run that is played computes each step once. */
export function trainer<Name extends string>(
  evaluate: (maps: Record<Name, Matrix>) => Evaluation<Record<Name, Matrix>>,
  rate: number,
  learned: readonly NoInfer<Name>[],
): Trainer<Record<Name, Matrix>> {
  type Weights = Record<Name, Matrix>;
  const known = new WeakMap<Weights, { loss: number; next: Weights }>();

  function stepFrom(maps: Weights): { loss: number; next: Weights } {
    const { loss, gradients } = evaluate(maps);
    const next = mapEach(maps, (map, name) =>
      learned.includes(name) ? stepped(map, gradients[name], rate) : map,
    );
    known.set(maps, { loss, next });
    return { loss, next };
  }

  return (start, steps, changes = []) => {
    const history: Moment<Weights>[] = [];
    for (let step = 0, maps = start; step <= steps; step++) {
      maps = changes.find((change) => change.step === step)?.maps ?? maps;
      const { loss, next } = known.get(maps) ?? stepFrom(maps);
      history.push({ maps, loss });
      maps = next;
    }
    return history;
  };
}
