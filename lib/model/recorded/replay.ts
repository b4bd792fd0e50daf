// Answers the engine's questions from the fetched recordings, as the exact model would.
import { attend } from '@/lib/attention/head';
import { gridOf, sliceColumns, sliceRows, toMatrix } from '@/lib/linalg/grid';
import { imported } from '@/lib/site/missingScript';
import { GPT2 } from '../config';
import { type Edit, touches } from '../edits';
import type { LayerEdit } from '../forward/editing';
import type { Projected } from '../forward/runner';
import { byRole, headSpan } from '../heads';
import { checkFinite } from '../problem';
import type { Ask, ModelQuestion, RequestOf, ResultOf } from '../questions/ask';
import type { AskEngine } from '../questions/computed';
import type { RunRequest, RunResult, SentenceResult } from '../questions/run';
import { type Asked, allRecordings, isCutAt, layerRequest } from './catalogue';
import { type Recording, answerIn, keyOf } from './recording';
import { isRecordedText } from './subjects';

export class NotRecorded extends Error {}

/** An edit of the layer itself can be carried out on its recorded results. Only that needs TensorFlow.js. */
async function withEdits(recorded: RunResult, edits: readonly Edit[]): Promise<Projected> {
  const {
    sentences: [sentence],
    model: { config },
    request: { layer },
    biases,
  } = recorded;
  if (isCutAt(layer, edits) || !edits.some((edit) => touches(edit, layer))) return sentence;
  const [{ layerEdits, editedGrids }, { startWasmBackend }] = await imported(
    'The script that makes edits',
    Promise.all([import('../forward/editing'), import('@/lib/tensorflow/wasm')]),
  );
  await startWasmBackend();
  const under = (made: readonly LayerEdit[]): Projected => ({
    x: sentence.x,
    ...editedGrids(sentence, biases, made, config),
  });
  return under(
    await layerEdits(edits, [layer], config, { name: '', look: async (_, earlier) => under(earlier) }),
  );
}

/** A batch, at any head, from each sentence's recorded layer. */
async function run(request: RunRequest, lookUp: Ask): Promise<RunResult> {
  const { texts, layer, head, edits = [], predict } = request;
  const written = texts.filter(Boolean);
  // A map of the plane takes its plane from the first sentence, and each was recorded alone.
  const sharesPlane = written.length > 1 && edits.some(({ kind }) => kind === 'plane');
  if (predict || sharesPlane || written.length === 0 || !written.every(isRecordedText))
    throw new NotRecorded();
  const layers = await Promise.all(written.map((text) => lookUp('run', layerRequest(text, layer, edits))));
  const [first] = layers;
  const { config } = first.model;

  async function sentenceOf(text: string): Promise<SentenceResult> {
    const recorded = layers[Math.max(0, written.indexOf(text))];
    const tokens = text ? recorded.sentences[0].tokens : [];
    const whole = await withEdits(recorded, edits);
    const [x, q, k, v] = [whole.x, whole.q, whole.k, whole.v].map((grid) =>
      sliceRows(grid, 0, tokens.length),
    );
    const ofHead = byRole((role) => sliceColumns({ q, k, v }[role], headSpan(config, role, head)));
    if (!text) return { tokens, x, q, k, v, scores: gridOf([]), weights: gridOf([]), output: ofHead.v };
    const attention = attend(toMatrix(ofHead.q), toMatrix(ofHead.k), toMatrix(ofHead.v), { mask: 'causal' });
    const [scores, weights, output] = [attention.scores, attention.weights, attention.output].map(gridOf);
    checkFinite([output.data]);
    return { tokens, x, q, k, v, scores, weights, output };
  }
  return { ...first, request, sentences: await Promise.all(texts.map(sentenceOf)) };
}

/** What it gives throws `NotRecorded` at any other question. Each file is read once. */
export function replayer(read: (name: string) => Promise<Recording>): AskEngine {
  const fetched = allRecordings().filter(({ isImported }) => !isImported);
  const names = new Map(
    fetched.flatMap(({ name, asked }) =>
      asked.map(([question, request]) => [question + keyOf(request), name]),
    ),
  );
  const files = new Map<string, Promise<Recording>>();

  async function lookUp<Q extends ModelQuestion>(question: Q, request: RequestOf<Q>): Promise<ResultOf<Q>> {
    const name = names.get(question + keyOf(request));
    if (name === undefined) throw new NotRecorded();
    const file = files.get(name) ?? read(name);
    files.set(name, file);
    file.catch(() => files.delete(name));
    return answerIn(await file, question, request);
  }

  /** Most votes are recorded by their word's rank among the likeliest. */
  async function votesFor({ word, ...study }: RequestOf<'wordVotes'>): Promise<ResultOf<'wordVotes'>> {
    if (word === undefined) return lookUp('wordVotes', { ...study, rank: 0 });
    const byWord = { ...study, word };
    if (names.has(`wordVotes${keyOf(byWord)}`)) return lookUp('wordVotes', byWord);
    const { candidates } = await lookUp('nextWord', study);
    return lookUp('wordVotes', { ...study, rank: candidates.findIndex(({ id }) => id === word) });
  }

  return (async (...[question, request]: Asked) => {
    if (question === 'run') return run(request, lookUp);
    if (question === 'wordVotes') return votesFor(request);
    if (question !== 'queries') return lookUp(question, request);
    const all = await lookUp(question, { ...request, layer: GPT2.layers - 1 });
    return { ...all, queries: sliceRows(all.queries, 0, request.layer + 1) };
  }) as AskEngine;
}
