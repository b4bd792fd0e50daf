// Which columns of Q, K and V belong to which head.
import { ROLES, type Role } from '@/lib/attention/head';
import type { Span } from '@/lib/linalg/grid';
import type { AttentionConfig } from './config';

/** How many heads share one key map and one value map. */
export function groupSize({ heads, keyHeads }: AttentionConfig): number {
  return heads / keyHeads;
}

/** The heads that have the same keys and values as this one, itself among them. */
export function sharersOf(config: AttentionConfig, head: number): number[] {
  const size = groupSize(config);
  return Array.from({ length: size }, (_, index) => head - (head % size) + index);
}

/** One head, or `all`: the whole width taken as one head, which the model itself never does. */
export type HeadOrAll = number | 'all';

/** The width of Q, K or V. */
export function widthOf({ heads, keyHeads, headWidth }: AttentionConfig, role: Role): number {
  return (role === 'q' ? heads : keyHeads) * headWidth;
}

/** The columns of Q, K or V that a head uses. */
export function headSpan(config: AttentionConfig, role: Role, head: HeadOrAll): Span {
  if (head === 'all') return { start: 0, length: widthOf(config, role) };
  const index = role === 'q' ? head : Math.floor(head / groupSize(config));
  return { start: index * config.headWidth, length: config.headWidth };
}

/** The same columns where the three stand side by side, Q | K | V. */
export function fusedSpan(config: AttentionConfig, role: Role, head: HeadOrAll = 'all'): Span {
  const { start, length } = headSpan(config, role, head);
  const before = ROLES.slice(0, ROLES.indexOf(role));
  return { start: before.reduce((total, other) => total + widthOf(config, other), start), length };
}

export function fusedWidth(config: AttentionConfig): number {
  return ROLES.reduce((total, role) => total + widthOf(config, role), 0);
}

export function byRole<T>(make: (role: Role) => T): Record<Role, T> {
  return { q: make('q'), k: make('k'), v: make('v') };
}

/** One head of a model. Both numbers count from 0. */
export interface HeadIndex {
  layer: number;
  head: number;
}
