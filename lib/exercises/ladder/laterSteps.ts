// The steps after the projection: attention, the mask, the split into heads, and the concatenation.
// Each is judged by what it computes on small numbers, in two sets of sizes.
import { splitHeads } from '@/lib/attention/block';
import { type Mask, logitsOf, project, weightsOf } from '@/lib/attention/head';
import { concatenate } from '@/lib/linalg/concatenate';
import { type Matrix, range, transpose } from '@/lib/linalg/matrix';
import { seededRandom } from '@/lib/site/random';
import type { ChecklistItem, LadderStep } from '../kinds/code';
import { drawMatrix } from '../practice/draw';
import { type Head, mistakesOf, workOut } from '../tasks/headSteps';
import { knownMistake } from '../verdict';
import { type Report, failed, isBlock, passed, repeats, waiting } from './checklist';
import type { Block, Execution, Given, RunAll } from './task';

type Nested = number | readonly Nested[];
type Mistake = readonly [result: Nested, message: string];

interface Case {
  given: Given;
  /** In the order in which they are computed. */
  results: { name: string; right: Nested; mistakes: readonly Mistake[] }[];
}

function blockOf(nested: Nested): Block {
  const shapeOf = (part: Nested): number[] =>
    typeof part === 'number' ? [] : [part.length, ...shapeOf(part[0])];
  const entriesOf = (part: Nested): number[] => (typeof part === 'number' ? [part] : part.flatMap(entriesOf));
  return { shape: shapeOf(nested), data: Float32Array.from(entriesOf(nested)) };
}

const draw = (seed: number, rows: number, columns: number): Matrix =>
  drawMatrix(seededRandom(seed), [rows, columns], -2, 2);

function attentionCase(mask: Mask, [queries, keys, dk, dv]: number[]): Case {
  const [q, k, v] = [draw(1, queries, dk), draw(2, keys, dk), draw(3, keys, dv)];
  const dModel = 4 * dk;
  const head: Head = { width: dk, scaled: true, mask };
  const scores = workOut('scores', head, { q, k });
  const weights = workOut('weights', head, { scores });
  const usual = (step: 'weights' | 'output', known: Parameters<typeof mistakesOf>[2]): Mistake[] =>
    mistakesOf(step, head, known).map(({ answer, message }) => [answer, message]);
  const underRoot = (size: number, what: string): Mistake => [
    weightsOf(logitsOf(scores, Math.sqrt(size), mask)),
    `You divided by the square root of ${what}. It should be $√d_k$, where $d_k$ is the last size of \`q\`.`,
  ];
  const hidingItself = range(queries).map((query) => range(keys).map((key) => Number(key < query)));
  const hidingThePast = range(queries).map((query) => range(keys).map((key) => Number(key >= query)));
  const otherMasks: Mistake[] = [
    [
      weightsOf(logitsOf(scores, Math.sqrt(dk), hidingThePast)),
      'Your mask hides the earlier tokens. It should hide the later ones, above the diagonal.',
    ],
    [
      weightsOf(logitsOf(scores, Math.sqrt(dk), hidingItself)),
      'Your mask hides the diagonal too. A token may attend to itself.',
    ],
  ];
  const mistakes = [
    ...usual('weights', { scores }),
    underRoot(dModel, '$d_model$'),
    underRoot(queries, 'the number of tokens'),
    underRoot(dv, '$d_v$'),
    ...(mask === 'causal' ? otherMasks : []),
  ];
  return {
    given: { q: blockOf(q), k: blockOf(k), v: blockOf(v), dModel },
    results: [
      { name: 'weights', right: weights, mistakes },
      {
        name: 'output',
        right: workOut('output', head, { weights, v }),
        mistakes: usual('output', { weights, v }),
      },
    ],
  };
}

function splitCase([batch, tokens, h, dk]: number[]): Case {
  // Counting numbers, so that the drawing shows where each entry went.
  const x = range(batch).map((b) =>
    range(tokens).map((t) => range(h * dk).map((at) => (b * tokens + t) * h * dk + at)),
  );
  const right = x.map((rows) => splitHeads(rows, h, true));
  const mistakes: Mistake[] = [
    [
      x.map((rows) => splitHeads(rows, h, false)),
      'You reshaped without the transpose, so a head has received pieces of the wrong tokens. Reshape to [B, T, h, d_k] first, and then exchange the two middle axes.',
    ],
    [
      right.map((heads) => transpose(heads)),
      'That is the shape after the reshape. Now exchange the two middle axes.',
    ],
    [
      x.map((rows) => range(h).map((head) => rows.map((row) => row.filter((_, at) => at % h === head)))),
      'You gave the entries to the heads in turn. Each head gets $d_k$ consecutive entries.',
    ],
  ];
  return { given: { x: blockOf(x), h }, results: [{ name: 'heads', right, mistakes }] };
}

function concatenationCase([batch, tokens, h, dv]: number[]): Case {
  const d = h * dv;
  const heads = range(batch).map((b) => range(h).map((head) => draw(10 * b + head, tokens, dv)));
  const [wo, [bo]] = [draw(7, d, d), [range(d).map((at) => at + 1)]];
  const joined = heads.map((each) => concatenate(each));
  const reshaped = heads.map((each) =>
    range(tokens).map((token) => each.flat(2).slice(token * d, (token + 1) * d)),
  );
  const through = (batches: Matrix[], map: Matrix, bias?: number[]): Matrix[] =>
    batches.map((rows) => project(rows, map, bias));
  const mistakes: Mistake[] = [
    [
      through(reshaped, wo, bo),
      'You reshaped without the transpose, so a row holds pieces of several tokens. Exchange the axes of the heads and the tokens first.',
    ],
    [
      through(joined, transpose(wo), bo),
      'You used the transpose of `wo`. It is stored as (in, out), so multiply by it as it is.',
    ],
    [through(joined, wo), 'The bias is missing. Add `bo` after the product.'],
    [joined, 'The heads are concatenated correctly. Now multiply by `wo`, and add `bo`.'],
  ];
  return {
    given: { heads: blockOf(heads), wo: blockOf(wo), bo: blockOf(bo) },
    results: [{ name: 'output', right: through(joined, wo, bo), mistakes }],
  };
}

/** In the first case there are as many keys as queries, so that a transposed table still has the right shape. */
const CASES: Record<Exclude<LadderStep, 'projection'>, () => Case[]> = {
  attention: () => [attentionCase('none', [4, 4, 3, 2]), attentionCase('none', [3, 5, 6, 4])],
  mask: () => [attentionCase('causal', [4, 4, 3, 2]), attentionCase('causal', [7, 7, 5, 3])],
  split: () => [splitCase([1, 3, 2, 2]), splitCase([2, 5, 3, 4])],
  concatenate: () => [concatenationCase([1, 3, 2, 2]), concatenationCase([2, 5, 3, 4])],
};

function itemOf({ name, right, mistakes }: Case['results'][number], { results }: Execution): ChecklistItem {
  const yours = results[name];
  if (yours === undefined) return waiting({ code: 'result-next', name });
  if (!isBlock(yours)) return failed({ code: 'no-tensor', name, found: yours });
  const is = (nested: Nested): boolean => {
    const { shape, data } = blockOf(nested);
    return String(shape) === String(yours.shape) && repeats(yours.data, data);
  };
  if (is(right)) return passed({ code: 'result-agrees', name });
  const mistake = mistakes.find(([result]) => is(result));
  if (mistake) return failed(knownMistake(mistake[1]));
  const wanted = blockOf(right).shape;
  if (String(wanted) !== String(yours.shape))
    return failed({ code: 'result-shape', name, shape: yours.shape, wanted });
  return failed({ code: yours.data.some(Number.isNaN) ? 'result-not-finite' : 'result-differs', name });
}

/** TensorFlow.js refuses this mistake, in words that do not say why it is one. */
const OTHER_AXIS = /Softmax along a non-last dimension/;

export async function checkStep(step: keyof typeof CASES, code: string, run: RunAll): Promise<Report> {
  const [first, second] = CASES[step]();
  const names = first.results.map(({ name }) => name);
  const [outcome, again] = await run(code, [first.given, second.given], names);
  const { printed, error } = outcome;
  if (OTHER_AXIS.test(error ?? '')) {
    const text =
      'You took softmax down each column. It goes along the last axis, so that one query’s weights add up to 1.';
    return { checklist: [failed(knownMistake(text))], printed };
  }
  const items = first.results.map((result) => itemOf(result, outcome));
  const stop = items.findIndex(({ status }) => status !== 'passed');
  const checklist = stop < 0 ? items : items.slice(0, stop + 1);
  if (stop < 0 && error === undefined) {
    const isFree = again && second.results.every((result) => itemOf(result, again).status === 'passed');
    checklist.push(isFree ? passed({ code: 'sizes-free' }) : failed({ code: 'sizes-fixed' }));
  }
  // Stop is −1 when all is right, and the last result is then drawn.
  const { name, right } = first.results.at(stop) ?? first.results[0];
  const yours = outcome.results[name];
  return {
    checklist,
    error,
    printed,
    compared: isBlock(yours) ? { name, yours, right: blockOf(right) } : undefined,
  };
}
