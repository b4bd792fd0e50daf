import { tidy } from '@tensorflow/tfjs-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { rowOf, toMatrix } from '@/lib/linalg/grid';
import { openWholeModel } from '@/scripts/weights/whole-model';
import { editsOf } from '@/tests/gpt2/edits';
import { expectHeadsToAgree } from '@/tests/gpt2/heads';
import { lightError } from '@/tests/gpt2/prose';
import { largestError, nextWords, pytorch, pytorchHeads, reference } from '@/tests/gpt2/reference';
import * as gpt2 from './forward/gpt2';
import { probabilitiesOf } from './questions/logits';
import { BANK_TEXTS } from './recorded/examples';
import { EXPERIMENTS } from './recorded/experiments';

let ask, engine;
const tokenize = (text) => engine.model.tokenizer.tokenize(text);
beforeAll(async () => {
  ({ ask, engine } = await openWholeModel());
});

test.each(reference.layers)(
  'layer %i agrees with PyTorch on an unequal batch, in every head',
  async (layer) => {
    let [projections, weights] = [0, 0];
    for (let head = 0; head < 12; head++) {
      const { sentences, work } = await ask('run', { texts: reference.texts, layer, head });
      if (head > 0) expect(work.blockRows).toBe(0);
      sentences.forEach((sentence, index) => {
        const expected = pytorch[layer][index];
        for (const role of 'qkv')
          projections = Math.max(projections, largestError(toMatrix(sentence[role]), expected[role]));
        weights = Math.max(weights, largestError(toMatrix(sentence.weights), expected.weights[head]));
      });
    }
    console.log(
      `Layer ${layer}: q, k, v within ${projections.toExponential(1)}, weights within ${weights.toExponential(1)}`,
    );
    expect(projections).toBeLessThan(layer === 0 ? 1e-4 : 1e-3);
    expect(weights).toBeLessThan(1e-4);
  },
);

test('a word’s query depends on the words before it only from layer 1 on', async () => {
  const queriesOf = (text) => ask('queries', { texts: [text], layer: 1, position: 5 });
  const [river, money] = await Promise.all(BANK_TEXTS.map(queriesOf));
  expect(largestError(rowOf(river.queries, 0), rowOf(money.queries, 0))).toBe(0);
  expect(largestError(rowOf(river.queries, 1), rowOf(money.queries, 1))).toBeGreaterThan(0.1);
});

const predict = async (texts, edits = [], rest = {}) =>
  (await ask('run', { texts, layer: 0, head: 0, predict: true, edits: editsOf(...edits), ...rest }))
    .sentences;
const idOf = (text) => tokenize(text)[0].id;

test.each(nextWords)(
  'the next token agrees with PyTorch under $edits',
  async ({ texts, edits, ids, probabilities }) => {
    const sentences = await predict(texts, edits);
    const ours = sentences.map(({ next }) => next.candidates.slice(0, 20));
    expect(ours.map((candidates) => candidates.map(({ id }) => id))).toEqual(ids);
    const error = largestError(
      ours.flat().map(({ probability }) => probability),
      probabilities,
    );
    console.log(`[${edits}]: within ${error.toExponential(1)}`);
    expect(error).toBeLessThan(1e-4);
  },
);

test('the forward pass with no hooks agrees with PyTorch too', async () => {
  const [{ texts, ids, probabilities }] = nextWords;
  const [{ tokens }] = await predict(texts);
  const logits = tidy(() =>
    gpt2
      .forward(
        tokens.map(({ id }) => id),
        engine.parameters.of('exact'),
      )
      .arraySync(),
  );
  const ours = probabilitiesOf(Float32Array.from(logits.at(-1)));
  expect(
    largestError(
      ids[0].map((id) => ours[id]),
      probabilities[0],
    ),
  ).toBeLessThan(1e-4);
});

test('every head’s attention weights come from one run', async () => {
  for (const [index, text] of reference.texts.entries()) {
    const { heads } = await ask('patterns', { texts: [text] });
    expect(heads.flat()).toHaveLength(144);
    for (const layer of reference.layers) {
      const ours = heads[layer].map(({ pattern }) => toMatrix(pattern));
      expect(largestError(ours, pytorch[layer][index].weights)).toBeLessThan(1e-4);
    }
  }
});

test.each(pytorchHeads)('the rankings of all heads agree with PyTorch on “$text”', (expected) =>
  expectHeadsToAgree(ask, expected),
);

describe('published figures', () => {
  test('transformers’ GPT-2 tests: the greedy continuation of “The dog”', async () => {
    const ids = tokenize('The dog').map(({ id }) => id);
    // A text cannot hold every list of ids: two line ends in a row would be read as one token.
    await predict(['The dog']);
    const model = engine.parameters.of('exact');
    while (ids.length < 20) {
      const last = tidy(() => gpt2.forward(ids, model).dataSync().slice(-50257));
      ids.push(last.indexOf(last.reduce((a, b) => Math.max(a, b))));
    }
    expect(ids.join(' ')).toBe(
      '464 3290 373 1043 287 257 2214 1474 262 16246 286 2688 290 2688 27262 13 198 198 464 3290',
    );
  });

  test.each([
    ['', 2.782],
    ['<|endoftext|>', 6.754],
  ])('TransformerLens’s main demo: Claire − Mary after “%s” is %d', async (start, difference) => {
    const texts = [`${start}Claire and Mary went to the shops, then Mary gave a bottle of milk to`];
    const { runner, sentence } = await engine.prepareOne({ texts }, undefined, {});
    const logits = await runner.logits(sentence, {});
    expect(logits[idOf(' Claire')] - logits[idOf(' Mary')]).toBeCloseTo(difference, 3);
  });
});

describe('figures from transformers in PyTorch', () => {
  const [DRINK, CAT, LIST, DAYS] = EXPERIMENTS.map(({ text }) => text);
  test.each([
    [DRINK, [], { Mary: 0.446, them: 0.2116, the: 0.0711, John: 0.06 }],
    [DRINK, ['9.9:q:identity'], { Mary: 0.3841, them: 0.2408 }],
    [DRINK, ['9.9:q:plane:-1,0;0,-1'], { them: 0.3066, Mary: 0.2371 }],
    [DRINK, ['10.7:v:0'], { Mary: 0.7016 }],
    [DRINK, ['7.3:v:-1', '7.9:v:-1', '8.6:v:-1', '8.10:v:-1'], { John: 0.2653, Mary: 0.1389 }],
    [LIST, [], { tiger: 0.904 }],
    [LIST, ['4.11:v:0'], { tiger: 0.8015 }],
    [LIST, ['4.11:v:-1'], { lamp: 0.0871, lamps: 0.0582 }],
    [DAYS, [], { Thursday: 0.7923 }],
    [DAYS, ['*.*:q:identity'], { ',': 0.1664, the: 0.0871 }],
  ])('“%s” under %j', async (text, edits, expected) => {
    const [{ next }] = await predict([text], edits);
    expect(next.candidates[0].label).toBe(Object.keys(expected)[0]);
    for (const [word, probability] of Object.entries(expected))
      expect(
        Math.abs(next.candidates.find(({ label }) => label === word).probability - probability),
      ).toBeLessThan(1e-4);
  });

  test('head 4.3 sends 0.874 of “it” to “cat”, and the next strongest is 5.10, with 0.47', async () => {
    const { layers } = await ask('attentionRow', { texts: [CAT], query: 4 });
    const heads = layers.flatMap((grid, layer) =>
      toMatrix(grid).map((row, head) => [`${layer}.${head}`, row[1]]),
    );
    expect(heads.sort((a, b) => b[1] - a[1]).slice(0, 2)).toEqual([
      ['4.3', expect.closeTo(0.874, 3)],
      ['5.10', expect.closeTo(0.47, 2)],
    ]);
  });
});

const TRIALS = EXPERIMENTS.flatMap(({ text, trials }) => trials.map((trial) => ({ text, ...trial })));
test.each(TRIALS)('“$name” changes the likeliest word, in both models', async ({ text, edits }) => {
  for (const precision of ['exact', 'light']) {
    const next = await ask('nextWord', { texts: [text], edits, precision });
    expect(next.candidates[0].unedited).toBeLessThan(
      Math.max(...next.candidates.map(({ unedited }) => unedited)),
    );
  }
});

test('the light model stays close to the exact one on prose', async () => {
  const { positions, divergence, change } = await lightError({ ask, engine });
  expect(positions).toBeGreaterThanOrEqual(300);
  expect(divergence).toBeGreaterThan(0);
  expect(divergence).toBeLessThan(1e-3);
  expect(change).toBeLessThan(0.04);
});
