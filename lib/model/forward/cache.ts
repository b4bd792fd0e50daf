// The KV cache. Under the causal mask, a token's activations depend only on the tokens up to it, so they can be kept.
import { greatest } from 'd3-array';
import { ROLES, type Role } from '@/lib/attention/head';
import { type Grid, sliceRows } from '@/lib/linalg/grid';
import { sum } from '@/lib/linalg/matrix';
import { release } from '@/lib/site/release';
import { heapView, toTensor } from '@/lib/tensorflow/tensors';
import { MAX_TOKENS } from '../limits';
import type { Hooks, Rows } from './pass';

/** Beside the keys and values, it keeps what pages draw, and the block's `output`, from which a later layer can start. */
export type Cached = Role | 'x' | 'rotatedQ' | 'rotatedK' | 'output';

/** Room beside a full batch, for the short sentences that figures ask about meanwhile. */
const SPARE_TOKENS = 256;
const SPARE_SENTENCES = 2;

/** One layer's activations for one sentence under one list of edits. It fills from the first token on. */
export class LayerCache {
  private grids = new Map<Cached, Grid>();
  private counts = new Map<Cached, number>();

  constructor(
    /** One for each token. Tokens with different embeddings have different keys. */
    readonly tokens: readonly number[],
    /** The name of the edits at and below this layer. */
    readonly edits: string,
  ) {}

  /** For how many tokens this activation is known. */
  count(name: Cached): number {
    return this.counts.get(name) ?? 0;
  }

  /** A view, which lasts until the cache is next opened. */
  read(name: Cached, first: number, end: number): Grid {
    return sliceRows(this.grids.get(name) as Grid, first, end);
  }

  write(name: Cached, first: number, { rows, columns, data }: Grid): void {
    const { length } = this.tokens;
    const grid = this.grids.get(name) ?? { rows: length, columns, data: new Float32Array(length * columns) };
    grid.data.set(data, first * columns);
    this.grids.set(name, grid);
    this.counts.set(name, Math.max(this.count(name), first + rows));
  }

  /** How many of these tokens it begins with. */
  shared(tokens: readonly number[]): number {
    const difference = tokens.findIndex((token, position) => token !== this.tokens[position]);
    return difference < 0 ? tokens.length : difference;
  }

  /** Copies what it knows of the tokens that the other begins with too. */
  handOn(other: LayerCache): void {
    const shared = this.shared(other.tokens);
    for (const [name, count] of this.counts)
      other.write(name, 0, this.read(name, 0, Math.min(count, shared)));
  }

  free(): void {
    this.grids.forEach(({ data }) => release(data));
  }
}

/** The layers of recent sentences. Edited ones have their own room, so that no number of edits displaces the unedited. */
export class KvCache {
  /** By layer and kind, newest first. */
  private shelves = new Map<string, LayerCache[]>();
  private largestBatch = 1;

  expectBatchOf(sentences: number): void {
    this.largestBatch = Math.max(this.largestBatch, sentences);
  }

  /** A layer's cache for these tokens, holding all that was known of them. */
  open(layer: number, tokens: readonly number[], edits: string): LayerCache {
    const key = `${layer} ${edits ? 'edited' : 'unedited'}`;
    const shelf = this.shelves.get(key) ?? [];
    const alike = shelf.filter((cache) => cache.edits === edits);
    const whole = alike.find((cache) => cache.shared(tokens) === tokens.length);
    if (whole) {
      this.shelves.set(key, [whole, ...shelf.filter((cache) => cache !== whole)]);
      return whole;
    }

    const opened = new LayerCache(tokens, edits);
    const closest = greatest(alike, (cache) => Math.min(cache.shared(tokens), cache.count('v')));
    closest?.handOn(opened);
    // A sentence takes the place of its own beginning, and a long one that of its earlier version.
    const isReplaced = closest && closest.shared(tokens) >= Math.min(closest.tokens.length, SPARE_TOKENS);
    const kept = [opened, ...shelf.filter((cache) => !isReplaced || cache !== closest)];
    const isOverfull = (): boolean =>
      kept.length > this.largestBatch + SPARE_SENTENCES ||
      sum(kept.map((cache) => cache.tokens.length)) > MAX_TOKENS + SPARE_TOKENS;
    while (isOverfull()) kept.pop();
    for (const cache of shelf) if (!kept.includes(cache)) cache.free();
    this.shelves.set(key, kept);
    return opened;
  }
}

/** Stores a pass's activations, from the token at `first` on, and gives it the keys and values before that token. */
export function cachingHooks(cacheOf: (layer: number) => LayerCache, first: number, hasRope: boolean): Hooks {
  return {
    stream(stream, layer) {
      if (layer > 0) cacheOf(layer - 1).write('output', first, heapView(stream));
    },
    qkv(qkv, layer) {
      for (const name of ['x', ...ROLES] as const) cacheOf(layer).write(name, first, heapView(qkv[name]));
    },
    attention({ q, k }, layer) {
      const cache = cacheOf(layer);
      if (hasRope) {
        cache.write('rotatedQ', first, heapView(q));
        cache.write('rotatedK', first, heapView(k));
      }
      const upToLast = (name: Cached): Rows => toTensor(cache.read(name, 0, first + q.shape[0]));
      if (first > 0) return { q, k: upToLast(hasRope ? 'rotatedK' : 'k'), v: upToLast('v') };
    },
  };
}
