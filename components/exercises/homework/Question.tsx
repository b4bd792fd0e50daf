import { type ReactNode, memo, useMemo, useRef } from 'react';
import type { Sheet } from '@/lib/assignment/questions';
import { ExerciseView } from '../ExerciseView';
import { useAnswersInView } from './useAnswersInView';

interface Props {
  sheet: Sheet;
  index: number;
  /** How the ids of this student's saved answers begin. */
  prefix: string;
}

/** One question, which is drawn again only when an answer that it follows from changes. */
export const Question = memo(function Question({ sheet, index, prefix }: Props): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const question = sheet.question(index, useAnswersInView(prefix, place));
  const kicker = `Question ${index + 1} of ${sheet.ids.length}`;
  const view = useMemo(
    () => (
      <ExerciseView
        exercise={{ ...question, id: prefix + question.id }}
        heading="h2"
        kicker={kicker}
        setting="homework"
      />
    ),
    [question, prefix, kicker],
  );
  return <div ref={place}>{view}</div>;
});
