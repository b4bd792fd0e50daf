// The ways of filling in the notebook that `npm run samples` tries, and what each must make it say.
import { BLANK, type Filling, SOLVED, codeOf, notebookWith } from '../../content/notebook/notebook';

export interface NotebookCase {
  name: string;
  code: string;
  /** How many of the checks pass. */
  passes: number;
  /** Part of the error that stops it. */
  error?: string;
}

const PRODUCT = '(x @ weight.T + bias)';
const BIASES = 'torch.cat([b_q, b_k, b_v])';
const SCORES = 'q @ k.mT';
const attending = (weights: string): string => `weights = ${weights}; return weights @ v, weights`;

/** A step, a mistake, its code, and part of what the check says. */
const MISTAKES: [number, string, string, string][] = [
  [1, 'a transposed weight', 'return x @ weight + bias', 'wrong way round'],
  [1, 'the weight first', 'return weight @ x + bias', 'weight @ x is for column vectors'],
  [1, 'no bias', 'return x @ weight.T', 'bias is missing'],
  [1, 'the bias subtracted', 'return x @ weight.T - bias', 'other values'],
  [1, 'no return', PRODUCT, 'returns nothing'],
  [2, 'the wrong axis', `return torch.cat([w_q, w_k, w_v], 1), ${BIASES}`, 'axis of the outputs'],
  [2, 'transposed weights', `return torch.cat([w_q, w_k, w_v], 1).T, ${BIASES}`, 'wrong way round'],
  [2, 'the wrong order', `return torch.cat([w_k, w_q, w_v]), ${BIASES}`, 'weights is K, Q, V'],
  [2, 'a weight used twice', `return torch.cat([w_q, w_q, w_v]), ${BIASES}`, 'other values'],
  [3, 'a transposed weight', 'return (x @ weight + bias).chunk(3, -1)', 'wrong way round'],
  [3, 'no bias', 'return (x @ weight.T).chunk(3, -1)', 'bias is missing'],
  [3, 'the first axis split', `q, k, v = ${PRODUCT}.split(768)`, 'Split the last axis'],
  [3, 'the tokens split', `return ${PRODUCT}.chunk(3, 1)`, 'Split the last axis'],
  [3, 'parts of size 3', `q, k, v = ${PRODUCT}.split(3, -1)`, 'size of a part'],
  [3, 'the wrong order', `q, v, k = ${PRODUCT}.chunk(3, -1); return q, k, v`, 'results is Q, V, K'],
  [3, 'interleaved parts', `return ${PRODUCT}.unflatten(-1, (-1, 3)).unbind(-1)`, 'whole first third'],
  [3, 'a fixed width', `return ${PRODUCT}.split(768, -1)`, 'not at 2'],
  [4, 'softmax on the wrong axis', attending(`(${SCORES} / 2).softmax(-2)`), 'wrong axis'],
  [4, 'no scaling', attending(`(${SCORES}).softmax(-1)`), 'scaling is missing'],
  [4, 'the wrong d', attending(`(${SCORES} / v.shape[-1] ** 0.5).softmax(-1)`), 'used d_v'],
  [4, 'no transpose', attending('(q @ k).softmax(-1)'), 'last two axes'],
  [5, 'no mask', attending(`(${SCORES} / 2).softmax(-1)`), 'mask is missing'],
  [5, 'the mask after softmax', attending(`(${SCORES} / 2).softmax(-1).tril()`), 'after softmax'],
  [5, 'a mask of zeros', attending(`(${SCORES} / 2).tril().softmax(-1)`), 'masked with 0'],
  [6, 'no transpose', 'return x.reshape(len(x), h, x.shape[1], -1)', 'without the transpose'],
  [7, 'no transpose', 'return heads.reshape(2, 5, 12) @ weight.T + bias', 'without the transpose'],
  [7, 'a transposed weight', 'return heads.transpose(1, 2).flatten(2) @ weight + bias', 'wrong way round'],
];

/** The other steps are solved, so that only this one can be what fails. */
function failing(step: number, what: string, fill: Filling, error: string): NotebookCase {
  const notebook = notebookWith((solution, at) => (at === step ? fill : SOLVED)(solution, at));
  return { name: `fails at step ${step} with ${what}`, code: codeOf(notebook), passes: step - 1, error };
}

export const TRIALS: NotebookCase[] = [
  { name: 'passes with its solution', code: codeOf(notebookWith(SOLVED)), passes: 7 },
  ...[1, 2, 3, 4, 5, 6, 7].map((step) => failing(step, 'its blank', BLANK, `Step ${step} is still blank`)),
  ...MISTAKES.map(([step, what, code, error]) => failing(step, what, () => `    ${code}\n`, error)),
];
