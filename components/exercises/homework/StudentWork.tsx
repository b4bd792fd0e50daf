import { type ReactNode, useMemo, useRef } from 'react';
import { Notice } from '@/components/ui/Notice';
import type { Answers, Assignment } from '@/lib/assignment/assignment';
import { markOf, numbersIn, questionsOf } from '@/lib/assignment/questions';
import { homeworkId, workPrefix } from '@/lib/assignment/savedWork';
import { type Entries, isBlank, withFields } from '@/lib/progress/entry';
import { ExerciseView } from '../ExerciseView';
import { progress, useProgress } from '../progress/useProgress';
import { useNumberReader } from '../views/useNumberReader';
import { HandingIn } from './HandingIn';
import { NameField } from './NameField';

function answersUnder(prefix: string, entries: Entries): Answers {
  const own = Object.entries(entries).filter(([id, { draft }]) => id.startsWith(prefix) && !isBlank(draft));
  return Object.fromEntries(own.map(([id, { draft }]) => [id.slice(prefix.length), draft]));
}

/** One student's name, questions and hand-in. All of it is saved with their progress. */
export function StudentWork({ assignment }: { assignment: Assignment }): ReactNode {
  const { varies } = assignment;
  const id = useMemo(() => homeworkId(assignment), [assignment]);
  const { entries, canSave, setAside } = useProgress((all) => all);
  const { name = '', earlier: left } = entries[id]?.draft ?? {};
  const nameField = useRef<HTMLInputElement>(null);

  const prefix = workPrefix(assignment, name);
  const answers = answersUnder(prefix, entries);
  const read = useNumberReader(numbersIn(answers));
  const questions = varies && !name ? [] : questionsOf(assignment, name, answers, read);

  function rename(next: string): void {
    const leavesWork = workPrefix(assignment, next) !== prefix && Object.keys(answers).length > 0;
    progress.update(id, (entry) => withFields(entry, { name: next, ...(leavesWork && { earlier: name }) }));
  }

  const earlier = left !== undefined && workPrefix(assignment, left) !== prefix ? left : undefined;
  return (
    <>
      <NameField
        ref={nameField}
        {...{ name, varies, earlier }}

        onName={rename}
      />
      {!canSave && (
        <Notice>
          This browser cannot save your answers. They last until you leave the page, so hand in first.
        </Notice>
      )}
      {setAside.some((item) => item.id.startsWith(id)) && (
        <Notice error>
          Some of your saved answers could not be read. The exercises page has kept them for you.
        </Notice>
      )}
      {questions.map((question, index) => (
        <ExerciseView
          // A verdict goes when the earlier answers that it followed from change.
          key={question.id + (question.kind === 'numbers' ? question.followed : '')}
          exercise={{ ...question, id: prefix + question.id }}
          heading="h2"
          kicker={`Question ${index + 1} of ${questions.length}`}
          setting="homework"
        />
      ))}
      {questions.length > 0 && (
        <HandingIn
          {...{ assignment, name, answers, earlier }}
          marked={questions.map((question) => ({
            title: question.title,
            anchor: prefix + question.id,
            ...markOf(question, answers[question.id], read),
          }))}
          askForName={() => nameField.current?.focus()}
        />
      )}
    </>
  );
}
