import { release } from '@/lib/site/release';
import { Engine, type PreparedSentence, type Study } from '../engine';
import { Runner } from '../forward/runner';
import type { Job } from '../job';
import { LIKELIEST } from '../limits';
import type { Provenance, Token } from '../provenance';
import { largest, probabilitiesOf } from './logits';

export interface Candidate extends Token {
  probability: number;
  /** Its probability without the edits. */
  unedited: number;
}

export interface NextWord extends Provenance {
  text: string;
  isEdited: boolean;
  candidates: Candidate[];
}

/** The likeliest tokens with the sentence's edits and without, from the likeliest with them. */
export async function candidatesAfter(
  sentence: PreparedSentence,
  runner: Runner,
  { model }: Engine,
  job: Job,
): Promise<Candidate[]> {
  const after = probabilitiesOf(await runner.logits(sentence, job));
  const before =
    sentence.edits.length > 0 ? probabilitiesOf(await runner.logits({ ...sentence, edits: [] }, job)) : after;
  const candidates = [
    ...new Set([after, before].flatMap((probabilities) => largest(probabilities, LIKELIEST))),
  ]
    .map((id) => ({ ...model.tokenizer.tokenOf(id), probability: after[id], unedited: before[id] }))
    .sort((a, b) => b.probability - a.probability);
  [after, before].forEach(release);
  return candidates;
}

export async function nextWord(study: Study, engine: Engine, job: Job): Promise<NextWord> {
  const { provenance, runner, sentence } = await engine.prepareOne(study, undefined, job);
  const candidates = await candidatesAfter(sentence, runner, engine, job);
  return {
    ...provenance,
    text: study.texts[study.texts.length - 1],
    isEdited: sentence.edits.length > 0,
    candidates,
  };
}
