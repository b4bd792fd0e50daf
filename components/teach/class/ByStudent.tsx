import type { ReactNode } from 'react';
import { Scroller } from '@/components/ui/layout';
import type { ClassResults } from '@/lib/assignment/classResults';
import { OUTCOMES } from '@/lib/assignment/marks';
import { plainText } from '@/lib/exercises/markup';
import styles from './class.module.css';

/** Who did what: a row for each student, and a sign for each question. */
export function ByStudent({ results: { questions, students, outOf } }: { results: ClassResults }): ReactNode {
  return (
    <section aria-label="By student">
      <h4>By student</h4>
      <p aria-hidden className={styles.key}>
        {Object.entries(OUTCOMES).map(([outcome, { name, sign }]) => (
          <span key={outcome}>
            <b data-outcome={outcome}>{sign}</b> {name}
          </span>
        ))}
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
            </tr>
          </thead>
          <tbody>
            {students.map(({ name, points, marks }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{points}</td>
                {marks.map(({ outcome, mistakes }, index) => {
                  const told = [OUTCOMES[outcome].name, ...mistakes.map(plainText)].join('. ');
                  return (
                    <td key={index} data-outcome={outcome} aria-label={told} title={told}>
                      {OUTCOMES[outcome].sign}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}
