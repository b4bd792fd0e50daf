// One head's attention, worked out again from a layer's cached Q, K and V.
import * as tf from '@tensorflow/tfjs-core';
import type { Role } from '@/lib/attention/head';
import { type Grid, gridOf, sliceColumns, sliceRows } from '@/lib/linalg/grid';
import { release } from '@/lib/site/release';
import { batchedMatMul, filled, toGrid, withTensors } from '@/lib/tensorflow/tensors';
import type { ModelConfig } from '../config';
import { attentionWeights, scoresOf } from '../forward/attention';
import type { Heads } from '../forward/pass';
import type { Projected } from '../forward/runner';
import { type HeadOrAll, byRole, headSpan } from '../heads';

export interface HeadAttention {
  /** The raw q·k, before scaling and masking. */
  scores: Grid;
  weights: Grid;
  /** The weighted sums of values. */
  output: Grid;
}

/** One head's columns: of a whole sentence, or for the one token at `query`, its query and all that it can attend to. */
function headRows(
  projected: Projected,
  config: ModelConfig,
  head: HeadOrAll,
  query?: number,
): Record<Role, Heads> {
  const [first, end] = query === undefined ? [0, projected.q.rows] : [query, query + 1];
  return byRole((role) => {
    const grid = sliceRows({ ...projected, ...projected.rotated }[role], role === 'q' ? first : 0, end);
    const span = headSpan(config, role, head);
    return tf.expandDims(filled(grid.rows, span.length, ({ data }) => sliceColumns(grid, span, data)));
  });
}

export function headWeights(...head: Parameters<typeof headRows>): Grid {
  return withTensors(() => {
    const { q, k } = headRows(...head);
    return toGrid(attentionWeights(q, k));
  });
}

export function headAttention(
  projected: Projected,
  config: ModelConfig,
  head: HeadOrAll,
  query?: number,
): HeadAttention {
  if (projected.q.rows === 0)
    return {
      scores: gridOf([]),
      weights: gridOf([]),
      output: sliceColumns(projected.v, headSpan(config, 'v', head)),
    };
  return withTensors(() => {
    const { q, k, v } = headRows(projected, config, head, query);
    const weights = attentionWeights(q, k);
    return {
      scores: toGrid(scoresOf(q, k)),
      weights: toGrid(weights),
      output: toGrid(batchedMatMul(weights, v)),
    };
  });
}

export function releaseProjected({ rotated, ...grids }: Projected): void {
  for (const { data } of [...Object.values(grids), ...Object.values(rotated ?? {})]) release(data);
}
