// The questions about the whole model at work on one sentence: its next word, and what each head has to do with it.
import { mean } from 'd3-array';
import { type Grid, gridOf, rowOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import type { Projected } from './applyEdits';
import { silence } from './edits';
import { sketcher } from './habits';
import { type Job, pause } from './job';
import { MAX_TOKENS } from './limits';
import { largest, predictionOf, probabilitiesOf } from './prediction';
import { checkFinite, checkIndex, inputError } from './problem';
import { release } from './release';
import { type Course, type Outcome, type Runner, releaseLayer } from './runner';
import type { Head } from './shape';
import type { Tokenizer } from './tokenizer';
import type { HeadsStudy, Provenance, RequestOf, ResultOf, Study, Token, Writing } from './types';

export interface Need extends Study {
  layer: number;
  head?: Head;
  predict?: boolean;
  /** In place of the texts' own. */
  tokens?: Token[][];
}

/** A batch whose weights are in memory. */
export interface Ready {
  provenance: Provenance;
  tokens: Token[][];
  runner: Runner;
  /** Takes it through the model, as edited unless the course says otherwise. */
  run: (course: Partial<Course>) => Promise<Outcome>;
}

/** `own` is the sentence that is studied. */
interface Subject extends Ready {
  own: Token[];
  logits: (course?: Partial<Course>) => Promise<Float32Array>;
}

type Studies = {
  [Q in 'next' | 'continuation' | 'survey' | 'reading' | 'silenced' | 'writing']: (
    request: RequestOf<Q>,
    job: Job,
  ) => Promise<ResultOf<Q>>;
};

const WORDS_WRITTEN = { favoured: 6, opposed: 4 };

export function studies(prepare: (need: Need, job: Job) => Promise<Ready>, tokenizer: Tokenizer): Studies {
  async function open({ lastLayer, ...study }: HeadsStudy & Partial<Need>, job: Job): Promise<Subject> {
    const ready = await prepare({ layer: lastLayer ?? 0, ...study, predict: lastLayer === undefined }, job);
    const own = ready.tokens.at(-1);
    if (!own?.length) throw inputError('The sentence is empty. Type a few words.');
    async function logits(course: Partial<Course> = {}): Promise<Float32Array> {
      const outcome = await ready.run(course);
      releaseLayer(outcome.shown);
      const last = outcome.logits[ready.tokens.length - 1] as Float32Array;
      checkFinite([last]);
      return last;
    }
    return { ...ready, own, logits };
  }

  /** By layer, and then by head. */
  async function everyHead<T>(
    { provenance, run }: Subject,
    job: Job,
    read: (sentence: Projected, head: number) => T,
  ): Promise<T[][]> {
    const { layers, heads } = provenance.model.shape;
    const found: T[][] = [];
    await run({
      async visit(layer, look) {
        const { sentences } = await look();
        found[layer] = [];
        for (const head of range(heads)) {
          found[layer].push(read(sentences[sentences.length - 1], head));
          await pause(job);
        }
        job.onProgress?.({ phase: 'compute', done: layer + 1, total: layers });
      },
    });
    return found;
  }

  /** A map of the plane keeps the plane of the sentence as it was given. */
  async function greedy(study: RequestOf<'continuation'>, { tokens }: Subject, job: Job): Promise<string> {
    const planeLength = tokens.find(({ length }) => length > 0)?.length;
    const room = Math.min(study.length, MAX_TOKENS + 1 - tokens.flat().length);
    const added: Token[] = [];
    while (added.length < room) {
      const longer = tokens.with(-1, [...tokens[tokens.length - 1], ...added]);
      const { logits } = await open({ ...study, tokens: longer }, { signal: job.signal });
      const scores = await logits({ planeLength });
      added.push(tokenizer.tokenOf(largest(scores, 1)[0]));
      release(scores);
    }
    return tokenizer.textOf(added.map(({ id }) => id));
  }

  return {
    async next(study, job) {
      const { provenance, logits } = await open(study, job);
      const isEdited = Boolean(study.edits?.length);
      const edited = await logits();
      const { candidates } = predictionOf(edited, isEdited ? await logits({ edits: [] }) : edited, tokenizer);
      return { ...provenance, text: study.texts[study.texts.length - 1], isEdited, candidates };
    },

    async continuation(study, job) {
      const subject = await open(study, job);
      const edited = await greedy(study, subject, job);
      const unedited = study.edits?.length ? await greedy({ ...study, edits: [] }, subject, job) : edited;
      return { ...subject.provenance, edited, unedited };
    },

    async survey(study, job) {
      const subject = await open(study, job);
      const { provenance, own, runner } = subject;
      const sketch = sketcher(own.map(({ id }) => id));
      const heads = await everyHead(subject, job, (sentence, head) =>
        sketch(runner.attend(sentence, head).weights),
      );
      return { ...provenance, tokens: own, heads };
    },

    async reading({ query, ...study }, job) {
      const subject = await open(study, job);
      checkIndex('position', query, subject.own.length, 'the sentence');
      const rows = await everyHead(
        subject,
        job,
        (sentence, head) => subject.runner.attend(sentence, head, query, query + 1).weights.data,
      );
      return { ...subject.provenance, layers: rows.map((ofLayer): Grid => gridOf(ofLayer)) };
    },

    async silenced({ layer, head, words, edits = [], ...study }, job) {
      const silent = { ...study, edits: [...edits, silence({ layer, head })] };
      const { provenance, logits } = await open(silent, job);
      const scores = await logits();
      const all = probabilitiesOf(scores);
      const chances = words.map((id) => all[id]);
      [scores, all].forEach(release);
      return { ...provenance, chances };
    },

    async writing({ query, ...study }, job) {
      const { provenance, own, runner, run } = await open(study, job);
      checkIndex('position', query, own.length, 'the sentence');
      const { shown, stream } = await run({});
      const last = stream.length - 1;
      const { output } = runner.attend(shown.sentences[last], study.head, query, query + 1);
      const direct = runner.directLogits(output.data, rowOf(stream[last], query), study);
      checkFinite([direct]);
      // Softmax ignores what is added to every word alike.
      const average = mean(direct) ?? 0;
      const ends = (sign: number, count: number): Writing['favoured'] =>
        largest(
          direct.map((logit) => sign * logit),
          count,
        ).map((id) => ({ ...tokenizer.tokenOf(id), logit: direct[id] - average }));
      const { favoured, opposed } = WORDS_WRITTEN;
      return { ...provenance, favoured: ends(1, favoured), opposed: ends(-1, opposed) };
    },
  };
}
