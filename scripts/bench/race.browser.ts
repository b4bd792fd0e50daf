// Runs in the page: the whole of GPT-2 from a new sentence to its next word, in our light model and in onnxruntime-web.
import * as ort from 'onnxruntime-web/wasm';
import { LIKELIEST } from '@/lib/model/limits';
import { largest, probabilitiesOf } from '@/lib/model/questions/logits';
import { nextWord } from '@/lib/model/questions/nextWord';
import { openEngine } from './engine.browser';

export type Racer = 'ours' | 'float32' | 'int8';

export interface Lap {
  milliseconds: number;
  /** The id of the likeliest next token. */
  word: number;
}

/** All three start from the text and end with the likeliest tokens, on one thread. */
export async function open(weightsUrl: string): Promise<(racer: Racer, text: string) => Promise<Lap>> {
  const engine = openEngine(weightsUrl, 'light');
  const { tokenizer } = engine.model;

  ort.env.wasm.numThreads = 1;
  async function theirs(file: string): Promise<(text: string) => Promise<number>> {
    const session = await ort.InferenceSession.create(`${weightsUrl}full/${file}`);
    return async (text) => {
      const ids = BigInt64Array.from(tokenizer.tokenize(text), ({ id }) => BigInt(id));
      const { logits } = await session.run({ ids: new ort.Tensor(ids, [1, ids.length]) });
      return largest(probabilitiesOf(logits.data as Float32Array), LIKELIEST)[0];
    };
  }
  const racers = {
    ours: async (text: string) =>
      (await nextWord({ texts: [text], precision: 'light' }, engine, {})).candidates[0].id,
    float32: await theirs('gpt2.onnx'),
    int8: await theirs('gpt2.int8.onnx'),
  };
  return async (racer, text) => {
    const start = performance.now();
    const word = await racers[racer](text);
    return { milliseconds: performance.now() - start, word };
  };
}
