import { range } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import { ablate } from '../edits';
import { Engine, type Study } from '../engine';
import { sharersOf } from '../heads';
import type { Job } from '../job';
import type { Provenance, Token } from '../provenance';
import { meanOf, probabilitiesOf } from './logits';
import { candidatesAfter } from './nextWord';

export interface AblationRequest extends Study {
  /** How many of the likeliest next tokens to follow. By default, all the candidates. */
  words?: number;
  /** Tokens to follow as well. */
  also?: readonly number[];
  /** An earlier answer that was cut short, to go on from. */
  known?: Pick<Ablation, 'probabilities' | 'logits'>;
}

export interface Ablation extends Provenance {
  /** With no head ablated. Each logit, here and below, is less the mean logit. */
  candidates: (Token & Record<'probability' | 'logit', number>)[];
  /** By `layer.head`: the probability and the logit of each candidate with that head's W_V made zero. */
  probabilities: Record<string, number[]>;
  logits: Record<string, number[]>;
}

function measured(
  logits: Float32Array,
  ids: readonly number[],
): Record<'probabilities' | 'logits', number[]> {
  const [all, mean] = [probabilitiesOf(logits), meanOf(logits)];
  const probabilities = ids.map((id) => all[id]);
  release(all);
  return { probabilities, logits: ids.map((id) => logits[id] - mean) };
}

/** Ablates each head in turn. It starts from the last layer, whose heads cost least. */
export async function ablation(
  { words, also = [], known, ...study }: AblationRequest,
  engine: Engine,
  job: Job,
): Promise<Ablation> {
  const { provenance, runner, sentence, spellOut } = await engine.prepareOne(study, undefined, job);
  const { config } = runner.model;
  const likeliest = (await candidatesAfter(sentence, runner, engine, job)).slice(0, words);
  const ids = [...new Set([...likeliest.map(({ id }) => id), ...also])];
  const whole = measured(await runner.logits(sentence, job), ids);
  const candidates = ids.map((id, index) => ({
    ...engine.model.tokenizer.tokenOf(id),
    probability: whole.probabilities[index],
    logit: whole.logits[index],
  }));
  const answer = {
    ...provenance,
    candidates,
    probabilities: { ...known?.probabilities },
    logits: { ...known?.logits },
  };
  const quietly = { signal: job.signal };
  for (const layer of range(config.layers).reverse()) {
    for (const head of range(config.heads)) {
      if (`${layer}.${head}` in answer.probabilities) continue;
      const edits = await spellOut([...(study.edits ?? []), ablate({ layer, head })]);
      const { probabilities, logits } = measured(await runner.logits({ ...sentence, edits }, quietly), ids);
      for (const sharer of sharersOf(config, head)) {
        answer.probabilities[`${layer}.${sharer}`] = probabilities;
        answer.logits[`${layer}.${sharer}`] = logits;
      }
      const done = Object.keys(answer.probabilities).length;
      job.onProgress?.({ phase: 'compute', done, total: config.layers * config.heads, partial: answer });
    }
  }
  return answer;
}
