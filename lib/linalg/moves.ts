// Maps of the plane that have an everyday name, and the worked example's three, in the column convention.
import { WORKED_EXAMPLE } from '@/lib/attention/workedExample';
import { type Matrix, blend, identity } from './matrix';
import { rotation } from './twoByTwo';

export const MOVES = {
  turn: [
    [0, -1],
    [1, 0],
  ],
  lean: [
    [1, 1],
    [0, 1],
  ],
  stretch: [
    [2, 0],
    [0, 1],
  ],
  mirror: [
    [-1, 0],
    [0, 1],
  ],
  shrink: [
    [0.5, 0],
    [0, 0.5],
  ],
  wq: WORKED_EXAMPLE.wq,
  wk: WORKED_EXAMPLE.wk,
  wv: WORKED_EXAMPLE.wv,
} as const satisfies Record<string, Matrix>;

export type Move = keyof typeof MOVES;

/** The keys are stored in links, so the usual names stand beside them. */
export const MOVE_NAMES: Partial<Record<Move, string>> = { turn: 'rotation', lean: 'shear' };

/** A move that is part of the way done. A turn goes round the arc: blending its entries would shrink it on the way. */
export function partOfMove(move: Move, fraction: number): Matrix {
  if (fraction >= 1) return MOVES[move];
  const done = Math.max(0, fraction);
  return move === 'turn' ? rotation((done * Math.PI) / 2) : blend(identity(2), MOVES[move], done);
}
