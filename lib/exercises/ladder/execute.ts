// Runs the reader's code. In a page this happens only inside a worker, which is thrown away afterwards.
import * as tf from '@tensorflow/tfjs';
import { LineError, createGuard, watchAllocations } from './guard';
import { GUARD, guarded } from './program';
import { type Block, type Execution, type Given, RESULT_NAMES, type RunAll } from './task';

type Program = (...values: unknown[]) => Promise<unknown>;

const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Program;
/** A function made from text has two lines of its own before that text. */
const HEADER_LINES = 2;
const MOST_LINES_PRINTED = 20;
const LONGEST_MESSAGE = 400;

// V8 keeps ten frames, and the reader's line lies deeper than that below an error in the library.
Error.stackTraceLimit = 50;

/** In a block, so that the reader may declare an `x` or a `tf`. The getters see whatever was made before an error. */
function compile(code: string, inputs: readonly string[], names: readonly string[]): Program {
  const getters = names.map((name) => `${name}: () => ${name}`).join(', ');
  return new AsyncFunction(
    'tf',
    ...inputs,
    'console',
    GUARD,
    '$watch',
    `{ $watch({${getters}}); ${guarded(code)}\n}`,
  );
}

function shorten(text: string): string {
  return text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text;
}

function describeError(error: unknown): string {
  if (error instanceof LineError) return shorten(`Line ${error.line}: ${error.message}`);
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const line = /(?:>|Function):(\d+):\d+/.exec(stack)?.[1];
  const message = String(error).replaceAll(`${GUARD}.made`, 'The call');
  return shorten(`${line ? `Line ${Number(line) - HEADER_LINES}: ` : ''}${message}`);
}

function show(value: unknown): string {
  if (value instanceof tf.Tensor) return `Tensor [${value.shape.join(', ')}]`;
  return Array.isArray(value) ? `[${value.map(show).join(', ')}]` : String(value);
}

function read(get: () => unknown): Block | string | undefined {
  let value: unknown;
  try {
    value = get();
  } catch {
    // Never declared, or not reached.
    return undefined;
  }
  if (value === undefined) return undefined;
  if (!(value instanceof tf.Tensor)) return Array.isArray(value) ? 'a list' : `of type ${typeof value}`;
  return value.isDisposed
    ? 'already disposed'
    : { shape: value.shape, data: Float32Array.from(value.dataSync()) };
}

export async function execute(
  code: string,
  given: Given,
  names: readonly string[] = RESULT_NAMES,
): Promise<Execution> {
  await tf.setBackend('cpu');
  const inputs = Object.values(given).map((input) =>
    typeof input === 'number' ? input : tf.tensor(input.data.slice(), input.shape),
  );
  const outcome: Execution = { results: {}, printed: [] };
  const log = (...values: unknown[]): void => {
    if (outcome.printed.length < MOST_LINES_PRINTED)
      outcome.printed.push(shorten(values.map(show).join(' ')));
  };
  let getters: Partial<Record<string, () => unknown>> = {};
  let returned: Partial<Record<string, unknown>> = {};

  // A tensor's print() writes to the real console.
  const realLog = console.log;
  console.log = log;
  const guard = createGuard(code);
  const stopWatching = watchAllocations(guard);
  try {
    const readersConsole = { ...console, log, info: log, warn: log, error: log };
    const value = await compile(code, Object.keys(given), names)(
      tf,
      ...inputs,
      readersConsole,
      guard,
      (all: typeof getters) => (getters = all),
    );
    // One returned tensor is the last result, and a returned list holds the results in order.
    const listed = names.filter((name) => name !== 'qkv');
    if (Array.isArray(value)) returned = Object.fromEntries(listed.map((name, at) => [name, value[at]]));
    else
      returned =
        value instanceof tf.Tensor
          ? { [names.includes('qkv') ? 'qkv' : listed[listed.length - 1]]: value }
          : Object(value);
  } catch (error) {
    outcome.error = describeError(error);
  } finally {
    console.log = realLog;
    stopWatching();
  }

  for (const name of names) outcome.results[name] = read(() => returned[name] ?? getters[name]?.());
  return outcome;
}

/** It stops at the first error, since the later runs would most likely repeat it. */
export const executeAll: RunAll = async (code, givens, names) => {
  const outcomes: Execution[] = [];
  for (const given of givens) {
    if (outcomes.at(-1)?.error) break;
    outcomes.push(await execute(code, given, names));
  }
  return outcomes;
};
