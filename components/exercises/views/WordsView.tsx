import type { ReactNode } from 'react';
import { type WordsExercise, gradeWords } from '@/lib/exercises/kinds/words';
import { ExerciseFrame } from '../ExerciseFrame';
import { useAttempt } from '../useAttempt';
import styles from './WordsView.module.css';

export function WordsView({ exercise }: { exercise: WordsExercise }): ReactNode {
  const attempt = useAttempt(exercise, (answer) => gradeWords(exercise, answer));
  return (
    <ExerciseFrame exercise={exercise} attempt={attempt}>
      <textarea
        aria-label="Your answer"
        placeholder="This is not graded. You will get a model answer to compare with."
        rows={3}
        className={`field ${styles.words}`}
        value={attempt.answer.words ?? ''}
        onChange={(event) => attempt.change({ words: event.target.value })}
      />
    </ExerciseFrame>
  );
}
