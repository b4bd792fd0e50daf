'use client';
import type { ReactNode } from 'react';
import { Words } from '@/components/figures/attention/Arcs';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, rowArrows } from '@/components/plane/arrows';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { SEQUENCES, VOCABULARY, countContinued, runCircuit } from '@/lib/attention/induction';
import { type Matrix, multiply } from '@/lib/linalg/matrix';
import { writeAndRead } from './definitions';
import styles from './figures.module.css';
import { Entries, Prediction, Rotation, WORD_VIEW, keysAndQuery } from './parts';

function Drawing(): ReactNode {
  const [{ wv, wk }, update] = useFigure(writeAndRead);
  const run = runCircuit([...VOCABULARY, VOCABULARY[0]], { wv, wk });
  const setWv = (next: Matrix): void => update({ wv: next });
  const setWk = (next: Matrix): void => update({ wk: next });
  const values = VOCABULARY.map((word): ArrowSpec => ({
    to: run.first.v[run.tokens.indexOf(word)],
    tone: 'v',
    look: 'dot',
    label: 'v',
    subscript: word,
  }));
  return (
    <Stack>
      <Words words={run.tokens} weights={run.second.weights[0]} reader={run.tokens.length - 1} />
      <Prediction
        run={run}
        working={`It continues ${countContinued({ wv, wk })} of the ${SEQUENCES.length} lists correctly.`}
      />
      <Panels count={2} phone={2}>
        <Panel title="Head 1 writes">
          <Plane
            name="Values of head 1"
            home={WORD_VIEW}
            arrows={[
              ...rowArrows(wv, {
                tone: 'v',
                lights: 'circuit-v',
                drag: { name: 'the value matrix', onChange: setWv },
              }),
              ...values,
            ]}
          />
        </Panel>
        <Panel title="Head 2 reads">
          <Plane
            name="Query and keys of head 2"
            home={WORD_VIEW}
            arrows={[
              ...rowArrows(wk, {
                tone: 'k',
                lights: 'circuit-k',
                drag: { name: 'the key matrix', onChange: setWk },
              }),
              ...keysAndQuery(run),
            ]}
          />
        </Panel>
      </Panels>
      <Panels count={2}>
        <Rotation role="v" value={wv} onChange={setWv} />
        <Rotation role="k" value={wk} onChange={setWk} />
      </Panels>
      <Row className={styles.maps}>
        <Entries role="v" value={wv} onChange={setWv} />
        <Entries role="k" value={wk} onChange={setWk} />
        <MatrixView
          name="Product of the two matrices"
          symbol={<Maths>W_V W_K</Maths>}
          tone="accent"
          value={multiply(wv, wk)}
          decimals={2}
        />
      </Row>
    </Stack>
  );
}

export const WriteAndRead = framed(writeAndRead, Drawing, {
  convention: 'row',
  caption:
    'Rotate the value matrix of head 1 by 90°, and the model predicts the wrong word. Then repair the model by changing only the key matrix of head 2. Watch the product of the two matrices. You can also drag their rows.',
});
