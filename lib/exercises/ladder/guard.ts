// Stops runaway code before it takes the tab's memory with it. A timer is too late: a loop can fill 4 GB in seconds.
// program.ts writes the calls to this into the reader's code.
import * as tf from '@tensorflow/tfjs';
import { secondsAllowed } from './limits';

/** The whole product in three plain loops takes 11 million. */
const MOST_TURNS = 30e6;
/** In lists, whether kept or not. The weight has 1.8 million. */
const MOST_NUMBERS = 100e6;
const MOST_TENSOR_BYTES = 500e6;
/** What an empty list or object costs, in numbers. */
const OVERHEAD = 4;
/** Shorter lists are counted each time that they are seen, which is cheaper than remembering them. */
const SHORT = 16;
const TURNS_BETWEEN_LOOKS_AT_THE_CLOCK = 64;
const NUMBERS_WORTH_A_LOOK_AT_THE_CLOCK = 10_000;

/** A fault that knows its line in the reader's code. */
export class LineError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export interface LoopGuard {
  enter: (line: number) => void;
  turn: () => void;
  leave: () => void;
  /** Counts a value the first time that it is seen, and hands it on. */
  made: <Value>(value: Value) => Value;
  /** The same for one that is spread, which copies it every time. */
  copied: <Value>(value: Value) => Value;
  /** Refuses a block of memory before it is taken. */
  allocate: (bytes: number) => void;
}

function lengthOf(value: unknown): number {
  return Array.isArray(value) ? value.length : ArrayBuffer.isView(value) ? value.byteLength / 4 : 0;
}

export function createGuard(code: string): LoopGuard {
  const seconds = secondsAllowed(code);
  const deadline = Date.now() + 1000 * seconds;
  const mostBytes = tf.memory().numBytes + MOST_TENSOR_BYTES;
  const running: { line: number; turns: number }[] = [];
  const seen = new WeakSet<object>();
  let [turns, numbers] = [0, 0];

  /** Of the loops that are under way, the one that has gone round most is the likely culprit. */
  function stop(cause: string): never {
    if (running.length === 0) throw new RangeError(`This ${cause}.`);
    const { line } = running.reduce((most, loop) => (loop.turns > most.turns ? loop : most));
    throw new LineError(line, `This loop ${cause}. Is it one that never ends?`);
  }

  function checkClock(): void {
    if (running.length > 0 && Date.now() > deadline) stop(`was still running after ${seconds} seconds`);
  }

  /** A list's first item stands for all of them, so that this is quick. */
  function newNumbersIn(value: unknown): number {
    const length = lengthOf(value);
    if (length === 0) return 0;
    const list = value as unknown[];
    const isWorthRemembering = length >= SHORT || typeof list[0] === 'object';
    if (isWorthRemembering && seen.has(list)) return 0;
    if (isWorthRemembering) seen.add(list);
    return length * (1 + (list[0] === list[1] ? 0 : newNumbersIn(list[0])));
  }

  function count(more: number): void {
    numbers += more;
    if (more > NUMBERS_WORTH_A_LOOK_AT_THE_CLOCK) checkClock();
    if (numbers > MOST_NUMBERS) stop(`went past the limit of ${MOST_NUMBERS / 1e6} million numbers in lists`);
  }

  return {
    enter: (line) => running.push({ line, turns: 0 }),
    leave: () => running.pop(),
    turn() {
      running[running.length - 1].turns++;
      if (++turns > MOST_TURNS) stop(`went past the limit of ${MOST_TURNS / 1e6} million turns`);
      if (turns % TURNS_BETWEEN_LOOKS_AT_THE_CLOCK === 0) checkClock();
    },
    made(value) {
      if (typeof value !== 'object' || value === null) return value;
      if (!Array.isArray(value) && value instanceof tf.Tensor) checkClock();
      count(OVERHEAD + newNumbersIn(value));
      return value;
    },
    copied(value) {
      count(lengthOf(value));
      return value;
    },
    allocate(bytes) {
      if (tf.memory().numBytes + bytes > mostBytes)
        stop(`went past the limit of ${MOST_TENSOR_BYTES / 1e6} MB of tensors`);
    },
  };
}

const TYPED_ARRAYS = ['Float32Array', 'Float64Array', 'Int32Array', 'Uint8Array'] as const;

/** Every tensor's numbers are in a typed array, so the guard is asked before each is made. It gives a way to undo that. */
export function watchAllocations({ allocate }: LoopGuard): () => void {
  const originals = TYPED_ARRAYS.map((name) => [name, globalThis[name]] as const);
  for (const [name, original] of originals) {
    const watched = new Proxy(original, {
      construct(target, given) {
        if (typeof given[0] === 'number') allocate(given[0] * target.BYTES_PER_ELEMENT);
        return Reflect.construct(target, given);
      },
    });
    Object.assign(globalThis, { [name]: watched });
  }
  return () => Object.assign(globalThis, Object.fromEntries(originals));
}
