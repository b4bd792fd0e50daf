import { type Grid, rowsOf } from '@/lib/linalg/grid';
import { subtract, sum } from '@/lib/linalg/matrix';
import type { Study } from '../engine';
import type { AskEngine } from './computed';
import type { WordVotes } from './wordVotes';

/** Token ids. */
export interface Contest {
  /** By default, the likeliest. */
  word?: number;
  /** By default, the mean of all words. */
  against?: number;
}

/** The parts of the logit of `word`, less that of `against`. */
export interface Votes extends WordVotes {
  against?: WordVotes['word'];
  /** By layer, and then by head. */
  heads: number[][];
}

function difference(word: WordVotes, against: WordVotes): Omit<Votes, 'heads'> {
  const less = (grid: Grid, layer: number): Grid => ({
    ...grid,
    data: grid.data.map((vote, at) => vote - against.byToken[layer].data[at]),
  });
  return {
    ...word,
    against: against.word,
    byToken: word.byToken.map(less),
    mlps: [...subtract(word.mlps, against.mlps)],
    embedding: word.embedding - against.embedding,
    biases: word.biases - against.biases,
    total: word.total - against.total,
  };
}

/** Votes are linear in the word, so those for one word against another are the difference of the two words' own. */
export async function votes({ word, against, ...study }: Study & Contest, ask: AskEngine): Promise<Votes> {
  const own = await ask('wordVotes', { ...study, word });
  const parts =
    against === undefined ? own : difference(own, await ask('wordVotes', { ...study, word: against }));
  return { ...parts, heads: parts.byToken.map((grid) => rowsOf(grid).map((row) => sum([...row]))) };
}
