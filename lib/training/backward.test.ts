import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attend, softmax } from '@/lib/attention/head';
import { EMBEDDINGS, ENDINGS, SENTENCES, SOUNDS, guessFrom, runModel } from '@/lib/attention/planeModel';
import { add, apply, dot, norm, sum, withEntry } from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import { crossEntropy, softmaxBackward } from './backward';
import * as lookup from './lookupTask';
import { evaluate } from './nextWordTask';
import { fitOf } from './oneMap';
import { backward, throughTheHead } from './planeBackward';

const SEEDED = { seed: 29, numRuns: 100 };
const NUDGE = 1e-5;
const vector = (length) =>
  fc.array(
    fc.integer({ min: -150, max: 150 }).map((n) => n / 100),
    { minLength: length, maxLength: length },
  );
const matrix = fc.tuple(vector(2), vector(2));
const maps = fc.record({ wq: matrix, wk: matrix, wv: matrix });
const sentence = fc.constantFrom(...SENTENCES);

/** `gradient` must be what central differences measure of `lossOf` at `at`. */
function expectSlopes(gradient, at, lossOf) {
  const slopes = at.map((entries, row) =>
    entries.map((entry, column) => {
      const [above, below] = [NUDGE, -NUDGE].map((by) => lossOf(withEntry(at, row, column, entry + by)));
      return expect.closeTo((above - below) / (2 * NUDGE), 4);
    }),
  );
  expect(gradient).toEqual(slopes);
}

const surprise = ({ probabilities }, { animal }) => -Math.log(probabilities[ENDINGS.indexOf(SOUNDS[animal])]);

test('one map: the outer product is the slope of the squared error', () => {
  const property = fc.property(vector(2), matrix, vector(2), (x, w, target) => {
    const lossOf = (map) =>
      sum(target.map((wanted, at) => (x[0] * map[0][at] + x[1] * map[1][at] - wanted) ** 2)) / 2;
    expect(fitOf(x, w, target).loss).toBeCloseTo(lossOf(w), 9);
    expectSlopes(fitOf(x, w, target).gradient, w, lossOf);
  });
  fc.assert(property, SEEDED);
});

test('softmax', () => {
  const property = fc.property(vector(5), vector(5), (scores, gradient) => {
    expectSlopes([softmaxBackward(softmax(scores), gradient)], [scores], ([moved]) =>
      dot(softmax(moved), gradient),
    );
  });
  fc.assert(property, SEEDED);
});

test('the model in the plane: every stage of one sentence', () => {
  const property = fc.property(sentence, maps, (said, weights) => {
    const run = runModel(said, weights);
    const back = backward(run);
    const fromHidden = (hidden) => surprise(guessFrom(hidden), said);
    const fromWeights = (shares) =>
      fromHidden(
        add(
          EMBEDDINGS.says,
          [0, 1].map((at) =>
            dot(
              shares,
              run.values.map((value) => value[at]),
            ),
          ),
        ),
      );
    const fromHead = ({ query, keys, values }, says = EMBEDDINGS.says) =>
      fromHidden(add(says, attend([query], keys, values).output[0]));

    expect(back.loss).toBeCloseTo(surprise(run, said), 9);
    expectSlopes([back.logits], [run.scores], ([logits]) =>
      surprise({ probabilities: softmax(logits) }, said),
    );
    expectSlopes([back.hidden], [run.hidden], ([hidden]) => fromHidden(hidden));
    expectSlopes([back.weights], [run.weights], ([shares]) => fromWeights(shares));
    expectSlopes([back.scores], attend([run.query], run.keys, run.values).logits, ([scores]) =>
      fromWeights(softmax(scores)),
    );
    expectSlopes([back.query], [run.query], ([query]) => fromHead({ ...run, query }));
    for (const name of ['keys', 'values'])
      expectSlopes(back[name], run[name], (moved) => fromHead({ ...run, [name]: moved }));
    expectSlopes([add(throughTheHead(run, back), back.hidden)], [EMBEDDINGS.says], ([says]) => {
      const [keys, values] = [
        [run.keys, weights.wk],
        [run.values, weights.wv],
      ].map(([all, map]) => all.with(-1, apply(map, says)));
      return fromHead({ query: apply(weights.wq, says), keys, values }, says);
    });
    for (const name of Object.keys(weights)) {
      expectSlopes(back.maps[name], weights[name], (moved) =>
        surprise(runModel(said, { ...weights, [name]: moved }), said),
      );
      // One prediction's step has rank 1.
      expect(Math.abs(determinant(back.maps[name]))).toBeLessThan(
        1e-9 * (1 + norm(back.maps[name].flat()) ** 2),
      );
    }
  });
  fc.assert(property, SEEDED);
});

test('the two tasks: the mean over all their examples', () => {
  const mean = (losses) => sum(losses) / losses.length;
  const tasks = [
    [evaluate, (weights) => mean(SENTENCES.map((said) => surprise(runModel(said, weights), said)))],
    [lookup.evaluate, (weights) => mean(lookup.lookUp(weights).weights.map((row, at) => -Math.log(row[at])))],
  ];
  const property = fc.property(maps, fc.constantFrom(...tasks), (weights, [evaluateTask, lossOf]) => {
    const { loss, gradients } = evaluateTask(weights);
    expect(loss).toBeCloseTo(lossOf(weights), 9);
    for (const [name, gradient] of Object.entries(gradients))
      expectSlopes(gradient, weights[name], (moved) => lossOf({ ...weights, [name]: moved }));
  });
  fc.assert(property, SEEDED);
});

test('the loss stays finite where the probability rounds to 0', () => {
  expect(crossEntropy([2000, 0], 1)).toBe(2000);
});
