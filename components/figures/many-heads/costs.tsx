'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { Stack } from '@/components/ui/layout';
import { GPT2_SIZES, blockMultiplications, modelParameters } from '@/lib/attention/cost';
import { type Vector, scale, sum } from '@/lib/linalg/matrix';
import { formatCount } from '@/lib/numbers/format';
import { countOperations, countParameters } from './definitions';

const SIZES = Object.keys(GPT2_SIZES) as (keyof typeof GPT2_SIZES)[];

function Breakdown({ name, labels, counts }: { name: string; labels: string[]; counts: Vector }): ReactNode {
  return (
    <Bars
      name={name}
      head="Share"
      labelTone="muted"
      labels={labels}
      values={scale(counts, 1 / sum(counts))}
      after={[
        {
          head: name,
          cells: counts.map((count) => formatCount(Math.round(count) || Number(count.toFixed(1)))),
        },
      ]}
    />
  );
}

function Parameters(): ReactNode {
  const [{ size }, , bind] = useFigure(countParameters);
  const { layers, dimension } = GPT2_SIZES[size];
  const { embeddings, attention, mlp, norms } = modelParameters(layers, dimension);
  const counts = [embeddings, attention, mlp, norms];
  return (
    <Stack>
      <Segmented name="GPT-2" labelled options={SIZES} {...bind('size')} />
      <Breakdown
        name="Parameters"
        labels={['Embeddings', 'Attention', 'MLPs', 'Layer norms']}
        counts={counts}
      />
      <Readout
        name="All parameters"
        tone="accent"
        label="Total ="
        working={`${layers} blocks, with d = ${dimension}`}
      >
        {formatCount(sum(counts))}
      </Readout>
    </Stack>
  );
}

export const CountParameters = framed(countParameters, Parameters, {
  convention: 'row',
  caption:
    'Compare the four sizes of GPT-2. In each, the MLPs hold about twice as many parameters as attention does. The share of the embeddings falls as the model grows.',
});

function Operations(): ReactNode {
  const [{ doublings }, , bind] = useFigure(countOperations);
  const tokens = 2 ** doublings;
  const { projections, mlp, pairs } = blockMultiplications(tokens, GPT2_SIZES.small.dimension);
  return (
    <Stack>
      <Slider name="Sequence length" {...bind('doublings')} text={formatCount(tokens)} />
      <Breakdown
        name="Millions"
        labels={['Projections', 'MLP', 'Token pairs']}
        counts={[projections, mlp, pairs].map((count) => count / 1e6)}
      />
      <Readout name="Scores in one head" tone="accent" label="Scores in one head =">
        {formatCount(tokens ** 2)}
      </Readout>
    </Stack>
  );
}

export const CountOperations = framed(countOperations, Operations, {
  convention: 'row',
  caption:
    'The multiplications in one block with d = 768. Each step of the slider doubles the sequence length. That doubles the first two rows, and multiplies the third by four. GPT-2 itself accepts at most 1,024 tokens.',
});
