import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Choice } from '@/components/ui/Choice';
import { Row, Stack } from '@/components/ui/layout';
import { MAX_RUN, MAX_RUNS, type PracticeRun } from '@/lib/assignment/assignment';
import { LEVELS, PRACTICE_KINDS, PRACTICE_NAMES } from '@/lib/exercises/practice/problem';
import { range, withItem } from '@/lib/linalg/matrix';
import styles from './assign.module.css';

const KINDS = PRACTICE_KINDS.map((value) => ({ value, label: PRACTICE_NAMES[value] }));

const COUNTS = range(MAX_RUN).map((index) => index + 1);

/** Far from the first seeds, whose solutions a student may have opened in endless practice. */
function freshRun(): PracticeRun {
  return { kind: 'scores', level: 1, count: 3, seed: 1000 + Math.floor(Math.random() * 99_000) };
}

interface Props {
  runs: readonly PracticeRun[];
  onChange: (runs: PracticeRun[]) => void;
}

export function PracticeRuns({ runs, onChange }: Props): ReactNode {
  return (
    <Stack>
      {runs.map((run, index) => {
        const change = (part: Partial<PracticeRun>): void =>
          onChange(withItem(runs, index, { ...run, ...part }));
        return (
          <div key={index} role="group" aria-label={`Run ${index + 1} of practice`} className={styles.run}>
            <Choice name="Kind" options={KINDS} value={run.kind} onChange={(kind) => change({ kind })} />
            <Choice name="Level" options={LEVELS} value={run.level} onChange={(level) => change({ level })} />
            <Choice
              name="Problems"
              options={COUNTS}
              value={run.count}
              onChange={(count) => change({ count })}
            />
            <Button
              look="quiet"
              aria-label="Remove this run"
              onClick={() => onChange(runs.toSpliced(index, 1))}
            >
              <Icon name="close" />
            </Button>
          </div>
        );
      })}
      <Row start>
        <Button disabled={runs.length >= MAX_RUNS} onClick={() => onChange([...runs, freshRun()])}>
          Add a run of practice
        </Button>
      </Row>
    </Stack>
  );
}
