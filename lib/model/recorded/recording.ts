// A recording is a JSON file of the exact model's answers, each under its question and request. catalogue.ts lists them.
import { MODELS, type ModelId } from '../config';
import { writeEdit } from '../edits';
import type { Study } from '../engine';
import type { Provenance } from '../provenance';
import type { ModelQuestion, RequestOf, ResultOf } from '../questions/ask';

export interface Recording {
  /** A `ModelId`. */
  model: string;
  /** By question, and then by `keyOf` the request. */
  answers: Record<string, Record<string, unknown>>;
}

/** The same for any two requests that a recording answers alike. */
export function keyOf({ edits = [], precision: _, ...rest }: Study): string {
  const entries = Object.entries({ ...rest, edits: edits.length > 0 ? edits.map(writeEdit) : undefined });
  return JSON.stringify(Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))));
}

/** With its float32 arrays made afresh: from base64, or for a grid from a list of rounded numbers. */
function revived(value: unknown, key?: string): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    if (key === 'data') return Float32Array.from(value);
    // A list of plain numbers stays the same object, so that what is drawn from it need not be drawn again.
    return typeof value[0] === 'number' ? value : value.map((item) => revived(item));
  }
  if ('float32' in value)
    return new Float32Array(
      Uint8Array.from(atob(value.float32 as string), (byte) => byte.charCodeAt(0)).buffer,
    );
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, revived(item, name)]));
}

export function answerIn<Q extends ModelQuestion>(
  { model, answers }: Recording,
  question: Q,
  request: RequestOf<Q>,
): ResultOf<Q> {
  const answer = answers[question]?.[keyOf(request)];
  if (!answer)
    throw new Error(`${question} of ${keyOf(request)} is not in this recording. Run \`npm run record\`.`);
  const config = MODELS[model as ModelId];
  const provenance: Provenance = {
    model: { name: config.repository, config },
    origins: ['recording'],
    precision: 'exact',
  };
  return { ...provenance, ...(revived(answer) as object) } as ResultOf<Q>;
}

export function partOf({ model, answers }: Recording, question: ModelQuestion): Recording {
  return { model, answers: { [question]: answers[question] } };
}
