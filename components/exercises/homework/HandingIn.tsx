import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { Disclosure } from '@/components/ui/Disclosure';
import { Notice } from '@/components/ui/Notice';
import { Text } from '@/components/ui/Text';
import { Row } from '@/components/ui/layout';
import { type Assignment, titleOf } from '@/lib/assignment/assignment';
import { writeHandIn } from '@/lib/assignment/handIn';
import { writeAssignment } from '@/lib/assignment/link';
import { describeMark, earnsPoint } from '@/lib/assignment/marks';
import type { Sheet } from '@/lib/assignment/questions';
import { type SavedWork, answersUnder } from '@/lib/assignment/savedWork';
import { fileNameOf } from '@/lib/site/download';
import { progress } from '../progress/useProgress';
import { useAnswersInView } from './useAnswersInView';
import styles from './Homework.module.css';
import { Who } from './Who';
import { type DownloadOutcome, watchedDownload } from './watchedDownload';

interface Props {
  assignment: Assignment;
  student: SavedWork;
  sheet: Sheet;
  /** How the ids of this student's saved answers begin. */
  prefix: string;
  /** The student whose answers were on the page until another name was entered. */
  earlier?: SavedWork;
  askForDetails: () => void;
}

function HandInText({ write }: { write: () => string }): ReactNode {
  return (
    <textarea
      aria-label="Your hand-in, as text"
      className={`field ${styles.text}`}
      readOnly
      rows={8}
      value={write()}
      onFocus={(event) => event.target.select()}
    />
  );
}

const NOT_DOWNLOADED = {
  forbidden: 'No file was saved, because the page that frames this assignment forbids downloads.',
  unknown: 'If no file was saved, the page that frames this assignment forbids downloads.',
};

export function HandingIn({ assignment, student, sheet, prefix, earlier, askForDetails }: Props): ReactNode {
  const { name, id, seed, work } = student;
  const place = useRef<HTMLElement>(null);
  const answers = useAnswersInView(prefix, place);
  const marked = sheet.ids.map((question, index) => ({
    title: sheet.question(index, answers).title,
    anchor: prefix + question,
    ...sheet.mark(index, answers),
  }));
  const [wasRefused, setRefused] = useState(false);
  const [outcome, setOutcome] = useState<DownloadOutcome>('started');
  const missing = [!name && 'your name', assignment.needsId && !id && 'your student id or email'].filter(
    Boolean,
  );
  const isReady = missing.length === 0;
  const write = (): string =>
    writeHandIn({
      name,
      id: id || undefined,
      seed: seed || undefined,
      work: work || undefined,
      made: new Date().toISOString(),
      assignment: writeAssignment(assignment),
      answers: answersUnder(prefix, progress.get().entries),
    });
  const save = (): void =>
    setOutcome(watchedDownload(fileNameOf([name, titleOf(assignment)], 'json'), write(), 'application/json'));

  return (
    <section ref={place} aria-labelledby="hand-it-in" className={styles.handingIn}>
      <h2 id="hand-it-in">Hand it in</h2>
      <ol className={`ui ${styles.marks}`}>
        {marked.map(({ title, anchor, ...mark }) => (
          <li key={anchor}>
            {/* Not an anchor, which would take the assignment out of the address. */}
            <button type="button" onClick={() => document.getElementById(anchor)?.scrollIntoView()}>
              <Text>{title}</Text>
            </button>
            <span className={earnsPoint(mark) ? 'tone-right' : 'tone-muted'}>{describeMark(mark)}</span>
          </li>
        ))}
      </ol>
      <p>
        The hand-in holds your name, your id and your answers as they stand now. Send it to your teacher in
        the way that they asked. If you hand in again, the later one counts.
      </p>
      <div className="ui screen-only">
        {earlier && (
          <Notice actions={<Button onClick={askForDetails}>See the name</Button>}>
            This hand-in is for <Who name={name} />. It leaves out your answers as <Who name={earlier.name} />
            , who was taken for a different student.
          </Notice>
        )}
        <Row start>
          <Button look="primary" onClick={isReady ? save : () => setRefused(true)}>
            Download the hand-in
          </Button>
          {isReady ? (
            <CopyButton text={write}>Copy it as text</CopyButton>
          ) : (
            <Button onClick={() => setRefused(true)}>Copy it as text</Button>
          )}
        </Row>
        {wasRefused && !isReady && (
          <Notice
            error
            actions={<Button onClick={askForDetails}>{name ? 'Give my id' : 'Give my name'}</Button>}
          >
            {`A hand-in needs ${missing.join(' and ')}.`}
          </Notice>
        )}
        <div aria-live="polite">
          {outcome !== 'started' && (
            <Notice error={outcome === 'forbidden'}>
              {`${NOT_DOWNLOADED[outcome]} Copy the hand-in as text instead, and paste it where your teacher asked for it.`}
            </Notice>
          )}
        </div>
        {isReady && (
          <Disclosure
            key={outcome}
            summary="If a course page blocks both buttons"
            startsOpen={outcome === 'forbidden'}
            lazy
          >
            <HandInText write={write} />
          </Disclosure>
        )}
      </div>
    </section>
  );
}
