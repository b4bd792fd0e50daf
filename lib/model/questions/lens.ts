import { gridOf, rowsOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import type { Engine, Study } from '../engine';
import { type Job, pause } from '../job';
import type { Provenance } from '../provenance';
import { type PredictedToken, predictionOf } from './logits';

export interface Lens extends Provenance {
  /** For each layer, the likeliest next token if the model ended there. */
  guesses: PredictedToken[];
}

/** Layers that are unembedded together. Each takes a row as wide as the vocabulary, and a wasm heap never shrinks. */
const LAYERS_A_PRODUCT = 4;

/** The logit lens: the last token's stream after each layer, sent straight to the last norm and the unembedding. */
export async function lens(study: Study, engine: Engine, job: Job): Promise<Lens> {
  const { provenance, runner, sentence } = await engine.prepareOne(study, undefined, job);
  const streams: Float32Array[] = [];
  // From the top, so that one pass fills the cache for every layer.
  for (const layer of range(runner.model.config.layers).reverse())
    streams[layer] = (await runner.streamAfter(layer, sentence, sentence.ids.length - 1, job)).data;

  const guesses: PredictedToken[] = [];
  while (streams.length > 0) {
    const logits = runner.logitsOf(gridOf(streams.splice(0, LAYERS_A_PRODUCT)));
    guesses.push(...rowsOf(logits).map((row) => predictionOf(row, engine.model.tokenizer)));
    release(logits.data);
    await pause(job);
  }
  return { ...provenance, guesses };
}
