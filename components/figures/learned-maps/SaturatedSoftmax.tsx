'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { SentenceLine } from '@/components/model/plane-model/SentenceLine';
import { Spoken } from '@/components/ui/Output';
import { Slider } from '@/components/ui/Slider';
import { Stack } from '@/components/ui/layout';
import { FIRST_SENTENCE, MAPS, type Run, runModel } from '@/lib/attention/planeModel';
import { type Matrix, norm, scale } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { backward, throughTheHead } from '@/lib/training/planeBackward';
import { oneErrorBackwards, saturatedSoftmax } from './definitions';
import styles from './gradients.module.css';

/** The queries and the keys both grow, as they do in a head of a larger dimension. */
function runWith(factor: number): Run {
  const grown = (map: Matrix): Matrix => map.map((row) => scale(row, Math.sqrt(factor)));
  return runModel(FIRST_SENTENCE, {
    wq: grown(oneErrorBackwards.store.initial.wq),
    wk: grown(MAPS.wk),
    wv: MAPS.wv,
  });
}

function sizesOf(run: Run): Record<'loss' | 'weights' | 'scores' | 'head' | 'residual', number> {
  const back = backward(run);
  return {
    loss: back.loss,
    weights: norm(back.weights),
    scores: norm(back.scores),
    head: norm(throughTheHead(run, back)),
    residual: norm(back.hidden),
  };
}

export const SaturationValue = liveValues(saturatedSoftmax, {
  loss: ({ factor }) => formatNumber(sizesOf(runWith(factor)).loss),
  scores: ({ factor }) => formatNumber(sizesOf(runWith(factor)).scores),
});

function Drawing(): ReactNode {
  const [{ factor }, , bind] = useFigure(saturatedSoftmax);
  const run = runWith(factor);
  const { weights, scores, head, residual } = sizesOf(run);
  const tables = [
    {
      name: 'Norm of the gradient at softmax',
      labels: ['received', 'passed back'],
      values: [weights, scores],
    },
    {
      name: 'Norm of the gradient that reaches “says”',
      labels: ['through the head', 'through the residual'],
      values: [head, residual],
    },
  ];
  return (
    <Stack className={styles.saturation}>
      <SentenceLine small run={run} />
      <Slider name="Multiply the scores by" step={0.1} {...bind('factor')} />
      {tables.map(({ name, labels, values }) => (
        <Bars
          key={name}
          name={name}
          head={name}
          labels={labels}
          labelTone="x"
          values={scale(values, 1 / Math.max(...values))}
          format={(share) => formatNumber(share * Math.max(...values))}
        />
      ))}
      <Spoken
        lines={tables.map(
          ({ name, labels, values }) =>
            `${name}, ${labels.map((label, at) => `${label}: ${formatNumber(values[at])}`).join(', ')}`,
        )}
      />
    </Stack>
  );
}

export const SaturatedSoftmax = framed(saturatedSoftmax, Drawing, {
  convention: 'row',
  caption:
    'Make the scores larger, until “pond” has all the attention. The prediction is still wrong, but almost none of the gradient passes through softmax. The residual connection still carries the gradient to the vector of “says”.',
});
