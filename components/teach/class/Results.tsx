import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { SiteLink } from '@/components/ui/SiteLink';
import { Choice } from '@/components/ui/fields';
import { Row } from '@/components/ui/layout';
import { ASSIGNMENT_ID } from '@/lib/assignment/assignment';
import type { ClassResults, LeftOut } from '@/lib/assignment/classResults';
import { writeGradebook } from '@/lib/assignment/gradebook';
import { download, fileNameOf } from '@/lib/site/download';
import { counted } from '@/lib/site/words';
import { ByQuestion } from './ByQuestion';
import { ByStudent } from './ByStudent';
import styles from './class.module.css';

function LeftOutList({ leftOut }: { leftOut: readonly LeftOut[] }): ReactNode {
  return (
    <section aria-label="Left out">
      <h4>Left out</h4>
      <ul tabIndex={0} aria-label="Files left out" className={styles.leftOut}>
        {leftOut.map(({ source, reason }, index) => (
          <li key={index}>
            <strong>{source}</strong>: {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface Props {
  results: ClassResults;
  onChoose: (link: string) => void;
  onClear: () => void;
}

export function Results({ results, onChoose, onClear }: Props): ReactNode {
  const { found, leftOut } = results;
  const graded = found.find(({ link }) => link === results.link);
  const save = (title: string): void =>
    download(fileNameOf([title, 'results'], 'csv'), writeGradebook(results), 'text/csv');
  return (
    <>
      {graded && <h3>{graded.title}</h3>}
      <Row start className="screen-only">
        {graded && (
          <Button look="primary" onClick={() => save(graded.title)}>
            Download CSV
          </Button>
        )}
        <Button onClick={onClear}>Clear the hand-ins</Button>
        {graded && (
          <SiteLink href={`/${ASSIGNMENT_ID}/${graded.link}`} target="_blank">
            Check that this is what you set
          </SiteLink>
        )}
        {graded && found.length > 1 && (
          <Choice
            name="Assignment"
            options={found.map(({ link, title, students }) => ({
              value: link,
              label: `${title} (${counted(students, 'student')})`,
            }))}
            value={graded.link}
            onChange={onChoose}
          />
        )}
      </Row>
      {leftOut.length > 0 && <LeftOutList leftOut={leftOut} />}
      {graded && <ByQuestion results={results} />}
      {graded && <ByStudent results={results} />}
    </>
  );
}
