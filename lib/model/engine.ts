import { ROLES } from '@/lib/attention/head';
import { joinColumns, rowOf, stackRows } from '@/lib/linalg/grid';
import { startWasmBackend, wasmHeapBytes } from '@/lib/tensorflow/wasm';
import { editWeights } from './applyEdits';
import { unfitness, writeEdit } from './edits';
import type { Family } from './families/family';
import type { Job } from './job';
import type { KernelBinary } from './kernel/kernel';
import { LoadedParameters } from './parameters';
import { predictionOf } from './prediction';
import { checkFinite, checkIndex, inputError } from './problem';
import { Provision } from './provision';
import { Runner } from './runner';
import { groupSize, headSpan } from './shape';
import { type Need, type Ready, studies } from './studies';
import type { Ask, Precision, Question, RequestOf, ResultOf } from './types';
import type { Weights } from './weights/source';

/** Answers the questions of types.ts on some weights, in a worker or in Node. */
export class Engine {
  readonly parameters: LoadedParameters;
  private provision: Provision;
  private runners: Record<Precision, Runner>;

  private answers: { [Q in Question]: (request: RequestOf<Q>, job: Job) => Promise<ResultOf<Q>> };

  constructor(
    readonly family: Family,
    private weights: Weights,
    kernel: KernelBinary,
  ) {
    this.parameters = new LoadedParameters(family.inventory, weights, kernel);
    this.provision = new Provision(family.inventory, weights, this.parameters);
    const runner = (precision: Precision): Runner =>
      new Runner(family.architecture, this.parameters.of(precision));
    this.runners = { exact: runner('exact'), light: runner('light') };
    this.answers = {
      run: (request, job) => this.run(request, job),
      queriesByLayer: (request, job) => this.queriesByLayer(request, job),
      projection: (request, job) => this.projection(request, job),
      exactRows: ({ tokens }, job) => this.provision.supplyRows(tokens, job),
      ...studies((request, job) => this.prepare(request, job), family.tokenizer),
    };
  }

  readonly ask: Ask = (question, request, job = {}) => this.answers[question](request, job);

  /** X, Q, K and V at a layer, with one head's scores, attention weights and output, and the next token if it is wanted. */
  async run(request: RequestOf<'run'>, job: Job = {}): Promise<ResultOf<'run'>> {
    const { provenance, tokens, runner, run } = await this.prepare(request, job);
    const startedAt = performance.now();
    const edited = await run({});
    const unedited = request.predict && request.edits?.length ? await run({ edits: [] }) : undefined;

    const sentences = edited.shown.sentences.map((sentence, index) => {
      const [logits, attention] = [edited.logits[index], runner.attend(sentence, request.head)];
      checkFinite([logits, attention.output.data]);
      return {
        tokens: tokens[index],
        ...sentence,
        ...attention,
        next: logits && predictionOf(logits, unedited?.logits[index] ?? logits, this.family.tokenizer),
      };
    });
    const work = {
      blockRows: edited.blockRows + (unedited?.blockRows ?? 0),
      milliseconds: performance.now() - startedAt,
      heapBytes: wasmHeapBytes() + this.parameters.kernelBytes,
    };
    return { request, ...provenance, sentences, work };
  }

  /** One token of each sentence: its query at every layer up to a given one. */
  async queriesByLayer(
    request: RequestOf<'queriesByLayer'>,
    job: Job = {},
  ): Promise<ResultOf<'queriesByLayer'>> {
    const { provenance, tokens, run } = await this.prepare(request, job);
    const { positions } = request;
    tokens.forEach(({ length }, index) =>
      checkIndex('position', positions[index], length, `sentence ${index + 1}`),
    );
    const byLayer: Float32Array[][] = [];
    await run({
      visit: async (_, look) => {
        byLayer.push((await look()).sentences.map(({ q }, index) => rowOf(q, positions[index]).slice()));
      },
    });
    const whole = headSpan(provenance.model.shape, 'q', 'all');
    const sentences = tokens.map((ofSentence, index) => ({
      tokens: ofSentence,
      queries: stackRows(
        byLayer.map((queries) => queries[index]),
        whole,
      ),
    }));
    return { ...provenance, sentences };
  }

  async projection(request: RequestOf<'projection'>, job: Job = {}): Promise<ResultOf<'projection'>> {
    const { provenance, run } = await this.prepare({ texts: [], ...request }, job);
    const { steps, biases } = (await run({})).shown;
    const names = this.family.architecture.maps(request.layer);
    const weight = joinColumns(
      names.map((name) => this.parameters.matrix(name, request.precision ?? 'exact')),
    );
    editWeights(weight, steps, provenance.model.shape);
    return {
      request,
      ...provenance,
      weight,
      bias: Float32Array.from(ROLES.flatMap((role) => [...biases[role]])),
    };
  }

  private async prepare(request: Need, job: Job): Promise<Ready> {
    const { layer, head = 0, edits = [], precision = 'exact' } = request;
    const { name, shape } = this.weights.model;
    for (const place of [{ layer, head }, ...edits]) {
      if (place.layer !== '*') checkIndex('layer', place.layer, shape.layers, name);
      if (typeof place.head === 'number') checkIndex('head', place.head, shape.heads, name);
    }
    for (const edit of edits) {
      const fault = unfitness(edit, shape);
      if (fault) throw inputError(`The edit ${writeEdit(edit)} cannot be made: ${fault}.`);
    }
    if (head === 'all' && groupSize(shape) > 1)
      throw inputError('This model has more queries than keys, so its heads cannot be taken as one.');
    const tokens = request.tokens ?? this.family.tokenizer.tokenizeBatch(request.texts);
    const predict = Boolean(request.predict) && tokens.some(({ length }) => length > 0);
    await startWasmBackend();
    const provenance = await this.provision.supply(
      { sentences: tokens, last: predict ? shape.layers : layer, precision },
      job,
    );
    job.signal?.throwIfAborted();
    const batch = tokens.map((sentence) =>
      sentence.map(({ id }) => ({ id, isRounded: this.parameters.isRounded(id, precision) })),
    );
    const runner = this.runners[precision];
    return {
      provenance,
      tokens,
      runner,
      run: (course) => runner.run(batch, { edits, layer, predict, ...course }, job),
    };
  }
}
