// Practice in whole heads. As in generate.ts, the draws and their order must not change.
import { concatenate } from '@/lib/linalg/concatenate';
import { type Matrix, type Vector, dot, range } from '@/lib/linalg/matrix';
import { formatNumber, formatProducts, formatVector } from '@/lib/numbers/format';
import { type Head, mistakesOf, workOut } from '../tasks/headSteps';
import { STEP_WORDS } from '../tasks/headWords';
import { tellable } from '../tasks/task';
import { projectionsOf, wholeHeadTask } from '../tasks/wholeHead';
import { type Drawn, type Generator, drawMatrix, written } from './draw';

const TOKENS = ['token 1', 'token 2', 'token 3'];

const hasUsefulRows = (matrix: Matrix): boolean =>
  matrix.every((row) => row.some(Boolean)) && new Set(matrix.map(String)).size === matrix.length;

/** `undefined` unless the numbers are small, and no open key gets nearly all the weight or exactly an equal part of it. */
function inSteps(head: Head, prompt: string): Drawn | undefined {
  const [q, k, v, scores, weights] = (['q', 'k', 'v', 'scores', 'weights'] as const).map((step) =>
    workOut(step, head, {}),
  );
  const shared = weights.map((row) => row.filter(Boolean)).filter(({ length }) => length > 1);
  if (![q, k, v].every(hasUsefulRows) || scores.flat().some((score) => Math.abs(score) > 9)) return undefined;
  if (shared.some((row) => Math.max(...row) > 0.9 || Math.max(...row) === Math.min(...row))) return undefined;
  const task = wholeHeadTask(head, TOKENS.slice(0, q.length));
  return {
    ...task,
    prompt,
    statement: `Take ${written(task.givens)}. ${task.steps.map((step) => step.prompt).join(' ')}`,
    answerText: task.solution[task.solution.length - 1],
    insight: STEP_WORDS[head.heads ? 'projected' : 'output'].insight,
  };
}

export const drawHead: Generator = (random, level) => {
  const x = drawMatrix(random, [level === 3 ? 3 : 2, 2], level === 1 ? 0 : -1, 2);
  const maps = range(3).map(() => drawMatrix(random, [2, 2], level === 1 ? 0 : -1, level === 1 ? 2 : 1));
  if (new Set(maps.map(String)).size < maps.length) return undefined;
  const head: Head = {
    projections: projectionsOf(x, maps),
    width: 2,
    scaled: level > 1,
    mask: level === 3 ? 'causal' : 'none',
  };
  return inSteps(
    head,
    'Compute one head of self-attention, from $X$ to its output. Check each step to open the next.',
  );
};

export const drawTwoHeads: Generator = (random, level) => {
  const map = drawMatrix(random, [4, 2], -1, 2);
  const base = { heads: 2, width: 2, scaled: true, mask: 'none', outputProjection: { map } } as const;
  const three = range(3).map(() => drawMatrix(random, [2, 4], -1, level === 3 ? 1 : 2));
  if (!hasUsefulRows(map)) return undefined;
  const prompt = 'Compute attention with two heads, and then apply $W_O$. Check each step to open the next.';
  if (level === 2) return inSteps({ ...base, given: { q: three[0], k: three[1], v: three[2] } }, prompt);
  if (level === 3)
    return inSteps({ ...base, projections: projectionsOf(drawMatrix(random, [2, 2], 0, 2), three) }, prompt);

  const outputs = range(2).map(() => drawMatrix(random, [1, 2], -2, 3));
  const known = { output: concatenate(outputs) };
  const answer = workOut('projected', base, known);
  const mistakes = tellable(answer, mistakesOf('projected', base, known));
  if (mistakes.length < 2) return undefined;
  const givens = [
    ...outputs.map((matrix, head) => ({ name: `head_${head + 1}`, matrix })),
    { name: 'W_O', matrix: map },
  ];
  const question =
    'These are the outputs of two heads, for one token. Find the output of multi-head attention.';
  return {
    kind: 'numbers',
    convention: 'row',
    equation: [...givens, { name: 'result' }],
    ...{ answer, mistakes },
    prompt: question,
    statement: `Take ${written(givens)}. ${question}`,
    answerText: formatVector(answer[0]),
    hints: ['Concatenate the two outputs, and multiply that row by $W_O$.'],
    solution: [
      `The concatenated row is ${formatVector(known.output[0])}. Times $W_O$, it gives ${formatVector(answer[0])}.`,
    ],
    insight: STEP_WORDS.projected.insight,
  };
};

function rotated(vector: Vector, quarters: number): Vector {
  return range(((quarters % 4) + 4) % 4).reduce(([a, b]) => [0 - b, a], vector);
}

export const drawRope: Generator = (random, level) => {
  const [q, k] = drawMatrix(random, [2, 2], level === 1 ? 1 : -3, 3);
  const keyAt = level === 3 ? random.integer(100, 999) : random.integer(1, 3);
  const distance = level === 1 ? 1 : random.pick(level === 2 ? [1, 3] : [3, 5, 7, 9]);
  const score = (quarters: number): Matrix => [[dot(rotated(q, quarters), k)]];
  const answer = score(distance);
  const mistakes = tellable(answer, [
    {
      answer: score(0),
      message: 'That is the score with no rotation. The two vectors have different positions.',
    },
    {
      answer: score(-distance),
      message: 'You rotated in the wrong direction. The query has the later position, so it is rotated more.',
    },
  ]);
  if (mistakes.length < 2) return undefined;
  const prompt = `RoPE rotates a vector by 90° anticlockwise for each position. The query is at position ${keyAt + distance}, and the key is at position ${keyAt}. Find their score, with no scaling.`;
  const givens = [
    { name: 'q', matrix: [q] },
    { name: 'k', matrix: [k] },
  ];
  return {
    kind: 'numbers',
    convention: 'row',
    equation: [...givens, { name: 'score' }],
    ...{ answer, mistakes, prompt },
    statement: `Take ${written(givens)}. ${prompt}`,
    answerText: formatNumber(answer[0][0]),
    hints: [
      'Only the distance matters, so leave the key unchanged. A rotation of 90° takes (a, b) to (−b, a).',
    ],
    solution: [
      `The distance is ${distance}, so the query becomes ${formatVector(rotated(q, distance))}.`,
      `${formatProducts(rotated(q, distance), k)} = ${formatNumber(answer[0][0])}.`,
    ],
    insight: 'With RoPE, the two positions affect a score only through their distance.',
  };
};
