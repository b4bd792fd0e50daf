// Attention as steps by hand: what each gives, and what each of its usual mistakes gives instead.
import { type Mask, ROLES, type Role, logitsOf, project, softmax, weightsOf } from '@/lib/attention/head';
import { concatenate, split } from '@/lib/linalg/concatenate';
import { type Matrix, type Vector, multiply, scale, shapeOf, sum, transpose } from '@/lib/linalg/matrix';
import type { NumbersMistake } from '../kinds/numbers';
import { matrixName } from '../markup';
import { entrywise } from './task';

export const HEAD_STEPS = [...ROLES, 'scores', 'weights', 'output', 'projected'] as const;
export type HeadStep = (typeof HEAD_STEPS)[number];

/** The steps whose results each one takes. */
export const NEEDS: Record<HeadStep, readonly HeadStep[]> = {
  q: [],
  k: [],
  v: [],
  scores: ['q', 'k'],
  weights: ['scores'],
  output: ['weights', 'v'],
  projected: ['output'],
};

/** Results that are taken as they stand, and not worked out. */
export type KnownSteps = Partial<Record<HeadStep, Matrix>>;

export interface MapInputs {
  tokens: Matrix;
  /** In×out. */
  map: Matrix;
  bias?: Vector;
}

export interface Head {
  /** Left out where the working starts from a later step. */
  projections?: Record<Role, MapInputs>;
  /** Q, K and V, where they are given and there are no projections. */
  given?: KnownSteps;
  /** With several heads, their scores and their weights stand one below another, and their outputs side by side. */
  heads?: number;
  outputProjection?: Omit<MapInputs, 'tokens'>;
  /** d_k, of one head. */
  width: number;
  scaled: boolean;
  mask: Mask;
}

/** A wrong way to do a step, or `false` where these shapes or settings do not allow it. */
type Slip = false | readonly [answer: Matrix, message: string];

interface Ways {
  right: Matrix;
  slips: () => Slip[];
}

const isSquare = (matrix: Matrix): boolean => matrix.length === matrix[0].length;
const haveOneShape = (a: Matrix, b: Matrix): boolean => String(shapeOf(a)) === String(shapeOf(b));

function projectionWays(role: Role, projections: Record<Role, MapInputs>): Ways {
  const { tokens, map, bias } = projections[role];
  const right = project(tokens, map, bias);
  const [name, result] = [`$${matrixName(role)}$`, `$${role.toUpperCase()}$`];
  const slips = (): Slip[] => [
    isSquare(map) && [
      project(tokens, transpose(map), bias),
      `You used the transpose of ${name}: its rows and columns are exchanged.`,
    ],
    isSquare(right) && [
      transpose(right),
      `Your ${result} is transposed. Each token has a row, not a column.`,
    ],
    bias !== undefined && [
      project(tokens, map),
      `You left out the bias. It is added to every row of ${result}.`,
    ],
    isSquare(tokens) && [
      project(transpose(tokens), map, bias),
      'You took the columns of the input for its tokens (a transpose). Each token is a row.',
    ],
    ...ROLES.map((other): Slip => {
      const { map: otherMap } = projections[other];
      const message = `You used $${matrixName(other)}$ where ${name} belongs.`;
      return other !== role && haveOneShape(map, otherMap) && [project(tokens, otherMap, bias), message];
    }),
  ];
  return { right, slips };
}

export const MASKED_TOO_EARLY =
  'You have masked too early. Every score is a plain dot product, and the mask is applied afterwards, on the way into softmax.';

/** The hidden entries set to 0. */
function masked(matrix: Matrix, mask: Mask): Matrix {
  return entrywise(matrix, logitsOf(matrix, 1, mask), (entry, logit) => (logit === -Infinity ? 0 : entry));
}

function scoresWays(q: Matrix, k: Matrix, { width, scaled, mask }: Head): Ways {
  const right = multiply(q, transpose(k));
  const slips = (): Slip[] => [
    isSquare(right) && [
      transpose(right),
      'Your scores are transposed: that is $K Q^T$. Each query has a row, and each key a column.',
    ],
    isSquare(k) && [
      multiply(q, k),
      'You left out the transpose, and found $Q K$. A score pairs a row of $Q$ with a row of $K$.',
    ],
    scaled && [
      logitsOf(right, Math.sqrt(width), 'none'),
      'You have scaled the scores too soon. They are the plain dot products, and are divided by $√d_k$ once, on the way into softmax.',
    ],
    isSquare(q) &&
      haveOneShape(q, k) && [
        entrywise(q, k, (a, b) => a * b),
        'You multiplied entry by entry. A score adds up the products of a whole query and a whole key.',
      ],
    mask !== 'none' && [masked(right, mask), MASKED_TOO_EARLY],
  ];
  return { right, slips };
}

function weightsWays(scores: Matrix, { width, scaled, mask, projections, heads = 1 }: Head): Ways {
  const modelWidth = projections?.q.map.length ?? heads * width;
  const divisor = scaled ? Math.sqrt(width) : 1;
  const weigh = (by: number, masking: Mask): Matrix => weightsOf(logitsOf(scores, by, masking));
  const logits = logitsOf(scores, divisor, mask);
  const isMasked = mask !== 'none';
  const zeroed = (matrix: Matrix): Matrix => masked(matrix, mask);
  const slips = (): Slip[] => [
    scaled && [weigh(1, mask), 'You left out the scaling. Divide the scores by $√d_k$ before softmax.'],
    isMasked && [
      weigh(divisor, 'none'),
      `You forgot the mask. No token may attend to a ${mask === 'causal' ? 'later one' : 'hidden key'}, so those weights are 0.`,
    ],
    [
      transpose(transpose(logits).map(softmax)),
      'You took softmax down each column. It goes along each row, so that one query’s weights add up to 1.',
    ],
    isSquare(scores) && [
      transpose(weightsOf(logits)),
      'Your weights are transposed. Each query has a row, and it is the rows that add up to 1.',
    ],
    scaled && [weigh(width, mask), 'You divided by $d_k$. The scaling is by its square root.'],
    scaled &&
      modelWidth !== width && [
        weigh(Math.sqrt(modelWidth), mask),
        'You divided by $√d_model$, the dimension of a token. The scaling is by $√d_k$, the dimension of a query or a key.',
      ],
    !scaled && [
      weigh(Math.sqrt(width), mask),
      'You scaled the scores, and here they go into softmax as they are.',
    ],
    scaled && isMasked && [weigh(1, 'none'), 'You left out both the scaling by $√d_k$ and the mask.'],
    isMasked && [
      zeroed(weigh(divisor, 'none')),
      'You masked after softmax, so the rows no longer add up to 1. The mask comes first.',
    ],
    isMasked && [
      zeroed(logits).map(softmax),
      'You masked with 0, and $e^0$ is 1, so the hidden keys still get some weight. A masked score is −∞.',
    ],
    [
      zeroed(scores).map((row) => scale(row, 1 / sum(row))),
      'You divided each score by its row’s total. Softmax first raises $e$ to the power of each.',
    ],
  ];
  return { right: weightsOf(logits), slips };
}

function outputWays(weights: Matrix, v: Matrix): Ways {
  const slips = (): Slip[] => [
    isSquare(weights) && [
      multiply(transpose(weights), v),
      'You read the weights down a column (a transpose). A token’s output uses its own row of weights.',
    ],
    isSquare(v) && [
      multiply(weights, transpose(v)),
      'You summed the columns of $V$ (a transpose). Each token’s value is a row.',
    ],
    [
      multiply(
        weights.map((row) => row.map(() => 1 / row.length)),
        v,
      ),
      'That is the plain average of the values. Each counts by its weight.',
    ],
    [
      weights.map((row) => v[row.indexOf(Math.max(...row))]),
      'You took only the value with the largest weight. The output is a weighted sum of all the values.',
    ],
  ];
  return { right: multiply(weights, v), slips };
}

function projectedWays(output: Matrix, { outputProjection, heads = 1 }: Head): Ways {
  if (!outputProjection) throw new RangeError('There is no output projection.');
  const { map, bias } = outputProjection;
  const parts = split(output, heads);
  const slips = (): Slip[] => [
    isSquare(map) && [
      project(output, transpose(map), bias),
      'You used the transpose of $W_O$: its rows and columns are exchanged.',
    ],
    bias !== undefined && [
      project(output, map),
      'You left out the bias. It is added to every row of the result.',
    ],
    heads > 1 && [
      project(concatenate(parts.toReversed()), map, bias),
      'You concatenated the heads in the wrong order. Head 1 comes first.',
    ],
    heads > 1 && [
      project(parts[0], map.slice(0, parts[0][0].length), bias),
      'That is only the term of head 1. Each head adds its own term, through its own rows of $W_O$.',
    ],
    isSquare(map) && [output, 'That is the output before the projection. Multiply it by $W_O$.'],
  ];
  return { right: project(output, map, bias), slips };
}

/** One step in every head. A mistake is made in all the heads alike. */
function inEachHead(step: 'scores' | 'weights' | 'output', head: Head, inputs: readonly Matrix[]): Ways {
  const { heads = 1 } = head;
  const stacked = (matrix: Matrix): Matrix[] => split(transpose(matrix), heads).map(transpose);
  const [first, second] = inputs.map((matrix, at) =>
    step === 'scores' || at === 1 ? split(matrix, heads) : stacked(matrix),
  );
  const all = first.map((own, at) => {
    if (step === 'scores') return scoresWays(own, second[at], head);
    return step === 'weights' ? weightsWays(own, head) : outputWays(own, second[at]);
  });
  const combined = (parts: Matrix[]): Matrix => (step === 'output' ? concatenate(parts) : parts.flat());
  function slips(): Slip[] {
    const each = all.map((ways) => ways.slips().filter((slip) => slip !== false));
    return each[0].map(([, message], index) => [combined(each.map((own) => own[index][0])), message]);
  }
  return { right: combined(all.map(({ right }) => right)), slips };
}

function waysOf(step: HeadStep, head: Head, inputs: readonly Matrix[]): Ways {
  if (step === 'projected') return projectedWays(inputs[0], head);
  if (step === 'scores' || step === 'weights' || step === 'output') return inEachHead(step, head, inputs);
  const given = head.given?.[step];
  if (given) return { right: given, slips: () => [] };
  if (!head.projections) throw new RangeError(`There are no tokens to find ${step} from.`);
  return projectionWays(step, head.projections);
}

/** A step's result, from what is known. `between` is applied to each result that is found on the way. */
export function workOut(
  step: HeadStep,
  head: Head,
  known: KnownSteps,
  between = (found: Matrix) => found,
): Matrix {
  const inputs = NEEDS[step].map((need) => known[need] ?? between(workOut(need, head, known, between)));
  return waysOf(step, head, inputs).right;
}

/** Every step that has to be done to reach this one from those that are known, in order, ending with it. */
export function stepsTo(step: HeadStep, isKnown: (step: HeadStep) => boolean): HeadStep[] {
  return [...NEEDS[step].flatMap((need) => (isKnown(need) ? [] : stepsTo(need, isKnown))), step];
}

export function roundedTo(matrix: Matrix, places: number): Matrix {
  return matrix.map((row) => row.map((entry) => Number(entry.toFixed(places))));
}

/** The same as `workOut`, for one who rounds each result before going on. */
export function workOutRounding(step: HeadStep, head: Head, known: KnownSteps, places: number): Matrix {
  return workOut(step, head, known, (found) => roundedTo(found, places));
}

/** What a step comes to after one usual mistake, in it or in a step on the way. Its own mistakes come first. */
export function mistakesOf(step: HeadStep, head: Head, known: KnownSteps): NumbersMistake[] {
  return stepsTo(step, (need) => need in known)
    .reverse()
    .flatMap((source) => {
      const inputs = NEEDS[source].map((need) => known[need] ?? workOut(need, head, known));
      const slips = waysOf(source, head, inputs).slips();
      return slips
        .filter((slip) => slip !== false)
        .map(([result, message]) => ({
          answer: source === step ? result : workOut(step, head, { ...known, [source]: result }),
          message,
        }));
    })
    .filter(({ answer }) => answer.flat().every(Number.isFinite));
}
