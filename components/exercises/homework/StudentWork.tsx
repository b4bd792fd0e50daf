import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Notice } from '@/components/ui/Notice';
import type { Assignment } from '@/lib/assignment/assignment';
import { formulasIn, personalised, sheetOf } from '@/lib/assignment/questions';
import { type Change, rosterOf } from '@/lib/assignment/roster';
import { type SavedWork, answersUnder, homeworkId, studentsOf, workPrefix } from '@/lib/assignment/savedWork';
import { progress, useProgress } from '../progress/useProgress';
import { useNumberReader } from '../views/useNumberReader';
import { HandingIn } from './HandingIn';
import { Question } from './Question';
import { UnsavedWarning } from './UnsavedWarning';
import { WhoIsWorking } from './WhoIsWorking';

/** One student's name, questions and hand-in. All of it is saved with their progress. */
export function StudentWork({ assignment }: { assignment: Assignment }): ReactNode {
  const homework = useMemo(() => homeworkId(assignment), [assignment]);
  const roster = useMemo(() => rosterOf(assignment, progress), [assignment]);
  // As text, so that a keystroke in an answer does not draw all this again.
  const studentText = useProgress(({ entries }) =>
    JSON.stringify(studentsOf(assignment, homework, entries).current),
  );
  const student = useMemo((): SavedWork => JSON.parse(studentText), [studentText]);
  const prefix = workPrefix(homework, student);
  const formulas = useProgress(({ entries }) => formulasIn(answersUnder(prefix, entries)).join('\n'));
  const isUnsaved = useProgress(({ canSave }) => !canSave);
  const hasAnswers = useProgress(() => roster.hasAnswers(student));
  const isDamaged = useProgress(({ setAside }) => setAside.some(({ id }) => id.startsWith(homework)));
  const [change, setChange] = useState<Change>();
  const fields = useRef<HTMLDivElement>(null);

  const read = useNumberReader(formulas.split('\n'));
  const seed = assignment.varies ? student.seed : undefined;
  const own = useMemo(
    () => (seed === '' ? undefined : personalised(assignment, seed ?? '')),
    [assignment, seed],
  );
  const sheet = useMemo(() => own && sheetOf(own, read), [own, read]);

  function askForDetails(): void {
    const inputs = [...(fields.current?.querySelectorAll('input') ?? [])];
    (inputs.find(({ value }) => !value.trim()) ?? inputs[0]).focus();
  }

  return (
    <>
      <WhoIsWorking ref={fields} {...{ assignment, roster, student, change }} onChange={setChange} />
      {isUnsaved && <UnsavedWarning hasAnswers={hasAnswers} />}
      {isDamaged && (
        <Notice error>
          Some of your saved answers could not be read. The exercises page has kept them for you.
        </Notice>
      )}
      {sheet?.ids.map((id, index) => (
        <Question key={prefix + id} {...{ sheet, index, prefix }} />
      ))}
      {sheet && (
        <HandingIn
          {...{ assignment, student, sheet, prefix, askForDetails }}
          earlier={change?.kind === 'started' && roster.hasAnswers(change.from) ? change.from : undefined}
        />
      )}
    </>
  );
}
