// Practice in counting parameters, operations and bytes. As in generate.ts, the draws and their order must not change.
import { formatCount } from '@/lib/numbers/format';
import type { Random } from '@/lib/site/random';
import { tellable } from '../tasks/task';
import type { Drawn, Generator } from './draw';

interface Count {
  question: string;
  answer: number;
  /** The formula, and the same with numbers. */
  working: string;
  hint: string;
  mistakes: readonly (readonly [count: number, message: string])[];
}

/** `undefined` if one of the mistakes gives the right answer, or the answer of another. */
function problem(unit: string, insight: string, count: Count): Drawn | undefined {
  const answer = [[count.answer]];
  const mistakes = tellable(
    answer,
    count.mistakes.map(([wrong, message]) => ({ answer: [[wrong]], message })),
  );
  if (mistakes.length < count.mistakes.length) return undefined;
  return {
    kind: 'numbers',
    equation: [{ name: unit }],
    ...{ answer, mistakes, insight },
    prompt: `${count.question} You may type a formula, such as \`2*64^2\`.`,
    statement: count.question,
    answerText: formatCount(count.answer),
    hints: [count.hint],
    solution: [`${count.working} = ${formatCount(count.answer)}.`],
  };
}

function drawSizes(random: Random): Record<'h' | 'dk' | 'd' | 'layers' | 'tokens', number> {
  const [h, dk] = [random.pick([2, 4, 8, 12]), random.pick([10, 16, 32, 64])];
  return { h, dk, d: h * dk, layers: random.pick([3, 6, 10, 12]), tokens: random.pick([50, 100, 200, 1000]) };
}

export const drawParameters: Generator = (random, level) => {
  const { h, d, layers } = drawSizes(random);
  const [square, vocabulary] = [d * d, 1000 * random.integer(2, 50)];
  const sizes = `$d_model$ = ${d} and ${h} heads`;
  const counts: Record<typeof level, Count> = {
    1: {
      question: `A layer of multi-head attention has ${sizes}. How many weights does it have, without biases?`,
      answer: 4 * square,
      working: `There are four square matrices: 4 · ${d} · ${d}`,
      hint: 'With all heads together, each matrix is $d_model$ × $d_model$. How many matrices are there?',
      mistakes: [
        [3 * square, 'You left out the output projection, $W_O$.'],
        [4 * h * square, 'The heads divide each matrix among them, so more heads add no parameters.'],
        [(4 * square) / h, 'That is the count for one head.'],
      ],
    },
    2: {
      question: `A transformer block has ${sizes}, and its MLP has ${4 * d} hidden units. How many parameters does it have, with all biases and both layer norms?`,
      answer: 12 * square + 13 * d,
      working: `With $d$ = ${d}, the matrices have $12 d^2$ weights, the biases $9 d$ and the layer norms $4 d$. So 12 · ${d} · ${d} + 13 · ${d}`,
      hint: 'Each linear layer has one bias for each output. Each layer norm has a scale and a shift for each entry.',
      mistakes: [
        [12 * square, 'Those are only the matrices. Add the biases and the layer norms.'],
        [12 * square + 9 * d, 'You left out the two layer norms.'],
        [12 * square + 11 * d, 'A block has two layer norms, and each has both a scale and a shift.'],
      ],
    },
    3: {
      question: `A decoder has ${layers} blocks with ${sizes}, MLPs of ${4 * d} hidden units, and a vocabulary of ${formatCount(vocabulary)} tokens. It uses RoPE and weight tying. How many weights does it have, without biases and layer norms?`,
      answer: 12 * layers * square + vocabulary * d,
      working: `Each block has $12 d^2$ weights, and there is one table of embeddings: ${layers} · 12 · ${d} · ${d} + ${vocabulary} · ${d}`,
      hint: 'RoPE has no parameters. With weight tying, the unembedding is the table of embeddings again.',
      mistakes: [
        [12 * layers * square, 'You left out the table of embeddings.'],
        [
          12 * layers * square + 2 * vocabulary * d,
          'With weight tying, the unembedding has no weights of its own.',
        ],
        [4 * layers * square + vocabulary * d, 'You left out the MLPs.'],
      ],
    },
  };
  return problem(
    'parameters',
    'Neither the number of heads nor the sequence length changes the count.',
    counts[level],
  );
};

export const drawOperations: Generator = (random, level) => {
  const { h, d, tokens } = drawSizes(random);
  const [projection, pairs] = [tokens * d * d, tokens * tokens * d];
  const setting = `Self-attention with $d_model$ = ${d} and ${h} heads receives ${tokens} tokens, with no mask.`;
  const hint = 'Multiplying an (a × b) matrix by a (b × c) matrix takes a · b · c multiplications.';
  const counts: Record<typeof level, Omit<Count, 'hint'>> = {
    1: {
      question: `${setting} How many multiplications does $Q = X W_Q$ take, for all heads together?`,
      answer: projection,
      working: `$T d^2$ = ${tokens} · ${d} · ${d}`,
      mistakes: [
        [
          tokens * d,
          'That is the number of entries of $Q$. Each entry is a dot product with $d_model$ terms.',
        ],
        [d * d, 'That is the count for one token.'],
        [2 * projection, 'You counted the additions too.'],
      ],
    },
    2: {
      question: `${setting} How many multiplications do the scores $Q K^T$ take, for all heads together?`,
      answer: pairs,
      working: `Each head takes $T^2 d_k$. So ${h} · ${tokens} · ${tokens} · ${d / h}`,
      mistakes: [
        [h * tokens * tokens, 'That is the number of scores. Each score is a dot product with $d_k$ terms.'],
        [pairs / h, 'That is the count for one head.'],
        [h * pairs, 'A dot product in one head has $d_k$ terms, and not $d_model$.'],
      ],
    },
    3: {
      question: `${setting} How many multiplications do all its matrix products take, from $X$ to the result of $W_O$?`,
      answer: 4 * projection + 2 * pairs,
      working: `$4 T d^2 + 2 T^2 d$ = 4 · ${projection} + 2 · ${pairs}`,
      mistakes: [
        [
          4 * projection + pairs,
          'The weighted sums cost as much as the scores do. You counted only one of the two.',
        ],
        [3 * projection + 2 * pairs, 'You left out the output projection, $W_O$.'],
        [2 * pairs, 'You left out the four projections.'],
      ],
    },
  };
  const insight = 'The projections grow with the sequence length, and the scores grow with its square.';
  return problem('multiplications', insight, { ...counts[level], hint });
};

export const drawCache: Generator = (random, level) => {
  const { h, dk, layers, tokens } = drawSizes(random);
  const keyHeads = level === 3 ? random.pick([1, 2]) : h;
  const [length, bytes] = level === 1 ? [1, 1] : [tokens, 2];
  const answer = 2 * layers * keyHeads * dk * length * bytes;
  const heads =
    level === 3
      ? `${h} query heads and ${keyHeads} key-value ${keyHeads === 1 ? 'head' : 'heads'}`
      : `${h} heads`;
  const asked =
    level === 1
      ? 'How many numbers does its KV cache hold for one token?'
      : `How many bytes does its KV cache need for ${tokens} tokens, if each number has 16 bits?`;
  return problem(
    level === 1 ? 'numbers' : 'bytes',
    'The cache grows with the sequence length, and with the number of key-value heads.',
    {
      question: `A decoder has ${layers} layers. Each has ${heads}, of dimension ${dk}. ${asked}`,
      answer,
      working: `2 · ${layers} layers · ${keyHeads} · ${dk}${level === 1 ? '' : ` · ${tokens} tokens · 2 bytes`}`,
      hint: 'For each token, every key-value head of every layer stores one key and one value.',
      mistakes: [
        [
          answer / 2,
          `That is half. There is both a key and a value${level === 1 ? '' : ', and 16 bits are 2 bytes'}.`,
        ],
        [answer / layers, 'That is one layer. Each layer has its own keys and values.'],
        level === 3
          ? [(answer * h) / keyHeads, 'Heads that share their keys and values store them only once.']
          : [1.5 * answer, 'You counted the queries, which are not cached.'],
      ],
    },
  );
};
