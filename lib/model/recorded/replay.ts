// Answers a question about a recorded sentence, as the exact model would.
import { attend } from '@/lib/attention/head';
import { type Grid, gridOf, rowOf, sliceColumns, toMatrix } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { imported } from '@/lib/site/missingScript';
import { type Edit, firstEdited, touches } from '../edits';
import { sketcher } from '../habits';
import { checkFinite } from '../problem';
import { byRole, headSpan, widthOf } from '../shape';
import type {
  Place,
  Provenance,
  Question,
  RequestOf,
  ResultOf,
  RunRequest,
  RunResult,
  SentenceResult,
  Study,
} from '../types';
import { CONTINUED } from './experiments';
import {
  QUERIES_FILE,
  type RecordedHead,
  type RecordedWords,
  headsFile,
  layerFile,
  patternsFile,
} from './format';
import { RECORDINGS, type Recording, editsBelow, nameOfEdits, recordingsOf } from './recordings';

export type ReadFile = (path: string) => Promise<ArrayBuffer>;

interface Tape extends RecordedWords {
  recording: Recording;
  source: Provenance;
  /** The index of the request's edits, or −1 if they are not recorded. */
  variant: number;
  json: <T>(name: string) => Promise<T>;
  /** Gives the file's grids, one after another. */
  grids: (name: string) => Promise<(rows: number, columns: number) => Grid>;
}

/** Each is given a tape for every text that is not empty. */
type Replays = {
  [Q in Question]?: (tapes: Tape[], request: RequestOf<Q>) => Promise<ResultOf<Q> | undefined>;
};

async function patternsOf({ recording, model, tokens, variant, grids }: Tape): Promise<Grid[][]> {
  const { layers, heads } = model.shape;
  const [unedited, edited] = await Promise.all([0, variant].map((index) => grids(patternsFile(index))));
  const from = firstEdited(recording.variants[variant].edits);
  return range(layers).map((layer) =>
    range(heads).map(() => (layer < from ? unedited : edited)(tokens.length, tokens.length)),
  );
}

async function headOf({ recording, variant, json }: Tape, place: Place): Promise<RecordedHead | undefined> {
  const isIt = ({ layer, head }: Place): boolean => layer === place.layer && head === place.head;
  if (!recording.variants[variant]?.heads.some(isIt)) return undefined;
  return (await json<RecordedHead[]>(headsFile(variant))).find(isIt);
}

/** Any edit of the layer itself can be carried out on its recorded results. Those below it must have been recorded. */
async function sentenceOf(
  { recording, model: { shape }, tokens, variants, variant, grids }: Tape,
  { layer, head, edits = [], predict }: RunRequest,
): Promise<SentenceResult | undefined> {
  const below = nameOfEdits(editsBelow(edits, layer));
  const holder = recording.variants.findIndex(
    (each) => each.layers.includes(layer) && nameOfEdits(editsBelow(each.edits, layer)) === below,
  );
  if (holder < 0 || (predict && variant < 0)) return undefined;
  const take = await grids(layerFile(holder, layer));
  const sentence = {
    x: take(tokens.length, shape.width),
    ...byRole((role) => take(tokens.length, widthOf(shape, role))),
  };
  if (edits.some((edit) => touches(edit, layer))) {
    const { editLayer } = await imported('The script that makes edits', import('../applyEdits'));
    const biases = byRole((role) => take(1, widthOf(shape, role)).data);
    Array.from(editLayer({ sentences: [sentence], biases }, { edits, layer, planeSource: sentence }, shape));
  }
  const { q, k, v } = byRole((role) => toMatrix(sliceColumns(sentence[role], headSpan(shape, role, head))));
  const attention = attend(q, k, v, { mask: 'causal' });
  const [scores, weights, output] = [attention.scores, attention.weights, attention.output].map(gridOf);
  checkFinite([output.data]);
  const next = predict ? { candidates: variants[variant].candidates } : undefined;
  return { tokens, ...sentence, scores, weights, output, next };
}

/** The result for an empty text, in a batch with this sentence. */
function emptyBeside(sentence: SentenceResult): SentenceResult {
  const none = (columns: number): Grid => ({ rows: 0, columns, data: new Float32Array() });
  const [x, output] = [none(sentence.x.columns), none(sentence.output.columns)];
  return {
    tokens: [],
    x,
    ...byRole((role) => none(sentence[role].columns)),
    scores: none(0),
    weights: none(0),
    output,
  };
}

/** A study is of its last text, and of a recorded list of edits. */
function ofLast<Request extends Study, Result>(
  answer: (tape: Tape, request: Request) => Promise<Result | undefined>,
): (tapes: Tape[], request: Request) => Promise<Result | undefined> {
  return async (tapes, request) => {
    const tape = tapes[tapes.length - 1];
    return request.texts.at(-1) && tape.variant >= 0 ? answer(tape, request) : undefined;
  };
}

const REPLAYS: Replays = {
  async run(tapes, request): Promise<RunResult | undefined> {
    const found = await Promise.all(tapes.map((tape) => sentenceOf(tape, request)));
    if (!found.every((sentence) => sentence !== undefined)) return undefined;
    let taken = 0;
    const sentences = request.texts.map((text) => (text ? found[taken++] : emptyBeside(found[0])));
    return { ...tapes[0].source, request, sentences, work: { blockRows: 0, milliseconds: 0, heapBytes: 0 } };
  },

  async queriesByLayer(tapes, { texts, layer, positions }) {
    const isLast = tapes.every(
      ({ tokens, variant }, at) => variant === 0 && positions[at] === tokens.length - 1,
    );
    if (!isLast || tapes.length < texts.length) return undefined;
    const sentences = tapes.map(async ({ tokens, model, grids }) => ({
      tokens,
      queries: (await grids(QUERIES_FILE))(layer + 1, widthOf(model.shape, 'q')),
    }));
    return { ...tapes[0].source, sentences: await Promise.all(sentences) };
  },

  next: ofLast(async ({ source, recording: { text }, variants, variant }) => ({
    ...source,
    text,
    isEdited: variant > 0,
    candidates: variants[variant].candidates,
  })),

  continuation: ofLast(async ({ source, variants, variant }, { length }) => {
    if (length !== CONTINUED) return undefined;
    return { ...source, edited: variants[variant].continuation, unedited: variants[0].continuation };
  }),

  survey: ofLast(async (tape, { lastLayer = Infinity }) => {
    const { source, tokens } = tape;
    const sketch = sketcher(tokens.map(({ id }) => id));
    const patterns = (await patternsOf(tape)).slice(0, lastLayer + 1);
    return { ...source, tokens, heads: patterns.map((layer) => layer.map(sketch)) };
  }),

  reading: ofLast(async (tape, { query, lastLayer = Infinity }) => {
    if (query >= tape.tokens.length) return undefined;
    const patterns = (await patternsOf(tape)).slice(0, lastLayer + 1);
    return {
      ...tape.source,
      layers: patterns.map((layer) => gridOf(layer.map((pattern) => rowOf(pattern, query)))),
    };
  }),

  silenced: ofLast(async (tape, { layer, head, words }) => {
    const { candidates } = tape.variants[tape.variant];
    const places = words.map((word) => candidates.findIndex(({ id }) => id === word));
    const found = places.includes(-1) ? undefined : await headOf(tape, { layer, head });
    return found && { ...tape.source, chances: places.map((place) => found.silenced[place]) };
  }),

  writing: ofLast(async (tape, { layer, head, query }) => {
    if (query !== (tape.recording.query ?? tape.tokens.length - 1)) return undefined;
    const found = await headOf(tape, { layer, head });
    return found && { ...tape.source, ...found.writing };
  }),
};

export type Replay = <Q extends Question>(
  question: Q,
  request: RequestOf<Q>,
) => Promise<ResultOf<Q> | undefined>;

/** What it gives answers `undefined` to whatever is not recorded, and is of the exact model whichever was asked. Each file is read once. */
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

  async function open(recording: Recording, edits: readonly Edit[]): Promise<Tape> {
    const folder = RECORDINGS.indexOf(recording);
    const json: Tape['json'] = (name) =>
      once(`${folder}/${name}`, (bytes) => JSON.parse(new TextDecoder().decode(bytes)));
    const grids: Tape['grids'] = async (name) => {
      const floats = await once(`${folder}/${name}`, (bytes) => new Float32Array(bytes));
      let end = 0;
      return (rows, columns) => ({ rows, columns, data: floats.slice(end, (end += rows * columns)) });
    };
    const words = await json<RecordedWords>('words.json');
    const source: Provenance = { model: words.model, origins: ['recording'], precision: 'exact' };
    const variant = recording.variants.map((each) => nameOfEdits(each.edits)).indexOf(nameOfEdits(edits));
    return { ...words, recording, source, variant, json, grids };
  }

  return async (question, request) => {
    const { texts = [], edits = [] } = request as Partial<Study>;
    const [recordings, answer] = [recordingsOf(texts), REPLAYS[question]];
    // A map of the plane takes its plane from the first sentence, and each was recorded alone.
    const sharesPlane = recordings && recordings.length > 1 && edits.some(({ kind }) => kind === 'plane');
    if (!recordings || !answer || sharesPlane) return undefined;
    return answer(await Promise.all(recordings.map((recording) => open(recording, edits))), request);
  };
}
