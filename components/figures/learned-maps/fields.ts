import type { Maps } from '@/lib/attention/planeModel';
import { type Field, jsonField } from '@/lib/figures/fields';
import { MAX_MAGNITUDE } from '@/lib/numbers/reading';
import type { Change } from '@/lib/training/descent';

export const LARGEST_SEED = 999;

const isPairOf =
  (isItem: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    Array.isArray(value) && value.length === 2 && value.every(isItem);
const isMap = isPairOf(isPairOf((entry) => typeof entry === 'number' && Math.abs(entry) <= MAX_MAGNITUDE));

function isChange({ step, maps }: Change<Maps>): boolean {
  return (
    Number.isInteger(step) &&
    step >= 0 &&
    Object.keys(maps).length === 3 &&
    [maps.wq, maps.wk, maps.wv].every(isMap)
  );
}

/** The maps that the reader set by hand during a run, each with its step. */
export function changesField(): Field<readonly Change<Maps>[]> {
  return jsonField<readonly Change<Maps>[]>([], (value) => Array.isArray(value) && value.every(isChange));
}
