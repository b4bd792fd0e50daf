import type { ReactNode } from 'react';
import { Chart, Curve } from '@/components/plane/Chart';
import type { Matrix } from '@/lib/linalg/matrix';
import styles from './figures.module.css';

/** Most of the learning is in the first steps, so the axis, like the slider, goes by the square root of the step. */
const STEP_TICKS = [0, 5, 20, 50, 100];

interface Props {
  /** The loss of each run, at each step so far. The second run is dashed. */
  losses: Matrix;
  /** The length of a whole run. */
  steps: number;
}

const stepLabel = (step: number): string => (step === 0 ? 'step 0' : String(step));

export function LossChart({ losses, steps }: Props): ReactNode {
  const top = 2 * Math.max(1, Math.ceil(Math.max(...losses.flat()) / 2));
  return (
    <div className={styles.chartBox}>
      <Chart
        name={`The loss, up to step ${losses[0].length - 1}`}
        x={{ range: [0, steps], ticks: [...STEP_TICKS, steps], format: stepLabel, exponent: 0.5 }}
        y={{ range: [0, top], ticks: [0, top / 2, top], title: 'Loss (the early steps are drawn wider)' }}
        height={(width) => (width < 480 ? 92 : 132)}
      >
        {(toPixels) =>
          losses.map((run, index) => {
            const points = run.map((loss, step) => toPixels(step, loss));
            const [tone, look] = index === 0 ? (['accent', 'line'] as const) : (['x', 'dashed'] as const);
            return <Curve key={index} {...{ points, tone, look }} marked={points.at(-1)} />;
          })
        }
      </Chart>
    </div>
  );
}
