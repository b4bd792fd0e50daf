// A whole model in Node, for scripts and for `npm run test:full`.
import { fileURLToPath } from 'node:url';
import type { ModelId } from '@/lib/model/config';
import { fileWeights } from '@/lib/model/weights/file';
import { LOAD_MODEL } from '@/lib/model/weights/models';
import { diskFile } from './disk';
import { ensureDownloaded } from './download';
import { INVENTORIES } from './inventories';
import { type OpenModel, openInNode } from './open-in-node';

/** The model.safetensors that GPT2_FILE or SMOLLM2_FILE names, or else one downloaded once into .cache/. */
export async function wholeModelPath(model: ModelId = 'gpt2'): Promise<string> {
  const downloaded = fileURLToPath(new URL(`../../.cache/${model}/model.safetensors`, import.meta.url));
  const named = process.env[`${model.toUpperCase()}_FILE`];
  return named || ensureDownloaded(INVENTORIES[model].published, downloaded);
}

/** The engine that the site's worker runs, with every layer and token. */
export async function openWholeModel(model: ModelId = 'gpt2'): Promise<OpenModel> {
  const weights = await fileWeights(await diskFile(await wholeModelPath(model)), INVENTORIES[model]);
  return openInNode(await LOAD_MODEL[model](), weights);
}
