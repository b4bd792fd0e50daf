// Answers a question about one of the lab's examples from its recording, as the exact model would.
import { attend } from '@/lib/attention/head';
import { type Grid, gridOf, rowOf, sliceColumns, toMatrix } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { imported } from '@/lib/site/missingScript';
import { type Edit, firstEdited, touches, writeEdit } from '../edits';
import { sketcher } from '../habits';
import { checkFinite } from '../problem';
import { byRole, headSpan, widthOf } from '../shape';
import type { Provenance, Question, RequestOf, ResultOf, Study } from '../types';
import { CONTINUED, EXPERIMENTS, type Experiment, experimentOn, variantsOf } from './experiments';
import { type RecordedHeads, type RecordedWords, layerFile, patternsFile } from './format';

export type ReadFile = (path: string) => Promise<ArrayBuffer>;

interface Tape extends RecordedWords {
  experiment: Experiment;
  source: Provenance;
  /** The index of the request's edits, or −1 if they are not recorded. */
  variant: number;
  json: <T>(name: string) => Promise<T>;
  /** Gives the file's grids, one after another. */
  grids: (name: string) => Promise<(rows: number, columns: number) => Grid>;
}

type Replays = {
  [Q in Question]?: (tape: Tape, request: RequestOf<Q>) => Promise<ResultOf<Q> | undefined>;
};

const nameOf = (edits: readonly Edit[]): string => edits.map(writeEdit).join();

async function patternsOf({ experiment, model, tokens, variant, grids }: Tape): Promise<Grid[][]> {
  const { layers, heads } = model.shape;
  const [unedited, edited] = await Promise.all([0, variant].map((index) => grids(patternsFile(index))));
  const from = firstEdited(variantsOf(experiment)[variant]);
  return range(layers).map((layer) =>
    range(heads).map(() => (layer < from ? unedited : edited)(tokens.length, tokens.length)),
  );
}

const REPLAYS: Replays = {
  /** Any edit of the layer itself can be carried out on its recorded results. One below it cannot. */
  async run({ source, model: { shape }, tokens, variants, variant, grids }, request) {
    const { layer, head, edits = [], predict } = request;
    const isEditedBelow = edits.some((edit) => firstEdited([edit]) < layer);
    if (isEditedBelow || (predict && variant < 0)) return undefined;
    const take = await grids(layerFile(layer));
    const sentence = {
      x: take(tokens.length, shape.width),
      ...byRole((role) => take(tokens.length, widthOf(shape, role))),
    };
    if (edits.some((edit) => touches(edit, layer))) {
      const { editLayer } = await imported('The script that makes edits', import('../applyEdits'));
      const biases = byRole((role) => take(1, widthOf(shape, role)).data);
      Array.from(
        editLayer({ sentences: [sentence], biases }, { edits, layer, planeSource: sentence }, shape),
      );
    }
    const { q, k, v } = byRole((role) => toMatrix(sliceColumns(sentence[role], headSpan(shape, role, head))));
    const attention = attend(q, k, v, { mask: 'causal' });
    const [scores, weights, output] = [attention.scores, attention.weights, attention.output].map(gridOf);
    checkFinite([output.data]);
    const next = predict ? { candidates: variants[variant].candidates } : undefined;
    const work = { blockRows: 0, milliseconds: 0, heapBytes: 0 };
    return { ...source, request, work, sentences: [{ tokens, ...sentence, scores, weights, output, next }] };
  },

  async next({ source, experiment: { text }, variants, variant }) {
    if (variant < 0) return undefined;
    return { ...source, text, isEdited: variant > 0, candidates: variants[variant].candidates };
  },

  async continuation({ source, variants, variant }, { length }) {
    if (variant < 0 || length !== CONTINUED) return undefined;
    return { ...source, edited: variants[variant].continuation, unedited: variants[0].continuation };
  },

  async survey(tape) {
    const { source, tokens, variant } = tape;
    if (variant < 0) return undefined;
    const sketch = sketcher(tokens.map(({ id }) => id));
    return { ...source, tokens, heads: (await patternsOf(tape)).map((layer) => layer.map(sketch)) };
  },

  async reading(tape, { query }) {
    if (tape.variant < 0 || query >= tape.tokens.length) return undefined;
    const rows = (await patternsOf(tape)).map((layer) => layer.map((pattern) => rowOf(pattern, query)));
    return { ...tape.source, layers: rows.map(gridOf) };
  },

  async silenced({ source, variants, variant, json }, { layer, head, words }) {
    const places = words.map((word) => variants[0].candidates.findIndex(({ id }) => id === word));
    if (variant !== 0 || places.includes(-1)) return undefined;
    const { silenced } = await json<RecordedHeads>('heads.json');
    return { ...source, chances: places.map((place) => silenced[layer][head][place]) };
  },

  async writing({ source, experiment, tokens, variant, json }, { layer, head, query }) {
    if (variant !== 0 || query !== (experiment.query ?? tokens.length - 1)) return undefined;
    return { ...source, ...(await json<RecordedHeads>('heads.json')).writing[layer][head] };
  },
};

export type Replay = <Q extends Question>(
  question: Q,
  request: RequestOf<Q>,
) => Promise<ResultOf<Q> | undefined>;

/** What it gives answers `undefined` to whatever is not recorded. Each file is read once. */
export function replayer(read: ReadFile): Replay {
  const files = new Map<string, Promise<unknown>>();
  function once<T>(path: string, parse: (bytes: ArrayBuffer) => T): Promise<T> {
    if (!files.has(path)) {
      const file = read(path).then(parse);
      files.set(path, file);
      file.catch(() => files.delete(path));
    }
    return files.get(path) as Promise<T>;
  }

  return async (question, request) => {
    const { texts = [], edits = [], precision } = request as Partial<Study>;
    const [experiment, answer] = [experimentOn(texts), REPLAYS[question]];
    if (!experiment || !answer || precision === 'light') return undefined;
    const folder = EXPERIMENTS.indexOf(experiment);
    const json: Tape['json'] = (name) =>
      once(`${folder}/${name}`, (bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    const grids: Tape['grids'] = async (name) => {
      const floats = await once(`${folder}/${name}`, (bytes) => new Float32Array(bytes));
      let end = 0;
      return (rows, columns) => ({ rows, columns, data: floats.slice(end, (end += rows * columns)) });
    };
    const words = await json<RecordedWords>('words.json');
    const source: Provenance = { model: words.model, origins: ['recording'], precision: 'exact' };
    const variant = variantsOf(experiment).map(nameOf).indexOf(nameOf(edits));
    return answer({ ...words, experiment, source, variant, json, grids }, request);
  };
}
