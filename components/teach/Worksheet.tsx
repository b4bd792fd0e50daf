'use client';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { Text } from '@/components/exercises/Text';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { Notice } from '@/components/ui/Notice';
import { Row } from '@/components/ui/layout';
import { MAX_SEED } from '@/lib/exercises/practice/problem';
import { formatCount } from '@/lib/numbers/format';
import { readFragment, writeFragment } from '@/lib/site/fragment';
import { siteUrl } from '@/lib/site/paths';
import { worksheet } from '@/lib/teach/worksheet';
import styles from './Worksheet.module.css';

type Part = 'questions' | 'key';

function seedIn(text: string): number | undefined {
  return /^\s*\d+\s*$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

export function Worksheet(): ReactNode {
  const [{ text, seed }, setChoice] = useState({ text: '1', seed: 1 });
  const [printing, setPrinting] = useState<Part>();
  const questions = useMemo(() => worksheet(seed), [seed]);
  const isBad = seedIn(text) === undefined;

  function choose(typed: string): void {
    setChoice((last) => ({ text: typed, seed: seedIn(typed) ?? last.seed }));
  }

  useEffect(() => {
    function follow(): void {
      const linked = readFragment(location.hash).get('seed');
      if (linked === null) return;
      choose(linked);
      document.getElementById('worksheet')?.scrollIntoView();
    }
    const listening = new AbortController();
    follow();
    addEventListener('hashchange', follow, listening);
    addEventListener('afterprint', () => setPrinting(undefined), listening);
    return () => listening.abort();
  }, []);

  function printOnly(part: Part): void {
    flushSync(() => setPrinting(part));
    print();
  }

  return (
    <div className={styles.worksheet} data-printing={printing}>
      <div className="ui screen-only">
        <Row start className={styles.controls}>
          <label>
            Seed{' '}
            <input
              className="field"
              size={7}
              inputMode="numeric"
              aria-invalid={isBad}
              value={text}
              onChange={(event) => choose(event.target.value)}
            />
          </label>
          <Button onClick={() => choose(String((seed + 1) % (MAX_SEED + 1)))}>Another sheet</Button>
          <CopyButton text={() => siteUrl('/teach/') + writeFragment([['seed', String(seed)]])}>
            Copy link
          </CopyButton>
          <Button look="primary" onClick={() => printOnly('questions')}>
            Print the sheet
          </Button>
          <Button onClick={() => printOnly('key')}>Print the key</Button>
        </Row>
        {isBad && (
          <Notice error>
            A seed is a whole number from 0 to {formatCount(MAX_SEED)}. Sheet {seed} is still shown.
          </Notice>
        )}
      </div>

      <section aria-label="Questions" className={`${styles.paper} ${styles.questions}`}>
        <h3>Queries, keys and values: sheet {seed}</h3>
        <p className={styles.name}>Name</p>
        <ol>
          {questions.map(({ statement }, index) => (
            <li key={index}>
              <Text>{statement}</Text>
            </li>
          ))}
        </ol>
      </section>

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
    </div>
  );
}
