// Notices that a tab has died with the exact model in memory, so that a reload does not walk into the same death.
import { readStored, writeStored } from '@/lib/site/storage';
import type { JobProgress } from '../job';

const KEY = 'qkv-atlas:exact-model';
/** Less than this is one layer or two, which no device has trouble with. */
const LARGE_LOAD_BYTES = 100e6;

let isHeld = false;

/** The mark is there while the model is in memory. If it is found at any other time, its tab or its worker has died. */
function mark(isMarked: boolean): void {
  // Where nothing can be stored, no weights are cached either, so they are never loaded unasked.
  writeStored('localStorage', KEY, isMarked ? '1' : undefined);
}

/** A tab that is closed, or put in the background and discarded there, says so first. One that dies cannot. */
function markIfShown({ type }: { type: string }): void {
  if (isHeld) mark(type !== 'pagehide' && !document.hidden);
}

export function noteExactProgress({ phase, total }: JobProgress): void {
  if (isHeld || phase === 'compute' || total < LARGE_LOAD_BYTES) return;
  isHeld = true;
  addEventListener('pagehide', markIfShown);
  document.addEventListener('visibilitychange', markIfShown);
  markIfShown({ type: 'load' });
}

export function noteWorkerEnd({ hasDied }: { hasDied: boolean }): void {
  if (isHeld) mark(hasDied);
  isHeld = false;
}

export function hasExactModelDied(): boolean {
  return !isHeld && readStored('localStorage', KEY) !== undefined;
}

export function forgetDeath(): void {
  if (!isHeld) mark(false);
}
