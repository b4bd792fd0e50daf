import * as tf from '@tensorflow/tfjs-core';
import { PORTS, type Port, asNeighbours } from '@/lib/attention/rotary';
import { range } from '@/lib/linalg/matrix';
import { toGrid, withTensors } from '@/lib/tensorflow/tensors';
import { Engine, type Study } from '../engine';
import { type Rows, hookOf } from '../forward/pass';
import type { Job } from '../job';
import type { Provenance, Token } from '../provenance';
import { predictionOf } from './logits';

/** The likeliest next token of a model with RoPE, when its weights are run by code that may pair other coordinates. */
export async function pairing(
  request: Study & { port: Port },
  engine: Engine,
  job: Job,
): Promise<Provenance & { word: Token; probability: number }> {
  const { provenance, runner, sentence } = await engine.prepareOne(request, undefined, job);
  const { headWidth, layers } = runner.model.config;
  const { pairing: pairs, isReordered } = PORTS[request.port];
  const stored = isReordered ? asNeighbours(range(headWidth)) : range(headWidth);
  // The forward pass pairs halves, so neighbours are paired by dealing each head's entries into its two halves.
  const order =
    pairs === 'halves' ? [...stored] : [0, 1].flatMap((side) => stored.filter((_, at) => at % 2 === side));
  const reordered = (rows: Rows): Rows =>
    tf.reshape(tf.gather(tf.reshape(rows, [-1, headWidth]), order, 1), rows.shape);
  const hook = hookOf({
    qkv: (qkv) => ({ ...qkv, q: reordered(qkv.q), k: reordered(qkv.k) }),
    stream: (stream, layer) => (layer === layers ? tf.slice(stream, sentence.ids.length - 1) : stream),
  });
  const logits = withTensors(() =>
    toGrid(engine.model.architecture.forward(sentence.ids, runner.model, { hook })),
  );
  const { probability, ...word } = predictionOf(logits.data, engine.model.tokenizer);
  return { ...provenance, word, probability };
}
