// An assignment as a link's fragment, version 1: a playground link with more keys. They are in docs/teaching.md.
import type { Exercise } from '@/lib/exercises/exercise';
import { FIRST_PROBLEM, readProblemKey } from '@/lib/exercises/practice/problem';
import { STEPS, type Step } from '@/lib/exercises/tasks/headSteps';
import { readWhole } from '@/lib/numbers/whole';
import { headEntries, readLink } from '@/lib/scene/link';
import { headMisfits } from '@/lib/scene/misfits';
import { headResults } from '@/lib/scene/results';
import type { Scene } from '@/lib/scene/scene';
import type { Opened } from '@/lib/site/address';
import { type FragmentEntries, readFragment, writeFragment } from '@/lib/site/fragment';
import { listed, quoted } from '@/lib/site/words';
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

/** The steps that have an answer in this scene. */
export function askableSteps(scene: Scene): Step[] {
  const results = headResults(scene);
  return STEPS.filter((step) => results[step]?.flat().every(Number.isFinite));
}

export function whyNotAskable(scene: Scene): string {
  return headMisfits(scene)[0] ?? 'The numbers are too large to work with.';
}

function readSteps(words: readonly string[], scene: Scene, faults: string[]): Step[] {
  for (const word of words.filter((word) => !STEPS.some((step) => step === word)))
    faults.push(`ask has ${quoted(word)}, which is none of ${listed(STEPS)}. It was left out.`);
  const [asked, askable] = [STEPS.filter((step) => words.includes(step)), askableSteps(scene)];
  const impossible = asked.filter((step) => !askable.includes(step));
  if (impossible.length > 0) faults.push(`It cannot ask for ${listed(impossible)}. ${whyNotAskable(scene)}`);
  return asked.filter((step) => askable.includes(step));
}

function readRun(text: string, faults: string[]): PracticeRun[] {
  const [kind, level = '1', many = '1', seed = '1'] = text.split(':');
  const { key, faults: keyFaults } = readProblemKey(
    new URLSearchParams({ kind, level, seed }),
    FIRST_PROBLEM,
  );
  const count = readWhole(many, 1, MAX_RUN);
  if (count !== undefined && keyFaults.length === 0) return [{ ...key, count }];
  faults.push(
    `practice has ${quoted(text)}, which is not a kind, a level and a count of up to ${MAX_RUN}, such as scores:1:3. It was left out.`,
  );
  return [];
}

async function findExercises<Chosen extends HasId>(
  ids: readonly string[],
  load: LoadExercises<Chosen>,
  faults: string[],
): Promise<Chosen[]> {
  if (ids.length === 0) return [];
  const all = await load();
  return [...new Set(ids)].flatMap((id) => {
    const exercise = all.find((known) => known.id === id);
    if (!exercise) faults.push(`set has ${quoted(id)}, which is no exercise of this site. It was left out.`);
    return exercise ?? [];
  });
}

/** Opens what it can of any text, and says what it could not. It rejects only if the exercises cannot be fetched. */
export async function readAssignment<Chosen extends HasId>(
  hash: string,
  load: LoadExercises<Chosen>,
): Promise<Opened<Assignment<Chosen>>> {
  const keys = readFragment(hash);
  const { scene, problems: faults } = await readLink(hash);
  const list = (key: string): string[] =>
    keys
      .getAll(key)
      .join()
      .toLowerCase()
      .match(/[^,\s]+/g) ?? [];

  const title = [...oneLine(keys.get('title') ?? '')];
  if (title.length > MAX_TITLE_LENGTH)
    faults.push(`The title was cut to the limit of ${MAX_TITLE_LENGTH} characters.`);
  const vary = keys.get('vary') ?? '0';
  if (!['0', '1', '2'].includes(vary))
    faults.push(`vary is ${quoted(vary)}, not 0, 1 or 2. It is taken as 0.`);
  const id = keys.get('id') ?? '0';
  if (!['0', '1'].includes(id)) faults.push(`id is ${quoted(id)}, not 0 or 1. It is taken as 0.`);
  const placesText = keys.get('places') ?? String(PLACES.usual);
  const places = readWhole(placesText, 1, PLACES.most);
  if (places === undefined)
    faults.push(`places is ${quoted(placesText)}, not 1 to ${PLACES.most}. It is taken as ${PLACES.usual}.`);
  const runs = list('practice');
  if (runs.length > MAX_RUNS)
    faults.push(`practice has more than the limit of ${MAX_RUNS} runs. The rest were left out.`);

  const state: Assignment<Chosen> = {
    title: oneLine(title.slice(0, MAX_TITLE_LENGTH).join('')),
    scene,
    ask: readSteps(list('ask'), scene, faults),
    exercises: await findExercises(list('set'), load, faults),
    practice: runs.slice(0, MAX_RUNS).flatMap((run) => readRun(run, faults)),
    varies: ([1, 2] as const).find((draw) => String(draw) === vary) ?? false,
    needsId: id === '1',
    places: places ?? PLACES.usual,
  };
  if (questionCount(state) === 0)
    faults.push(
      'The link asks no questions: it has no usable ask, set or practice. It may have been cut short.',
    );
  return { state, faults };
}
