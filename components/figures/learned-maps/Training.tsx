'use client';
import clsx from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { WholeField } from '@/components/ui/WholeField';
import { Panels, Stack } from '@/components/ui/layout';
import { STEPS, startingMaps, train } from '@/lib/training/lookupTask';
import { LossChart } from './LossChart';
import { Run } from './Run';
import { Transport, stepAt } from './Transport';
import { training } from './definitions';
import styles from './figures.module.css';

const RUNS = [
  { name: 'First run', key: 'seed' },
  { name: 'Second run', key: 'other' },
] as const;

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(training);
  const { seed, other, t } = state;
  const starts = useMemo(() => [seed, other].map(startingMaps), [seed, other]);
  const histories = starts.map((start) => train(start, stepAt(t, STEPS)));

  return (
    <Stack>
      <Transport t={t} steps={STEPS} run={`${seed} ${other}`} onChange={(next) => update({ t: next })} />
      <Panels count={2} phone={2}>
        {RUNS.map(({ name, key }, index) => (
          <Run
            key={key}
            name={name}
            history={histories[index]}
            head={
              <>
                <span className={clsx(styles.swatch, index === 0 ? 'tone-accent' : styles.dashed)} />
                <WholeField name="Seed" {...bind(key)} />
              </>
            }
          />
        ))}
      </Panels>
      <LossChart losses={histories.map((history) => history.map(({ loss }) => loss))} steps={STEPS} />
    </Stack>
  );
}

export const Training = framed(training, Drawing, {
  width: 'full',
  convention: 'row',
  caption:
    'Each animal’s query (an arrow) rotates towards the key of its sound (a dot). Dashed ellipses show what each map does to the unit circle. The two runs end with nearly the same attention weights, but with different matrices.',
});
