import type { ReactNode } from 'react';
import type { Shading } from '@/components/model/heads/HeadGrid';
import type { Task } from '@/components/model/useAnswer';

/** One way to shade the grid of heads. */
export interface Shade {
  shading?: Shading;
  /** The strongest heads are those with the largest values, and not the largest sizes. */
  ranksBySign?: boolean;
  /** What the shading waits for, if not the patterns. */
  task?: Task<unknown>;
  note: ReactNode;
  /** These stand above the grid, to its right and under it. */
  controls?: ReactNode;
  beside?: ReactNode;
  below?: ReactNode;
}
