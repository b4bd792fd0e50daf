import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GPT2_MODEL } from '@/lib/model/weights/gpt2/model';
import { fileNameOf } from '@/lib/model/weights/pieces';
import { NO_DOWNLOAD, type Weights } from '@/lib/model/weights/source';
import { type OpenModel, openInNode } from './open-in-node';

const inWeights = (folder: string): string =>
  fileURLToPath(new URL(`../../public/weights/${folder}`, import.meta.url));
export const STARTER_DIRECTORY = inWeights('starter');
/** The whole token table, in 8 bits. */
export const TOKENS_DIRECTORY = inWeights('tokens');

/** The engine in Node on the committed starter set: layer 0 and the example sentences, exactly, with no download. */
export function openStarterModel(): OpenModel {
  const { published, config } = GPT2_MODEL.inventory;
  const weights: Weights = {
    model: { name: published.name, config },
    quote: async () => NO_DOWNLOAD,
    async read(pieces, _job, receive) {
      for (const piece of pieces)
        receive(piece, new Uint8Array(await readFile(join(STARTER_DIRECTORY, fileNameOf(piece)))), 'starter');
    },
  };
  return openInNode(GPT2_MODEL, weights);
}
