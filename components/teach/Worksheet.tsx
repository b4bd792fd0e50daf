'use client';
import { type ReactNode, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { Text } from '@/components/ui/Text';
import { useAddress } from '@/components/frame/useAddress';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { LinkFaults } from '@/components/ui/LinkFaults';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import { WholeField } from '@/components/ui/WholeField';
import { Row, Scroller } from '@/components/ui/layout';
import { useStore } from '@/components/ui/useStore';
import { MAX_SEED, nextSeed } from '@/lib/exercises/practice/problem';
import { siteUrl } from '@/lib/site/paths';
import { createStore } from '@/lib/site/store';
import {
  SHEET_LENGTHS,
  type WorksheetKey,
  type WorksheetQuestion,
  readSheet,
  worksheet,
  writeSheet,
} from '@/lib/teach/worksheet';
import styles from './Worksheet.module.css';

type Part = 'questions' | 'key';

const shown = createStore<WorksheetKey>({ seed: 1, length: 12 });

/** The sheet that the address names. */
function useSheet(anchor?: string): {
  sheet: WorksheetKey;
  questions: WorksheetQuestion[];
  faults: readonly string[];
  /** A link has named the sheet. */
  isLinked: boolean;
  change: (part: Partial<WorksheetKey>) => void;
} {
  const sheet = useStore(shown);
  const [faults, setFaults] = useState<readonly string[]>([]);
  const [isLinked, setLinked] = useState(false);
  useAddress({
    id: 'worksheet',
    anchor,
    inputs: shown,
    isMeant: (link) => link.has('seed'),
    read: (fragment) => readSheet(fragment, shown.get()),
    write: writeSheet,
    show(opened) {
      shown.set(opened.state);
      setFaults(opened.faults);
      setLinked(true);
    },
  });

  function change(part: Partial<WorksheetKey>): void {
    shown.set({ ...sheet, ...part });
    setFaults([]);
  }
  return { sheet, questions: useMemo(() => worksheet(sheet), [sheet]), faults, isLinked, change };
}

function Questions({
  seed,
  questions,
  Heading,
}: {
  seed: number;
  questions: readonly WorksheetQuestion[];
  Heading: 'h2' | 'h3';
}): ReactNode {
  return (
    <section aria-label="Questions" className={`${styles.paper} ${styles.questions}`}>
      <Heading>Queries, keys and values: sheet {seed}</Heading>
      <p className={styles.name}>Name</p>
      <ol>
        {questions.map(({ statement }, index) => (
          <li key={index}>
            <Text>{statement}</Text>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The questions, with no way to the key. */
export function StudentsWorksheet(): ReactNode {
  const { sheet, questions, faults } = useSheet();
  return (
    <div className={styles.worksheet} data-printing="questions">
      <div className="ui screen-only">
        <Button look="primary" onClick={() => print()}>
          Print the sheet
        </Button>
        <LinkFaults faults={faults} />
      </div>
      <Questions seed={sheet.seed} questions={questions} Heading="h2" />
    </div>
  );
}

export function Worksheet(): ReactNode {
  const { sheet, questions, faults, isLinked, change } = useSheet('worksheet');
  const { seed } = sheet;

  const [printing, setPrinting] = useState<Part>();
  // A student may open this page too, so the key waits to be asked for.
  const [wantsKey, setWantsKey] = useState<boolean>();
  const showsKey = wantsKey ?? isLinked;

  function printOnly(part: Part): void {
    flushSync(() => setPrinting(part));
    addEventListener('afterprint', () => setPrinting(undefined), { once: true });
    print();
  }

  return (
    <div className={styles.worksheet} data-printing={printing}>
      <div className="ui screen-only">
        <Row start className={styles.controls}>
          <WholeField name="Seed" max={MAX_SEED} value={seed} onChange={(next) => change({ seed: next })} />
          <Button onClick={() => change({ seed: nextSeed(seed) })}>Another sheet</Button>
          <Segmented
            name="Questions"
            labelled
            options={SHEET_LENGTHS}
            value={sheet.length}
            onChange={(length) => change({ length })}
          />
          <CopyButton text={() => siteUrl('/worksheet/') + writeSheet(sheet)}>
            Copy the students’ link
          </CopyButton>
          <CopyButton text={() => siteUrl('/teach/') + writeSheet(sheet)}>Copy link with the key</CopyButton>
          <Button look="primary" onClick={() => printOnly('questions')}>
            Print the sheet
          </Button>
          <Button onClick={() => printOnly('key')}>Print the key</Button>
          <Switch value={showsKey} onChange={setWantsKey}>
            Show the key
          </Switch>
        </Row>
        <LinkFaults faults={faults} />
      </div>

      <Scroller name="The sheet" className={styles.preview}>
        <Questions seed={seed} questions={questions} Heading="h3" />
      </Scroller>

      {(showsKey || printing === 'key') && (
        <section aria-label="Answer key" className={`${styles.paper} ${styles.key}`}>
          <h3>Answer key: sheet {seed}</h3>
          <ol>
            {questions.map(({ answerText, solution }, index) => (
              <li key={index}>
                <Text>{answerText}</Text>
                <p className={styles.working}>
                  <Text>{solution.join(' ')}</Text>
                </p>
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
