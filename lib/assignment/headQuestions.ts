// A scene as questions. Each is graded against the true working, and against the student's own answers before it.
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import type { Named } from '@/lib/exercises/figures';
import { type NumbersExercise, passes, roundingRule } from '@/lib/exercises/kinds/numbers';
import { literal, matrixName } from '@/lib/exercises/markup';
import {
  HEAD_STEPS,
  type Head,
  type HeadStep,
  type KnownSteps,
  NEEDS,
  mistakesOf,
  stepsTo,
  workOut,
  workOutRounding,
} from '@/lib/exercises/tasks/headSteps';
import { STEP_WORDS, attentionRule, onMinusInfinity, stackedLabels } from '@/lib/exercises/tasks/headWords';
import { cellField } from '@/lib/exercises/verdict';
import type { Matrix } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { formatNumber } from '@/lib/numbers/format';
import type { Reader } from '@/lib/numbers/reading';
import { dimensionOf } from '@/lib/scene/edits';
import { headResults, inputsOf, outputProjectionOf } from '@/lib/scene/results';
import { type Scene, isRole, isTokenKey, matrixAt, roleLabels, sourceOf, symbolOf } from '@/lib/scene/scene';
import { createMemory } from '@/lib/site/memory';
import type { Answers, Assignment } from './assignment';
import { isAttempt } from './followThrough';

const LABEL_LENGTH = 10;
/** More arrows than this crowd a plane. */
const MOST_DRAWN = 6;

function headOf(scene: Scene): Head {
  const { heads, scaled, mask } = scene;
  const [q, k, v] = ROLES.map((role) => inputsOf(scene, role));
  const source = scene.q ? { given: headResults(scene) } : { projections: { q, k, v } };
  return {
    ...source,
    heads,
    scaled,
    mask,
    width: dimensionOf(scene, 'q') / heads,
    outputProjection: outputProjectionOf(scene),
  };
}

function ruleOf(step: HeadStep, scene: Scene, head: Head): string {
  if (step === 'projected' && scene.conv === 'col')
    return `Each token’s output $o$ has the result $W_O o${scene.bo ? ' + b_O' : ''}$, which is its row of the table.`;
  if (!isRole(step)) return attentionRule(step, head);
  if (scene[step]) return '';
  const [result, source] = [step.toUpperCase(), symbolOf(sourceOf(scene, step))];
  const bias = scene[`b${step}`] ? ` + b_${result}` : '';
  const token = source.toLowerCase();
  return scene.conv === 'row'
    ? `The ${STEP_WORDS[step].title.toLowerCase()} are $${result} = ${source} ${matrixName(step)}${bias}$.`
    : `Each token $${token}$ has the ${ROLE_NAMES[step].toLowerCase()} $${step} = ${matrixName(step)} ${token}${bias}$, which is its row of $${result}$.`;
}

/** The scene's matrices that these steps use, exactly as the teacher wrote them. */
function givensOf(steps: readonly HeadStep[], scene: Scene): Named[] {
  const roles = steps.filter(isRole);
  const inputs = scene.q
    ? roles
    : [
        ...new Set(roles.map((role) => sourceOf(scene, role))),
        ...roles.flatMap((role) => [`w${role}`, `b${role}`] as const),
      ];
  const keys = [...inputs, ...(steps.includes('projected') ? (['wo', 'bo'] as const) : [])].filter(
    (key) => scene[key],
  );
  return keys.map((key) => ({
    name: symbolOf(key),
    matrix: gridValues(matrixAt(scene, key)),
    written: matrixAt(scene, key).map((row) => row.map(({ text }) => text.replaceAll('-', '−'))),
    note: isTokenKey(key) || isRole(key) ? 'one token per row' : undefined,
  }));
}

function shortLabels(scene: Scene, role: Role): string[] {
  return roleLabels(scene, role).map((label) => {
    const letters = [...label];
    return letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join('')}…` : label;
  });
}

function tableOf(step: HeadStep, scene: Scene, answer: Matrix): Pick<NumbersExercise, 'labels' | 'figure'> {
  const tokens = shortLabels(scene, isRole(step) ? step : 'q');
  const isOfPairs = step === 'scores' || step === 'weights';
  const columns = isOfPairs
    ? shortLabels(scene, 'k').map(literal)
    : answer[0].map((_, index) => `entry ${index + 1}`);
  const isDrawn = isRole(step) && columns.length === 2 && tokens.length <= MOST_DRAWN;
  return {
    labels: { rows: stackedLabels(tokens.map(literal), isOfPairs ? scene.heads : 1), columns },
    figure: isDrawn ? { type: 'tokens', role: step, tokens } : undefined,
  };
}

export type HeadAssignment = Pick<Assignment, 'scene' | 'ask' | 'places'>;

/** A student's answer to one step, as the later steps take it. */
interface Taken {
  /** Where a cell is blank, their working is taken to be right. */
  values: Matrix;
  /** Filler is not followed, and nor is a wrong answer that goes on from it. */
  isFiller: boolean;
  isOff: boolean;
  shown: Named;
}

/**
 * Gives the question on a step. A question is the same object until an answer before it changes, so a keystroke costs
 * only the steps that follow from it.
 */
export function headQuestions(
  { scene, ask, places }: HeadAssignment,
  read: Reader,
): (step: HeadStep, answers: Answers) => NumbersExercise {
  const head = headOf(scene);
  const remembered = createMemory();
  const isAsked = (step: HeadStep): boolean => ask.includes(step);
  /** The asked steps that this one takes directly, and all those that it rests on. */
  const takenBy = (step: HeadStep): HeadStep[] =>
    HEAD_STEPS.filter(
      (need) => isAsked(need) && stepsTo(step, isAsked).some((each) => NEEDS[each].includes(need)),
    );
  const before = (step: HeadStep): HeadStep[] =>
    stepsTo(step, () => false)
      .slice(0, -1)
      .filter(isAsked);
  const known = (step: HeadStep, valuesOf: (need: HeadStep) => Matrix): KnownSteps =>
    Object.fromEntries(before(step).map((need) => [need, valuesOf(need)]));

  /** The question for a student who has made no slip, without their answers among its givens. */
  function plainQuestion(step: HeadStep): NumbersExercise {
    return remembered(`plain ${step}`, [], () => {
      const steps = stepsTo(step, isAsked);
      const exact = known(step, (need) => plainQuestion(need).answer);
      const answer = workOut(step, head, exact);
      const { title, symbol, slip, insight, hint } = STEP_WORDS[step];
      return {
        kind: 'numbers',
        id: step,
        prompt: `${steps
          .map((each) => ruleOf(each, scene, head))
          .filter(Boolean)
          .join(' ')} Find the ${title.toLowerCase()}. ${roundingRule(places)}`,
        equation: [...givensOf(steps, scene), { name: symbol }],
        ...tableOf(step, scene, answer),
        ...{ title, answer, places, slip, insight },
        mistakes: mistakesOf(step, head, exact),
        onMinusInfinity: onMinusInfinity(step, head),
        hints: [hint],
        solution: [],
      };
    });
  }

  function questionOn(step: HeadStep, answers: Answers): NumbersExercise {
    const taken = (need: HeadStep): Taken => takenFrom(need, answers);
    return remembered(`question ${step}`, before(step).map(taken), () => {
      const [plain, earlier] = [plainQuestion(step), takenBy(step)];
      const own = known(step, (need) => taken(need).values);
      return {
        ...plain,
        equation: plain.equation.toSpliced(-1, 0, ...earlier.map((need) => taken(need).shown)),
        followed: [
          workOut(step, head, own),
          workOutRounding(step, head, own, places),
          // A student may copy one step out wrongly, and still go on from the right numbers.
          ...earlier.map((need) => workOut(step, head, { ...own, [need]: undefined })),
        ],
        followsSlip: earlier.some((need) => taken(need).isOff),
        mistakes: [...(earlier.length > 0 ? mistakesOf(step, head, own) : []), ...plain.mistakes],
      };
    });
  }

  function takenFrom(step: HeadStep, answers: Answers): Taken {
    const question = questionOn(step, answers);
    return remembered(`taken ${step}`, [question, answers[step]], () => {
      const [followed] = question.followed ?? [];
      const typed = followed.map((row, at) =>
        row.map((_, column) => {
          const reading = read(answers[step]?.[cellField(at, column)] ?? '');
          return reading.status === 'ok' ? reading.value : undefined;
        }),
      );
      const filled = typed.map((row, at) => row.map((value, column) => value ?? followed[at][column]));
      const isRight = passes(question, filled);
      const isFromFiller = takenBy(step).some((need) => takenFrom(need, answers).isFiller);
      const isFiller = !isRight && (isFromFiller || !isAttempt(question, filled));
      const written = typed.map((row) =>
        row.map((value) => (value === undefined ? '?' : formatNumber(value, places + 2))),
      );
      return {
        values: isFiller ? followed : filled,
        isFiller,
        isOff: Boolean(question.followsSlip) || !(isRight || isFiller),
        shown: { name: STEP_WORDS[step].symbol, matrix: filled, written, note: 'your answer' },
      };
    });
  }

  return questionOn;
}
