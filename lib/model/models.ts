// The models that a page may choose. The rest of each is in families/.
import { GPT2, SMOLLM2 } from './shape';

export const MODELS = {
  gpt2: { title: 'GPT-2', shape: GPT2, hasStarterSet: true },
  smollm2: { title: 'SmolLM2', shape: SMOLLM2, hasStarterSet: false },
};

export type ModelId = keyof typeof MODELS;

/** The first is the default. */
export const MODEL_IDS = Object.keys(MODELS) as ModelId[];
