// Everything that a page can ask of a model. A page imports only the types from here.
import { comparison } from './comparison';
import type { AskEngine, Computed } from './computed';
import { headScores } from './headScores';
import { passage } from './passage';
import { pattern } from './pattern';
import { plane } from './plane';
import { rotationSweep } from './rotationSweep';
import { spectrum } from './spectrum';
import type { Subject } from './subject';
import { trainingReport } from './trainingReport';
import { trial } from './trial';
import { votes } from './votes';

const DERIVED = {
  passage,
  headScores,
  pattern,
  trial,
  plane,
  spectrum,
  comparison,
  rotationSweep,
  votes,
  trainingReport,
};

type Questions = Computed & typeof DERIVED;

export type ModelQuestion = keyof Questions;
export type RequestOf<Q extends ModelQuestion> = Parameters<Questions[Q]>[0];
export type ResultOf<Q extends ModelQuestion> = Awaited<ReturnType<Questions[Q]>>;

export type Ask = <Q extends ModelQuestion>(question: Q, request: RequestOf<Q>) => Promise<ResultOf<Q>>;

/** Answers every question, from the engine or from a recording. */
export function withDerived(ask: AskEngine): Ask {
  return ((question: 'pattern', request: Subject) =>
    question in DERIVED ? DERIVED[question](request, ask) : ask(question as never, request as never)) as Ask;
}
