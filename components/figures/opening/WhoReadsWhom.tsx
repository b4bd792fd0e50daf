import type { ReactNode } from 'react';
import { useFigure } from '@/components/frame/useFigure';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { Choice } from '@/components/ui/fields';
import { attend } from '@/lib/attention/head';
import { rowOf } from '@/lib/linalg/grid';
import { type Vector, range } from '@/lib/linalg/matrix';
import type { ModelConfig } from '@/lib/model/config';
import { headSpan } from '@/lib/model/heads';
import type { Batch } from '@/lib/model/readouts/batch';
import styles from './opening.module.css';
import { threeMaps } from './definitions';

/** What the batch's queries and keys come to: in each sentence, the words that one word reads. */
export function WhoReadsWhom({ batch, config }: { batch: Batch; config: ModelConfig }): ReactNode {
  const [{ head, asker }, update] = useFigure(threeMaps);
  function ofHead(role: 'q' | 'k', row: number): Vector {
    const { start, length } = headSpan(config, role, head);
    return [...rowOf(batch[role], row).subarray(start, start + length)];
  }
  return (
    <>
      <p>
        <strong>Who reads whom.</strong> Press a word.{' '}
        <Choice
          name="Head"
          options={range(config.heads).map((value) => ({ value, label: String(value) }))}
          value={head}
          onChange={(next) => update({ head: next })}
        />
      </p>
      <div className={styles.readings}>
        {batch.tokens.map((tokens, sentence) => {
          if (tokens.length === 0) return null;
          const first = batch.rows.findIndex((row) => row.sentence === sentence);
          const query = Math.min(asker, tokens.length - 1);
          const keys = range(query + 1).map((position) => ofHead('k', first + position));
          const [weights] = attend([ofHead('q', first + query)], keys, keys).weights;
          return (
            <AttendedWords
              key={sentence}
              labels={tokens.map(({ label }) => label)}
              {...{ weights, query }}
              onQuery={(at) => update({ asker: at })}
            />
          );
        })}
      </div>
    </>
  );
}
