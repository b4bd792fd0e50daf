// The reader's one rule: text that does not become an entry or a name is entered here, or the paste is refused.

/** Why a paste cannot be taken. The message is for the reader. */
export class Refusal extends Error {}

export function orRefusal<T>(read: () => T): T | { refusal: string } {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

/** How many numbers stand by themselves, unlike those in `d1`, `x_1` and `float32`. */
export function countNumbers(text: string): number {
  return text.match(/(?<![\p{L}\p{N}_^.])\.?\p{N}/gu)?.length ?? 0;
}

export class PasteNotes {
  readonly leftOut: string[] = [];
  /** Sentences for the reader. With any, the paste waits for their word. */
  readonly doubts = new Set<string>();

  /** Unless the caller knows better, a piece is in doubt if it holds a number. */
  leaveOut(piece: string, isInDoubt = countNumbers(piece) > 0): void {
    if (!/[^\s()[\]{}<>,;:.$&|"]/.test(piece)) return;
    this.leftOut.push(piece.replace(/\s+/g, ' ').replace(/^[ ,]+|[ ,]+$/g, ''));
    if (isInDoubt) this.doubts.add('Not everything in the text is part of the matrix.');
  }

  /** The text without the pattern's matches, which are left out. */
  cut(text: string, pattern: RegExp, isInDoubt?: boolean): string {
    text.match(pattern)?.forEach((piece) => this.leaveOut(piece, isInDoubt));
    return text.replace(pattern, '');
  }
}
