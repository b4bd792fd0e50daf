import { type ReactNode, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { Row } from '@/components/ui/layout';
import { useFileDrop } from '@/components/ui/useFileDrop';
import type { LoadExercises } from '@/lib/assignment/assignment';
import {
  type Arrival,
  MAX_FILE_MB,
  MAX_HAND_INS,
  arrivalsIn,
  collect,
  filesDropped,
} from '@/lib/assignment/collect';
import { formatCount } from '@/lib/numbers/format';
import { counted } from '@/lib/site/words';
import { Keeping } from './Keeping';
import { Results } from './Results';
import styles from './class.module.css';
import { takeGradebook, useBrought, useClass } from './useClass';

const SPREADSHEET = /\.(csv|tsv|xlsx?|ods)$/i;

/** A spreadsheet that comes loose among the files, and holds no hand-in, is the gradebook. */
async function sort(files: readonly File[]): Promise<Arrival[]> {
  const arrivals = await collect(files);
  const [sheet, ...more] = files.filter(({ name }) => SPREADSHEET.test(name));
  const own = arrivals.find(({ source, isOther }) => isOther && source === sheet?.name);
  if (!own || more.length > 0) return arrivals;
  const problem = await takeGradebook(sheet);
  return arrivals.flatMap((each) => (each !== own ? each : problem ? { ...own, problem } : []));
}

/** Takes a class's hand-ins, as files dropped anywhere on the page, chosen or pasted, and shows their results. */
export function ReadTheClass({ load }: { load: LoadExercises }): ReactNode {
  const { gradebook } = useBrought();
  const { results, isBusy, place, fault, add, clear } = useClass(load);
  const [pasted, setPasted] = useState('');

  const tray = useRef<HTMLDivElement>(null);

  const isOver = useFileDrop((event) => {
    tray.current?.scrollIntoView({ block: 'nearest' });
    void add(async () => sort(await filesDropped(event)));
  });

  async function addPasted(): Promise<void> {
    if (await add(async () => arrivalsIn(pasted, `the text pasted at ${new Date().toLocaleTimeString()}`)))
      setPasted('');
  }

  return (
    <div role="region" aria-label="Class results" className={`ui ${styles.class}`}>
      <div ref={tray} className={`screen-only ${styles.tray}`} data-over={isOver ? '' : undefined}>
        <Row start>
          <FileButton look="primary" name="Hand-ins" multiple onFiles={(files) => add(() => sort(files))}>
            Choose hand-ins
          </FileButton>
          <span>or drop them here: files, a folder or a zip archive.</span>
        </Row>
        <div className={styles.paste}>
          <textarea
            className="field"
            aria-label="Hand-ins as text"
            placeholder="Or paste one or more as text"
            rows={1}
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
          <Button disabled={pasted.trim() === ''} onClick={addPasted}>
            Add the text
          </Button>
        </div>
        <small>
          Up to {formatCount(MAX_HAND_INS)} hand-ins, of {MAX_FILE_MB} MB each. They stay in this browser, and
          are sent nowhere.
        </small>
      </div>
      {fault && <Notice error>{fault}</Notice>}
      <Keeping place={place} />
      <p role="status" className={styles.status}>
        {isBusy
          ? 'Grading…'
          : results &&
            `${counted(results.students.length, 'student')} graded${results.leftOut.length > 0 ? `, ${results.leftOut.length} left out` : ''}.`}
      </p>
      {results && <Results results={results} onClear={clear} />}
      {!results && gradebook && !isBusy && (
        <Notice actions={<Button onClick={clear}>Clear it</Button>}>
          The gradebook <bdi translate="no">{gradebook.name}</bdi> is here. Now add the hand-ins.
        </Notice>
      )}
    </div>
  );
}
