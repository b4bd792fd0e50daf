import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { Disclosure } from '@/components/ui/Disclosure';
import { Notice } from '@/components/ui/Notice';
import { Text } from '@/components/ui/Text';
import { Row } from '@/components/ui/layout';
import { type Answers, type Assignment, titleOf } from '@/lib/assignment/assignment';
import { writeHandIn } from '@/lib/assignment/handIn';
import { writeAssignment } from '@/lib/assignment/link';
import { type Mark, OUTCOMES, earnsPoint } from '@/lib/assignment/marks';
import { download, fileNameOf } from '@/lib/site/download';
import styles from './Homework.module.css';

interface Props {
  assignment: Assignment;
  name: string;
  answers: Answers;
  marked: readonly (Mark & { title: string; anchor: string })[];
  /** Another name that has answers saved under it. */
  earlier?: string;
  askForName: () => void;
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

export function HandingIn({ assignment, name, answers, marked, earlier, askForName }: Props): ReactNode {
  const [wasRefused, setRefused] = useState(false);
  const write = (): string =>
    writeHandIn({ name, made: new Date().toISOString(), assignment: writeAssignment(assignment), answers });
  const save = (): void =>
    download(fileNameOf([name, titleOf(assignment)], 'json'), write(), 'application/json');

  return (
    <section aria-labelledby="hand-it-in" className={styles.handingIn}>
      <h2 id="hand-it-in">Hand it in</h2>
      <ol className={`ui ${styles.marks}`}>
        {marked.map(({ title, anchor, ...mark }) => (
          <li key={anchor}>
            {/* Not an anchor, which would take the assignment out of the address. */}
            <button type="button" onClick={() => document.getElementById(anchor)?.scrollIntoView()}>
              <Text>{title}</Text>
            </button>
            <span className={earnsPoint(mark) ? 'tone-right' : 'tone-muted'}>
              {OUTCOMES[mark.outcome].name}
            </span>
          </li>
        ))}
      </ol>
      <p>
        The hand-in holds your name and your answers as they stand now. Send it to your teacher in the way
        that they asked. If you hand in again, the later one counts.
      </p>
      <div className="ui screen-only">
        {earlier && (
          <Notice actions={<Button onClick={askForName}>See the name</Button>}>
            This hand-in is for “{name}”. It leaves out your answers as “{earlier}”, which were to other
            numbers.
          </Notice>
        )}
        <Row start>
          <Button look="primary" onClick={name ? save : () => setRefused(true)}>
            Download the hand-in
          </Button>
          {name ? (
            <CopyButton text={write}>Copy it as text</CopyButton>
          ) : (
            <Button onClick={() => setRefused(true)}>Copy it as text</Button>
          )}
        </Row>
        {wasRefused && !name && (
          <Notice error actions={<Button onClick={askForName}>Give my name</Button>}>
            A hand-in needs your name.
          </Notice>
        )}
        {name && (
          <Disclosure summary="If a course page blocks both buttons" lazy>
            <HandInText write={write} />
          </Disclosure>
        )}
      </div>
    </section>
  );
}
