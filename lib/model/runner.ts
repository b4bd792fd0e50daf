// Takes a batch through an architecture: the only place that caches, chunks, yields and cancels.
import { concat, tidy } from '@tensorflow/tfjs-core';
import { group } from 'd3-array';
import { type Grid, rowOf, sliceColumns, sliceRows, stackRows } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { type Biases, type Projected, type Step, editLayer } from './applyEdits';
import type { Architecture, Parameters, Rows } from './architectures/architecture';
import { type Edit, writeEdit } from './edits';
import { type Job, pause } from './job';
import { type Input, SentenceMemory, type TokenState, UNEDITED } from './memory';
import { release } from './release';
import { type Head, byRole, fusedSpan, fusedWidth, headSpan, widthOf } from './shape';
import { intoTensor, toGrid, withTensors } from './tensors';
import type { Place } from './types';

/** One layer's projection of each sentence, with its edits made. */
interface Layer {
  sentences: Projected[];
  steps: Step[];
  biases: Biases;
}

type Batch = readonly (readonly Input[])[];

/** Looks up some tokens' rows at one stage. They are the memory's own, and last only as long as the run. */
type RowsOf = (tokens: readonly TokenState[]) => Float32Array[];

export interface Course {
  edits: readonly Edit[];
  /** The layer to show. The run stops at its projection, unless it is to predict. */
  layer: number;
  predict: boolean;
  /** How many of the first sentence's tokens give a map of the plane its plane. By default, all. */
  planeLength?: number;
  /** Told of each layer on the way. Calling `look` costs a copy of the layer, which lasts only as long as the visit. */
  visit?: (layer: number, look: () => Promise<Layer>) => Promise<void>;
}

export interface Outcome {
  shown: Layer;
  /** Of each sentence's last token, if the course went that far and the sentence has one. */
  logits: (Float32Array | undefined)[];
  /** The stream where the run stopped: for each sentence, a row for each token. */
  stream: Grid[];
  /** How many rows went through a block. */
  blockRows: number;
}

/** Rows sent through the model at once. It bounds both the heap and the time between two pauses. */
const ROWS_A_CHUNK = 256;

function stack(rows: readonly Float32Array[], length = rows[0].length): Grid {
  return stackRows(rows, { start: 0, length });
}

/** Each token's row at one stage, from memory or else from `compute`. */
async function remembered(
  tokens: readonly TokenState[],
  [edits, stage]: [string, string],
  compute: (lacking: TokenState[]) => Promise<Grid> | Grid,
  job: Job,
): Promise<RowsOf> {
  const known = (token: TokenState): Float32Array | undefined => token.rows.get(edits)?.get(stage);
  const lacking = [...new Set(tokens)].filter((token) => !known(token));
  for (let first = 0; first < lacking.length; first += ROWS_A_CHUNK) {
    const chunk = lacking.slice(first, first + ROWS_A_CHUNK);
    const result = await compute(chunk);
    chunk.forEach((token, index) => {
      // Copied, so that one remembered token does not keep its whole chunk in memory.
      const row = rowOf(result, index).slice();
      token.rows.set(edits, (token.rows.get(edits) ?? new Map()).set(stage, row));
    });
    release(result.data);
    await pause(job);
  }
  return (some) => some.flatMap((token) => known(token) ?? []);
}

export function releaseLayer({ sentences }: Layer): void {
  for (const { x, q, k, v, rotated = {} } of sentences)
    [x, q, k, v, ...Object.values<Grid>(rotated)].forEach(({ data }) => release(data));
}

/** For each layer, a name for the edits at and below it. A map of the plane also depends on the sentence that gives the plane. */
function editKeys({ edits, planeLength }: Course, layers: number, batch: Batch): string[] {
  const planeSource = batch.find(({ length }) => length > 0)?.slice(0, planeLength) ?? [];
  const plane = planeSource.map(({ id, isRounded }) => (isRounded ? `~${id}` : id)).join();
  return range(layers).map((layer) =>
    edits
      .filter((edit) => edit.layer === '*' || edit.layer <= layer)
      .map((edit) => writeEdit(edit) + (edit.kind === 'plane' ? `@${plane}` : ''))
      .join(' '),
  );
}

export class Runner {
  private memory = new SentenceMemory();
  private lastRun: Promise<unknown> = Promise.resolve();

  constructor(
    private architecture: Architecture,
    private model: Parameters,
  ) {}

  /** Runs take turns, so that each finds what the one before has computed. */
  run(batch: Batch, course: Course, job: Job): Promise<Outcome> {
    const run = this.lastRun.then(() => this.runNow(batch, course, job));
    this.lastRun = run.then(
      () => undefined,
      () => undefined,
    );
    return run;
  }

  private async runNow(batch: Batch, course: Course, job: Job): Promise<Outcome> {
    job.signal?.throwIfAborted();
    const { predict, visit } = course;
    const { architecture, model } = this;
    const { layers } = model.shape;
    const keys = [UNEDITED, ...editKeys(course, layers, batch)];
    const sentences = this.memory.recall(batch, keys);
    const tokens = sentences.flat();
    let blockRows = 0;

    const embed = (chunk: TokenState[]): Grid => {
      const [ids, positions] = [chunk.map(({ id }) => id), chunk.map(({ position }) => position)];
      return withTensors(() => toGrid(architecture.embed(ids, positions, model)));
    };
    let hidden = await remembered(tokens, [UNEDITED, 'embedded'], embed, job);
    const stream = (chunk: TokenState[]): Rows => intoTensor(stack(hidden(chunk)));

    const blocks = predict ? layers : course.layer;
    let shown!: Layer;
    for (let layer = 0; layer < layers; layer++) {
      const project = (chunk: TokenState[]): Grid =>
        withTensors(() => {
          const { x, q, k, v } = architecture.project(stream(chunk), layer, model);
          return toGrid(concat([q, k, v, x], 1));
        });
      const projected = await remembered(tokens, [keys[layer], `projected ${layer}`], project, job);
      let edited: Promise<Layer> | undefined;
      const look = (): Promise<Layer> => (edited ??= this.edit(sentences, projected, layer, course, job));
      if (layer === course.layer) shown = await look();
      await visit?.(layer, look);
      if (layer === blocks) break;

      const finish = async (chunk: TokenState[]): Promise<Grid> => {
        const mixed = this.mix(chunk, sentences, (await look()).sentences);
        await pause(job);
        blockRows += chunk.length;
        job.onProgress?.({ phase: 'compute', done: layer + 1, total: blocks });
        return withTensors(() =>
          toGrid(architecture.finishBlock(stream(chunk), intoTensor(mixed), layer, model)),
        );
      };
      hidden = await remembered(tokens, [keys[layer + 1], `finished ${layer}`], finish, job);
      if (edited && layer !== course.layer) releaseLayer(await edited);
    }

    const ends = predict ? sentences.map((states) => states.slice(-1)) : [];
    const unembed = (chunk: TokenState[]): Grid =>
      withTensors(() => toGrid(architecture.unembed(stream(chunk), model)));
    const logits = await remembered(ends.flat(), [keys[layers], 'logits'], unembed, job);
    return {
      shown,
      logits: ends.map((end) => logits(end).at(0)?.slice()),
      stream: sentences.map((states) => stack(hidden(states), model.shape.width)),
      blockRows,
    };
  }

  /** What one head's output at a token adds to the logits. `final` is that token's stream after the last block. */
  directLogits(output: Float32Array, final: Float32Array, { layer, head }: Place): Float32Array {
    const { shape } = this.model;
    const mixed = new Float32Array(widthOf(shape, 'q'));
    mixed.set(output, headSpan(shape, 'q', head).start);
    return withTensors(() => {
      const [written, stream] = [mixed, final].map((row) => intoTensor(stack([row])));
      return toGrid(this.architecture.directLogits(written, stream, layer, this.model)).data;
    });
  }

  /** One head's scores, attention weights and output: for a whole sentence, or for the queries from `first` to `end`. */
  attend(
    sentence: Projected,
    head: Head,
    first = 0,
    end = sentence.q.rows,
  ): Record<'scores' | 'weights' | 'output', Grid> {
    if (sentence.q.rows === 0) {
      const { length } = headSpan(this.model.shape, 'v', head);
      return { scores: stack([], 0), weights: stack([], 0), output: stack([], length) };
    }
    return withTensors(() => {
      const { scores, weights, output } = this.attendRows(sentence, head, first, end);
      return { scores: toGrid(scores), weights: toGrid(weights), output: toGrid(output) };
    });
  }

  /** The head's columns are cut out here because, on wasm, `tf.slice` copies its whole input. */
  private attendRows(
    sentence: Projected,
    head: Head,
    first: number,
    end: number,
  ): ReturnType<Architecture['attend']> {
    const { q, k, v } = byRole((role) => {
      const grid = (role !== 'v' && sentence.rotated?.[role]) || sentence[role];
      const rows = sliceRows(grid, role === 'q' ? first : 0, end);
      return intoTensor(sliceColumns(rows, headSpan(this.model.shape, role, head)));
    });
    return this.architecture.attend(q, k, v);
  }

  /** All heads' outputs, side by side, for some tokens. */
  private mix(chunk: TokenState[], sentences: TokenState[][], projected: Projected[]): Grid {
    const runs = group(chunk, (token) => sentences.findIndex((states) => states[token.position] === token));
    const mixed = [...runs].map(([sentence, tokens]) => {
      const [first, end] = [tokens[0].position, tokens[tokens.length - 1].position + 1];
      const output = (head: number): Rows =>
        tidy(() => this.attendRows(projected[sentence], head, first, end).output);
      const grid = withTensors(() => toGrid(concat(range(this.model.shape.heads).map(output), 1)));
      return { grid, rows: tokens.map(({ position }) => rowOf(grid, position - first)) };
    });
    const stacked = stack(mixed.flatMap(({ rows }) => rows));
    mixed.forEach(({ grid }) => release(grid.data));
    return stacked;
  }

  /** Edits act on a copy, so that what is remembered stays as the maps gave it. */
  private async edit(
    states: TokenState[][],
    projected: RowsOf,
    layer: number,
    { edits, planeLength }: Course,
    job: Job,
  ): Promise<Layer> {
    const { shape } = this.model;
    // A remembered row is q, k, v and then x.
    const sentences = states.map(projected).map((rows) => ({
      ...byRole((role) => stackRows(rows, fusedSpan(shape, role))),
      x: stackRows(rows, { start: fusedWidth(shape), length: shape.width }),
    }));
    const biases = withTensors(() => {
      const tensors = this.architecture.biases(layer, this.model);
      return byRole((role) => tensors[role].dataSync<'float32'>());
    });
    const first = sentences.find(({ x }) => x.rows > 0);
    const planeSource = first && { ...first, ...byRole((role) => sliceRows(first[role], 0, planeLength)) };
    const steps: Step[] = [];
    for (const step of editLayer({ sentences, biases }, { edits, layer, planeSource }, shape)) {
      steps.push(step);
      await pause(job);
    }
    return { sentences: sentences.map((sentence) => this.withRotation(sentence)), steps, biases };
  }

  private withRotation(sentence: Projected): Projected {
    const { rotate } = this.architecture;
    if (!rotate) return sentence;
    const [q, k] = [sentence.q, sentence.k].map((grid) => {
      const copy = { ...grid, data: grid.data.slice() };
      return grid.rows === 0 ? copy : withTensors(() => toGrid(rotate(intoTensor(copy), this.model.shape)));
    });
    return { ...sentence, rotated: { q, k } };
  }
}
