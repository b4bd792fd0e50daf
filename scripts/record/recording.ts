// Makes one of the recordings that lib/model/recorded/catalogue.ts lists.
import type { ModelId } from '@/lib/model/config';
import type { Ask } from '@/lib/model/questions/ask';
import type { RecordingPlan } from '@/lib/model/recorded/catalogue';
import { type Recording, keyOf } from '@/lib/model/recorded/recording';
import { openWholeModel } from '../weights/whole-model';

/** In a chapter's recording, long lists that are only ever drawn keep two decimal places. */
const DRAWN_ONLY = ['x', 'fused', 'bias', 'weightRow', 'output', 'sentences', 'vectors'];
/** Of a fetched recording's numbers, other than its float32 arrays. */
const DIGITS = 6;

export function decimalsAt(path: readonly string[]): number {
  // One degree moves a probability by less than a ten-thousandth in places.
  if (path.includes('rotationSweep')) return 5;
  return path.some((key) => DRAWN_ONLY.includes(key)) && !path.includes('changes') ? 2 : 4;
}

/** A word that is being taught starts far below any decimal place, and should not be shown as impossible. */
const isTiny = (value: number, path: readonly string[]): boolean =>
  path[0] === 'trainingReport' && value < 1e-3;

function stored(value: unknown, isImported: boolean, path: readonly string[]): unknown {
  if (typeof value === 'number')
    return Number(
      isImported && !isTiny(value, path) ? value.toFixed(decimalsAt(path)) : value.toPrecision(DIGITS),
    );
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Float32Array && !isImported)
    return { float32: Buffer.from(value.slice().buffer).toString('base64') };
  if (Array.isArray(value) || value instanceof Float32Array)
    return [...value].map((item) => stored(item, isImported, path));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, stored(item, isImported, [...path, key])]),
  );
}

const opened: Partial<Record<ModelId, Promise<{ ask: Ask }>>> = {};

export async function record({ model, isImported, asked }: RecordingPlan): Promise<Recording> {
  const { ask } = await (opened[model] ??= openWholeModel(model));
  const answers: Recording['answers'] = {};
  for (const [question, request] of asked) {
    const unrecorded = { model: undefined, origins: undefined, precision: undefined, work: undefined };
    const answer = { ...(await ask(question, request)), ...unrecorded };
    (answers[question] ??= {})[keyOf(request)] = stored(answer, isImported, [question]);
  }
  return { model, answers };
}

export const IMPORTED_FOLDER = 'lib/model/recorded/files';
export const FETCHED_FOLDER = 'public/recorded';
