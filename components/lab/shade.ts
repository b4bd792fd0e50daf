import type { ReactNode } from 'react';
import type { Shading } from '@/components/model/heads/HeadGrid';
import type { Task } from '@/components/model/useAnswer';

/** One way to shade the grid of heads. */
export interface Shade {
  shading?: Shading;
  /** What the shading waits for, if not the survey. */
  task?: Task<unknown>;
  note: ReactNode;
  controls?: ReactNode;
}
