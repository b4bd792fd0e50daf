// Gets a request ready to run: checks it, tokenises it, and loads the weights that it needs. questions/ does the rest.
import QuickLRU from 'quick-lru';
import { range } from '@/lib/linalg/matrix';
import { startWasmBackend } from '@/lib/tensorflow/wasm';
import { type Edit, MAX_EDITS, unfitness, writeEdit } from './edits';
import { type LayerEdit, type PlaneSource, layerEdits } from './forward/editing';
import type { Architecture } from './forward/pass';
import type { PlaneBasis } from './forward/plane';
import { type ModelInput, Runner } from './forward/runner';
import { type HeadOrAll, groupSize } from './heads';
import type { Job } from './job';
import { checkIndex, emptySentenceError, inputError } from './problem';
import type { ModelInfo, Precision, Provenance, Token } from './provenance';
import { Tokenizer } from './tokenizer';
import { Inventory } from './weights/inventory';
import type { KernelBinary } from './weights/kernel/kernel';
import { LoadedParameters } from './weights/parameters';
import { Provision } from './weights/provision';
import type { Weights } from './weights/source';

/** All that is particular to one model. */
export interface Model {
  architecture: Architecture;
  inventory: Inventory;
  tokenizer: Tokenizer;
}

/** Some sentences, and which model they go through: by default the exact one, unedited. */
export interface Study {
  /** A question about one sentence is about the last. The first that is not empty gives a map of the plane its plane. */
  texts: readonly string[];
  precision?: Precision;
  edits?: readonly Edit[];
}

export interface PreparedSentence extends ModelInput {
  tokens: Token[];
}

/** A batch whose weights are in memory. */
export interface Prepared {
  provenance: Provenance;
  runner: Runner;
  sentences: PreparedSentence[];
  /** The edits at the layers that were prepared. */
  edits: LayerEdit[];
  /** Spells other edits out for the same batch. */
  spellOut: (edits: readonly Edit[]) => Promise<LayerEdit[]>;
  /** Other sentences, under the same edits. Their tokens and positions may have embeddings that are not loaded yet. */
  prepareMore: (batch: Token[][], job: Job) => Promise<PreparedSentence[]>;
}

export class Engine {
  readonly parameters: LoadedParameters;
  readonly provision: Provision;
  private runners: Partial<Record<Precision, Runner>> = {};
  private planes = new QuickLRU<string, PlaneBasis[]>({ maxSize: MAX_EDITS });

  constructor(
    readonly model: Model,
    private weights: Weights,
    kernel: KernelBinary,
  ) {
    this.parameters = new LoadedParameters(model.inventory, weights, kernel);
    this.provision = new Provision(model.inventory, weights, this.parameters);
  }

  /** Prepares as far as the Q, K and V of `lastLayer`, or without one as far as the logits. */
  async prepare(
    study: Study & { layer?: number; head?: HeadOrAll },
    lastLayer: number | undefined,
    job: Job,
  ): Promise<Prepared> {
    const { edits = [], precision = 'exact' } = study;
    const { config } = this.weights.model;
    this.check(study, lastLayer);
    const batch = this.model.tokenizer.tokenizeBatch(study.texts);
    const last = lastLayer ?? config.layers;
    await startWasmBackend();
    const provenance = await this.provision.supply({ sentences: batch, last, precision }, job);
    job.signal?.throwIfAborted();

    const runner = (this.runners[precision] ??= new Runner(
      this.model.architecture,
      this.parameters.of(precision),
    ));
    runner.cache.expectBatchOf(batch.length);
    const sentenceOf = (tokens: Token[], under: LayerEdit[]): PreparedSentence => ({
      tokens,
      ids: tokens.map(({ id }) => id),
      keys: tokens.map(({ id }) => (this.parameters.isRounded(id, precision) ? ~id : id)),
      edits: under,
    });
    const first = batch.map((tokens) => sentenceOf(tokens, [])).find(({ ids }) => ids.length > 0);
    const planeSource: PlaneSource | undefined = first && {
      name: `${precision} ${first.keys}`,
      look: (layer, earlier) => runner.projected({ ...first, edits: earlier }, layer, job),
      known: this.planes,
    };
    const layers = range(Math.min(last + 1, config.layers));
    const spellOut: Prepared['spellOut'] = (some) => layerEdits(some, layers, config, planeSource);
    const made = await spellOut(edits);
    return {
      provenance,
      runner,
      edits: made,
      spellOut,
      sentences: batch.map((tokens) => sentenceOf(tokens, made)),
      prepareMore: async (more, itsJob) => {
        await this.provision.supply({ sentences: more, last: 0, precision }, itsJob);
        return more.map((tokens) => sentenceOf(tokens, made));
      },
    };
  }

  /** The same, for a question about one sentence. */
  async prepareOne(
    ...request: Parameters<Engine['prepare']>
  ): Promise<Prepared & { sentence: PreparedSentence }> {
    const prepared = await this.prepare(...request);
    const sentence = prepared.sentences.at(-1);
    if (!sentence?.tokens.length) throw emptySentenceError();
    return { ...prepared, sentence };
  }

  get info(): ModelInfo {
    return this.weights.model;
  }

  private check({ layer = 0, head = 0, edits = [] }: Parameters<Engine['prepare']>[0], lastLayer = 0): void {
    const { name, config } = this.weights.model;
    const sources = edits.flatMap((edit) => (edit.kind === 'cut' ? edit.from : []));
    for (const each of [{ layer, head }, { layer: lastLayer, head }, ...edits, ...sources]) {
      if (each.layer !== '*') checkIndex('layer', each.layer, config.layers, name);
      if (typeof each.head === 'number') checkIndex('head', each.head, config.heads, name);
    }
    for (const edit of edits) {
      const fault = unfitness(edit, config);
      if (fault) throw inputError(`The edit ${writeEdit(edit)} cannot be made: ${fault}.`);
    }
    if (head === 'all' && groupSize(config) > 1)
      throw inputError('This model has more queries than keys, so its heads cannot be taken as one.');
  }
}
