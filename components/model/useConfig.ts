import { useStore } from '@/components/ui/useStore';
import { MODELS, type ModelConfig } from '@/lib/model/config';
import { modelSession } from '@/lib/model/worker/client';

/** The sizes of the page's model, for what is drawn before there is a result to carry them. */
export function useConfig(): ModelConfig {
  const { chosen, model } = useStore(modelSession);
  return chosen?.model.config ?? MODELS[model];
}
