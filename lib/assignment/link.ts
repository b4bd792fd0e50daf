// An assignment as a link's fragment, version 1: a playground link with more keys. They are in docs/teaching.md.
import type { Exercise } from '@/lib/exercises/exercise';
import { readProblemKey } from '@/lib/exercises/practice/problem';
import { HEAD_STEPS, type HeadStep } from '@/lib/exercises/tasks/headSteps';
import type { Matrix } from '@/lib/linalg/matrix';
import { headEntries, readScene } from '@/lib/scene/link';
import { headMisfits } from '@/lib/scene/misfits';
import { headResults, headScenes } from '@/lib/scene/results';
import { type Scene, isRole } from '@/lib/scene/scene';
import type { Opened } from '@/lib/site/address';
import { type FragmentEntries, writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { listed } from '@/lib/site/words';
import {
  type Assignment,
  type LoadExercises,
  MAX_RUN,
  MAX_RUNS,
  MAX_TITLE_LENGTH,
  PLACES,
  type PracticeRun,
  oneLine,
  questionCount,
} from './assignment';

type HasId = Pick<Exercise, 'id'>;

/** Saved work is filed under a hash of these, so an assignment must go on giving the same ones. */
export function assignmentEntries({
  title,
  scene,
  ask,
  exercises,
  practice,
  varies,
  needsId,
  places,
}: Assignment<HasId>): FragmentEntries {
  const own = {
    title,
    vary: varies ? String(varies) : '',
    id: needsId ? '1' : '',
    places: places === PLACES.usual || ask.length === 0 ? '' : String(places),
    set: exercises.map(({ id }) => id).join(','),
    practice: practice.map(({ kind, level, count, seed }) => [kind, level, count, seed].join(':')).join(','),
    // Last, so that a link that is cut short among its numbers asks nothing about them.
    ask: ask.join(','),
  };
  return [...(ask.length > 0 ? headEntries(scene) : []), ...Object.entries(own).filter(([, text]) => text)];
}

export function writeAssignment(assignment: Assignment<HasId>): string {
  return writeFragment(assignmentEntries(assignment));
}

/** The steps that this scene has. Given vectors are not asked for. */
export function stepsOf(scene: Scene): HeadStep[] {
  return HEAD_STEPS.filter((step) => (isRole(step) ? !scene[step] : step !== 'projected' || scene.wo));
}

/** The steps that have an answer in this scene. */
export function askableSteps(scene: Scene): HeadStep[] {
  const results = headResults(scene);
  const heads = results.output ? headScenes(scene).map(headResults) : [results];
  const isFinite = (matrix?: Matrix): boolean => Boolean(matrix?.flat().every(Number.isFinite));
  return stepsOf(scene).filter((step) =>
    (step === 'scores' || step === 'weights' ? heads : [results]).every((each) => isFinite(each[step])),
  );
}

export function whyNotAskable(scene: Scene): string {
  return headMisfits(scene)[0] ?? 'The numbers are too large to work with.';
}

function readSteps(words: readonly string[], scene: Scene, link: LinkReader): HeadStep[] {
  for (const word of words.filter((word) => !HEAD_STEPS.some((step) => step === word)))
    link.refuse('ask', word, `not ${HEAD_STEPS.join(' or ')}`);
  const [asked, askable] = [HEAD_STEPS.filter((step) => words.includes(step)), askableSteps(scene)];
  const impossible = asked.filter((step) => !askable.includes(step));
  if (impossible.length > 0)
    link.faults.push(
      `It cannot ask for ${listed(impossible)}. ${impossible.every((step) => stepsOf(scene).includes(step)) ? whyNotAskable(scene) : 'Its numbers have no such step.'}`,
    );
  return asked.filter((step) => askable.includes(step));
}

function readRun(text: string, link: LinkReader): PracticeRun[] {
  const [kind, level = '1', count = '1', seed = '1'] = text.split(':');
  const parts = new LinkReader({ kind, level, count, seed });
  const run = { ...readProblemKey(parts), count: parts.whole('count', 1, MAX_RUN, 1) };
  if (parts.faults.length === 0) return [run];
  link.refuse('practice', text, `not a kind, a level and a count of up to ${MAX_RUN}, such as scores:1:3`);
  return [];
}

async function findExercises<Chosen extends HasId>(
  ids: readonly string[],
  load: LoadExercises<Chosen>,
  link: LinkReader,
): Promise<Chosen[]> {
  if (ids.length === 0) return [];
  const all = await load();
  return [...new Set(ids)].flatMap((id) => {
    const exercise = all.find((known) => known.id === id);
    if (!exercise) link.refuse('set', id, 'which is no exercise of this site');
    return exercise ?? [];
  });
}

/** Opens what it can of any text, and says what it could not. It rejects only if the exercises cannot be fetched. */
export async function readAssignment<Chosen extends HasId>(
  hash: string,
  load: LoadExercises<Chosen>,
): Promise<Opened<Assignment<Chosen>>> {
  const link = new LinkReader(hash);
  const { keys, faults } = link;
  const list = (key: string): string[] =>
    keys
      .getAll(key)
      .join()
      .toLowerCase()
      .match(/[^,\s]+/g) ?? [];
  const title = link.atMost('title', [...oneLine(keys.get('title') ?? '')], MAX_TITLE_LENGTH, 'characters');
  const scene = await readScene(link);
  const state: Assignment<Chosen> = {
    title: oneLine(title.join('')),
    scene,
    ask: readSteps(list('ask'), scene, link),
    exercises: await findExercises(list('set'), load, link),
    practice: link
      .atMost('practice', list('practice'), MAX_RUNS, 'runs')
      .flatMap((run) => readRun(run, link)),
    varies: link.choice('vary', [0, 1, 2]) || false,
    needsId: link.flag('id'),
    places: link.whole('places', 1, PLACES.most, PLACES.usual),
  };
  if (questionCount(state) === 0)
    faults.push(
      'The link asks no questions: it has no usable ask, set or practice. It may have been cut short.',
    );
  return { state, faults };
}
