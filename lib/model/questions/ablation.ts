import { range } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import { ablate } from '../edits';
import { Engine, type Study } from '../engine';
import { sharersOf } from '../heads';
import type { Job } from '../job';
import type { Provenance } from '../provenance';
import { probabilitiesOf } from './logits';
import { type Candidate, candidatesAfter } from './nextWord';

export interface AblationRequest extends Study {
  /** How many of the likeliest next tokens to follow. By default, all the candidates. */
  words?: number;
  /** The `probabilities` of an earlier answer that was cut short, to go on from. */
  known?: Ablation['probabilities'];
}

export interface Ablation extends Provenance {
  /** With no head ablated. */
  candidates: Candidate[];
  /** By `layer.head`: the probability of each candidate with that head's W_V made zero. */
  probabilities: Record<string, number[]>;
}

/** Ablates each head in turn. It starts from the last layer, whose heads cost least. */
export async function ablation(
  { words, known, ...study }: AblationRequest,
  engine: Engine,
  job: Job,
): Promise<Ablation> {
  const { provenance, runner, sentence, spellOut } = await engine.prepareOne(study, undefined, job);
  const { config } = runner.model;
  const candidates = (await candidatesAfter(sentence, runner, engine, job)).slice(0, words);
  const answer = { ...provenance, candidates, probabilities: { ...known } };
  const quietly = { signal: job.signal };
  for (const layer of range(config.layers).reverse()) {
    for (const head of range(config.heads)) {
      if (`${layer}.${head}` in answer.probabilities) continue;
      const edits = await spellOut([...(study.edits ?? []), ablate({ layer, head })]);
      const all = probabilitiesOf(await runner.logits({ ...sentence, edits }, quietly));
      for (const sharer of sharersOf(config, head))
        answer.probabilities[`${layer}.${sharer}`] = candidates.map(({ id }) => all[id]);
      release(all);
      const done = Object.keys(answer.probabilities).length;
      job.onProgress?.({ phase: 'compute', done, total: config.layers * config.heads, partial: answer });
    }
  }
  return answer;
}
