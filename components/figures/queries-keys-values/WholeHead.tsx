'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Bars } from '@/components/matrix/Bars';
import { Panel } from '@/components/figures/parts/Panel';
import { WORD_VIEW, drawnAs, wordArrow, wordArrows } from '@/components/figures/attention/wordArrows';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Maths } from '@/components/ui/Text';
import { Stack } from '@/components/ui/layout';
import { attendOnce, mapRow, strongest } from '@/lib/attention/rows';
import { TOY, WORDS } from '@/lib/attention/toyHead';
import { type Vector, add, withItem } from '@/lib/linalg/matrix';
import { formatFixed, formatVector } from '@/lib/numbers/format';
import { WeightedSumPlane } from './WeightedSumPlane';
import { WriteBackPlane } from './WriteBackPlane';
import { wholeHead } from './definitions';
import styles from './figures.module.css';

const READERS = WORDS.map((label, value) => ({ label, value }));

function Drawing(): ReactNode {
  const [{ reader, q, k, values }, update, bind] = useFigure(wholeHead);
  const { scores, logits, weights, output } = attendOnce(q[reader], k, values);
  const change = mapRow(output, TOY.wo);
  const fixed = (row: Vector): string[] => row.map((entry) => formatFixed(entry));
  return (
    <Stack>
      <Segmented name="Follow" translate="no" labelled options={READERS} {...bind('reader')} />
      <div className={styles.flow}>
        <Panel title="1. Match">
          <Plane
            name="Queries and keys"
            home={WORD_VIEW}
            arrows={[
              wordArrow('q', reader, q[reader], (next) => update({ q: withItem(q, reader, next) })),
              ...drawnAs(
                'dot',
                wordArrows('k', k, (next) => update({ k: next })),
              ),
            ]}
          />
        </Panel>
        <Panel title="2. Weigh" className={styles.weigh}>
          <Bars
            name="From scores to weights"
            head="softmax"
            labels={WORDS}
            values={weights}
            lights="k"
            before={[
              { head: <Maths>q · k</Maths>, cells: fixed(scores) },
              { head: '÷ √2', cells: fixed(logits) },
            ]}
          />
        </Panel>
        <Panel title="3. Weighted sum">
          <WeightedSumPlane
            values={values}
            weights={weights}
            weightedSum={output}
            onChange={(next) => update({ values: next })}
          />
        </Panel>
        <Panel title="4. Project and add">
          <WriteBackPlane word={reader} source={strongest(weights)[0]} change={change} home={WORD_VIEW} />
        </Panel>
      </div>
      <Readout
        name="New hidden state"
        label={`New “${WORDS[reader]}” =`}
        working={
          <>
            {formatVector(TOY.x[reader])} +{' '}
            <span className="tone-accent">
              {formatVector(output)} <Letter sub="O">W</Letter>
            </span>
          </>
        }
      >
        {formatVector(add(TOY.x[reader], change))}
      </Readout>
    </Stack>
  );
}

export const WholeHead = framed(wholeHead, Drawing, {
  width: 'full',
  convention: 'row',
  caption:
    'Pick a token, drag its query or any key, and watch the change run through every step. Then drag a value: steps 1 and 2 do not change.',
});
