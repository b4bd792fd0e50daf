import { expect, test } from 'vitest';
import { gridOf, toMatrix } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { sketcher, withoutFirstToken } from './behaviours';
import { rankHeads, splitVote } from './votes';

test('heads are ranked by their votes, and those with none are left out', () => {
  expect(
    rankHeads([
      [-3, 1],
      [undefined, 2],
    ]),
  ).toEqual([
    { layer: 1, head: 1, value: 2 },
    { layer: 0, head: 1, value: 1 },
    { layer: 0, head: 0, value: -3 },
  ]);
});

test('a long sentence keeps the token with the weight and the token with the vote, and loses no part', () => {
  const votes = {
    weights: [gridOf([[0.0625, 0.75, 0.0625, 0.125]])],
    byToken: [gridOf([[0.25, 0, -4, 0.5]])],
  };
  expect(splitVote(votes, { layer: 0, head: 0 }, 3)).toEqual([
    { positions: [1], weight: 0.75, vote: 0 },
    { positions: [2], weight: 0.0625, vote: -4 },
    { positions: [0, 3], weight: 0.1875, vote: 0.75 },
  ]);
  expect(splitVote(votes, { layer: 0, head: 0 }, 4)).toHaveLength(4);
});

test('without the first token, the other weights add up to 1 and a row with no others is empty', () => {
  const pattern = gridOf([
    [1, 0, 0],
    [0.75, 0.25, 0],
    [0.5, 0.125, 0.375],
  ]);
  expect(toMatrix(withoutFirstToken({ pattern }))).toEqual([
    [0, 0, 0],
    [0, 1, 0],
    [0, 0.25, 0.75],
  ]);
});

test('a pooled pattern loses the first token alone, and not the rest of its dot', () => {
  const row = (query) =>
    range(64).map((key) => (query < 2 ? Number(key === 0) : ({ 0: 0.5, 1: 0.125, 2: 0.375 }[key] ?? 0)));
  const sketch = sketcher(range(64))(gridOf(range(64).map(row)));
  expect(toMatrix(withoutFirstToken(sketch)).at(-1).slice(0, 3)).toEqual([0.25, 0.75, 0]);
});
