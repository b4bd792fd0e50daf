import { Engine } from '@/lib/model/engine';
import type { Precision } from '@/lib/model/provenance';
import { browserCache } from '@/lib/model/weights/cache';
import { GPT2_MODEL } from '@/lib/model/weights/gpt2/model';
import { Library } from '@/lib/model/weights/library';
import { networkSources } from '@/lib/model/weights/sources';

export const fetchKernel = async (): Promise<ArrayBuffer> => (await fetch('product.wasm')).arrayBuffer();

/** GPT-2 on the main thread of a race page, with the site's own copy of the weights. */
export function openEngine(weightsUrl: string, precision: Precision): Engine {
  const { inventory } = GPT2_MODEL;
  const library = new Library(inventory, networkSources(inventory, weightsUrl, weightsUrl), browserCache());
  library.consent = { hub: false, pieces: inventory.whole(precision).map(({ name }) => name) };
  return new Engine(GPT2_MODEL, library, fetchKernel);
}
