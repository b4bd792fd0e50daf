// A link promises the same problem for ever, so the draws here, and their order, must not change.
import { askedTensors } from '../kinds/shape';
import { inNumbers } from '../shapes';
import { attentionTask, fusedTask, projectionTask } from '../tasks/tensors';
import { drawMask, drawScores, drawSoftmax, drawWeightedSum } from './attention';
import { drawCache, drawOperations, drawParameters } from './counting';
import { type Generator, type Problem, problemFrom } from './draw';
import { drawGradient } from './gradients';
import { drawHead, drawRope, drawTwoHeads } from './heads';
import { drawApplication, drawComposition } from './maps';
import type { PracticeKind, ProblemKey } from './problem';

const drawShapes: Generator = (random, level) => {
  const [B, T, S] = [random.integer(2, 8), random.integer(3, 20), random.integer(3, 20)];
  const [d_k, d_v, h] = [
    random.pick([8, 16, 32, 64]),
    random.pick([16, 24, 32, 48]),
    random.pick([2, 4, 6, 8, 12]),
  ];
  const d_model = h * d_k;
  const { task, prompt } = {
    1: {
      task: projectionTask({ B, T, d_model, d_k }),
      prompt: `A batch holds ${B} sentences of ${T} tokens, each a row of ${d_model} numbers. A query has ${d_k}. Give the shapes of $W_Q$ and of $Q = X W_Q$.`,
    },
    2: {
      task: attentionTask({ B, T, S, d_k, d_v }),
      prompt: `In each of ${B} examples, ${T} queries attend to ${S} keys. Queries and keys have ${d_k} numbers, and values ${d_v}. Give the shapes of the scores and of the output.`,
    },
    3: {
      task: fusedTask({ B, T, d_model, h, d_k }),
      prompt: `$X$ is (${B}, ${T}, ${d_model}). One matrix $W$ fuses $W_Q$, $W_K$ and $W_V$, each square, for ${h} heads. Give the shapes of $W$, of $Y = X W$, of $Q$, and of one head’s part of $Q$.`,
    },
  }[level];
  const sizes = Object.values(task.sizes);
  if (new Set(sizes).size < sizes.length) return undefined;
  const answers = askedTensors(task).map(({ name, shape }) => `$${name}$: ${inNumbers(shape, task.sizes)}`);
  return {
    ...task,
    prompt,
    statement: prompt,
    answerText: answers.join('; '),
    insight: 'A product sums over the axis that its two factors share, and keeps the other axes.',
  };
};

const GENERATORS: Record<PracticeKind, Generator> = {
  compose: drawComposition,
  apply: drawApplication,
  shape: drawShapes,
  scores: drawScores,
  softmax: drawSoftmax,
  mask: drawMask,
  mix: drawWeightedSum,
  head: drawHead,
  heads: drawTwoHeads,
  rope: drawRope,
  parameters: drawParameters,
  operations: drawOperations,
  cache: drawCache,
  gradient: drawGradient,
};

export function generateProblem(key: ProblemKey): Problem {
  return problemFrom(GENERATORS[key.kind], key);
}
