'use client';
import type { ReactNode } from 'react';
import { Words } from '@/components/figures/attention/Arcs';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, rowArrows } from '@/components/plane/arrows';
import { Readout } from '@/components/ui/Readout';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { VOCABULARY, runCircuit } from '@/lib/attention/induction';
import { strongest } from '@/lib/attention/rows';
import { type Matrix, sum } from '@/lib/linalg/matrix';
import { formatShare } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { lookOneBack } from './definitions';
import styles from './figures.module.css';
import { Entries, Rotation } from './parts';

const HOME = centredView(4);

function Drawing(): ReactNode {
  const [{ wq, query }, update] = useFigure(lookOneBack);
  const { tokens, first } = runCircuit([...VOCABULARY, VOCABULARY[0]], { wq });
  const onChange = (next: Matrix): void => update({ wq: next });
  const onPrevious = first.weights.slice(1).map((row, previous) => row[previous]);
  const found = strongest(first.weights[query]);
  const keys = first.k.map((to, position): ArrowSpec => ({
    to,
    tone: 'k',
    look: 'dot',
    label: 'k',
    subscript: `${position}`,
    faded: position > query,
  }));
  return (
    <Stack>
      <Words
        words={tokens}
        weights={first.weights[query]}
        reader={query}
        onChoose={(next) => update({ query: next })}
      />
      <Panels count={2} centred>
        <Plane
          name="Queries and keys of head 1"
          className={styles.plane}
          home={HOME}
          arrows={[
            ...rowArrows(wq, {
              tone: 'q',
              lights: 'circuit-q',
              drag: { name: 'the query matrix', onChange },
            }),
            ...keys,
            { to: first.q[query], tone: 'q', label: 'q', subscript: `${query}` },
          ]}
        />
        <Stack>
          <Rotation role="q" value={wq} onChange={onChange} />
          <Readout
            name="Position attended to"
            label={`Position ${query} attends most to`}
            working={`On average, the previous token gets ${formatShare(sum(onPrevious) / onPrevious.length)}.`}
          >
            {`${found.length > 1 ? 'positions' : 'position'} ${found.join(', ')}`}
          </Readout>
          <Row className={styles.maps}>
            <Entries role="q" value={wq} onChange={onChange} />
          </Row>
        </Stack>
      </Panels>
    </Stack>
  );
}

export const LookOneBack = framed(lookOneBack, Drawing, {
  convention: 'row',
  caption:
    'The orange dots are the keys of positions 0 to 5, and the causal mask hides the pale ones. Drag the two rows of the query matrix, or rotate both at once, until the query points at the key before its own. Then choose another token: the same matrix works for it too.',
});
