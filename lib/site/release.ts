/**
 * Frees an array that nothing else may use, without waiting for the garbage collector. A worker's collector lets
 * hundreds of megabytes of spent weights pile up, and a phone ends the page for it. Older engines cannot do this.
 */
export function release({ buffer, byteLength }: ArrayBufferView): void {
  if (buffer instanceof ArrayBuffer && byteLength > 0 && byteLength === buffer.byteLength)
    buffer.transfer?.(0);
}

/** More than any browser grants. Firefox and Safari refuse it unseen, but Chromium tries. */
const IMPOSSIBLE_BYTES = 24e9;

/**
 * Has Chromium hand back what this thread's heaps have grown by, which is up to 100 MB in a busy worker. No API asks
 * for that, but an allocation that fails does. It takes some 50 ms.
 */
export function releaseHeaps(): void {
  try {
    new ArrayBuffer(IMPOSSIBLE_BYTES);
  } catch {
    // It was meant to fail.
  }
}
