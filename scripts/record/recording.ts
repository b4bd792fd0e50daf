// The results that the chapters' figures open with.
import type { Engine } from '@/lib/model/engine';
import { DEFAULT_TEXTS } from '@/lib/model/examples';
import type { Measured, Measurement, Subject } from '@/lib/model/insights/data';
import { decompose } from '@/lib/model/insights/decompose';
import { type Tools, measure } from '@/lib/model/insights/measure';
import {
  FIRST_LAYER,
  INTERVENTIONS,
  NAMED_HEADS,
  PLANE_HEADS,
  PRONOUN,
  SECOND_SENTENCES,
  headSubject,
  namesOf,
  tourSubject,
  trialSubject,
  wordSubject,
} from '@/lib/model/insights/subjects';
import { type RecordedPicture, recordPicture } from '@/lib/model/picture';
import { openWholeModel } from '../weights/whole-model';
import { takeGuess, takeTurns } from './guess';
import { takeSmolLm2 } from './smollm2';

/** Long lists that are only ever drawn keep two decimal places. Everything else keeps four. */
const DRAWN_ONLY = ['x', 'fused', 'bias', 'weightRow', 'output', 'sentences'];

export function decimalsAt(path: readonly string[]): number {
  // One degree moves a probability by less than a ten-thousandth in places.
  if (path[0] === 'maps-to-words/turns') return 5;
  if (path[0] === 'opening/picture') return path.includes('sampledWeights') ? 3 : 4;
  return path.some((key) => DRAWN_ONLY.includes(key)) && !path.includes('changes') ? 2 : 4;
}

export function rounded(value: unknown, path: readonly string[] = []): unknown {
  if (typeof value === 'number') return Number(value.toFixed(decimalsAt(path)));
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) || value instanceof Float32Array)
    return [...value].map((item) => rounded(item, path));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, rounded(item, [...path, key])]));
}

async function takeMeasurements(engine: Engine): Promise<object> {
  const tools: Tools = { ask: engine.ask, decompose };

  async function each<M extends Measurement, Name extends string>(
    what: M,
    names: readonly Name[],
    subjectOf: (name: Name) => Subject,
  ): Promise<Record<string, Measured[M]>> {
    const results: Record<string, Measured[M]> = {};
    for (const name of names) results[name] = (await measure(what, tools, subjectOf(name))).data;
    return results;
  }

  return {
    passage: (await measure('passage', tools, FIRST_LAYER)).data,
    headScores: (await measure('headScores', tools, FIRST_LAYER)).data,
    word: await each('word', namesOf(SECOND_SENTENCES), wordSubject),
    pattern: await each('pattern', Object.values(NAMED_HEADS).flat(), tourSubject),
    trial: await each('trial', namesOf(INTERVENTIONS), trialSubject),
    plane: await each('plane', PLANE_HEADS, headSubject),
    spectrum: await each('spectrum', PLANE_HEADS, headSubject),
  };
}

async function takePicture(engine: Engine): Promise<RecordedPicture> {
  const request = { texts: DEFAULT_TEXTS, layer: 0, head: 0 };
  return recordPicture(await engine.run(request), await engine.projection({ layer: 0 }));
}

/** By file, in components/figures/. */
export async function takeRecordings(engine: Engine): Promise<Record<string, object>> {
  return {
    'inside-gpt2/results': await takeMeasurements(engine),
    'opening/picture': await takePicture(engine),
    'opening/pronoun': (await measure('pattern', { ask: engine.ask, decompose }, PRONOUN)).data,
    'maps-to-words/guess': await takeGuess(engine.ask),
    'maps-to-words/turns': await takeTurns(engine.ask),
    'todays-maps/smollm2': await takeSmolLm2(await openWholeModel('smollm2')),
  };
}
