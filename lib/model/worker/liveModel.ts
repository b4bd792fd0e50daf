// Puts the engine together with its weights, in the worker.
import { Engine } from '../engine';
import type { Job } from '../job';
import type { ModelInfo } from '../provenance';
import { type AskEngine, askEngine } from '../questions/computed';
import { browserCache } from '../weights/cache';
import { byteFile, fileWeights } from '../weights/file';
import { fetchKernel } from '../weights/kernel/binary';
import { Library } from '../weights/library';
import { LOAD_MODEL } from '../weights/models';
import { totalBytes } from '../weights/pieces';
import type { Weights } from '../weights/source';
import { networkSources } from '../weights/sources';
import type { Setup } from './protocol';

export interface LiveModel {
  library: Library;
  asking: (job: Job) => Promise<AskEngine>;
  examine: (file: File) => Promise<ModelInfo>;
  cachedBytes: () => Promise<number>;
  clearCache: () => Promise<void>;
}

export async function openLiveModel({ model: id, weightsUrl, hub, file }: Setup): Promise<LiveModel> {
  const model = await LOAD_MODEL[id]();
  const { inventory } = model;
  const cache = browserCache();
  const library = new Library(inventory, networkSources(inventory, weightsUrl, hub), cache);
  const read = (picked: File): Promise<Weights> =>
    fileWeights(byteFile(picked, picked.name), inventory, library.save.bind(library));
  const start = async (): Promise<Engine> =>
    new Engine(model, file ? await read(file) : library, fetchKernel);
  let engine: Promise<Engine> | undefined;
  return {
    library,
    asking: async (job) => askEngine(await (engine ??= start()), job),
    examine: async (picked) => (await read(picked)).model,
    async cachedBytes() {
      const names = new Set(await cache.names().catch(() => []));
      const pieces = [...inventory.starter(), ...inventory.whole('exact'), ...inventory.whole('light')];
      return totalBytes(pieces.filter(({ name }) => names.delete(name)));
    },
    clearCache: cache.clear,
  };
}
