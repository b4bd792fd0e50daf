import { type FocusEvent, type ReactNode, type RefObject, useId, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { type Assignment, MAX_STUDENT_NAME_LENGTH, oneLine, studentKey } from '@/lib/assignment/assignment';
import type { Change, Details, Roster } from '@/lib/assignment/roster';
import type { SavedWork } from '@/lib/assignment/savedWork';
import { ChangeNotice } from './ChangeNotice';
import styles from './Homework.module.css';
import { Who } from './Who';

interface Props {
  /** Holds the fields for the name and the id. */
  ref: RefObject<HTMLDivElement | null>;
  assignment: Assignment;
  roster: Roster;
  student: SavedWork;
  change: Change | undefined;
  onChange: (change: Change | undefined) => void;
}

const isTooLong = (text: string): boolean => oneLine(text).length > MAX_STUDENT_NAME_LENGTH;
const tidy = ({ name, id }: Details): Details => ({ name: oneLine(name), id: oneLine(id) });

/** The student's name and id, and the way to hand the browser to another student. */
export function WhoIsWorking({ ref, assignment, roster, student, change, onChange }: Props): ReactNode {
  const { varies, needsId } = assignment;
  const [typed, setTyped] = useState<Details>();
  const [wasRefused, setRefused] = useState(false);
  const shown = typed ?? student;
  const areTooLong = isTooLong(shown.name) || isTooLong(shown.id);
  const advice = useId();

  function type(part: Partial<Details>): void {
    const next = { name: shown.name, id: shown.id, ...part };
    setTyped(next);
    // So that a hand-in can follow at once. Any other change waits until it is whole.
    if (!varies && !student.seed && !isTooLong(next.name) && !isTooLong(next.id)) roster.note(tidy(next));
  }

  function settle(): void {
    if (!typed || areTooLong) return;
    const made = roster.enter(tidy(typed));
    if (made) onChange(made);
    setTyped(undefined);
  }

  function getNumbers(): void {
    settle();
    setRefused(!oneLine(shown.name) || (needsId && !oneLine(shown.id)));
  }

  /** A name and an id that are changed together are one change. */
  function settleOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!currentTarget.contains(relatedTarget)) settle();
  }

  function switchTo(act: () => void): void {
    act();
    setTyped(undefined);
    setRefused(false);
    onChange(undefined);
    ref.current?.querySelector('input')?.focus();
  }

  const field = (key: keyof Details, label: string, autoComplete: string): ReactNode => (
    <label>
      {label}
      <input
        className="field"
        autoComplete={autoComplete}
        aria-describedby={advice}
        aria-invalid={isTooLong(shown[key])}
        aria-required={key === 'name' || needsId}
        value={shown[key]}
        onChange={(event) => type({ [key]: event.target.value })}
        onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && getNumbers()}
      />
    </label>
  );

  const source = needsId ? 'id' : 'name';
  return (
    <div className={`ui ${styles.who}`}>
      {/* Not a form, which a course page's sandbox may forbid. */}
      <div ref={ref} className={styles.fields} onBlur={settleOnLeaving}>
        {field('name', 'Your name', 'name')}
        {field('id', `Student id or email${needsId ? '' : ' (optional)'}`, 'off')}
        {varies && (
          <Button onClick={getNumbers} look={student.seed ? 'plain' : 'primary'}>
            Get my numbers
          </Button>
        )}
      </div>
      <p id={advice} className={styles.advice}>
        {varies && !student.seed && (
          <span>{`Your own numbers follow from the ${source} that you start with. `}</span>
        )}
        {varies && student.seed && studentKey(student.seed) !== studentKey(student[source]) && (
          <span>
            Your numbers follow from the {source} that you started with, <Who name={student.seed} />.{' '}
          </span>
        )}
        <span>
          You can correct your name or id later, and keep your work. Nothing is sent anywhere until you hand
          it in yourself.
        </span>
      </p>
      {areTooLong && (
        <Notice error>{`A name or an id can have up to ${MAX_STUDENT_NAME_LENGTH} characters.`}</Notice>
      )}
      {wasRefused && varies && !student.seed && (
        <Notice error>
          {`To get your numbers, give your name${needsId ? ' and your student id or email' : ''}.`}
        </Notice>
      )}
      <div className="screen-only">
        <div aria-live="polite">
          {change && (
            <ChangeNotice
              {...{ change, student }}
              varies={Boolean(varies)}
              onOverrule={() => switchTo(() => roster.overrule(change))}
              onGoBack={() => switchTo(() => roster.enter(change.from))}
            />
          )}
        </div>
        {!change && student.seed && (
          <Notice
            actions={
              <Button onClick={() => switchTo(roster.startAnother)}>Start as a different student</Button>
            }
          >
            This is the work of <Who {...student} />. It is kept when a different student starts.
          </Notice>
        )}
      </div>
    </div>
  );
}
