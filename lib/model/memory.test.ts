import { expect, test } from 'vitest';
import { SentenceMemory, UNEDITED } from './memory';

/** Recalls a sentence, and gives its last token a row under some edits. */
function remember(memory, ids, edits = UNEDITED) {
  const [states] = memory.recall([ids.map((id) => ({ id, isRounded: false }))], [edits]);
  const row = new Float32Array(4);
  states.at(-1).rows.set(edits, new Map([['embedded', row]]));
  return row;
}
const areFreed = (rows) => rows.map(({ length }) => length === 0);

test('a forgotten sentence is freed at once, but for the tokens that another begins with', () => {
  const memory = new SentenceMemory();
  const rows = [[1], [1, 2], [1, 3], [4], [5]].map((ids) => remember(memory, ids));
  expect(areFreed(rows)).toEqual([false, true, false, false, false]);
});

test('so are the rows of forgotten edits, and never the unedited ones', () => {
  const memory = new SentenceMemory();
  const rows = [UNEDITED, 'a', 'b', 'c'].map((edits) => remember(memory, [1], edits));
  expect(areFreed(rows)).toEqual([false, true, false, false]);
});
