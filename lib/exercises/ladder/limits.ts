/** On the CPU backend, einsum makes every product before it sums any, and takes seconds even when it is right. */
export function secondsAllowed(code: string): number {
  return code.includes('einsum') ? 20 : 5;
}
