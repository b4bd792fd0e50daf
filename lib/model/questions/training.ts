// Teaches the model a word: Adam fits a rank-1 update of one map, so that the word follows the sentence.
import * as tf from '@tensorflow/tfjs-core';
import type { Role } from '@/lib/attention/head';
import { gridOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { imported } from '@/lib/site/missingScript';
import { releaseHeaps } from '@/lib/site/release';
import { type Edit, type Update, MAX_EDITS } from '../edits';
import { Engine, type Prepared, type Study } from '../engine';
import { cutsIn, isWithinCut } from '../forward/cuts';
import type { Lesson } from '../forward/gradient';
import type { Job } from '../job';
import { TRAINING } from '../limits';
import { checkFinite, emptySentenceError, inputError } from '../problem';
import type { Provenance, Token } from '../provenance';
import { type UpdateVectors, lengthsOf, packVectors, vectorsOf } from '../updates';
import { spaced } from './tokens';

/** The map that is trained: of one head, or of all heads of a layer. */
export interface TrainedMap {
  layer: number;
  head: number | '*';
  role: Role;
}

export interface TrainingRequest extends Study {
  /** As the reader types it. It follows the last of the texts. */
  word: string;
  map: TrainedMap;
}

export interface Training extends Provenance {
  tokens: Token[];
  /** The probability of the whole word: at the start, and after each step. */
  probabilities: number[];
  /** The edit that gives the last of them. Missing if no step was needed. */
  update?: Edit & Update;
}

const LEARNING_RATES = { a: 0.01, b: 0.3 };
const SEED = 1;
/** Such a step leaves so much garbage that it is worth collecting at once. */
const LONG_STEP_MS = 500;
const VECTORS = ['a', 'b'] as const;

/** The word's tokens. What cannot be trained on is refused here, before anything is downloaded. */
function checkedWord({ texts, word, edits = [] }: TrainingRequest, { model }: Engine): Token[] {
  const text = texts.at(-1);
  if (!text) throw emptySentenceError();
  if (!word.trim()) throw inputError('Type a word to teach.');
  if (edits.length >= MAX_EDITS) throw inputError(`There may be at most ${MAX_EDITS} edits. Remove one.`);
  const [[sentence], [tokens]] = [text, spaced(text, word)].map((each) =>
    model.tokenizer.tokenizeBatch([each]),
  );
  if (tokens.length > TRAINING.wordTokens)
    throw inputError(`That word has ${tokens.length} tokens. Training takes at most ${TRAINING.wordTokens}.`);
  if (sentence.length > TRAINING.textTokens)
    throw inputError(
      `This sentence has ${sentence.length} tokens. Training takes at most ${TRAINING.textTokens}, so please shorten it.`,
    );
  return tokens;
}

/** Everything that stays the same from step to step. */
export async function prepareLesson(
  request: TrainingRequest,
  engine: Engine,
  job: Job,
): Promise<Prepared & { tokens: Token[]; lesson: Lesson }> {
  const tokens = checkedWord(request, engine);
  const { map } = request;
  const head = map.head === '*' ? 0 : map.head;
  const prepared = await engine.prepareOne({ ...request, layer: map.layer, head }, undefined, job);
  const read = [...prepared.sentence.tokens, ...tokens.slice(0, -1)];
  const [input] = await prepared.prepareMore([read], job);

  let firstLayer = map.layer;
  while (isWithinCut(firstLayer, cutsIn(input.edits))) firstLayer--;
  const rows: Float32Array[] = [];
  for (const position of range(firstLayer > 0 ? read.length : 0))
    rows.push(
      (await prepared.runner.streamAfter(firstLayer - 1, input, position, { signal: job.signal })).data,
    );
  const stream = rows.length > 0 ? gridOf(rows) : undefined;
  const lesson: Lesson = { ids: input.ids, word: tokens.map(({ id }) => id), firstLayer, stream };
  return { ...prepared, tokens, lesson };
}

export async function training(request: TrainingRequest, engine: Engine, job: Job): Promise<Training> {
  const { provenance, runner, spellOut, tokens, lesson } = await prepareLesson(request, engine, job);
  const { lossAndGradient } = await imported(
    'The script that trains the model',
    import('../forward/gradient'),
  );
  const { map, edits: earlier = [] } = request;
  const lengths = lengthsOf(map, runner.model.config);
  // With b = 0 the update starts as no change at all. If a were 0 too, neither would have a gradient.
  const learned = tf.tidy(() => ({
    a: tf.variable(tf.randomNormal([lengths.a], 0, lengths.a ** -0.5, 'float32', SEED)),
    b: tf.variable(tf.zeros([lengths.b])),
  }));
  const optimizers = { a: tf.train.adam(LEARNING_RATES.a), b: tf.train.adam(LEARNING_RATES.b) };
  const probabilities: number[] = [];
  try {
    for (let step = 0; ; step++) {
      const startedAt = performance.now();
      // Each step is measured with the rounded vectors, so the last probability is that of the edit which is returned.
      const vectors: UpdateVectors = { a: [...learned.a.dataSync()], b: [...learned.b.dataSync()] };
      const update: Edit & Update = { ...map, kind: 'update', factor: 1, packed: packVectors(vectors) };
      // The plane of a later layer's edit moves with the update, so the edits are spelled out afresh.
      const edits = await spellOut([...earlier, update]);
      const trained = { edit: update, vectors: vectorsOf(update) };
      const gradient = await lossAndGradient(
        engine.model.architecture,
        runner.model,
        lesson,
        edits,
        trained,
        job,
      );
      checkFinite([gradient.a, gradient.b]);
      probabilities.push(Math.exp(-gradient.loss));
      const answer = { ...provenance, tokens, probabilities };
      if (probabilities[step] > TRAINING.goal || step === TRAINING.steps)
        return { ...answer, update: step > 0 ? update : undefined };
      job.onProgress?.({ phase: 'compute', done: step, total: TRAINING.steps, partial: answer });
      if (performance.now() - startedAt > LONG_STEP_MS) releaseHeaps();
      tf.tidy(() => {
        for (const name of VECTORS)
          optimizers[name].applyGradients([
            { name: learned[name].name, tensor: tf.tensor1d(gradient[name]) },
          ]);
      });
    }
  } finally {
    for (const name of VECTORS) [learned[name], optimizers[name]].forEach((each) => each.dispose());
  }
}
