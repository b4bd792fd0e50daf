import clsx from 'clsx';
import type { ReactNode } from 'react';
import { toneClass } from '@/components/ui/tone';
import { type ChoiceExercise, type ChoiceQuestion, gradeChoice } from '@/lib/exercises/kinds/choice';
import { roleOf } from '@/lib/exercises/markup';
import { ExerciseFrame } from '../ExerciseFrame';
import { Text } from '@/components/ui/Text';
import { type Attempt, useAttempt } from '../useAttempt';
import { QuestionList, QuestionRow, ShortOptions } from './questions';
import styles from './ChoiceView.module.css';

/** The middle of one of `count` equal columns, out of 100. */
function middleOf(index: number, count: number): number {
  return Math.round((1000 * (index + 0.5)) / count) / 10;
}

/** Sources along the top, the maps below them, and a wire for each choice. Each field is a role. */
function Wiring({
  questions,
  attempt,
}: {
  questions: readonly ChoiceQuestion[];
  attempt: Attempt;
}): ReactNode {
  const sources = questions[0].options;
  return (
    <div className={styles.wiring}>
      <div aria-hidden className={styles.sources}>
        {sources.map(({ id, label }) => (
          <span key={id}>{label}</span>
        ))}
      </div>
      <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
        {questions.map(({ field }, index) => {
          const source = sources.findIndex(({ id }) => id === attempt.answer[field]);
          const end = middleOf(index, questions.length);
          const start = middleOf(source, sources.length) + 5 * (index - 1);
          return (
            <path
              key={field}
              className={clsx(toneClass(roleOf(field)), attempt.isAtFault(field) && styles.fault)}
              d={source < 0 ? `M${end} 84V100` : `M${start} 0C${start} 55 ${end} 45 ${end} 100`}
            />
          );
        })}
      </svg>
      {questions.map((question) => (
        <div key={question.field} className={styles.socket}>
          <span className={clsx(styles.map, toneClass(roleOf(question.field)))}>
            <Text>{question.text}</Text>
          </span>
          <ShortOptions question={question} attempt={attempt} />
        </div>
      ))}
    </div>
  );
}

export function ChoiceView({ exercise }: { exercise: ChoiceExercise }): ReactNode {
  const attempt = useAttempt(exercise, (answer) => gradeChoice(exercise, answer));
  const { layout, questions } = exercise;
  const Shown = layout === 'row' ? QuestionRow : QuestionList;
  return (
    <ExerciseFrame exercise={exercise} attempt={attempt}>
      {layout === 'wires' ? (
        <Wiring questions={questions} attempt={attempt} />
      ) : (
        <div className={styles.questions}>
          {questions.map((question) => (
            <Shown key={question.field} question={question} attempt={attempt} />
          ))}
        </div>
      )}
    </ExerciseFrame>
  );
}
