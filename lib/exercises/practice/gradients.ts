// Practice in backpropagation. As in generate.ts, the draws and their order must not change.
import { matrixMarkup } from '../markup';
import { gradientTask, stepTask, twoMapsTask } from '../tasks/gradients';
import { type Generator, drawMatrix, written } from './draw';

export const drawGradient: Generator = (random, level) => {
  const [x, other] = drawMatrix(random, [2, 2], level === 1 ? 1 : -3, 3);
  const w = drawMatrix(random, [2, 2], -2, 2);
  const rate = random.pick([0.1, 0.5]);
  const { task, mistakes, prompt } = {
    1: {
      task: gradientTask(x, w, other),
      mistakes: 4,
      prompt:
        'The output is $y = x W$, and the loss is half its squared distance from the target. Find the gradient of $W$.',
    },
    2: {
      task: stepTask(x, w, other, rate),
      mistakes: 4,
      prompt: `The output $y = x W$ has the error $δ$. Find $W$ after one step of gradient descent, with a learning rate of ${rate}.`,
    },
    3: {
      task: twoMapsTask(x, w, other),
      mistakes: 3,
      prompt: 'The output $y = x A B$ has the error $δ$. Find the gradient of $A$.',
    },
  }[level];
  const isTooLarge = task.answer.flat().some((entry) => Math.abs(entry) > 12);
  if (task.mistakes.length < mistakes || isTooLarge || [...x, ...other].includes(0)) return undefined;
  const givens = task.equation.filter((term) => typeof term !== 'string').filter(({ matrix }) => matrix);
  return {
    ...task,
    prompt,
    statement: `Take ${written(givens)}. ${prompt}`,
    answerText: `$${matrixMarkup(task.answer)}$`,
    insight: 'The gradient of a map is the outer product of its input and the error at its output.',
  };
};
