// For each kind of exercise: how to grade it, an answer that should pass, and the answers that it lists as mistakes.
import { ROLES } from '@/lib/attention/head';
import { gradeAtOnce } from '@/lib/exercises/grade';
import { markedFields } from '@/lib/exercises/kinds/cells';
import { codeOf, givenCode, gradeCode } from '@/lib/exercises/kinds/code';
import { learnedBoxes, productField, tensorsOf } from '@/lib/exercises/kinds/diagram';
import { lossQuestion } from '@/lib/exercises/kinds/identity';
import { askedTensors } from '@/lib/exercises/kinds/shape';
import { fieldIn } from '@/lib/exercises/kinds/steps';
import { checkProjection } from '@/lib/exercises/ladder/checklist';
import { checkStep } from '@/lib/exercises/ladder/laterSteps';
import { loadTask } from '@/lib/exercises/ladder/task';
import { codeWordsOf } from '@/lib/exercises/ladder/wording';
import { cellField } from '@/lib/exercises/verdict';
import { readExpression } from '@/lib/numbers/expression';

/** A verdict, with the `message` that the reader sees. */
export const worded = (verdict) => ({ ...verdict, message: verdict.findings.map(codeWordsOf).join('\n') });

export function cellsOf(matrix) {
  return Object.fromEntries(
    matrix.flatMap((entries, row) => entries.map((entry, column) => [cellField(row, column), String(entry)])),
  );
}

const ticked = (fields) => Object.fromEntries(fields.map((field) => [field, 'yes']));

const rightChoices = (questions) =>
  Object.fromEntries(questions.map(({ field, options }) => [field, options.find(({ fault }) => !fault).id]));

const wrongChoices = (questions) =>
  questions.flatMap(({ field, options }) =>
    options
      .filter(({ fault }) => fault)
      .map(({ id, fault }) => ({ change: { [field]: id }, message: fault })),
  );

const rightShapes = (tensors) => Object.fromEntries(tensors.map(({ field, shape }) => [field, `(${shape})`]));

const wrongShapes = (tensors) =>
  tensors.flatMap(({ field, mistakes = [] }) =>
    mistakes.map(({ shape, message }) => ({ change: { [field]: shape }, message })),
  );

/** From the mathematics, not from the grader: W_Q and W_K move the weights, W_V the values, and each the output. */
const IDENTITY_OUTCOMES = {
  q: { weights: 'changes', v: 'stays', output: 'changes' },
  k: { weights: 'changes', v: 'stays', output: 'changes' },
  v: { weights: 'stays', v: 'changes', output: 'changes' },
};

const CODE_MISTAKES = {
  projection: ['-1', '1', 'Cut the last axis'],
  attention: ['q.shape[1]', 'dModel', 'd_model'],
  mask: ['-Infinity', '0', 'masked with 0'],
  split: ['.transpose([0, 2, 1, 3])', '', 'exchange the two middle axes'],
  concatenate: ['.add(bo)', '', 'bias is missing'],
};

const CASES = {
  // lib/exercises/ladder/checklist.test.ts has many more ways of being right and wrong.
  code: (exercise) => {
    const code = givenCode(exercise);
    const [from, to, message] = CODE_MISTAKES[exercise.step];
    let task;
    return {
      async grade(answer) {
        const [{ execute, executeAll }, { openStarterModel }] = await Promise.all([
          import('@/lib/exercises/ladder/execute'),
          import('@/scripts/weights/starter-model'),
        ]);
        if (exercise.step !== 'projection')
          return worded(
            gradeCode(exercise, await checkStep(exercise.step, codeOf(exercise, answer), executeAll)),
          );
        task ??= await loadTask(openStarterModel().ask);
        const run = (given) => execute(codeOf(exercise, answer), given);
        return worded(gradeCode(exercise, await checkProjection(task, run)));
      },
      solution: { code },
      mistakes: [{ change: { code: code.replace(from, to) }, message }],
    };
  },
  steps(exercise) {
    const cellsIn = (step, matrix) =>
      Object.fromEntries(Object.entries(cellsOf(matrix)).map(([cell, text]) => [fieldIn(step, cell), text]));
    return {
      solution: Object.assign({}, ...exercise.steps.map((step) => cellsIn(step, step.answer))),
      mistakes: exercise.steps.flatMap((step) =>
        step.mistakes.map(({ answer, message }) => ({ change: cellsIn(step, answer), message })),
      ),
    };
  },
  numbers: (exercise) => ({
    solution: cellsOf(exercise.answer),
    mistakes: exercise.mistakes.map(({ answer, message }) => ({ change: cellsOf(answer), message })),
  }),
  shape: (exercise) => ({
    solution: rightShapes(askedTensors(exercise)),
    mistakes: wrongShapes(askedTensors(exercise)),
  }),
  cells: (exercise) => {
    const cleared = Object.fromEntries(markedFields(exercise.answer).map((field) => [field, '']));
    return {
      solution: ticked(markedFields(exercise.answer)),
      mistakes: exercise.mistakes.map(({ answer, message }) => ({
        change: { ...cleared, ...ticked(markedFields(answer)) },
        status: markedFields(answer).every((field) => field in cleared) ? 'unfinished' : 'wrong',
        message,
      })),
    };
  },
  choice: (exercise) => ({
    solution: rightChoices(exercise.questions),
    mistakes: wrongChoices(exercise.questions),
  }),
  words: (exercise) => ({
    solution: { words: exercise.solution[0] },
    passes: 'compare',
    mistakes: [],
  }),
  identity: (exercise) => {
    const losses = ROLES.map((role) => lossQuestion(exercise, role));
    const predictions = ROLES.flatMap((role) =>
      Object.entries(IDENTITY_OUTCOMES[role]).map(([outcome, truth]) => ({
        field: `${role}-${outcome}`,
        truth,
        message: exercise.rounds[role].surprises[outcome],
      })),
    );
    return {
      solution: {
        ...Object.fromEntries(predictions.map(({ field, truth }) => [field, truth])),
        ...ticked(ROLES.map((role) => `${role}-swapped`)),
        ...rightChoices(losses),
      },
      mistakes: [
        ...wrongChoices(losses),
        ...predictions.map(({ field, truth, message }) => ({
          change: { [field]: truth === 'stays' ? 'changes' : 'stays' },
          message,
        })),
      ],
    };
  },
  diagram: (exercise) => {
    const learned = learnedBoxes(exercise);
    const others = exercise.drawing.boxes.filter(({ equation }) => !equation);
    return {
      solution: {
        ...ticked(learned.map(({ id }) => id)),
        ...Object.fromEntries(
          learned.map((box) => [productField(box), `${box.equation.input} ${box.equation.matrix}`]),
        ),
        ...rightShapes(learned.flatMap(tensorsOf)),
      },
      mistakes: [
        ...others.map(({ id, note }) => ({ change: ticked([id]), message: note })),
        ...learned.map((box) => ({
          change: { [productField(box)]: `A ${box.equation.matrix}` },
          message: box.equation.wrongInput,
        })),
        ...wrongShapes(learned.flatMap(tensorsOf)),
      ],
    };
  },
};

/** Each mistake is a `change` to the solution, and the `message` that it should get. `grade` may return a promise. */
export function casesOf(exercise) {
  const grade = (answer) => worded(gradeAtOnce(exercise, answer, readExpression));
  return { passes: 'correct', grade, ...CASES[exercise.kind](exercise) };
}
