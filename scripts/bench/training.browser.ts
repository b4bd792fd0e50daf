// Runs in the page: a whole prediction, and then the steps of training on the same sentence.
import { pairs } from 'd3-array';
import type { Precision } from '@/lib/model/provenance';
import { nextWord } from '@/lib/model/questions/nextWord';
import { training } from '@/lib/model/questions/training';
import { openEngine } from './engine.browser';

/** In milliseconds. */
export interface TrainingLap {
  prediction: number;
  steps: number[];
}

export function open(weightsUrl: string, precision: Precision): (text: string) => Promise<TrainingLap> {
  const engine = openEngine(weightsUrl, precision);
  return async (text) => {
    const study = { texts: [text], precision };
    const start = performance.now();
    await nextWord(study, engine, {});
    const prediction = performance.now() - start;
    const ends: number[] = [];
    await training({ ...study, word: 'banana', map: { layer: 9, head: '*', role: 'v' } }, engine, {
      onProgress: ({ partial }) => void (partial && ends.push(performance.now())),
    });
    return { prediction, steps: pairs([...ends, performance.now()], (from, to) => to - from) };
  };
}
