// Which practice problem, and how a link names it. The generators are in generate.ts.
import { formatCount } from '@/lib/numbers/format';
import { readWhole } from '@/lib/numbers/whole';
import { type FragmentEntries, writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';

/** The anchor of the practice section, and its id under /embed/. */
export const PRACTICE_ID = 'practice';

export const PRACTICE_NAMES = {
  compose: 'Compose',
  apply: 'Apply a map',
  shape: 'Shapes',
  scores: 'Scores',
  softmax: 'Softmax',
  mask: 'Masks',
  mix: 'Weighted sums',
  head: 'A whole head',
  heads: 'Two heads',
  rope: 'RoPE',
  parameters: 'Parameters',
  operations: 'Operations',
  cache: 'KV cache',
  gradient: 'Gradients',
} as const;
export type PracticeKind = keyof typeof PRACTICE_NAMES;
export const PRACTICE_KINDS = Object.keys(PRACTICE_NAMES) as PracticeKind[];

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export const MAX_SEED = 999_999_999;
export const SEED_RULE = `a whole number from 0 to ${formatCount(MAX_SEED)}`;

export function readSeed(text: string): number | undefined {
  return readWhole(text, 0, MAX_SEED);
}

export function nextSeed(seed: number): number {
  return (seed + 1) % (MAX_SEED + 1);
}

export interface ProblemKey {
  kind: PracticeKind;
  level: Level;
  seed: number;
}

export const FIRST_PROBLEM: ProblemKey = { kind: 'compose', level: 1, seed: 1 };

/** Its key in saved progress. Without a seed, how the key of every problem of that kind and level begins. */
export function problemId({ kind, level, seed }: Omit<ProblemKey, 'seed'> & { seed?: number }): string {
  return `${PRACTICE_ID}-${kind}-${level}-${seed ?? ''}`;
}

export function problemEntries({ kind, level, seed }: ProblemKey): FragmentEntries {
  return [
    ['kind', kind],
    ['level', String(level)],
    ['seed', String(seed)],
  ];
}

export function problemPath(key: ProblemKey): string {
  return `/exercises/${writeFragment(problemEntries(key))}`;
}

/** A link to the problem that is saved under this id, if it is a problem's. */
export function linkToProblem(id: string): { title: string; path: string } | undefined {
  const [, kind, level, seed] = id.split('-');
  const key = readProblemKey(new LinkReader({ kind, level, seed }));
  if (problemId(key) !== id) return undefined;
  return {
    title: `${PRACTICE_NAMES[key.kind]}, level ${key.level}, problem ${key.seed}`,
    path: problemPath(key),
  };
}

export function readProblemKey(link: LinkReader): ProblemKey {
  return {
    kind: link.choice('kind', PRACTICE_KINDS, FIRST_PROBLEM.kind),
    level: link.choice('level', LEVELS, FIRST_PROBLEM.level),
    seed: link.value('seed', readSeed, SEED_RULE, FIRST_PROBLEM.seed),
  };
}
