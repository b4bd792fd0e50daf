import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Scroller } from '@/components/ui/layout';
import type { ClassResults, Student } from '@/lib/assignment/classResults';
import { MARK_STATUSES, describeMark, earnsPoint, shareRight } from '@/lib/assignment/marks';
import { plainText } from '@/lib/exercises/markup';
import { formatShare } from '@/lib/numbers/format';
import { RowDialog } from './RowDialog';
import styles from './class.module.css';

/** Who did what: a row for each student, and a sign for each question. */
export function ByStudent({ results: { questions, students, outOf } }: { results: ClassResults }): ReactNode {
  const [edited, setEdited] = useState<Student>();
  return (
    <section aria-label="By student">
      <h4>By student</h4>
      <p aria-hidden className={styles.key}>
        {Object.entries(MARK_STATUSES).map(([outcome, { name, sign }]) => (
          <span key={outcome}>
            <b data-outcome={outcome}>{sign}</b> {name}
          </span>
        ))}
        <span>A percentage is the share of a table’s entries that are right.</span>
      </p>
      <Scroller name="Every student’s marks" className={styles.students}>
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Points of {outOf}</th>
              {questions.map(({ id, title }, index) => (
                <th
                  key={id}
                  scope="col"
                  aria-label={`${index + 1}. ${plainText(title)}`}
                  title={plainText(title)}
                >
                  {index + 1}
                </th>
              ))}
              <td className="screen-only" />
            </tr>
          </thead>
          <tbody>
            {students.map((student) => {
              const { arrivals, name, id, doubt, points, marks } = student;
              return (
                <tr key={arrivals[0]}>
                  <th scope="row">
                    <bdi translate="no">{name}</bdi>
                    {id && <small translate="no">{id}</small>}
                    {doubt && <small>{doubt}</small>}
                  </th>
                  <td>{points}</td>
                  {marks.map((mark, index) => {
                    const told = [describeMark(mark), ...mark.mistakes.map(plainText)].join('. ');
                    const isPartly = !earnsPoint(mark) && shareRight(mark) > 0;
                    return (
                      <td key={index} data-outcome={mark.outcome} aria-label={told} title={told}>
                        {MARK_STATUSES[mark.outcome].sign}
                        {isPartly && <small>{formatShare(shareRight(mark))}</small>}
                      </td>
                    );
                  })}
                  <td className="screen-only">
                    <Button
                      look="quiet"
                      aria-label={`Edit the row of ${name}`}
                      onClick={() => setEdited(student)}
                    >
                      Edit
                    </Button>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {edited && <RowDialog student={edited} onClose={() => setEdited(undefined)} />}
    </section>
  );
}
