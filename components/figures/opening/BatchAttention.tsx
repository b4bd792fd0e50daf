import { type ReactNode, useState } from 'react';
import { useFigure } from '@/components/frame/useFigure';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { Disclosure } from '@/components/ui/Disclosure';
import { Choice } from '@/components/ui/Choice';
import { attend } from '@/lib/attention/head';
import { rowOf } from '@/lib/linalg/grid';
import { type Vector, range } from '@/lib/linalg/matrix';
import type { ModelConfig } from '@/lib/model/config';
import { headSpan } from '@/lib/model/heads';
import type { Batch } from '@/lib/model/readouts/batch';
import styles from './opening.module.css';
import { threeMaps } from './definitions';

/** What the batch's queries and keys lead to: in each sentence, one token's attention weights. */
export function BatchAttention({ batch, config }: { batch?: Batch; config: ModelConfig }): ReactNode {
  const { head, asker } = threeMaps.store.initial;
  // A link that names a head or a token opens it.
  const [isLinked] = useState(
    () => threeMaps.store.get().head !== head || threeMaps.store.get().asker !== asker,
  );
  return (
    <div className={`screen-only ${styles.attention}`}>
      <Disclosure summary="The attention weights that these queries and keys give" startsOpen={isLinked} lazy>
        {batch && <Weights {...{ batch, config }} />}
      </Disclosure>
    </div>
  );
}

function Weights({ batch, config }: { batch: Batch; config: ModelConfig }): ReactNode {
  const [{ head, asker }, update, bind] = useFigure(threeMaps);
  function ofHead(role: 'q' | 'k', row: number): Vector {
    const { start, length } = headSpan(config, role, head);
    return [...rowOf(batch[role], row).subarray(start, start + length)];
  }
  return (
    <>
      <p>
        Press a token to use its query. <Choice name="Head" options={range(config.heads)} {...bind('head')} />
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
