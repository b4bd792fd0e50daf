// Ten mixed questions from a seed. A reader's saved answers rest on the draws, so those and their order must not change.
import { shuffler } from 'd3-array';
import { seededRandom } from '@/lib/site/random';
import type { ChoiceExercise } from './kinds/choice';
import type { Problem } from './practice/draw';
import { generateProblem } from './practice/generate';
import { type Level, MAX_SEED, type PracticeKind } from './practice/problem';

export const TEST_LENGTH = 10;
/** The rest are calculations. */
const IN_WORDS = 5;

export interface Concept {
  question: string;
  right: string;
  /** Each wrong option, and why it is wrong. */
  wrong: readonly (readonly [option: string, fault: string])[];
}

export interface Topic {
  name: string;
  /** The section that teaches it. */
  path: string;
  practice: PracticeKind;
  /** The levels of that practice which are one question, and not several steps. */
  levels: readonly Level[];
  concepts: readonly Concept[];
}

export interface TestQuestion {
  topic: Topic;
  exercise: Problem | ChoiceExercise;
}

/** Under this id the result is saved, and each answer under this id and its number. */
export function testId(seed: number): string {
  return `self-test-${seed}`;
}

function inWords(
  { question, right, wrong }: Concept,
  shuffle: ReturnType<typeof shuffler>,
): Omit<ChoiceExercise, 'id' | 'title'> {
  const all = [{ label: right }, ...wrong.map(([label, fault]) => ({ label, fault }))];
  const options = shuffle(all).map((option, index) => ({ id: 'abcd'[index], ...option }));
  return {
    kind: 'choice',
    layout: 'list',
    prompt: question,
    questions: [{ field: 'choice', text: 'Choose one answer.', options }],
    hints: [],
    solution: [right],
    insight: '',
  };
}

export function selfTest(topics: readonly Topic[], seed: number): TestQuestion[] {
  const random = seededRandom(seed);
  const shuffle = shuffler(random.fraction);
  const drawn = shuffle([...topics])
    .slice(0, TEST_LENGTH)
    .map((topic, index) => {
      if (index < IN_WORDS) return { topic, exercise: inWords(random.pick(topic.concepts), shuffle) };
      const problem = generateProblem({
        kind: topic.practice,
        level: random.pick(topic.levels),
        seed: random.integer(0, MAX_SEED),
      });
      // An exam has no drawing that follows the answer.
      const exercise = problem.kind === 'numbers' ? { ...problem, figure: undefined } : problem;
      return { topic, exercise };
    });
  return shuffle(drawn).map(({ topic, exercise }, index) => ({
    topic,
    exercise: { ...exercise, id: `${testId(seed)}-${index + 1}`, title: `Question ${index + 1}` },
  }));
}
