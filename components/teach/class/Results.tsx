import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Disclosure } from '@/components/ui/Disclosure';
import { SiteLink } from '@/components/ui/SiteLink';
import { Choice } from '@/components/ui/Choice';
import { Row } from '@/components/ui/layout';
import { ASSIGNMENT_ID } from '@/lib/assignment/assignment';
import type { ClassResults, LeftOut } from '@/lib/assignment/classResults';
import { writeResults } from '@/lib/assignment/resultsCsv';
import { download, fileNameOf } from '@/lib/site/download';
import { counted } from '@/lib/site/words';
import { ByQuestion } from './ByQuestion';
import { ByStudent } from './ByStudent';
import { Gradebook } from './Gradebook';
import styles from './class.module.css';
import { changeArrivals, changeClass } from './useClass';

function Files({
  name,
  files,
  className,
}: {
  name: string;
  files: readonly LeftOut[];
  className?: string;
}): ReactNode {
  return (
    <ul tabIndex={0} aria-label={name} className={clsx(styles.list, className)}>
      {files.map(({ source, reason, removed }, index) => (
        <li key={index}>
          <strong translate="no">{source}</strong>: {reason}{' '}
          {removed !== undefined && (
            <Button
              look="quiet"
              aria-label={`Bring back ${source}`}
              onClick={() => changeArrivals([removed], { isRemoved: false })}
            >
              Bring back
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Results({ results, onClear }: { results: ClassResults; onClear: () => void }): ReactNode {
  const { found, leftOut, passedOver } = results;
  const graded = found.find(({ link }) => link === results.link);
  const save = (title: string): void =>
    download(fileNameOf([title, 'results'], 'csv'), writeResults(results), 'text/csv');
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
            onChange={(wanted) => changeClass({ wanted })}
          />
        )}
      </Row>
      {leftOut.length > 0 && (
        <section aria-label="Left out">
          <h4>Left out</h4>
          <Files name="Files left out" files={leftOut} className={styles.leftOut} />
        </section>
      )}
      {passedOver.length > 0 && (
        <Disclosure
          summary={`Passed over: ${counted(passedOver.length, 'other file')} from students who are graded`}
        >
          <Files name="Files passed over" files={passedOver} />
        </Disclosure>
      )}
      {graded && <Gradebook results={results} />}
      {graded && <ByQuestion results={results} />}
      {graded && <ByStudent results={results} />}
    </>
  );
}
