import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/Disclosure';
import { Text } from '@/components/ui/Text';
import type { ClassResults, Student } from '@/lib/assignment/classResults';
import { MARK_STATUSES, type MarkStatus, commonestMistakes, isMarked } from '@/lib/assignment/marks';
import { counted } from '@/lib/site/words';
import styles from './class.module.css';

const MOST_MISTAKES = 4;
const MOST_NAMES = 8;

function Mistake({ text, names }: { text: string; names: readonly string[] }): ReactNode {
  const more = names.length - MOST_NAMES;
  return (
    <li>
      <strong>{counted(names.length, 'student')}: </strong>
      <Text>{text}</Text>
      <small>
        {names.slice(0, MOST_NAMES).join(', ')}
        {more > 0 && ` and ${more} more`}
      </small>
    </li>
  );
}

function Written({ students, question }: { students: readonly Student[]; question: number }): ReactNode {
  const writers = students.filter(({ marks }) => marks[question].text);
  return (
    <Disclosure summary="Read what they wrote" lazy>
      <dl className={styles.written}>
        {writers.map(({ arrivals, name, marks }) => (
          <div key={arrivals[0]}>
            <dt translate="no">{name}</dt>
            <dd>{marks[question].text}</dd>
          </div>
        ))}
      </dl>
    </Disclosure>
  );
}

/** How the class did on each question, and its commonest mistakes. */
export function ByQuestion({ results: { questions, students } }: { results: ClassResults }): ReactNode {
  return (
    <section aria-label="By question">
      <h4>By question</h4>
      <ol className={styles.questions}>
        {questions.map((question, index) => {
          const counts = (Object.keys(MARK_STATUSES) as MarkStatus[])
            .map((outcome) => ({
              outcome,
              count: students.filter(({ marks }) => marks[index].outcome === outcome).length,
            }))
            .filter(({ count }) => count > 0);
          const mistakes = commonestMistakes(students, index).slice(0, MOST_MISTAKES);
          return (
            <li key={question.id}>
              <div>
                <strong>
                  {index + 1}. <Text>{question.title}</Text>
                </strong>
                <div aria-hidden className={styles.bar}>
                  {counts.map(({ outcome, count }) => (
                    <span key={outcome} data-outcome={outcome} style={{ flexGrow: count }} />
                  ))}
                </div>
                <small>
                  {counts.map(({ outcome, count }) => `${MARK_STATUSES[outcome].name}: ${count}`).join('\n')}
                </small>
              </div>
              {!isMarked(question) && <Written students={students} question={index} />}
              {mistakes.length > 0 && (
                <ul>
                  {mistakes.map(([text, names]) => (
                    <Mistake key={text} {...{ text, names }} />
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
