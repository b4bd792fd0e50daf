// An edit is a small description of a change to W_Q, W_K or W_V. forward/editing.ts carries it out.
import type { Role } from '@/lib/attention/head';
import { type Matrix, range } from '@/lib/linalg/matrix';
import type { ModelConfig } from './config';
import { type HeadIndex, groupSize } from './heads';

/** The map receives its input without what the head `from`, of an earlier layer, wrote. The norm's divisor stays. */
export interface Cut {
  kind: 'cut';
  role: Role;
  from: HeadIndex;
}

/** x W gains factor · (x · a) b, a change of rank 1 that training has found. updates.ts unpacks a and b. */
export interface Update {
  kind: 'update';
  role: Role;
  factor: number;
  packed: string;
}

export type Operation =
  /** The head's columns become the identity's, so it reads its own coordinates of the input. The bias stays. */
  | { kind: 'identity'; role: Role }
  /** The head's columns are multiplied. The bias stays. */
  | { kind: 'scale'; role: Role; factor: number }
  | { kind: 'nobias'; role: Role }
  /** W_Q and W_K change places, each with its bias, which transposes the scores. */
  | { kind: 'swap' }
  /** A query drawn at p in the head's plane moves to p M. */
  | { kind: 'plane'; matrix: Matrix }
  | Cut
  | Update;

/** `*` is every layer, or every head. */
export type Edit = Operation & Record<'layer' | 'head', number | '*'>;

/** Enough for each map of each head. */
export const MAX_EDITS = 500;
/** An axis of the plane this much weaker than the first is rounding: one token spans no direction, and two span one. */
export const NEGLIGIBLE = 1e-6;

/** Rotates a row anticlockwise. */
export function rotationMatrix(degrees: number): Matrix {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of((degrees * Math.PI) / 180).toFixed(4)));
  // Adding 0 makes −0 plain 0.
  return [
    [cos + 0, sin + 0],
    [-sin + 0, cos + 0],
  ];
}

export function rotateBy(degrees: number): Operation {
  return { kind: 'plane', matrix: rotationMatrix(degrees) };
}

/** The whole number of degrees for which `rotateBy` gives this matrix, if there is one. */
export function rotationOf(matrix: Matrix): number | undefined {
  const degrees = (Math.round((Math.atan2(matrix[0][1], matrix[0][0]) * 180) / Math.PI) + 360) % 360;
  return writeOperation(rotateBy(degrees)) === writeOperation({ kind: 'plane', matrix })
    ? degrees
    : undefined;
}

export function touches(edit: Edit, layer: number): boolean {
  return edit.layer === '*' || edit.layer === layer;
}

/** The heads through which an edit is made. A map that several share is changed once, through the first. */
export function headsOf(edit: Edit, config: ModelConfig): number[] {
  if (edit.head !== '*') return [edit.head];
  return range(config.heads).filter((head) => !isOfSharedMap(edit) || head % groupSize(config) === 0);
}

/** Whether it changes a map that, in a model with grouped queries, other heads use too. */
export function isOfSharedMap(change: Operation): boolean {
  return change.kind === 'swap' || ('role' in change && change.role !== 'q');
}

/** Why an edit has no meaning in a model of this shape, as the end of a sentence. */
export function unfitness(edit: Edit, config: ModelConfig): string | undefined {
  if (edit.kind === 'cut' && edit.from.layer >= firstEdited([edit]))
    return 'a head can read only the heads of earlier layers';
  if (edit.kind === 'nobias' && !config.bias.qkv) return 'this model has no biases';
  if (edit.kind === 'plane' && config.rotaryBase)
    return 'this model rotates each query by its position, so no one change of a query map moves them all alike in a plane';
  if (edit.kind === 'swap' && edit.head === '*' && groupSize(config) > 1)
    return 'several query maps share each key map here, and they cannot all change places with it';
}

/** A cut changes the input of a map, so it acts before the other edits of its layer. */
export function cutsFirst(edits: readonly Edit[]): Edit[] {
  return edits.toSorted((a, b) => Number(b.kind === 'cut') - Number(a.kind === 'cut'));
}

/** The lowest layer that these edits change. */
export function firstEdited(edits: readonly Edit[]): number {
  return Math.min(...edits.map(({ layer }) => (layer === '*' ? 0 : layer)));
}

/** Where a drag in a head's plane goes on: the head's last edit, if that is a map of its own plane. Otherwise −1. */
export function draggedEdit(edits: readonly Edit[], { layer, head }: HeadIndex): number {
  const index = edits.findLastIndex((edit) => touches(edit, layer) && [head, '*'].includes(edit.head));
  const last = edits[index];
  return last?.kind === 'plane' && last.layer === layer && last.head === head ? index : -1;
}

/** The texts of a `Study` of one sentence. */
export function textsToStudy(texts: readonly string[], sentence: number, edits: readonly Edit[]): string[] {
  const first = texts.findIndex(Boolean);
  const needsFirst = first < sentence && first >= 0 && edits.some(({ kind }) => kind === 'plane');
  return needsFirst ? [texts[first], texts[sentence]] : [texts[sentence]];
}

/** With W_V zero, a head's output holds nothing of the sentence: only its bias. */
export function ablate(place: HeadIndex): Edit {
  return { ...place, kind: 'scale', role: 'v', factor: 0 };
}

function writeOperation(change: Operation): string {
  if (change.kind === 'swap') return 'qk:swap';
  if (change.kind === 'plane') return `q:plane:${change.matrix.map((row) => row.join(',')).join(';')}`;
  if (change.kind === 'cut') return `${change.role}:cut:${change.from.layer}.${change.from.head}`;
  if (change.kind === 'update') return `${change.role}:update:${change.factor}:${change.packed}`;
  return `${change.role}:${change.kind === 'scale' ? change.factor : change.kind}`;
}

/** As in a link and in the JSON: `9.9:q:identity`. */
export function writeEdit(edit: Edit): string {
  return `${edit.layer}.${edit.head}:${writeOperation(edit)}`;
}
