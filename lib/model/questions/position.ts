import { checkIndex } from '../problem';
import type { Token } from '../provenance';

/** A token's position, or by default the last one's. */
export function positionIn(tokens: readonly Token[], position = tokens.length - 1): number {
  checkIndex('position', position, tokens.length, 'the sentence');
  return position;
}

/** How a request names a position. It leaves the last one out, so that it reads the same as one that was recorded. */
export function unlessLast(position: number, tokens: readonly Token[]): number | undefined {
  return position < tokens.length - 1 ? position : undefined;
}
