import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { problemOf } from '@/lib/model/problem';
import type { RoundedRows } from '@/lib/model/provenance';
import { loadExactRows } from '@/lib/model/worker/client';
import { formatBytes } from '@/lib/numbers/bytes';
import styles from './model.module.css';
import { InlineAction } from './InlineAction';
import { nameTokens } from './provenance';

/** Says which words ran on rounded embeddings, and offers the exact ones. */
export function RoundedWords({ rounded }: { rounded: RoundedRows }): ReactNode {
  const [attempt, setAttempt] = useState<{ for: RoundedRows; fault?: string }>();
  const { tokens, download } = rounded;
  const words = nameTokens(tokens.map(({ label }) => label));
  const isOne = tokens.length === 1;
  const { fault } = attempt?.for === rounded ? attempt : {};
  const isLoading = attempt?.for === rounded && !fault;

  function load(): void {
    setAttempt({ for: rounded });
    loadExactRows(rounded).catch((error: unknown) =>
      setAttempt({ for: rounded, fault: problemOf(error).message }),
    );
  }

  if (fault) {
    return (
      <Notice error actions={<Button onClick={load}>Try again</Button>}>
        {fault} So {words} {isOne ? 'stays' : 'stay'} rounded.
      </Notice>
    );
  }
  return (
    <p className={styles.source}>
      {isOne ? `The embedding of ${words} is` : `The embeddings of ${words} are`} rounded to 8 bits. For the
      exact {isOne ? 'row' : 'rows'}:{' '}
      <InlineAction aria-busy={isLoading} onClick={load}>
        {isLoading ? 'Loading' : 'Load'} {formatBytes(download.bytes)} from{' '}
        {download.hub?.host ?? 'this site'}
      </InlineAction>
      {download.hub && ', which will see roughly which tokens you typed'}.
    </p>
  );
}
