// Backpropagation by hand, on rows. δ is the gradient of a result.
import { mapRow } from '@/lib/attention/rows';
import { type Matrix, type Vector, apply, dot, scale, transpose } from '@/lib/linalg/matrix';
import { formatNumber, formatProducts, formatVector } from '@/lib/numbers/format';
import { outerProduct, softmaxBackward } from '@/lib/training/backward';
import { stepped } from '@/lib/training/descent';
import { fitOf } from '@/lib/training/oneMap';
import type { Named } from '../figures';
import type { NumbersMistake } from '../kinds/numbers';
import { matrixMarkup } from '../markup';
import { type Worked, tellable } from './task';

const TRANSPOSED =
  'That is the outer product in the wrong order. Each row belongs to one entry of the input, and is a multiple of the error.';

function task(
  equation: readonly (Named | string)[],
  answer: Matrix,
  mistakes: readonly NumbersMistake[],
): Omit<Worked, 'hints' | 'solution'> {
  return { kind: 'numbers', convention: 'row', equation, answer, mistakes: tellable(answer, mistakes) };
}

const row = (name: string, vector: Vector): Named => ({ name, matrix: [vector] });

function outerWorking(x: Vector, error: Vector): string {
  const rows = x.map((entry, at) => `row ${at + 1} is ${formatNumber(entry)} times ${formatVector(error)}`);
  return `In the gradient, ${rows.join(', and ')}. That gives $${matrixMarkup(outerProduct(x, error))}$.`;
}

/** The gradient of W, for y = x W and the squared error. */
export function gradientTask(x: Vector, w: Matrix, target: Vector): Worked {
  const { y, error, gradient } = fitOf(x, w, target);
  return {
    ...task([row('x', x), { name: 'W', matrix: w }, row('target', target), { name: 'gradient' }], gradient, [
      { answer: transpose(gradient), message: TRANSPOSED },
      {
        answer: outerProduct(x, scale(error, -1)),
        message:
          'Every sign is reversed. The error is $y$ minus the target. The gradient points to a larger loss, and the step goes against it.',
      },
      {
        answer: outerProduct(x, y),
        message: 'You used the output $y$ in place of the error. Subtract the target first.',
      },
      {
        answer: fitOf(x, transpose(w), target).gradient,
        message:
          'You computed $W x$ with a column. Here $x$ is a row, so $y = x W$ is a weighted sum of the rows of $W$.',
      },
    ]),
    hints: [
      'First find $y = x W$. The error is $δ = y − target$.',
      'The gradient is $x^T δ$. Its first row is the first entry of $x$, times the error.',
    ],
    solution: [
      `The output is ${formatVector(y)}, so the error is ${formatVector(error)}.`,
      outerWorking(x, error),
    ],
  };
}

/** W after one step of gradient descent. */
export function stepTask(x: Vector, w: Matrix, error: Vector, rate: number): Worked {
  const gradient = outerProduct(x, error);
  const answer = stepped(w, gradient, rate);
  return {
    ...task([row('x', x), { name: 'W', matrix: w }, row('δ', error), { name: 'W_new' }], answer, [
      {
        answer: stepped(w, gradient, -rate),
        message: 'You added the gradient, which raises the loss. Gradient descent subtracts it.',
      },
      {
        answer: stepped(w, gradient, 1),
        message: `You subtracted the whole gradient. Multiply it by the learning rate, ${formatNumber(rate)}, first.`,
      },
      { answer: stepped(w, transpose(gradient), rate), message: TRANSPOSED },
      { answer: outerProduct(x, scale(error, -rate)), message: 'That is only the change. Add it to $W$.' },
    ]),
    hints: [
      'The gradient is the outer product $x^T δ$.',
      'Multiply the gradient by the learning rate, and subtract the result from $W$.',
    ],
    solution: [
      outerWorking(x, error),
      `Subtract ${formatNumber(rate)} times that from $W$, which leaves $${matrixMarkup(answer)}$.`,
    ],
  };
}

function backWorking(w: Matrix, error: Vector): string {
  const entries = w.map(
    (entries) => `${formatProducts(error, entries)} = ${formatNumber(dot(error, entries))}`,
  );
  return `Take the dot product of $δ$ with each row of the matrix: ${entries.join(', and ')}.`;
}

/** The gradient of x, for y = x W. W is square, so that the shapes do not give the transpose away. */
export function transposeTask(w: Matrix, error: Vector): Worked {
  const answer = apply(w, error);
  return {
    ...task(
      [{ name: 'W', matrix: w }, row('δ', error), { name: 'gradient' }],
      [answer],
      [
        {
          answer: [mapRow(error, w)],
          message:
            'That is $δ W$, which goes forwards through the map again. The error goes back through $W^T$.',
        },
        {
          answer: [scale(answer, -1)],
          message:
            'Every sign is reversed. That is the direction that lowers the loss, and the gradient is its opposite.',
        },
        { answer: [error], message: 'That is the gradient of $y$. It still has to go back through the map.' },
      ],
    ),
    hints: [
      'The first entry of $x$ adds the first row of $W$ to $y$. How much does that row point along $δ$?',
      'Compute $δ W^T$.',
    ],
    solution: [backWorking(w, error), `So the gradient of $x$ is ${formatVector(answer)}.`],
  };
}

/** The gradient of A, for y = x A B. */
export function twoMapsTask(x: Vector, b: Matrix, error: Vector): Worked {
  const middle = apply(b, error);
  return {
    ...task(
      [row('x', x), { name: 'B', matrix: b }, row('δ', error), { name: 'gradient' }],
      outerProduct(x, middle),
      [
        {
          answer: outerProduct(x, mapRow(error, b)),
          message: 'You sent the error through $B$. On the way back, it goes through $B^T$.',
        },
        {
          answer: outerProduct(x, error),
          message: '$δ$ is the error after $B$. Send it back through $B^T$ first.',
        },
        { answer: outerProduct(middle, x), message: TRANSPOSED },
      ],
    ),
    hints: ['The error at the output of $A$ is $δ B^T$.', 'Take the outer product of $x$ with that error.'],
    solution: [backWorking(b, error), outerWorking(x, middle)],
  };
}

/** The gradient of softmax's inputs. */
export function softmaxGradientTask(weights: Vector, gradient: Vector): Worked {
  const [mean, answer] = [dot(weights, gradient), softmaxBackward(weights, gradient)];
  const each = (entry: (weight: number, own: number) => number): Matrix => [
    weights.map((weight, at) => entry(weight, gradient[at])),
  ];
  const plainMean = gradient.reduce((total, entry) => total + entry) / gradient.length;
  return {
    ...task(
      [row('a', weights), row('g', gradient), { name: 'gradient' }],
      [answer],
      [
        {
          answer: each((weight, own) => weight * own),
          message: 'You did not subtract the weighted mean of $g$. The results must add up to 0.',
        },
        {
          answer: each((_, own) => own - mean),
          message: 'You subtracted the weighted mean. Now multiply each result by its attention weight.',
        },
        {
          answer: each((weight, own) => weight * (own - plainMean)),
          message: 'You subtracted the plain mean of $g$. The mean has to be weighted by $a$.',
        },
        {
          answer: each((weight, own) => weight * (1 - weight) * own),
          message:
            'That counts only the effect of each score on its own weight. A larger score also lowers all the other weights.',
        },
      ],
    ),
    hints: [
      'First find the weighted mean of $g$, which is the dot product of $a$ and $g$.',
      'Subtract that mean from each entry of $g$, and multiply the result by its attention weight.',
    ],
    solution: [
      `The weighted mean is ${formatProducts(weights, gradient)} = ${formatNumber(mean)}.`,
      `Subtracting it leaves ${formatVector(each((_, own) => own - mean)[0])}. Times the weights, that is ${formatVector(answer)}.`,
    ],
  };
}
