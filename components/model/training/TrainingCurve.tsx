import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import type { Role } from '@/lib/attention/head';
import { TRAINING } from '@/lib/model/limits';
import { formatProbability } from '@/lib/numbers/format';
import { Chart } from '../insights/Chart';
import styles from './training.module.css';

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
      xRange={[0, steps]}
      yRange={[0, 100]}
      xTicks={ticks(0, steps, 5)}
      xTitle="Step"
      yTitle={`Probability of “${word}”, %`}
      height={height}
      yTickCount={2}
    >
      {(toPixels) => {
        const points = probabilities.map((probability, step) => toPixels(step, 100 * probability));
        const goal = [0, steps].map((step) => toPixels(step, 100 * TRAINING.goal));
        return (
          <g className={`tone-${role} ${styles.curve}`}>
            <polyline className={styles.goal} points={goal.join(' ')} />
            <polyline points={points.join(' ')} />
            {points.map(([x, y], step) => (
              <circle key={step} cx={x} cy={y} r={step === points.length - 1 ? 4 : 2.5} />
            ))}
          </g>
        );
      }}
    </Chart>
  );
}
