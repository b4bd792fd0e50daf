// What the runner remembers. Under the causal mask, all that is known of a token depends only on the tokens up to it.
import { MAX_TOKENS } from './limits';
import { release } from './release';

export interface TokenState {
  id: number;
  position: number;
  /** Its embedding is the 8-bit one, which makes it another token here. */
  isRounded: boolean;
  /** By the edits that had acted (none is `UNEDITED`), and then by stage. A row never changes, and is freed when it is forgotten. */
  rows: Map<string, Map<string, Float32Array>>;
}

export type Input = Pick<TokenState, 'id' | 'isRounded'>;

export const UNEDITED = '';

/** A full batch, and room for the small ones that figures ask about meanwhile. */
const REMEMBERED = { tokens: MAX_TOKENS + 256, batches: 3, editLists: 2 };

function sharedLength(inputs: readonly Input[], states: readonly TokenState[]): number {
  const difference = inputs.findIndex(
    ({ id, isRounded }, position) => states[position]?.id !== id || states[position].isRounded !== isRounded,
  );
  return difference < 0 ? inputs.length : difference;
}

/** Remembers recent sentences, so that a change of text costs only the tokens from the first changed one on. */
export class SentenceMemory {
  /** Newest first. */
  private recent: TokenState[][][] = [];
  private editLists: string[][] = [];

  /** `editKeys` are those under which this batch will keep rows. Older edits' rows are dropped, and unedited ones never. */
  recall(batch: readonly (readonly Input[])[], editKeys: string[]): TokenState[][] {
    const sentences = batch.map((inputs) => this.continueClosest(inputs));
    const former = new Set(this.recent.flat(2));
    const held = new Set<TokenState>();
    this.recent = [sentences, ...this.recent]
      .filter((older) => {
        const before = held.size;
        older.flat().forEach((state) => held.add(state));
        return held.size > before && held.size <= REMEMBERED.tokens;
      })
      .slice(0, REMEMBERED.batches);

    const known = new Set(this.editLists.flat());
    const isNew = editKeys.some((key) => key !== UNEDITED && !known.has(key));
    if (isNew && batch.length > 0)
      this.editLists = [editKeys, ...this.editLists].slice(0, REMEMBERED.editLists);
    const wanted = new Set([UNEDITED, ...editKeys, ...this.editLists.flat()]);
    const kept = new Set([sentences, ...this.recent].flat(2));
    for (const state of former) {
      for (const [key, stages] of state.rows) {
        if (kept.has(state) && wanted.has(key)) continue;
        stages.forEach(release);
        state.rows.delete(key);
      }
    }
    return sentences;
  }

  private continueClosest(inputs: readonly Input[]): TokenState[] {
    let known: TokenState[] = [];
    for (const states of this.recent.flat()) {
      const length = sharedLength(inputs, states);
      if (length > known.length) known = states.slice(0, length);
    }
    return inputs.map((input, position) => known[position] ?? { ...input, position, rows: new Map() });
  }
}
