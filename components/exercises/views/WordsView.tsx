import { type ReactNode, use } from 'react';
import { GrowingTextArea } from '@/components/ui/GrowingTextArea';
import { type WordsExercise, gradeWords } from '@/lib/exercises/kinds/words';
import { ExerciseFrame } from '../ExerciseFrame';
import { PlacementContext } from '../placement';
import { useAttempt } from '../useAttempt';

export function WordsView({ exercise }: { exercise: WordsExercise }): ReactNode {
  const attempt = useAttempt(exercise, (answer) => gradeWords(exercise, answer));
  // To check is to be shown the model answer, so homework has no Check.
  const isHomework = use(PlacementContext).setting === 'homework';
  return (
    <ExerciseFrame exercise={exercise} attempt={attempt} onCheck={isHomework ? null : undefined}>
      <GrowingTextArea
        aria-label="Your answer"
        placeholder={
          isHomework
            ? 'Your teacher will read this.'
            : 'This is not graded. You will get a model answer to compare with.'
        }
        rows={3}
        value={attempt.answer.words ?? ''}
        onChange={(event) => attempt.change({ words: event.target.value })}
      />
    </ExerciseFrame>
  );
}
