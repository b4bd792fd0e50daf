import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { Chart, Curve } from '@/components/plane/Chart';
import type { Role } from '@/lib/attention/head';
import { TRAINING } from '@/lib/model/limits';
import { formatProbability } from '@/lib/numbers/format';

/** The axis starts this long, so that the first points do not move as more arrive. */
const LEAST_STEPS = 10;

interface Props {
  word: string;
  role: Role;
  probabilities: readonly number[];
  height?: number;
}

/** The word's probability at the start and after each step, in the colour of the map that is trained. */
export function TrainingCurve({ word, role, probabilities, height }: Props): ReactNode {
  const steps = probabilities.length > LEAST_STEPS + 1 ? TRAINING.steps : LEAST_STEPS;
  return (
    <Chart
      name={`The probability of “${word}”, step by step: ${probabilities.map(formatProbability).join(', ')}`}
      x={{ range: [0, steps], ticks: ticks(0, steps, 5), title: 'Step' }}
      y={{ range: [0, 100], ticks: [0, 50, 100], title: `Probability of “${word}”, %` }}
      height={height}
    >
      {(toPixels) => {
        const points = probabilities.map((probability, step) => toPixels(step, 100 * probability));
        const goal = [0, steps].map((step) => toPixels(step, 100 * TRAINING.goal));
        return (
          <>
            <Curve tone="muted" look="guide" points={goal} />
            <Curve tone={role} look="dots" points={points} marked={points.at(-1)} />
          </>
        );
      }}
    </Chart>
  );
}
