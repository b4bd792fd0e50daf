import type { ModelId } from '../config';
import type { Model } from '../engine';

/** Each model's code and tables are loaded only when it is chosen. */
export const LOAD_MODEL: Record<ModelId, () => Promise<Model>> = {
  gpt2: async () => (await import('./gpt2/model')).GPT2_MODEL,
  smollm2: async () => (await import('./smollm2/model')).SMOLLM2_MODEL,
};
