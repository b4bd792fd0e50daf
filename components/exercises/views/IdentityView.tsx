import { type ReactNode, useEffect, useRef, useState } from 'react';
import { MatrixView } from '@/components/matrix/editors';
import { Button } from '@/components/ui/Button';
import { WeightLetter } from '@/components/ui/Letter';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { animate } from '@/components/ui/animate';
import { Row } from '@/components/ui/layout';
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import {
  type IdentityExercise,
  PREDICTED_PARTS,
  gradeIdentity,
  hasPredicted,
  lossQuestion,
  nextStep,
  observe,
  roundField,
  swappedMatrix,
} from '@/lib/exercises/kinds/identity';
import { ON } from '@/lib/exercises/verdict';
import { formatPercent } from '@/lib/numbers/format';
import { ExerciseFrame } from '../ExerciseFrame';
import { BeforeAndAfter } from '../figures/BeforeAndAfter';
import { type Attempt, useAttempt } from '../useAttempt';
import styles from './IdentityView.module.css';
import { QuestionList, QuestionRow } from './questions';

const OUTCOME_NAMES = { weights: 'The attention weights', v: 'The values', output: 'The outputs' };
const PREDICTIONS = [
  { id: 'changes', label: 'Change' },
  { id: 'stays', label: 'Stay' },
];
const SWAP_MILLISECONDS = 1400;

interface RoundProps {
  exercise: IdentityExercise;
  role: Role;
  attempt: Attempt;
}

function Round({ exercise, role, attempt }: RoundProps): ReactNode {
  const isSwapped = attempt.answer[roundField(role, 'swapped')] === ON;
  const canSwap = hasPredicted(role, attempt.answer);
  const [position, setPosition] = useState(1);
  const stop = useRef<() => void>(undefined);
  useEffect(() => () => stop.current?.(), []);
  const t = isSwapped ? position : 0;

  function scrub(next: number): void {
    stop.current?.();
    setPosition(next);
  }

  function swap(): void {
    scrub(0);
    attempt.change({ [roundField(role, 'swapped')]: ON });
    stop.current = animate(SWAP_MILLISECONDS, (fraction) => setPosition(Math.round(100 * fraction) / 100));
  }

  return (
    <ol className={styles.steps}>
      <li>
        <p className={styles.step}>
          Predict. With the identity in place of <WeightLetter of={role} />, what changes?
        </p>
        <div className={styles.predictions}>
          {PREDICTED_PARTS.map((outcome) => (
            <QuestionRow
              key={outcome}
              question={{
                field: roundField(role, outcome),
                text: OUTCOME_NAMES[outcome],
                options: PREDICTIONS,
              }}
              attempt={attempt}
            >
              {isSwapped && attempt.checks > 0 && !nextStep(exercise, role, attempt.answer) && (
                <small>{observe(exercise, role, outcome) === 'changes' ? 'changed' : 'stayed'}</small>
              )}
            </QuestionRow>
          ))}
        </div>
      </li>
      <li>
        <p className={styles.step}>Swap it, and watch.</p>
        <Row className={styles.swap}>
          <MatrixView
            name={`${ROLE_NAMES[role]} map in this head`}
            symbol={<WeightLetter of={role} />}
            tone={role}
            value={swappedMatrix(exercise, role, t)}
            decimals={1}
          />
          <div className={styles.controls}>
            <Button disabled={!canSwap} onClick={swap}>
              Swap in the identity
            </Button>
            {isSwapped ? (
              <Slider
                name="From learned to identity"
                value={t}
                onChange={scrub}
                text={formatPercent(t)}
                before="learned"
                after="identity"
              />
            ) : (
              <span className={styles.waiting}>
                {canSwap ? 'Ready when you are.' : 'Make your predictions first.'}
              </span>
            )}
          </div>
        </Row>
        <BeforeAndAfter exercise={exercise} role={role} t={t} />
      </li>
      <li>
        {isSwapped ? (
          <QuestionList question={lossQuestion(exercise, role)} attempt={attempt} />
        ) : (
          <p className={`tone-muted ${styles.step}`}>Then say what was lost.</p>
        )}
      </li>
    </ol>
  );
}

export function IdentityView({ exercise }: { exercise: IdentityExercise }): ReactNode {
  const [role, setRole] = useState<Role>('q');
  const top = useRef<HTMLDivElement>(null);
  const attempt = useAttempt(exercise, (answer) => {
    const verdict = gradeIdentity(exercise, answer);
    // Show the round that the feedback is about.
    setRole((shown) => ROLES.find((round) => verdict.fields[0]?.startsWith(`${round}-`)) ?? shown);
    return verdict;
  });
  const isDone = (round: Role): boolean => !nextStep(exercise, round, attempt.answer);
  const next = isDone(role) ? ROLES.find((round) => !isDone(round)) : undefined;

  function goOn(round: Role): void {
    setRole(round);
    top.current?.querySelectorAll('input')[ROLES.indexOf(round)].focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <ExerciseFrame exercise={exercise} attempt={attempt} convention="row">
      <div ref={top}>
        <Segmented
          name="Matrix to replace"
          labelled
          options={ROLES.map((round) => ({
            value: round,
            label: (
              <>
                <WeightLetter of={round} />
                {isDone(round) && <small> done</small>}
              </>
            ),
          }))}
          value={role}
          onChange={setRole}
        />
      </div>
      <Round key={role} exercise={exercise} role={role} attempt={attempt} />
      {next && (
        <Button className={styles.next} onClick={() => goOn(next)}>
          Go on to <WeightLetter of={next} />
        </Button>
      )}
    </ExerciseFrame>
  );
}
