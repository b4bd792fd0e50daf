'use client';
import clsx from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { Figure } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Scrubber } from '@/components/ui/Scrubber';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { formatFixed } from '@/lib/numbers/format';
import { STEPS, lossOf, startingMaps } from '@/lib/training/lookupTask';
import { LossChart } from './LossChart';
import { Run } from './Run';
import { SeedField } from './SeedField';
import { training } from './definitions';
import styles from './figures.module.css';
import { useRuns } from './useRuns';

const RUNS = [
  { name: 'First run', key: 'seed' },
  { name: 'Second run', key: 'other' },
] as const;

export const TrainingValue = liveValues(training, {
  seed: ({ seed }) => seed,
  loss: ({ seed }) => formatFixed(lossOf(startingMaps(seed))),
});

function Drawing(): ReactNode {
  const [state, update] = useFigure(training);
  const [attempt, setAttempt] = useState(0);
  // A link can open the figure part of the way through.
  if (attempt === 0 && state.t > 0) setAttempt(1);
  const { histories, problem } = useRuns(state.seed, state.other, attempt);
  const runs = histories ?? RUNS.map(({ key }) => [startingMaps(state[key])]);
  const losses = useMemo(() => histories?.map((history) => history.map(lossOf)), [histories]);
  const step = histories ? Math.ceil(STEPS * state.t ** 2) : 0;
  const isTraining = attempt > 0 && !histories && !problem;

  function train(): void {
    update({ t: 0 });
    setAttempt(attempt + 1);
  }

  return (
    <Stack>
      <Row className={styles.transport}>
        <Button look="primary" onClick={train}>
          Train
        </Button>
        <fieldset disabled={!histories} className={styles.replay}>
          <Scrubber
            key={String(Boolean(histories))}
            name="Progress of training"
            start=""
            end=""
            seconds={7}
            value={state.t}
            onChange={(t) => update({ t })}
            playsAtOnce={histories && state.t === 0}
          />
        </fieldset>
        <output aria-label="Step" aria-live="off" className={styles.step}>
          {isTraining ? 'Training…' : `Step ${step} of ${STEPS}`}
        </output>
      </Row>
      {problem && (
        <Notice error actions={<Button onClick={train}>Try again</Button>}>
          Training failed. {problem}
        </Notice>
      )}
      <Panels count={2} phone={2}>
        {RUNS.map(({ name, key }, index) => (
          <Run
            key={key}
            name={name}
            history={runs[index].slice(0, step + 1)}
            head={
              <>
                <span className={clsx(styles.swatch, index === 0 ? 'tone-accent' : styles.dashed)} />
                <SeedField value={state[key]} onChange={(seed) => update({ [key]: seed })} />
              </>
            }
          />
        ))}
      </Panels>
      <LossChart losses={losses ?? runs.map((history) => history.map(lossOf))} step={step} />
    </Stack>
  );
}

export function Training(): ReactNode {
  return (
    <Figure
      figure={training}
      width="full"
      convention="row"
      caption="Each animal’s query (an arrow) rotates towards the key of its sound (a dot). Dashed ellipses show what each map does to the unit circle. The training runs in your browser, and is replayed slowly."
    >
      <Drawing />
    </Figure>
  );
}
