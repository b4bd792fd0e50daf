// What chapter 8 shows of the lab's first example.
import { rowOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { type Edit, silence, turnBy } from '@/lib/model/edits';
import { NAME_HEADS, namesOf } from '@/lib/model/insights/subjects';
import { EXPERIMENTS } from '@/lib/model/recorded/experiments';
import type { Ask, Place } from '@/lib/model/types';

const [EXPERIMENT] = EXPERIMENTS;
const texts = [EXPERIMENT.text];

export async function takeGuess(ask: Ask): Promise<object> {
  const { tokens, model } = await ask('survey', { texts });
  const query = tokens.length - 1;
  const [word] = (await ask('next', { texts })).candidates;

  async function outcome(edits: readonly Edit[]): Promise<{ chance: number; isFirst: boolean }> {
    const { candidates } = await ask('next', { texts, edits });
    const place = candidates.findIndex(({ id }) => id === word.id);
    return { chance: candidates[place].probability, isFirst: place === 0 };
  }

  async function work(place: Place, edits: readonly Edit[] = []): Promise<object> {
    const { layers } = await ask('reading', { texts, edits, query });
    const { favoured, opposed } = await ask('writing', { texts, edits, query, ...place });
    const vote = [...favoured, ...opposed].find(({ id }) => id === word.id)?.logit;
    return { weights: rowOf(layers[place.layer], place.head), vote, favoured, opposed };
  }

  const heads: Record<string, object> = {};
  for (const name of namesOf(NAME_HEADS)) heads[name] = await work(NAME_HEADS[name]);

  const silenced: object[][] = range(model.shape.layers).map(() => []);
  for (const [layer, row] of silenced.entries())
    for (const head of range(model.shape.heads)) row.push(await outcome([silence({ layer, head })]));

  const both = [NAME_HEADS['9.6'], NAME_HEADS['9.9']].map(silence);
  const withoutBoth = { ...(await outcome(both)), standIn: await work(NAME_HEADS['10.0'], both) };
  return { labels: tokens.map(({ label }) => label), word, heads, silenced, withoutBoth };
}

/** The probability of the trained model's word, with the queries of head 9.9 turned by each whole degree. */
export async function takeTurns(ask: Ask): Promise<object> {
  const [word] = (await ask('next', { texts })).candidates;
  const probabilities: (number | undefined)[] = [];
  for (const degrees of range(360)) {
    const { candidates } = await ask('next', {
      texts,
      edits: [{ ...NAME_HEADS['9.9'], ...turnBy(degrees) }],
    });
    probabilities.push(candidates.find(({ id }) => id === word.id)?.probability);
  }
  return { word: word.label, probabilities };
}
