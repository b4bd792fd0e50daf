import type { NumbersFigure } from '@/lib/exercises/figures';
import type { Matrix } from '@/lib/linalg/matrix';

export interface FigureProps<Type = NumbersFigure['type']> {
  figure: Extract<NumbersFigure, { type: Type }>;
  /** The reader's numbers, with 0 for a cell that holds none yet. */
  values: Matrix;
  isComplete: boolean;
  solution: Matrix;
  isOnlySolution: boolean;
  /** Whether the solution may be drawn. */
  isRevealed: boolean;
  onChange: (values: Matrix) => void;
}

/** Dragging and the arrow keys move in halves, so that an exact answer is easy to hit. */
export const SNAP = 0.5;
