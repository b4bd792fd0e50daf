/**
 * Frees an array that nothing else may use, without waiting for the garbage collector. A worker's collector lets
 * hundreds of megabytes of spent weights pile up, and a phone ends the page for it. Older engines cannot do this.
 */
export function release({ buffer, byteLength }: ArrayBufferView): void {
  if (buffer instanceof ArrayBuffer && byteLength > 0 && byteLength === buffer.byteLength)
    buffer.transfer?.(0);
}
