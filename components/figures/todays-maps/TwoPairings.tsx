'use client';
import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Source } from '@/components/model/Source';
import { Plane } from '@/components/plane/Plane';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { PORTS, type Port, asNeighbours, pairsOf, turnedPairs } from '@/lib/attention/rotary';
import { type Vector, dot } from '@/lib/linalg/matrix';
import { type Recording, answerIn } from '@/lib/model/recorded/recording';
import { EIFFEL } from '@/lib/model/recorded/subjects';
import styles from './figures.module.css';
import { formatNumber, formatProbability, formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { twoPairings } from './definitions';

const Q = [2, 1, -1, 2];
const K = [-1, -2, 2, 1];
const SPEEDS = [60, 15];
const OPTIONS = [
  { value: 'trained', label: 'Halves' },
  { value: 'mixed', label: 'Neighbours' },
  { value: 'reordered', label: 'Reordered' },
] as const;

function run(port: Port, distance: number): { q: Vector[]; k: Vector[]; stored: Vector; score: number } {
  const { pairing, isReordered } = PORTS[port];
  const [stored, storedKey] = isReordered ? [Q, K].map(asNeighbours) : [Q, K];
  const [q, k] = [turnedPairs(stored, distance, SPEEDS, pairing), turnedPairs(storedKey, 0, SPEEDS, pairing)];
  return { q, k, stored, score: dot(q.flat(), k.flat()) };
}

function Drawing({ recording }: { recording: Recording }): ReactNode {
  const [{ port, distance }, , bind] = useFigure(twoPairings);
  const { q, k, stored, score } = run(port, distance);
  const { word, probability } = answerIn(recording, 'pairing', { ...EIFFEL, port });
  return (
    <Stack>
      <Row>
        <Segmented name="Pairing" options={OPTIONS} {...bind('port')} />
        <Slider name="Distance" {...bind('distance')} />
      </Row>
      <Panels count={2} phone={2} className={styles.twoPlanes}>
        {pairsOf(Q.length, PORTS[port].pairing).map(([first, second], plane) => (
          <Panel key={plane} title={`Entries ${first + 1}, ${second + 1}: ${SPEEDS[plane]}° per position`}>
            <Plane
              name={`Plane ${plane + 1}`}
              home={centredView(3.4)}
              arrows={[
                { to: q[plane], tone: 'q', label: 'q' },
                { to: k[plane], tone: 'k', label: 'k' },
              ]}
            />
          </Panel>
        ))}
      </Panels>
      <Readout
        name="Score"
        label="Score:"
        tone="accent"
        working={`As trained, ${formatNumber(run('trained', distance).score)}. Before the rotations, q is ${formatVector(stored)}.`}
      >
        {formatNumber(score)}
      </Readout>
      <div>
        <Readout name="Word said" label={<span className={styles.plain}>{EIFFEL.texts[0]}</span>}>
          “{word.label}”, {formatProbability(probability)}
        </Readout>
        <Source model="SmolLM2-135M" />
      </div>
    </Stack>
  );
}

export const TwoPairingsFigure = framed(twoPairings, Drawing, {
  convention: 'row',
  caption:
    'This head of dimension 4 was made to pair its halves. If you pair neighbours instead, the score is wrong at every distance except 0. If you reorder the entries first, the score is right again. The last line is a real model, run in the same way.',
});
