// A scene as questions. Each is graded against the true working, and against the student's own answers before it.
import { ROLES, ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type Named, type NumbersExercise, passes, roundingRule } from '@/lib/exercises/kinds/numbers';
import { literal, matrixName } from '@/lib/exercises/markup';
import {
  type Head,
  type KnownSteps,
  NEEDS,
  STEPS,
  type Step,
  mistakesOf,
  stepsTo,
  workOut,
  workOutRounding,
} from '@/lib/exercises/tasks/headSteps';
import { STEP_WORDS, attentionRule, onMinusInfinity } from '@/lib/exercises/tasks/headWords';
import { cellField } from '@/lib/exercises/verdict';
import { type Matrix, matricesAgree } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { formatNumber } from '@/lib/numbers/format';
import { readPlain } from '@/lib/numbers/read';
import type { Reader } from '@/lib/numbers/reading';
import { outputsOf } from '@/lib/scene/edits';
import { inputsOf } from '@/lib/scene/results';
import {
  type GridKey,
  type Scene,
  type TokenKey,
  gridOf,
  isTokenKey,
  labelsOf,
  sourceOf,
  symbolOf,
} from '@/lib/scene/scene';
import type { Answers, Assignment } from './assignment';
import { isAttempt } from './followThrough';

const LABEL_LENGTH = 10;
/** More arrows than this crowd a plane. */
const MOST_DRAWN = 6;

const isRole = (step: Step): step is Role => ROLES.some((role) => role === step);

function headOf(scene: Scene): Head {
  const [q, k, v] = ROLES.map((role) => inputsOf(scene, role));
  return { projections: { q, k, v }, width: outputsOf(scene, 'wq'), scaled: scene.scaled, mask: scene.mask };
}

function ruleOf(step: Step, scene: Scene, head: Head): string {
  if (!isRole(step)) return attentionRule(step, head);
  const [result, source] = [step.toUpperCase(), symbolOf(sourceOf(scene, step))];
  const bias = scene[`b${step}`] ? ` + b_${result}` : '';
  const token = source.toLowerCase();
  return scene.conv === 'row'
    ? `The ${STEP_WORDS[step].title.toLowerCase()} are $${result} = ${source} ${matrixName(step)}${bias}$.`
    : `Each token $${token}$ has the ${ROLE_NAMES[step].toLowerCase()} $${step} = ${matrixName(step)} ${token}${bias}$, which is its row of $${result}$.`;
}

/** The scene's matrices that these steps use, exactly as the teacher wrote them. */
function givensOf(steps: readonly Step[], scene: Scene): Named[] {
  const roles = steps.filter(isRole);
  const keys: GridKey[] = [
    ...new Set(roles.map((role) => sourceOf(scene, role))),
    ...roles.flatMap((role) => [`w${role}`, `b${role}`] as const).filter((key) => scene[key]),
  ];
  return keys.map((key) => ({
    name: symbolOf(key),
    matrix: gridValues(gridOf(scene, key)),
    written: gridOf(scene, key).map((row) => row.map(({ text }) => text.replaceAll('-', '−'))),
    note: isTokenKey(key) ? 'a token a row' : undefined,
  }));
}

function shortLabels(scene: Scene, key: TokenKey): string[] {
  return labelsOf(scene, key).map((label) => {
    const letters = [...label];
    return letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join('')}…` : label;
  });
}

function tableOf(step: Step, scene: Scene, answer: Matrix): Pick<NumbersExercise, 'labels' | 'figure'> {
  const tokens = shortLabels(scene, isRole(step) ? sourceOf(scene, step) : 'x');
  const columns = ['scores', 'weights'].includes(step)
    ? shortLabels(scene, sourceOf(scene, 'k')).map(literal)
    : answer[0].map((_, index) => `entry ${index + 1}`);
  const isDrawn = isRole(step) && columns.length === 2 && tokens.length <= MOST_DRAWN;
  return {
    labels: { rows: tokens.map(literal), columns },
    figure: isDrawn ? { type: 'tokens', role: step, tokens } : undefined,
  };
}

export function headQuestions(
  { scene, ask, places }: Pick<Assignment, 'scene' | 'ask' | 'places'>,
  answers: Answers,
  read: Reader,
): NumbersExercise[] {
  const head = headOf(scene);
  const exact: KnownSteps = {};
  /** The student's answers so far. Where a cell is blank, their working is taken to be right. */
  const own: KnownSteps = {};
  const slipped = new Set<Step>();
  /** These are not followed, and nor is a wrong answer that goes on from one. */
  const fillers = new Set<Step>();
  const shown: Partial<Record<Step, Named>> = {};

  return ask.map((step) => {
    const steps = stepsTo(step, (need) => ask.includes(need));
    const earlier = STEPS.filter((need) => steps.some((each) => NEEDS[each].includes(need)));
    const [answer, followed] = [exact, own].map((known) => workOut(step, head, known));
    const { title, symbol, slip, insight } = STEP_WORDS[step];
    const question: NumbersExercise = {
      kind: 'numbers',
      id: step,
      chapter: 'queries-keys-values',
      title,
      prompt: `${steps.map((each) => ruleOf(each, scene, head)).join(' ')} Find the ${title.toLowerCase()}. ${roundingRule(places)}`,
      equation: [
        ...givensOf(steps, scene),
        ...earlier.flatMap((need) => shown[need] ?? []),
        { name: symbol },
      ],
      ...tableOf(step, scene, answer),
      answer,
      places,
      followed: [
        followed,
        workOutRounding(step, head, own, places),
        // A student may copy one step out wrongly, and still go on from the right numbers.
        ...earlier.map((need) => workOut(step, head, { ...own, [need]: undefined })),
      ],
      followsSlip: earlier.some((need) => slipped.has(need)),
      mistakes: [own, exact].flatMap((known) => mistakesOf(step, head, known)),
      onMinusInfinity: onMinusInfinity(step, head),
      slip,
      insight,
      hints: [STEP_WORDS[step].hint],
      solution: [],
    };

    const typed = answer.map((row, at) =>
      row.map((_, column) => {
        const reading = read(answers[step]?.[cellField(at, column)] ?? '');
        return reading.status === 'ok' ? reading.value : undefined;
      }),
    );
    exact[step] = answer;
    const filled = typed.map((row, at) => row.map((value, column) => value ?? followed[at][column]));
    const isFromFiller = earlier.some((need) => fillers.has(need));
    if (!(isFromFiller ? passes : isAttempt)(question, filled)) fillers.add(step);
    own[step] = fillers.has(step) ? followed : filled;
    if (question.followsSlip || !passes(question, own[step])) slipped.add(step);
    shown[step] = {
      name: symbol,
      matrix: filled,
      written: typed.map((row) =>
        row.map((value) => (value === undefined ? '?' : formatNumber(value, places + 2))),
      ),
      note: 'your answer',
    };
    return question;
  });
}

/** The titles of the questions in which the rounding lets zeros, or a usual mistake, pass. */
export function laxQuestions(assignment: Pick<Assignment, 'scene' | 'ask' | 'places'>): string[] {
  const isLax = (question: NumbersExercise): boolean =>
    [question.answer.map((row) => row.map(() => 0)), ...question.mistakes.map(({ answer }) => answer)].some(
      (wrong) => !matricesAgree(wrong, question.answer) && passes(question, wrong),
    );
  return headQuestions(assignment, {}, readPlain)
    .filter(isLax)
    .map(({ title }) => title);
}
