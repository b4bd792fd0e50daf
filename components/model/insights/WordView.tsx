import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { Chart, Curve } from '@/components/plane/Chart';
import { Notice } from '@/components/ui/Notice';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Choice } from '@/components/ui/Choice';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { range } from '@/lib/linalg/matrix';
import type { WordComparison } from '@/lib/model/questions/comparison';
import { largestSize } from '@/lib/model/readouts/attention';
import { formatFixed } from '@/lib/numbers/format';
import styles from './insights.module.css';
import { Signal, roundExtent } from './Signal';

interface Props {
  data: WordComparison;
  /** How many the model has. */
  layers: number;
  /** Past the last layer that was run, it means that one. */
  layer: number;
  onLayer: (layer: number) => void;
  /** The id of the token that was asked for, which may not have been measured yet. */
  word?: number;
  /** With this, the reader may choose among the shared tokens. */
  onWord?: (id: number) => void;
}

const TOKENS_BEFORE = 6;

export function WordView({
  data: { shared, chosen },
  layers,
  onLayer,
  word,
  onWord,
  ...props
}: Props): ReactNode {
  if (!chosen) {
    return (
      <Notice>
        The two sentences share no token. A capital letter, or the first position in a text, makes a word into
        another token.
      </Notice>
    );
  }
  const { sentences, similarity } = chosen;
  const layer = Math.min(props.layer, similarity.length - 1);
  const extent = roundExtent(largestSize(...sentences.map(({ queries }) => queries[layer])));
  const floor = Math.min(0.6, Math.floor(10 * Math.min(...similarity)) / 10);
  return (
    <Stack>
      {onWord && (
        <Row>
          <Choice
            name="Token"
            translate="no"
            options={shared.map(({ id, label }) => ({ value: id, label }))}
            value={shared.find(({ id }) => id === word)?.id ?? chosen.id}
            onChange={onWord}
          />
        </Row>
      )}
      <Panels count={2}>
        {sentences.map(({ labels, position, queries }, index) => (
          <Signal
            key={index}
            name={`Query in sentence ${index + 1}`}
            title={
              <span translate="no" className={styles.sentence}>
                {position > TOKENS_BEFORE && '… '}
                {labels.slice(Math.max(0, position - TOKENS_BEFORE), position).join(' ')}{' '}
                <strong className="tone-q">{labels[position]}</strong>
              </span>
            }
            values={queries[layer]}
            former={index > 0 ? sentences[0].queries[layer] : undefined}
            extent={extent}
            tone="q"
            lights="word"
          />
        ))}
      </Panels>
      <Chart
        name={`Similarity by layer: ${similarity.map((value) => formatFixed(value)).join(', ')}`}
        x={{ range: [-0.4, layers - 0.6], ticks: range(layers), title: 'Layer' }}
        y={{ range: [floor, 1], ticks: ticks(floor, 1, 4), title: 'Similarity of the two whole queries' }}
      >
        {(toPixels) => (
          <>
            <Curve
              tone="accent"
              look="dots"
              points={similarity.map((value, at) => toPixels(at, value))}
              marked={toPixels(layer, similarity[layer])}
            />
            {similarity.length === 1 && (
              <text x={toPixels(1, 1)[0]} y={toPixels(1, 1)[1] + 16}>
                Later layers have not been run.
              </text>
            )}
          </>
        )}
      </Chart>
      <Row>
        {similarity.length > 1 && (
          <Slider name="Layer" max={similarity.length - 1} step={1} value={layer} onChange={onLayer} />
        )}
        <Readout name="Similarity" label="Similarity =" tone="accent">
          {formatFixed(similarity[layer], 3)}
        </Readout>
      </Row>
    </Stack>
  );
}
