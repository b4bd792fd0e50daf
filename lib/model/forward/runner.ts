// Runs the forward pass on only the tokens and layers that the cache lacks, in slices that let other messages in.
import * as tf from '@tensorflow/tfjs-core';
import QuickLRU from 'quick-lru';
import type { Role } from '@/lib/attention/head';
import { type Grid, asRow } from '@/lib/linalg/grid';
import { range, sum } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import { toGrid, toTensor, withTensors } from '@/lib/tensorflow/tensors';
import { byRole, widthOf } from '../heads';
import { type Job, isTimeToPause, pause } from '../job';
import { checkFinite } from '../problem';
import { type Cached, KvCache, LayerCache, cachingHooks } from './cache';
import { cutsIn, isWithinCut } from './cuts';
import { type LayerEdit, editingHooks, nameOfEdits } from './editing';
import { type Architecture, type Hooks, type ModelWeights, hookOf } from './pass';

/** A sentence as the model takes it. */
export interface ModelInput {
  ids: readonly number[];
  /** The ids, with each rounded embedding told from the exact one. */
  keys: readonly number[];
  edits: readonly LayerEdit[];
}

/** A layer's input, a row for each token, and what its three maps make of that. */
export interface Projected extends Record<Role | 'x', Grid> {
  /** In a model with RoPE. `q` and `k` are then as the maps gave them, and the scores are of these. */
  rotated?: Record<'q' | 'k', Grid>;
}

/** How far a pass has to go: to a layer's Q, K and V, or to its block's output. */
interface Goal {
  layer: number;
  until: 'v' | 'output';
}

/** Tokens in one pass. It bounds the heap, and the time that one block takes. */
const TOKENS_A_PASS = 256;

/** A hook throws this to end a pass early. What the pass has computed is in the cache by then. */
const STOP = Symbol('stop');

/** For a pass that starts above layer 0. A hook supplies its stream, so unpacking the embeddings would be wasted. */
export function withoutEmbeddings(model: ModelWeights): ModelWeights {
  return { ...model, lookUp: () => tf.zeros([1, 1]) };
}

export class Runner {
  /** How many token rows have gone through a block. */
  blockRows = 0;
  readonly cache = new KvCache();
  private recentLogits = new QuickLRU<string, Float32Array>({
    maxSize: 3,
    onEviction: (_, logits) => release(logits),
  });
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private architecture: Architecture,
    readonly model: ModelWeights,
  ) {}

  projected(input: ModelInput, layer: number, job: Job): Promise<Projected> {
    const { config } = this.model;
    return this.reach(input, { layer, until: 'v' }, job, (cache) => {
      const copy = (name: Cached, columns: number): Grid => {
        const rows = input.ids.length;
        return {
          rows,
          columns,
          data: rows > 0 ? cache.read(name, 0, rows).data.slice() : new Float32Array(),
        };
      };
      const [queries, keys] = [widthOf(config, 'q'), widthOf(config, 'k')];
      return {
        x: copy('x', config.width),
        ...byRole((role) => copy(role, widthOf(config, role))),
        rotated: config.rotaryBase ? { q: copy('rotatedQ', queries), k: copy('rotatedK', keys) } : undefined,
      };
    });
  }

  /** One token's residual stream after a block. */
  streamAfter(layer: number, input: ModelInput, position: number, job: Job): Promise<Grid> {
    return this.reach(input, { layer, until: 'output' }, job, (cache) =>
      asRow(cache.read('output', position, position + 1).data.slice()),
    );
  }

  /** For the token after the last. The array is the runner's own, so use it at once. */
  async logits({ ids, keys, edits }: ModelInput, job: Job): Promise<Float32Array> {
    const { layers } = this.model.config;
    const name = `${keys} ${nameOfEdits(edits, layers)}`;
    let logits = this.recentLogits.get(name);
    if (!logits) {
      const stream = await this.streamAfter(layers - 1, { ids, keys, edits }, ids.length - 1, job);
      logits = this.logitsOf(stream).data;
      checkFinite([logits]);
      this.recentLogits.set(name, logits);
    }
    return logits;
  }

  /** The end of the forward pass alone: the last norm and the unembedding, for each row of `stream`. */
  logitsOf(stream: Grid): Grid {
    const options = {
      firstLayer: this.model.config.layers,
      hook: hookOf({ stream: () => toTensor(stream) }),
    };
    return withTensors(() => toGrid(this.architecture.forward([0], withoutEmbeddings(this.model), options)));
  }

  /** Callers take turns, so that none displaces the cache that another is filling or reading. */
  private reach<T>(input: ModelInput, goal: Goal, job: Job, read: (cache: LayerCache) => T): Promise<T> {
    const turn = this.lastTurn.then(async () => {
      const opened: LayerCache[] = [];
      const cacheOf = (layer: number): LayerCache =>
        (opened[layer] ??= this.cache.open(layer, input.keys, nameOfEdits(input.edits, layer)));
      await pause(job);
      while (cacheOf(goal.layer).count(goal.until) < input.ids.length) {
        this.pass(input, goal, cacheOf);
        const blocks = range(goal.until === 'output' ? goal.layer + 1 : goal.layer);
        const done = sum(blocks.map((layer) => opened[layer]?.count('output') ?? input.ids.length));
        job.onProgress?.({
          phase: 'compute',
          done: Math.floor(done / input.ids.length),
          total: blocks.length,
        });
        await pause(job);
      }
      return read(cacheOf(goal.layer));
    });
    this.lastTurn = turn.then(
      () => undefined,
      () => undefined,
    );
    return turn;
  }

  /** Takes the first tokens that fall short of the goal as far towards it as one slice of time allows. */
  private pass({ ids, ...input }: ModelInput, goal: Goal, cacheOf: (layer: number) => LayerCache): void {
    const edits = input.edits.filter(({ layer }) => layer <= goal.layer);
    const cuts = cutsIn(edits);
    const inputsAt = (layer: number): number => (layer > 0 ? cacheOf(layer - 1).count('output') : ids.length);
    let [firstLayer, first] = [goal.layer, cacheOf(goal.layer).count(goal.until)];
    while (inputsAt(firstLayer) <= first || isWithinCut(firstLayer, cuts))
      first = Math.min(first, inputsAt(firstLayer--));
    const end = Math.min(first + TOKENS_A_PASS, inputsAt(firstLayer), ids.length);

    const resuming: Hooks = {
      stream(_, layer) {
        if (layer === firstLayer && layer > 0) return toTensor(cacheOf(layer - 1).read('output', first, end));
      },
    };
    const stopping: Hooks = {
      stream: (_, layer) => {
        if (layer === firstLayer) return;
        this.blockRows += end - first;
        if (layer > goal.layer || (isTimeToPause() && !isWithinCut(layer, cuts))) throw STOP;
      },
      attention(_, layer) {
        if (layer === goal.layer && goal.until === 'v') throw STOP;
      },
    };
    const caching = cachingHooks(cacheOf, first, Boolean(this.model.config.rotaryBase));
    const hook = hookOf(resuming, editingHooks(edits, this.model), caching, stopping);
    const model = firstLayer > 0 ? withoutEmbeddings(this.model) : this.model;
    try {
      withTensors(() =>
        this.architecture.forward(ids.slice(first, end), model, { hook, firstPosition: first, firstLayer }),
      );
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
    }
  }
}
