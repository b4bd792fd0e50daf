// Direct logit attribution. The residual stream is a sum, so a word's logit is a sum too, with one vote for each part.
import * as tf from '@tensorflow/tfjs-core';
import { type Grid, asRow, rowOf } from '@/lib/linalg/grid';
import { range, sum } from '@/lib/linalg/matrix';
import { toGrid, toTensor, transposeOf, withTensors } from '@/lib/tensorflow/tensors';
import type { Engine, Study } from '../engine';
import { attentionWeights, splitHeads } from '../forward/attention';
import { standardised } from '../forward/parts';
import type { ModelWeights, Rows } from '../forward/pass';
import type { Projected } from '../forward/runner';
import type { Job } from '../job';
import { checkIndex } from '../problem';
import type { Provenance, Token } from '../provenance';
import { MODULES, blockModules } from '../weights/layout';
import { releaseProjected } from './headAttention';
import { type PredictedToken, largest, meanOf, predictionOf } from './logits';

/** The parts of one word's logit, less the mean logit, after the last token. */
export interface WordVotes extends Provenance {
  tokens: Token[];
  word: PredictedToken;
  /** A grid for each layer, with a row for each head: the last token's attention weights, and the vote that comes from each token. */
  weights: Grid[];
  byToken: Grid[];
  mlps: number[];
  embedding: number;
  /** Of every W_O, and of the last norm. */
  biases: number;
  /** From the logits themselves. */
  total: number;
}

const meanEmbeddings = new WeakMap<ModelWeights, Grid>();

/** The word's row of the token table, less the mean row. */
function unembeddingOf(word: number, model: ModelWeights): Rows {
  const { architecture, width, vocabulary } = model.config;
  const mean =
    meanEmbeddings.get(model) ??
    toGrid(transposeOf(model.unembed, width, tf.fill([1, vocabulary], 1 / vocabulary)));
  meanEmbeddings.set(model, mean);
  return tf.sub(model.lookUp(MODULES[architecture].tokenTable, [word]), toTensor(mean));
}

/** The direction is taken back through W_O once, so that no head's output has to be taken forward. */
function headVotes(
  { q, k, v, rotated }: Projected,
  direction: Grid,
  layer: number,
  model: ModelWeights,
): Record<'weights' | 'byToken', Grid> {
  const { heads, keyHeads, headWidth } = model.config;
  const { name } = blockModules(model.config, layer).output;
  const inHeads = (grid: Grid): tf.Tensor3D => splitHeads(toTensor(grid), headWidth);
  const query = asRow(rowOf(rotated?.q ?? q, q.rows - 1));
  const weights = tf.reshape(attentionWeights(inHeads(query), inHeads(rotated?.k ?? k)), [heads, -1]);
  const back = transposeOf((x) => model.linear(x, name), q.columns, toTensor(direction));
  const ofValues = tf.matMul(tf.reshape(back, [keyHeads, -1, headWidth]), inHeads(v), false, true);
  return { weights: toGrid(weights), byToken: toGrid(tf.mul(weights, tf.reshape(ofValues, [heads, -1]))) };
}

/** For `word`, or else for the word of this `rank`, in which the likeliest is 0. It reads the pass that gave that word from the cache, and runs no block again. */
export async function wordVotes(
  request: Study & { word?: number; rank?: number },
  engine: Engine,
  job: Job,
): Promise<WordVotes> {
  const { provenance, runner, sentence, prepareMore } = await engine.prepareOne(request, undefined, job);
  const { rank = 0 } = request;
  const { model } = runner;
  const { architecture, layers, vocabulary, bias } = model.config;
  const { finalNorm, tokenTable, positionTable } = MODULES[architecture];
  const logits = await runner.logits(sentence, job);
  const id = request.word ?? largest(logits, rank + 1)[rank];
  checkIndex('token', id, vocabulary, 'the vocabulary');
  const word = predictionOf(logits, engine.model.tokenizer, id);
  const total = logits[id] - meanOf(logits);
  // The word may have its embedding in a piece of its own.
  await prepareMore([[word]], job);

  const last = sentence.ids.length - 1;
  const final = await runner.streamAfter(layers - 1, sentence, last, job);
  const [unembedding, direction] = withTensors(() => {
    const row = unembeddingOf(id, model);
    const scaled = tf.mul<Rows>(row, model.vector(`${finalNorm}.weight`));
    return [row, standardised(scaled, toTensor(final), model)].map(toGrid);
  });
  const along = ({ data }: Grid, vector: ArrayLike<number>): number =>
    data.reduce((product, entry, at) => product + entry * vector[at], 0);
  const biasOf = (name: string): ArrayLike<number> => model.vector(`${name}.bias`).dataSync();
  const embedding = withTensors(
    () =>
      along(direction, model.lookUp(tokenTable, [sentence.ids[last]]).dataSync()) +
      (positionTable ? along(direction, model.lookUp(positionTable, [last]).dataSync()) : 0),
  );

  const found = [];
  let before = embedding;
  for (const layer of range(layers)) {
    const after = along(direction, (await runner.streamAfter(layer, sentence, last, job)).data);
    const projected = await runner.projected(sentence, layer, job);
    const heads = withTensors(() => headVotes(projected, direction, layer, model));
    releaseProjected(projected);
    const ofBias = bias.output ? along(direction, biasOf(blockModules(model.config, layer).output.name)) : 0;
    // The cache keeps a block's output, and the MLP added whatever attention did not.
    found.push({ ...heads, ofBias, mlp: after - before - sum([...heads.byToken.data]) - ofBias });
    before = after;
  }
  return {
    ...provenance,
    tokens: sentence.tokens,
    word,
    weights: found.map(({ weights }) => weights),
    byToken: found.map(({ byToken }) => byToken),
    mlps: found.map(({ mlp }) => mlp),
    embedding,
    biases:
      sum(found.map(({ ofBias }) => ofBias)) + (bias.output ? along(unembedding, biasOf(finalNorm)) : 0),
    total,
  };
}
