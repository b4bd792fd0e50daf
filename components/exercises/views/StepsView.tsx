import type { ReactNode } from 'react';
import { Text } from '@/components/ui/Text';
import { cellTexts } from '@/lib/exercises/kinds/numbers';
import { type StepsExercise, answerTo, fieldIn, gradeSteps, hasBegunStep } from '@/lib/exercises/kinds/steps';
import { readerOf } from '@/lib/numbers/read';
import { ExerciseFrame } from '../ExerciseFrame';
import { useAttempt } from '../useAttempt';
import { AnswerCells } from './AnswerCells';
import { Fitting, Given } from './Given';
import styles from './NumbersView.module.css';
import { Terms } from './Terms';

export function StepsView({ exercise }: { exercise: StepsExercise }): ReactNode {
  const { givens, steps, convention } = exercise;
  const attempt = useAttempt(exercise, async (answer) =>
    gradeSteps(exercise, answer, await readerOf(Object.values(answer))),
  );
  // A step opens when the one before it has passed, and stays open while it holds any work.
  const [found] = attempt.verdict?.findings ?? [];
  const faulted = steps.findIndex(({ title }) => title === found?.about?.name);
  const begun = steps.findLastIndex((step) => hasBegunStep(step, attempt.answer));
  const last = Math.max(found?.code === 'step-next' ? found.done : 0, faulted, begun);
  return (
    <ExerciseFrame exercise={exercise} attempt={attempt} convention={convention}>
      <Terms terms={givens} className={styles.equation}>
        {(named) => <Given {...named} />}
      </Terms>
      {steps.slice(0, last + 1).map((step, index) => {
        const texts = cellTexts(step, answerTo(step, attempt.answer));
        return (
          <div key={step.field} role="group" aria-label={step.title} className={styles.step}>
            <p>
              <strong>{`Step ${index + 1} of ${steps.length}: ${step.title.toLowerCase()}. `}</strong>
              <Text>{step.prompt}</Text>
            </p>
            <Fitting name={step.title} table={texts}>
              <AnswerCells
                name={step.title.toLowerCase()}
                texts={texts}
                labels={step.labels}
                attempt={attempt}
                prefix={fieldIn(step, '')}
              />
            </Fitting>
          </div>
        );
      })}
    </ExerciseFrame>
  );
}
