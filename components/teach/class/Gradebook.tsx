import { type ReactNode, useId, useMemo, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { Row } from '@/components/ui/layout';
import type { ClassResults } from '@/lib/assignment/classResults';
import {
  type Gradebook as Book,
  headingFor,
  readGradebook,
  withColumn,
} from '@/lib/assignment/gradebook/gradebook';
import { matchStudents } from '@/lib/assignment/gradebook/match';
import { download, fileNameOf } from '@/lib/site/download';
import { counted } from '@/lib/site/words';
import { Pairing, nameOfRow } from './Pairing';
import styles from './class.module.css';
import { takeGradebook, useBrought } from './useClass';

function Matches({ gradebook, results }: { gradebook: Book; results: ClassResults }): ReactNode {
  const { pairs } = useBrought();
  const { students, outOf, found, link } = results;
  const matches = useMemo(() => matchStudents(students, gradebook.rows, pairs), [students, gradebook, pairs]);
  const points = new Map(matches.flatMap(({ row, student }) => (row ? [[row, student.points]] : [])));
  const freeRows = gradebook.rows.filter((row) => !points.has(row));
  // A pair that the teacher made stays where they made it, and keeps the focus.
  const open = matches.filter(({ by }) => !by || by === 'you');
  const settled = matches.filter((match) => !open.includes(match));
  const title = found.find((each) => each.link === link)?.title ?? '';

  function save(): void {
    const ending = gradebook.delimiter === '\t' ? 'txt' : 'csv';
    const name = fileNameOf([gradebook.file.name.replace(/\.\w+$/, ''), title], ending);
    download(name, withColumn(gradebook, { title, outOf, points }), 'text/csv');
  }

  return (
    <>
      <p aria-live="polite">
        {`${points.size} of ${counted(students.length, 'student')} matched with a row. The new column is headed “${headingFor(gradebook, title)}”, and is out of ${outOf}.`}
      </p>
      {open.length > 0 && (
        <>
          <h5>Hand-ins to pair yourself</h5>
          <Pairing name="Hand-ins to pair" matches={open} freeRows={freeRows} />
        </>
      )}
      {freeRows.length > 0 && (
        <>
          <h5>Rows with no hand-in, which stay blank</h5>
          <ul translate="no" tabIndex={0} aria-label="Rows with no hand-in" className={styles.list}>
            {freeRows.map((row) => (
              <li key={row.key}>{nameOfRow(row)}</li>
            ))}
          </ul>
        </>
      )}
      {settled.length > 0 && (
        <Disclosure summary="Check the matches that the page made" lazy>
          <Pairing name="Matches" matches={settled} freeRows={freeRows} />
        </Disclosure>
      )}
      <Button look="primary" onClick={save}>
        Download the gradebook
      </Button>
    </>
  );
}

/** Takes a course platform's export of its gradebook, and gives it back with the points in one more column. */
export function Gradebook({ results }: { results: ClassResults }): ReactNode {
  const file = useBrought().gradebook;
  const [refusal, setRefusal] = useState<string>();
  const reading = useMemo(() => file && readGradebook(file), [file]);
  const heading = useId();

  return (
    <section aria-labelledby={heading} className={`screen-only ${styles.gradebook}`}>
      <h4 id={heading}>Your gradebook</h4>
      <Row start>
        <FileButton name="Gradebook" onFiles={async ([chosen]) => setRefusal(await takeGradebook(chosen))}>
          {file ? 'Choose another gradebook' : 'Choose a gradebook'}
        </FileButton>
        {file ? (
          <bdi translate="no">{file.name}</bdi>
        ) : (
          <span>
            or drop it here: the CSV that Canvas, Moodle or Blackboard exports. You get it back with one more
            column.
          </span>
        )}
      </Row>
      {refusal && <Notice error>{refusal}</Notice>}
      {reading && 'gradebook' in reading && <Matches gradebook={reading.gradebook} results={results} />}
    </section>
  );
}
