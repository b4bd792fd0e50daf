import { sum } from '@/lib/linalg/matrix';
import { Engine, type Study } from '../engine';
import type { LayerEdit } from '../forward/editing';
import type { Job } from '../job';
import { MAX_TOKENS } from '../limits';
import type { Provenance } from '../provenance';
import { largest } from './logits';

export interface Continuation extends Provenance {
  edited: string;
  unedited: string;
}

/** Greedy decoding: the likeliest token, again and again. A map of the plane keeps the plane of the sentence as it was given. */
export async function continuation(
  { length, ...study }: Study & { length: number },
  engine: Engine,
  job: Job,
): Promise<Continuation> {
  const { provenance, runner, sentences, sentence, prepareMore } = await engine.prepareOne(
    study,
    undefined,
    job,
  );
  const { tokenizer } = engine.model;
  const room = Math.min(length, MAX_TOKENS + 1 - sum(sentences.map(({ ids }) => ids.length)));
  const quietly = { signal: job.signal };

  async function decode(edits: readonly LayerEdit[]): Promise<string> {
    const tokens = [...sentence.tokens];
    while (tokens.length < sentence.tokens.length + room) {
      const [input] = await prepareMore([tokens], quietly);
      const [likeliest] = largest(await runner.logits({ ...input, edits }, quietly), 1);
      tokens.push(tokenizer.tokenOf(likeliest));
    }
    return tokenizer.textOf(tokens.slice(sentence.tokens.length).map(({ id }) => id));
  }
  const edited = await decode(sentence.edits);
  return { ...provenance, edited, unedited: sentence.edits.length > 0 ? await decode([]) : edited };
}
