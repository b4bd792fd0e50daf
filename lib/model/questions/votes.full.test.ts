// scripts/reference/votes.py makes the PyTorch side.
import { beforeAll, describe, expect, test } from 'vitest';
import { rowOf, toMatrix } from '@/lib/linalg/grid';
import { sum } from '@/lib/linalg/matrix';
import { openWholeModel } from '@/scripts/weights/whole-model';
import pytorch from '@/tests/fixtures/votes.json';
import { editsOf } from '@/tests/gpt2/edits';
import { largestError } from '@/tests/gpt2/reference';
import { MODELS, MODEL_IDS } from '../config';
import { readEdit } from '../formats/readEdit';

const partsOf = ({ heads, mlps, embedding, biases }) => [...heads.flat(), ...mlps, embedding, biases];

describe.each(MODEL_IDS)('%s', (id) => {
  let ask, engine;
  beforeAll(async () => void ({ ask, engine } = await openWholeModel(id)));
  const requestOf = ({ text, edits, word, against }) => ({
    texts: [text],
    edits: edits.map((edit) => readEdit(edit, MODELS[id])),
    word,
    against: against ?? undefined,
  });

  test.each(pytorch[id].votes)(
    'votes and the lens agree with PyTorch on “$text” under $edits',
    async (expected) => {
      const votes = await ask('votes', requestOf(expected));
      const error = largestError([...partsOf(votes), votes.total], [...partsOf(expected), expected.total]);
      const gap = Math.abs(sum(partsOf(votes)) - votes.total);
      console.log(
        `${id} [${expected.edits}]: votes within ${error.toExponential(1)}, their sum within ${gap.toExponential(1)}`,
      );
      expect(Math.max(error, gap)).toBeLessThan(1e-3);
      expect(largestError(toMatrix(votes.weights.at(-1)), expected.lastLayerWeights)).toBeLessThan(1e-4);

      const { guesses } = await ask('lens', requestOf(expected));
      expect(guesses.map((guess) => guess.id)).toEqual(expected.lens.ids);
      expect(
        largestError(
          guesses.map(({ probability }) => probability),
          expected.lens.probabilities,
        ),
      ).toBeLessThan(1e-3);
    },
  );

  test('the light model’s votes add up to its own logit, and stay near the exact ones', async () => {
    for (const expected of pytorch[id].votes) {
      const votes = await ask('votes', { ...requestOf(expected), precision: 'light' });
      const [error, gap] = [
        largestError(partsOf(votes), partsOf(expected)),
        Math.abs(sum(partsOf(votes)) - votes.total),
      ];
      console.log(
        `${id}, light: votes within ${error.toExponential(1)}, their sum within ${gap.toExponential(1)}`,
      );
      expect(gap).toBeLessThan(0.01);
      expect(error).toBeLessThan(0.5);
    }
  });

  test('the votes run no block that the next word has not', async () => {
    const study = { texts: ['Nobody has asked about this sentence'] };
    await ask('nextWord', study);
    const { runner } = await engine.prepareOne(study, undefined, {});
    const before = runner.blockRows;
    await Promise.all([ask('votes', { ...study, against: 13 }), ask('lens', study)]);
    expect(runner.blockRows).toBe(before);
  });

  test('a cut gives the same result when the sentence is typed word by word', async () => {
    const expected = pytorch[id].votes.at(-1);
    const request = { ...requestOf(expected), precision: 'exact' };
    for (const text of ['a', 'b', 'c', 'd', 'Say: lamp', 'Say: lamp river seven cloud tiger, no'])
      await ask('nextWord', { ...request, texts: [text] });
    expect((await ask('votes', request)).total).toBeCloseTo(expected.total, 2);
  });

  test.each(pytorch[id].composition)(
    'composition of layer $layer, head $head agrees with PyTorch',
    async ({ scores, ...head }) => {
      for (const precision of ['exact', 'light']) {
        const ours = await ask('composition', { texts: [], ...head, precision });
        const error = largestError(Object.values(ours.scores), Object.values(scores));
        console.log(`${id}, ${precision}: composition within ${error.toExponential(1)}`);
        expect(error).toBeLessThan(precision === 'exact' ? 1e-4 : 2e-3);
      }
    },
  );

  if (id !== 'gpt2') return;

  test('figures that were measured apart from the script', async () => {
    const drink = await ask('votes', requestOf(pytorch.gpt2.votes[0]));
    const ours = [
      drink.total,
      sum(drink.heads.flat()),
      sum(drink.mlps),
      drink.embedding,
      drink.biases,
      drink.heads[9][6],
    ];
    expect(largestError(ours, [2.0064, 3.2269, 0.1216, -0.0117, -1.3305, 1.162])).toBeLessThan(1e-3);
    expect((await ask('composition', { texts: [], layer: 5, head: 1 })).scores.k[4][11]).toBeCloseTo(
      0.1019,
      3,
    );

    const texts = [pytorch.gpt2.votes.at(-1).text];
    for (const [role, weight] of Object.entries({ k: 0.2702, q: 0.4713, v: 0.8019 })) {
      const { sentences } = await ask('run', {
        texts,
        layer: 5,
        head: 1,
        edits: editsOf(`5.1:${role}:cut:4.11`),
      });
      expect(rowOf(sentences[0].weights, 10)[6]).toBeCloseTo(weight, 3);
    }
  });
});
