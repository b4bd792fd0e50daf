// Judges the code by what it computes, never by how it is written.
import { ROLES, type Role } from '@/lib/attention/head';
import { GPT2 } from '@/lib/model/config';
import { fusedSpan, fusedWidth } from '@/lib/model/heads';
import type { CodeStep } from '../findings';
import type { ChecklistItem, CodeResult } from '../kinds/code';
import type { Block, CodeTask, Execution, Given } from './task';

/** Its checklist is layer shape, bias, output shape, three equal parts, the axis, the values: as far as the code got. */
export interface Report extends CodeResult {
  printed: string[];
  /** One of the code's results, and the right one. */
  compared?: { name: string; yours: Block; right: Block };
}

type Run = (given: Given) => Promise<Execution>;

const FUSED_WIDTH = fusedWidth(GPT2);
/** Sums in another order differ by about 1e-5. */
const TOLERANCE = 1e-3;

export const passed = (finding: CodeStep): ChecklistItem => ({ status: 'passed', finding });
export const failed = (finding: CodeStep): ChecklistItem => ({ status: 'failed', finding });
export const waiting = (finding: CodeStep): ChecklistItem => ({ status: 'waiting', finding });

const shapeText = ({ shape }: Pick<Block, 'shape'>): string => shape.join();
export const isBlock = (result: unknown): result is Block => typeof result === 'object';

/** The sentences may have an axis of their own, or be stacked as [B·T, d]. */
function hasShapeOf(block: Block, { shape: [batch, tokens, width] }: Block): boolean {
  return [
    [batch, tokens, width],
    [batch * tokens, width],
  ].some((shape) => shapeText({ shape }) === shapeText(block));
}

/** Whether `data` is `pattern` times `factor`, over and over. */
export function repeats(data: Float32Array, pattern: Float32Array, factor = 1): boolean {
  return data.every(
    (value, index) => Math.abs(value - factor * pattern[index % pattern.length]) <= TOLERANCE,
  );
}

function join(parts: Block[], axis: number): Block {
  const rows = parts[0].shape.slice(0, axis).reduce((count, size) => count * size, 1);
  const data = new Float32Array(parts.length * parts[0].data.length);
  const run = parts[0].data.length / rows;
  for (let row = 0; row < rows; row++) {
    parts.forEach((part, index) =>
      data.set(part.data.subarray(row * run, (row + 1) * run), (row * parts.length + index) * run),
    );
  }
  return { shape: parts[0].shape.map((size, at) => (at === axis ? size * parts.length : size)), data };
}

function targetOf({ expected }: CodeTask): Block {
  return join(Object.values(expected), 2);
}

/** The layer's whole output. `qkv` is only a means, so it is consulted only to find out why q, k and v are wrong. */
function fusedOf(task: CodeTask, outcome: Execution): Block | string | undefined {
  const target = targetOf(task);
  // Parts in the wrong order are the last step's business.
  if (heldRoles(task, outcome).every(Boolean)) return target;
  const { qkv } = outcome.results;
  const parts = ROLES.map((role) => outcome.results[role]);
  if (!parts.every(isBlock) || new Set(parts.map(shapeText)).size > 1) return qkv;
  const isInShape = hasShapeOf(parts[0], task.expected.q);
  if (isBlock(qkv))
    return isInShape && qkv.data.length === target.data.length ? { ...qkv, shape: target.shape } : qkv;
  const last = parts[0].shape.length - 1;
  return join(parts, parts[0].shape[last] === FUSED_WIDTH ? last - 1 : last);
}

function layerShape(fused: Block | string | undefined): ChecklistItem {
  if (fused === undefined) return waiting({ code: 'layer-next' });
  if (!isBlock(fused)) return failed({ code: 'no-tensor', name: 'qkv', found: fused });
  const width = fused.shape.at(-1) ?? 1;
  return width === FUSED_WIDTH
    ? passed({ code: 'layer-fits' })
    : failed({ code: 'layer-width', width, isOfOnePart: width === GPT2.width });
}

/** An affine map sends zero to its bias. */
async function biasStep(task: CodeTask, run: Run, isKnown: boolean): Promise<ChecklistItem> {
  const { given } = task;
  const done = passed({ code: 'bias-added' });
  if (isKnown) return done;
  const atZero = fusedOf(task, await run({ ...given, x: { ...given.x, data: given.x.data.map(() => 0) } }));
  const isBiasTimes = (factor: number): boolean =>
    isBlock(atZero) && repeats(atZero.data, given.bias.data, factor);
  if (isBiasTimes(1)) return done;
  if (isBiasTimes(2)) return failed({ code: 'bias-twice' });
  return failed({ code: isBiasTimes(0) ? 'bias-missing' : 'bias-differs' });
}

function outputShape(fused: Block, target: Block): ChecklistItem {
  return hasShapeOf(fused, target)
    ? passed({ code: 'tokens-kept' })
    : failed({ code: 'tokens-lost', shape: fused.shape, wanted: target.shape });
}

/** Right numbers in another shape, such as a cut into heads. */
function partsShape(task: CodeTask, outcome: Execution): ChecklistItem | undefined {
  if (!heldRoles(task, outcome).every(Boolean)) return undefined;
  const odd = ROLES.find((role) => !hasShapeOf(outcome.results[role] as Block, task.expected.q));
  if (!odd) return undefined;
  const { shape } = outcome.results[odd] as Block;
  return failed({ code: 'part-shape', name: odd, shape, wanted: task.expected.q.shape });
}

function equalParts({ results }: Execution): ChecklistItem {
  const parts = ROLES.map((role) => results[role]);
  const odd = ROLES.find((role) => typeof results[role] === 'string');
  if (odd) return failed({ code: 'no-tensor', name: odd, found: String(results[odd]) });
  if (!parts.every(isBlock)) return waiting({ code: 'split-next' });
  return new Set(parts.map(shapeText)).size === 1
    ? passed({ code: 'parts-equal' })
    : failed({ code: 'parts-differ', shapes: parts.map(({ shape }) => shape) });
}

function axisStep(part: Block, target: Block): ChecklistItem {
  const shapes = { shape: part.shape, wanted: target.shape };
  if (hasShapeOf(part, target)) return passed({ code: 'last-axis-cut', ...shapes });
  return failed({ code: part.shape.at(-1) === FUSED_WIDTH ? 'tokens-cut' : 'part-width', ...shapes });
}

/** Which of GPT-2's results each of the reader's q, k and v is, if any. */
function heldRoles({ expected }: CodeTask, { results }: Execution): (Role | undefined)[] {
  return ROLES.map((name) => results[name]).map((part) =>
    ROLES.find((role) => {
      const { data } = expected[role];
      return isBlock(part) && part.data.length === data.length && repeats(part.data, data);
    }),
  );
}

function valuesStep(task: CodeTask, outcome: Execution, isFusedRight: boolean): ChecklistItem {
  const holds = heldRoles(task, outcome);
  const wrong = ROLES.findIndex((role, index) => holds[index] !== role);
  if (wrong < 0) return passed({ code: 'values-agree' });
  const [name, held] = [ROLES[wrong], holds[wrong]];
  if (held) return failed({ code: 'parts-swapped', name, held });
  const { start } = fusedSpan(GPT2, name);
  return failed(
    isFusedRight
      ? { code: 'other-columns', name, first: start, last: start + GPT2.width - 1 }
      : { code: 'other-numbers', shape: task.given.weight.shape },
  );
}

async function stepsOf(task: CodeTask, outcome: Execution, run: Run): Promise<ChecklistItem[]> {
  const fused = fusedOf(task, outcome);
  const layer = layerShape(fused);
  if (!isBlock(fused) || layer.status !== 'passed') return [layer];

  const target = targetOf(task);
  const isRight = repeats(fused.data, target.data);
  const shape = partsShape(task, outcome) ?? outputShape(fused, target);
  const steps = [layer, await biasStep(task, run, isRight), shape, equalParts(outcome)];
  if (steps.slice(2).some(({ status }) => status !== 'passed')) return steps;

  steps.push(axisStep(outcome.results.q as Block, task.expected.q));
  return steps.every(({ status }) => status === 'passed')
    ? [...steps, valuesStep(task, outcome, isRight)]
    : steps;
}

/** The steps that could be judged, in order. Code that stops early keeps the ones that it had passed. */
export async function checkProjection(task: CodeTask, run: Run): Promise<Report> {
  const outcome = await run(task.given);
  const { error, printed } = outcome;
  const steps = await stepsOf(task, outcome, run);
  // What to write next is no advice for code that was stopped on its way there.
  const checklist = error === undefined ? steps : steps.filter(({ status }) => status !== 'waiting');
  const held = heldRoles(task, outcome);
  const name = ROLES.find((role, index) => held[index] !== role) ?? 'q';
  const yours = outcome.results[name];
  return {
    checklist,
    error,
    printed,
    compared: isBlock(yours) ? { name, yours, right: task.expected[name] } : undefined,
  };
}
