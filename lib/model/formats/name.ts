import type { RunResult } from '../questions/run';

/** A CSV or .npy file has no other place to say which model made it. */
export function fileStem({ model, request: { layer, head, edits }, precision }: RunResult): string {
  const name = model.name.replace(/^.*\/|\.safetensors$/g, '').replace(/[^\p{L}\p{N}._-]+/gu, '-');
  return `${name}-layer-${layer}-head-${head}-${precision}${edits?.length ? '-edited' : ''}`;
}
