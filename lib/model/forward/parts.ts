// The residual stream is a sum. These follow one of its terms: out of a head, and through a norm.
import * as tf from '@tensorflow/tfjs-core';
import type { Module } from '../weights/layout';
import { lessMean, rootMeanSquare } from './gpt2';
import type { ModelWeights, Rows } from './pass';

/** x W alone. A bias belongs to no term of a sum. */
export function withoutBias(x: Rows, { name, bias }: Module, model: ModelWeights): Rows {
  return tf.sub(model.linear(x, name), bias ? model.vector(`${name}.bias`) : 0);
}

/**
 * What a norm makes of one term of `stream`, before its learned scale. The divisor is that of the whole stream, so the map
 * is linear. It is also its own transpose.
 */
export function standardised(part: Rows, stream: Rows, { config }: ModelWeights): Rows {
  const centred = config.architecture === 'gpt2' ? lessMean : (rows: Rows) => rows;
  return tf.div(centred(part), rootMeanSquare(centred(stream)));
}

/** What one head adds to the stream, from its weighted sums of values. */
export function writtenBy(head: number, sums: Rows, output: Module, model: ModelWeights): Rows {
  const { heads, headWidth } = model.config;
  const concatenated = tf.pad(sums, [
    [0, 0],
    [head * headWidth, (heads - head - 1) * headWidth],
  ]);
  return withoutBias(concatenated, output, model);
}
