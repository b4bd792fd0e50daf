// The backward pass of the model in the plane, for one sentence.
import { EMBEDDINGS, ENDINGS, type Maps, type Run, SOUNDS, UNEMBEDDING } from '@/lib/attention/planeModel';
import { mapRow } from '@/lib/attention/rows';
import { type Matrix, type Vector, add, apply, multiply, transpose } from '@/lib/linalg/matrix';
import {
  crossEntropy,
  crossEntropyBackward,
  outerProduct,
  scoresBackward,
  softmaxBackward,
} from './backward';

/** The loss, and its gradient for each result of the forward pass, in the order in which they are found. */
export interface Backward {
  loss: number;
  logits: Vector;
  /** The residual connection hands the same gradient to the weighted sum and to the vector of “says”. */
  hidden: Vector;
  values: Matrix;
  weights: Vector;
  /** Of the scaled scores. */
  scores: Vector;
  query: Vector;
  keys: Matrix;
  /** For columns, as the model holds its maps. */
  maps: Maps;
}

export function backward(run: Run): Backward {
  const right = ENDINGS.indexOf(SOUNDS[run.sentence.animal]);
  const logits = crossEntropyBackward(run.probabilities, right);
  const hidden = mapRow(logits, UNEMBEDDING);
  const values = outerProduct(run.weights, hidden);
  const weights = apply(run.values, hidden);
  const scores = softmaxBackward(run.weights, weights);
  const { q, k: keys } = scoresBackward([run.query], run.keys, [scores]);
  const x = run.words.map((word) => EMBEDDINGS[word]);
  const maps = {
    wq: outerProduct(q[0], EMBEDDINGS.says),
    wk: multiply(transpose(keys), x),
    wv: multiply(transpose(values), x),
  };
  return {
    loss: crossEntropy(run.scores, right),
    logits,
    hidden,
    values,
    weights,
    scores,
    query: q[0],
    keys,
    maps,
  };
}

/** The part of the gradient that reaches the vector of “says” through the head: through its query, its key and its value. */
export function throughTheHead({ maps, words }: Run, { query, keys, values }: Backward): Vector {
  const says = words.length - 1;
  return [mapRow(query, maps.wq), mapRow(keys[says], maps.wk), mapRow(values[says], maps.wv)].reduce(add);
}
