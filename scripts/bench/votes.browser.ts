// Runs in the page: a prediction, and then what the lab asks to explain it.
import type { Precision } from '@/lib/model/provenance';
import { lens } from '@/lib/model/questions/lens';
import { nextWord } from '@/lib/model/questions/nextWord';
import { wordVotes } from '@/lib/model/questions/wordVotes';
import { openEngine } from './engine.browser';

/** In milliseconds, each for its own step alone. */
export type VotesLap = Record<'prediction' | 'votes' | 'secondWord' | 'lens', number>;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function open(weightsUrl: string, precision: Precision): (text: string) => Promise<VotesLap> {
  const engine = openEngine(weightsUrl, precision);
  return async (text) => {
    const study = { texts: [text], precision };
    return {
      prediction: await timed(() => nextWord(study, engine, {})),
      votes: await timed(() => wordVotes(study, engine, {})),
      secondWord: await timed(() => wordVotes({ ...study, rank: 1 }, engine, {})),
      lens: await timed(() => lens(study, engine, {})),
    };
  };
}
