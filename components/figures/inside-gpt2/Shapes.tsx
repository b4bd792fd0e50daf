'use client';
import type { CSSProperties, ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Row, Stack } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { ROLES } from '@/lib/attention/head';
import { learnedNumbers } from '@/lib/attention/projectionShapes';
import type { StateOf } from '@/lib/figures/figure';
import { GPT2 } from '@/lib/model/config';
import { range } from '@/lib/linalg/matrix';
import { formatCount } from '@/lib/numbers/format';
import { shapes } from './definitions';
import styles from './figures.module.css';

type State = StateOf<typeof shapes>;

const SHAPES = {
  input: ({ batch, tokens }: State): string => `[${batch}, ${tokens}, ${GPT2.width}]`,
  fused: ({ batch, tokens }: State): string => `[${batch}, ${tokens}, ${3 * GPT2.width}]`,
  heads: ({ batch, tokens }: State): string => `[${batch}, ${GPT2.heads}, ${tokens}, ${GPT2.headWidth}]`,
};

export const ShapesValue = liveValues(shapes, SHAPES);

interface Stage {
  name: string;
  shape: keyof typeof SHAPES;
  parts: readonly Tone[];
  isSplit?: boolean;
  pieces?: number;
}

const STAGES: readonly Stage[] = [
  { name: 'The input', shape: 'input', parts: ['x'] },
  { name: 'After c_attn', shape: 'fused', parts: ROLES },
  { name: 'Split in three', shape: 'input', parts: ROLES, isSplit: true },
  { name: 'Split into heads', shape: 'heads', parts: ROLES, isSplit: true, pieces: GPT2.heads },
];

function Stages(): ReactNode {
  const [state, , bind] = useFigure(shapes);
  const { batch, tokens } = state;
  return (
    <Stack>
      <div className={styles.stages} style={{ '--batch': batch, '--tokens': tokens } as CSSProperties}>
        {STAGES.map(({ name, shape, parts, isSplit, pieces = 1 }) => (
          <div key={name} className={styles.stage}>
            <Readout name={name} label={<span className={styles.stageName}>{name}</span>}>
              {isSplit && '3 of '}
              {SHAPES[shape](state)}
            </Readout>
            <div
              aria-hidden
              className={styles.tensor}
              data-split={isSplit}
              style={{ '--pieces': pieces } as CSSProperties}
            >
              {parts.map((tone) => (
                <div key={tone} className={`tone-${tone}`}>
                  {range(batch).map((sentence) => (
                    <div key={sentence} className={styles.sheet} />
                  ))}
                  <b>{tone.toUpperCase()}</b>
                </div>
              ))}
            </div>
          </div>
        ))}
      </div>
      <Row>
        <Slider name="Sentences" {...bind('batch')} />
        <Slider name="Tokens" {...bind('tokens')} />
      </Row>
      <Row>
        <Readout name="Numbers computed" label="Computed:">
          {formatCount(batch * tokens * 3 * GPT2.width)}
        </Readout>
        <Readout name="Numbers learned" label="Learned:">
          {formatCount(learnedNumbers(GPT2.width, 3 * GPT2.width))}
        </Readout>
      </Row>
    </Stack>
  );
}

export const Shapes = framed(shapes, Stages, {
  convention: 'row',
  caption:
    'Each thin row is a token, and each group of rows a sentence. Only the last axis is split, so every token has a query, a key and a value in every head.',
});
