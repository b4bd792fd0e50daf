// Reopens the playground's own JSON. Results in the file are not read: they are worked out again.
import * as z from 'zod/mini';
import { type Mask, ROLES } from '@/lib/attention/head';
import { isClose, range } from '@/lib/linalg/matrix';
import { type Entry, toEntry } from '@/lib/numbers/entry';
import { readExpression } from '@/lib/numbers/expression';
import { MAX_MAGNITUDE } from '@/lib/numbers/reading';
import { Refusal } from '@/lib/paste/account';
import { messageOf } from '@/lib/site/missingScript';
import { listed } from '@/lib/site/words';
import { type SceneParts, assemble } from '../assemble';
import {
  GRID_KEYS,
  LETTERS,
  MASK_RULE,
  MAX_WIDTH,
  type MatrixKey,
  type Scene,
  isMask,
  isRole,
  maxRowsOf,
} from '../scene';
import { keyNamed } from './names';

const NUMBER = 'should be a number, at most 1e12 either side of zero';
const ROW = `should be a list of 1 to ${MAX_WIDTH} numbers`;

const row = z
  .array(z.number(NUMBER).check(z.gte(-MAX_MAGNITUDE, NUMBER), z.lte(MAX_MAGNITUDE, NUMBER)), ROW)
  .check(z.minLength(1, ROW), z.maxLength(MAX_WIDTH, ROW));
const words = z.optional(z.array(z.string('should be text'), 'should be a list of texts'));

const settings = z.object({
  version: z.literal(1, 'should be 1, the only version that this page reads'),
  conv: z.optional(z.enum(['col', 'row'], 'should be "col" or "row"')),
  scale: z.optional(z.literal([0, 1, false, true], 'should be 1 or 0')),
  mask: z.optional(
    z.custom<Mask>(
      (mask) =>
        mask === 'none' ||
        mask === 'causal' ||
        (Array.isArray(mask) && mask.every(Array.isArray) && isMask(mask)),
      `should be ${MASK_RULE}`,
    ),
  ),
  heads: z.optional(
    z.literal(
      range(MAX_WIDTH).map((head) => head + 1),
      `should be a whole number from 1 to ${MAX_WIDTH}`,
    ),
  ),
  given: z.optional(z.literal([0, 1, false, true], 'should be 1 or 0')),
  view: z.optional(z.enum(['head', 'bench'], 'should be "head" or "bench"')),
  names: words,
  memoryNames: words,
  chain: words,
  typed: z.catch(z.record(z.string(), z.array(z.array(z.string()))), {}),
});

function checked<T>(schema: z.ZodMiniType<T>, value: unknown, field?: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const place = path.map((part, depth) =>
    typeof part === 'number' ? `${depth === 0 ? 'row' : 'entry'} ${part + 1}` : String(part),
  );
  throw new Refusal(`In this JSON, ${[field, ...place].filter(Boolean).join(', ')} ${message}.`);
}

function readRows(key: MatrixKey, value: unknown): number[][] {
  const limit = maxRowsOf(key);
  const size = `should be a list of 1 to ${limit} rows`;
  const schema = z.array(row, size).check(z.minLength(1, size), z.maxLength(limit, size));
  const rows = checked(schema, limit === 1 ? [value] : value, key);
  const odd = rows.findIndex(({ length }) => length !== rows[0].length);
  if (odd < 0) return rows;
  throw new Refusal(
    `In this JSON, ${key}, row ${odd + 1} has length ${rows[odd].length}, but row 1 has length ${rows[0].length}.`,
  );
}

/** Where a script has changed a number and not its formula, the number wins. */
function entryOf(value: number, typed: string | undefined): Entry {
  const reading = typed === undefined ? undefined : readExpression(typed);
  const agrees =
    reading?.status === 'ok' && (reading.value === value || isClose(reading.value / value, 1, 1e-14));
  return toEntry(value, agrees ? typed : undefined);
}

function parse(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw new Refusal(`This JSON is damaged or cut short: ${messageOf(error)}`);
  }
}

const RESULT_FIELDS = ['q', 'k', 'v', 'scores', 'weights', 'output', 'byHead', 'projected'];

/** Reads text that looks like a JSON object. `leftOut` names the fields that hold numbers and were not used. */
export function readSceneJson(text: string): { scene: Scene; leftOut: string[] } {
  const fields = parse(text);
  const present = Object.keys(fields).filter((name) => fields[name] !== null);
  const fieldOf = (key: MatrixKey): string | undefined =>
    present.includes(key) ? key : present.find((name) => keyNamed(name) === key);
  if (!GRID_KEYS.some(fieldOf))
    throw new Refusal('This JSON is not from the playground: it has no x, wq, wk or wv.');
  const { typed, scale, chain, given, ...rest } = checked(settings, fields);
  // Beside the tokens or their maps, q, k and v are results, unless the file says otherwise.
  const isGiven = given ?? !(['x', 'wq', 'wk', 'wv'] as const).some(fieldOf);
  const missing = ROLES.filter((role) => !fieldOf(role));
  if (isGiven && missing.length > 0 && (given || missing.length < ROLES.length))
    throw new Refusal(`This JSON starts from q, k and v, but it has no ${listed(missing, 'disjunction')}.`);

  const grids: SceneParts['grids'] = {};
  const used = [...Object.keys(settings.shape), ...RESULT_FIELDS];
  for (const key of GRID_KEYS) {
    const name = fieldOf(key);
    if (name === undefined || (isRole(key) && !isGiven) || (key === 'bo' && !grids.wo)) continue;
    used.push(name);
    grids[key] = readRows(key, fields[name]).map((values, at) =>
      values.map((value, column) => entryOf(value, typed[key]?.[at]?.[column])),
    );
  }
  const leftOut = present.filter((name) => !used.includes(name) && /\d/.test(JSON.stringify(fields[name])));
  const scaled = Boolean(scale ?? true);
  const { scene, problems } = assemble({
    ...rest,
    grids,
    scaled,
    chain: chain?.slice(0, 2 * LETTERS.length),
  });
  if (problems.length > 0) {
    throw new Refusal('In this JSON, chain should name each of its maps once, with "relu" between any two.');
  }
  return { scene, leftOut };
}
