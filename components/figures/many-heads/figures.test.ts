import { describe, expect, it } from 'vitest';
import { mlp, runningSoftmax, sinusoid, splitHeads, standardise, throughLayers } from '@/lib/attention/block';
import { MLP_WEIGHTS, ORDERS, WEAK_LAYER, runHeads, selfAttention } from '@/lib/attention/chase';
import { GPT2_SIZES, blockMultiplications, modelParameters } from '@/lib/attention/cost';
import { TOY_RESULT } from '@/lib/attention/toyHead';
import { range, scale, sum } from '@/lib/linalg/matrix';
import recording from '@/lib/model/recorded/files/many-heads.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { WHOLE_MODEL } from '@/lib/model/recorded/subjects';
import reference from '@/tests/fixtures/block.json';
import { layerNorm, residualConnection, tokenByToken, twoHeads } from './definitions';

function expectNear(actual, expected, tolerance = 2e-6) {
  const [ours, theirs] = [actual.flat(), expected.flat()];
  expect(ours).toHaveLength(theirs.length);
  expect(Math.max(...ours.map((entry, at) => Math.abs(entry - theirs[at])))).toBeLessThan(tolerance);
}
const outputOf = (queries, words) => runHeads(queries, words).flatMap(({ output }) => output);

describe('against PyTorch', () => {
  it('two heads find the two nouns, and one head cannot tell the orders apart', () => {
    const { queries, single } = twoHeads.store.initial;
    expectNear(outputOf(queries, ORDERS.dogs), reference.twoHeads);
    expectNear(outputOf([single], ORDERS.dogs), outputOf([single], ORDERS.cats));
  });

  it('splits into heads with the transpose and without it', () => {
    const numbered = range(3).map((token) => range(4).map((column) => 4 * token + column));
    expect(splitHeads(numbered, 2, true)).toEqual(reference.rightSplit);
    expect(splitHeads(numbered, 2, false)).toEqual(reference.wrongSplit);
  });

  it('runs layers with residual connections and without them', () => {
    const { x, layers } = residualConnection.store.initial;
    expectNear(throughLayers(x, WEAK_LAYER, layers, true).at(-1), reference.residual);
    expectNear(throughLayers(x, WEAK_LAYER, 2, false).at(-1), reference.noResidual);
  });

  it('normalises a vector, and gives zeros for one whose entries are equal', () => {
    expectNear(standardise(layerNorm.store.initial.x[0], 1e-5), reference.layerNorm);
    expect(standardise([2, 2, 2, 2], 1e-5)).toEqual([0, 0, 0, 0]);
  });

  it('applies the MLP to each token', () => {
    const outputs = tokenByToken.store.initial.x.map(
      (x) => mlp(x, MLP_WEIGHTS.first, MLP_WEIGHTS.second).output,
    );
    expectNear(outputs, reference.mlp);
  });

  it('sees the order only with a positional encoding', () => {
    const [plain, shuffled] = [ORDERS.dogs, ORDERS.cats].map((words) => selfAttention(words, false));
    for (const word of ORDERS.dogs) expectNear(shuffled[word], plain[word]);
    expectNear(Object.values(selfAttention(ORDERS.cats, true)), reference.shuffledWithPositions);
  });

  it.each(Object.entries(reference.sinusoids))('encodes position %s', (position, row) => {
    expectNear(sinusoid(Number(position), 16), row);
  });

  it.each(Object.entries(GPT2_SIZES))('counts the parameters of GPT-2 %s', (size, { layers, dimension }) => {
    expect(sum(Object.values(modelParameters(layers, dimension)))).toBe(reference.parameters[size]);
  });

  it.each(Object.entries(reference.multiplications))(
    'counts the multiplications at %s tokens',
    (tokens, count) => {
      expect(sum(Object.values(blockMultiplications(Number(tokens), 768)))).toBe(count);
    },
  );

  it('has recorded the way of the last token through GPT-2', () => {
    const { tokens, vectors, candidates } = answerIn(recording, 'stages', WHOLE_MODEL);
    const { ids, top, logits, probabilities, ...parts } = reference.stages;
    expect(tokens.map(({ id }) => id)).toEqual(ids);
    expect(candidates.map(({ id }) => id)).toEqual(top);
    expectNear(
      candidates.map(({ logit }) => logit),
      logits,
      1e-3,
    );
    for (const [temperature, expected] of Object.entries(probabilities)) {
      const index = WHOLE_MODEL.temperatures.indexOf(Number(temperature));
      expectNear(
        candidates.map((candidate) => candidate.probabilities[index]),
        expected,
        2e-4,
      );
    }
    // The recording keeps two decimal places of these.
    for (const [name, rows] of Object.entries(parts))
      expectNear(
        vectors[name].slice(0, 12).map((row) => row.slice(0, 8)),
        rows,
        0.0052,
      );
  });
});

it('gets ordinary attention from the online softmax, even where a plain exponential overflows', () => {
  TOY_RESULT.logits.forEach((scores, query) => {
    for (const shift of [0, 1000]) {
      const { total, weightedSum } = runningSoftmax(
        scores.map((score) => score + shift),
        TOY_RESULT.v,
      );
      expectNear(scale(weightedSum, 1 / total), TOY_RESULT.output[query]);
    }
  });
});
