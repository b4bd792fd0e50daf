// How each step of a head is named, asked for and explained, in practice and in an assignment alike.
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { matrixMarkup, matrixName } from '../markup';
import { type Head, type HeadStep, MASKED_TOO_EARLY } from './headSteps';

interface StepWords {
  title: string;
  /** Its name in maths. */
  symbol: string;
  hint: string;
  /** Follows the report of one wrong cell. */
  slip: string;
  insight: string;
}

function projectionWords(role: Role, title: string): StepWords {
  const name = ROLE_NAMES[role].toLowerCase();
  return {
    title,
    symbol: role.toUpperCase(),
    hint: `Take one token at a time. Each entry of its ${name} is one dot product with a line of $${matrixName(role)}$.`,
    slip: `It is entry {column} of the ${name} of token {row}.`,
    insight: `One map gives every token its ${name}.`,
  };
}

export const STEP_WORDS: Record<HeadStep, StepWords> = {
  q: projectionWords('q', 'Queries'),
  k: projectionWords('k', 'Keys'),
  v: projectionWords('v', 'Values'),
  scores: {
    title: 'Scores',
    symbol: 'scores',
    hint: 'For each cell, take that row’s query and that column’s key. Multiply them entry by entry, and add up.',
    slip: 'It pairs query {row} with key {column}.',
    insight: 'A score is large where a key lies far in its query’s direction.',
  },
  weights: {
    title: 'Weights',
    symbol: 'weights',
    hint: 'Take one row at a time. Raise $e$ to the power of each entry, and divide by the total of those powers.',
    slip: 'It is one power of $e$, over the total of the powers in row {row}.',
    insight: 'Each row adds up to 1: it holds the attention weights of one token.',
  },
  output: {
    title: 'Output',
    symbol: 'output',
    hint: 'Take one row of weights. Scale each value by its weight, and add them up.',
    slip: 'It pairs row {row} of the weights with column {column} of $V$.',
    insight: 'Each output is a weighted average of the values, so it lies among them.',
  },
  projected: {
    title: 'Projected output',
    symbol: 'result',
    hint: 'Take one token’s whole output, with all heads side by side. Each entry of its result is one dot product with a line of $W_O$.',
    slip: 'It is entry {column} of the result for token {row}.',
    insight: 'The output projection adds up one term from each head.',
  },
};

const SCORES_RULE = 'The scores are $Q K^T$, with a row for each query, before any scaling or mask.';
const OUTPUT_RULE = 'Each token’s output is the sum of the values, each multiplied by its attention weight.';

const MASK_RULES = {
  none: '',
  causal: ' The mask is causal: no token attends to a later one, so the weights above the diagonal are zero.',
};

function weightsRule({ width, scaled, mask }: Head): string {
  const working = scaled
    ? `divide the scores by $√d_k$, where $d_k$ = ${width}, and then take softmax`
    : 'take the softmax of the scores, with no scaling';
  const masking =
    typeof mask === 'string'
      ? MASK_RULES[mask]
      : ` The mask is $${matrixMarkup(mask)}$. Where it has a 0, the row’s query may not attend to the column’s key, so that weight is zero.`;
  return `For the weights, ${working}.${masking}`;
}

export function attentionRule(step: Exclude<HeadStep, Role>, head: Head): string {
  const { heads = 1, outputProjection } = head;
  const ifSeveral = (text: string): string => (heads > 1 ? text : '');
  return {
    scores:
      ifSeveral(
        `There are ${heads} heads. Cut the columns of $Q$, $K$ and $V$ into ${heads} equal parts, one for each head, in order. Each head has its own scores. `,
      ) + SCORES_RULE,
    weights: weightsRule(head),
    output: OUTPUT_RULE + ifSeveral(' Concatenate the outputs of the heads.'),
    projected: `The result is the output times $W_O$${outputProjection?.bias ? ', plus $b_O$' : ''}.`,
  }[step];
}

/** A mask's −∞ belongs between the scores and the weights, and in neither table. */
export function onMinusInfinity(step: HeadStep, { mask }: Head): string | undefined {
  if (mask === 'none') return undefined;
  if (step === 'scores') return MASKED_TOO_EARLY;
  return step === 'weights' ? 'A masked score is −∞, and softmax turns that into a weight of 0.' : undefined;
}

/** The labels of the rows of a table of scores or weights, which has the heads one below another. */
export function stackedLabels(tokens: readonly string[], heads = 1): string[] {
  return range(heads).flatMap((head) =>
    tokens.map((token) => (heads > 1 ? `head ${head + 1}, ${token}` : token)),
  );
}
