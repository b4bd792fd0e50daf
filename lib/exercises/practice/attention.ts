// Practice in the steps of attention. As in generate.ts, the draws and their order must not change.
import { logitsOf } from '@/lib/attention/head';
import { type Matrix, range, sum } from '@/lib/linalg/matrix';
import { formatCombination, formatNumber, formatProducts, formatVector } from '@/lib/numbers/format';
import type { Random } from '@/lib/site/random';
import { roundingRule } from '../kinds/numbers';
import { matrixMarkup } from '../markup';
import {
  HEAD_STEPS,
  type Head,
  type KnownSteps,
  mistakesOf,
  roundedTo,
  stepsTo,
  workOut,
  workOutRounding,
} from '../tasks/headSteps';
import { STEP_WORDS, attentionRule, onMinusInfinity } from '../tasks/headWords';
import { tellable } from '../tasks/task';
import { type Drawn, type Generator, drawMatrix } from './draw';

type Asked = 'scores' | 'weights' | 'output';

const PLACES = 2;
/** A mistake nearer than this to the answer, or to another mistake, could not be told from it. */
const TELLING_GAP = 0.025;
/** With no scaling, a width of 1 also means that nobody is told that they scaled. */
const PLAIN: Head = { width: 1, scaled: false, mask: 'none' };

/** The last row of a step, written out. */
function working(step: Asked, head: Head, known: KnownSteps): string {
  const [result, place] = [workOut(step, head, known), 'In the last row'];
  const [row, last] = [result.length - 1, result[result.length - 1]];
  const { q = [], k = [], v = [], scores = [], weights } = known;
  if (step === 'scores')
    return `${place}: ${k.map((key, at) => `${formatProducts(q[row], key)} = ${formatNumber(last[at])}`).join('; ')}.`;
  if (step === 'output') {
    const shares = (weights ?? workOut('weights', head, known))[row];
    return `${place}: ${formatCombination(shares, v, 3)} = ${formatVector(last)}.`;
  }
  const logits = logitsOf(scores, head.scaled ? Math.sqrt(head.width) : 1, head.mask);
  const rows = logits.map((entries, at) => {
    const powers = entries.map(Math.exp);
    return `Row ${at + 1} goes into softmax as ${formatVector(entries)}. Its powers of $e$ are ${formatVector(powers, 3)}, with a total of ${formatNumber(sum(powers), 3)}.`;
  });
  return rows.join(' ');
}

/** `undefined` if a given row repeats, or if one of the first `telling` mistakes would pass, or be taken for another. */
function problem(step: Asked, head: Head, known: KnownSteps, telling: number): Drawn | undefined {
  if (Object.values(known).some((rows) => new Set(rows.map(String)).size < rows.length)) return undefined;
  const answer = workOut(step, head, known);
  const all = mistakesOf(step, head, known);
  const mistakes = tellable(answer, all, TELLING_GAP);
  if (all.slice(0, telling).some((mistake) => !mistakes.includes(mistake))) return undefined;

  const steps = stepsTo(step, (need) => need in known) as Asked[];
  const { symbol, slip, insight } = STEP_WORDS[step];
  const isRounded = steps.includes('weights');
  const question = `${steps.map((each) => attentionRule(each, head)).join(' ')} Find the ${symbol}`;
  const givens = HEAD_STEPS.flatMap((given) => {
    const matrix = known[given];
    return matrix ? [{ name: STEP_WORDS[given].symbol, matrix }] : [];
  });
  const written = givens.map(({ name, matrix }) => `$${name} = ${matrixMarkup(matrix)}$`);
  const answerText = `$${symbol} = ${matrixMarkup(roundedTo(answer, PLACES))}$`;
  return {
    kind: 'numbers',
    convention: 'row',
    equation: [...givens, { name: symbol }],
    answer,
    ...(isRounded && { places: PLACES, followed: [workOutRounding(step, head, known, PLACES)] }),
    mistakes,
    onMinusInfinity: onMinusInfinity(step, head),
    slip,
    insight,
    prompt: `${question}.${isRounded ? ` ${roundingRule(PLACES)}` : ''}`,
    statement: `Take ${written.join(' and ')}. ${question}${isRounded ? ', to two decimal places' : ''}.`,
    answerText,
    hints: steps.map((each) => STEP_WORDS[each].hint),
    solution: [...steps.map((each) => working(each, head, known)), `So ${answerText}.`],
  };
}

export const drawScores: Generator = (random, level) => {
  const [queries, keys, width] = { 1: [2, 2, 2], 2: [3, 3, 2], 3: [2, 3, 3] }[level];
  const [q, k] = [queries, keys].map((count) => drawMatrix(random, [count, width], level === 1 ? 0 : -2, 3));
  if ([...q, ...k].some((row) => !row.some(Boolean))) return undefined;
  return problem('scores', PLAIN, { q, k }, level === 1 ? 2 : 1);
};

/** Scores that are small whole numbers once they are scaled. */
function scaledHead(random: Random, scores: Matrix): { head: Head; scores: Matrix } {
  const root = random.pick([2, 3, 4, 8]);
  return {
    head: { ...PLAIN, width: root * root, scaled: true },
    scores: scores.map((row) => row.map((score) => score * root)),
  };
}

export const drawSoftmax: Generator = (random, level) => {
  const drawn = drawMatrix(random, [2, level === 3 ? 3 : 2], -2, 3);
  // With no gap the weights are equal, and with a wide one a weight rounds to nothing.
  if (drawn.some((row) => ![1, 2, 3].includes(Math.max(...row) - Math.min(...row)))) return undefined;
  const { head, scores } = level === 1 ? { head: PLAIN, scores: drawn } : scaledHead(random, drawn);
  return problem('weights', head, { scores }, 2);
};

export const drawMask: Generator = (random, level) => {
  const drawn = level === 1 ? drawMatrix(random, [2, 2], -2, 3) : drawMatrix(random, [3, 3], -1, 3);
  const { head, scores } = level === 3 ? scaledHead(random, drawn) : { head: PLAIN, scores: drawn };
  return problem('weights', { ...head, mask: 'causal' }, { scores }, level === 3 ? 3 : 2);
};

/** `count` positive shares of 1, each a whole number of `parts`. */
function drawShares(random: Random, count: number, parts: number): number[] {
  const shares = range(count).map(() => 1);
  range(parts - count).forEach(() => shares[random.integer(0, count - 1)]++);
  return shares.map((share) => share / parts);
}

export const drawWeightedSum: Generator = (random, level) => {
  const count = level === 2 ? 3 : 2;
  const v = drawMatrix(random, [count, 2], level === 1 ? 0 : -3, 4);
  if (level === 3) return problem('output', PLAIN, { v, scores: drawMatrix(random, [2, 2], -1, 2) }, 3);
  const weights = range(count).map(() => drawShares(random, count, level === 1 ? 4 : 10));
  return problem('output', PLAIN, { v, weights }, 3);
};
