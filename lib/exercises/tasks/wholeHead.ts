// Attention from its inputs to its output, as one exercise with several steps.
import { ROLES } from '@/lib/attention/head';
import type { Matrix } from '@/lib/linalg/matrix';
import type { Named } from '../figures';
import { roundingRule } from '../kinds/numbers';
import type { Step, StepsTask } from '../kinds/steps';
import { matrixMarkup, matrixName } from '../markup';
import {
  HEAD_STEPS,
  type Head,
  type HeadStep,
  mistakesOf,
  roundedTo,
  stepsTo,
  workOut,
  workOutRounding,
} from './headSteps';
import { STEP_WORDS, attentionRule, onMinusInfinity, stackedLabels } from './headWords';
import { type Worked, tellable } from './task';

const PLACES = 2;

function stepOf(step: HeadStep, head: Head, tokens: readonly string[]): Step {
  const earlier = stepsTo(step, () => false).slice(0, -1);
  const known = Object.fromEntries(earlier.map((need) => [need, workOut(need, head, {})]));
  const answer = workOut(step, head, known);
  const { title, symbol, slip } = STEP_WORDS[step];
  const isRounded = [...earlier, step].includes('weights');
  const isOfPairs = step === 'scores' || step === 'weights';
  const rule =
    step === 'q' || step === 'k' || step === 'v'
      ? `$${symbol} = X ${matrixName(step)}$.`
      : attentionRule(step, head);
  // Right working may go on from any earlier table as it was rounded.
  const fromRounded = earlier.map((need): Matrix =>
    workOut(step, head, { [need]: roundedTo(known[need], PLACES) }),
  );
  return {
    kind: 'numbers',
    field: step,
    prompt: step === 'weights' ? `${rule} ${roundingRule(PLACES)}` : rule,
    equation: [{ name: symbol }],
    labels: {
      rows: stackedLabels(tokens, isOfPairs ? head.heads : 1),
      columns: isOfPairs ? tokens : answer[0].map((_, index) => `entry ${index + 1}`),
    },
    ...{ title, answer, slip },
    ...(isRounded && { places: PLACES, followed: [workOutRounding(step, head, {}, PLACES), ...fromRounded] }),
    mistakes: tellable(answer, mistakesOf(step, head, known), isRounded ? 2.5 * 10 ** -PLACES : undefined),
    onMinusInfinity: onMinusInfinity(step, head),
  };
}

function givensOf({ projections, given, outputProjection }: Head): Named[] {
  const inputs = projections
    ? [
        { name: 'X', matrix: projections.q.tokens },
        ...ROLES.map((role) => ({ name: matrixName(role), matrix: projections[role].map })),
      ]
    : ROLES.map((role) => ({ name: role.toUpperCase(), matrix: given?.[role] }));
  return outputProjection ? [...inputs, { name: 'W_O', matrix: outputProjection.map }] : inputs;
}

/** For self-attention with no biases. */
export function wholeHeadTask(head: Head, tokens: readonly string[]): Worked<StepsTask> {
  const asked = HEAD_STEPS.filter(
    (step) => !head.given?.[step] && (step !== 'projected' || head.outputProjection),
  );
  const steps = asked.map((step) => stepOf(step, head, tokens));
  return {
    kind: 'steps',
    convention: 'row',
    givens: givensOf(head),
    steps,
    hints: asked
      .filter((step) => step !== 'k' && step !== 'v')
      .map((step) => `${STEP_WORDS[step].title}: ${STEP_WORDS[step].hint}`),
    solution: steps.map(({ title, answer }) => `${title}: $${matrixMarkup(roundedTo(answer, PLACES))}$.`),
  };
}

export function projectionsOf(x: Matrix, [wq, wk, wv]: readonly Matrix[]): Head['projections'] {
  return { q: { tokens: x, map: wq }, k: { tokens: x, map: wk }, v: { tokens: x, map: wv } };
}
