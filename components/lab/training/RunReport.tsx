import type { ReactNode } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import { TrainingCurve } from '@/components/model/training/TrainingCurve';
import { describeRun, hasLearned, whyNot } from '@/components/model/training/wording';
import type { Task } from '@/components/model/useAnswer';
import { Button } from '@/components/ui/Button';
import { Output } from '@/components/ui/Output';
import { TRAINING } from '@/lib/model/limits';
import type { Training } from '@/lib/model/questions/training';
import { formatProbability } from '@/lib/numbers/format';
import { listed } from '@/lib/site/words';
import { choosePrecision } from '../state';
import styles from './training.module.css';
import type { Run } from './useTraining';

const CURVE_HEIGHT = 140;

function notesOn({ map }: Run, { tokens, probabilities }: Training): string {
  const pieces = listed(tokens.map(({ label }) => `“${label}”`));
  return [
    !hasLearned(probabilities) && whyNot(map.role, map.head !== '*'),
    !hasLearned(probabilities) && 'Undo takes this update away again.',
    tokens.length > 1 &&
      `The word has ${tokens.length} tokens, ${pieces}. They are trained together, and its probability is the product of theirs.`,
  ]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  run?: Run;
  task: Task<Training>;
  onCancel: () => void;
}

/** A run as it waits for the model, as it climbs, and as it ended. */
export function RunReport({ run, task, onCancel }: Props): ReactNode {
  const word = run?.word.trim() ?? '';
  const ended = run?.ended === 'cancelled' ? undefined : run?.ended;
  const isOpen = run && !run.ended;
  const probabilities = (isOpen ? task.partial : ended)?.probabilities ?? [];
  const isComputing = isOpen && !task.problem && (task.progress?.phase ?? 'compute') === 'compute';
  const step = probabilities.length - 1;
  return (
    <div className={styles.run}>
      {isComputing && (
        <div className={styles.progress}>
          <span>
            {step < 0
              ? 'Starting…'
              : `Step ${step} of at most ${TRAINING.steps}: ${formatProbability(probabilities[step])}`}
          </span>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      )}
      {isOpen && !isComputing && (
        <ModelStatus task={{ ...task, result: undefined }} quiet onPrecision={choosePrecision} />
      )}
      <Output name="Training" className={styles.outcome}>
        {run?.ended === 'cancelled' && 'Training was cancelled, and made no update.'}
        {ended && describeRun(word, probabilities)}
      </Output>
      {run && (isComputing || step > 0) && (
        <TrainingCurve word={word} role={run.map.role} probabilities={probabilities} height={CURVE_HEIGHT} />
      )}
      {run && ended && <p className={styles.note}>{notesOn(run, ended)}</p>}
    </div>
  );
}
