import { expect, test } from 'vitest';
import { identity, matricesAgree, multiply } from './matrix';
import { MOVES, partOfMove } from './moves';
import { determinant } from './twoByTwo';

const NAMES = Object.keys(MOVES);

test.each(NAMES)('%s goes from the identity to its matrix with no jump', (move) => {
  expect(matricesAgree(partOfMove(move, -1), identity(2))).toBe(true);
  expect(matricesAgree(partOfMove(move, 0.9999), MOVES[move], 1e-3)).toBe(true);
  expect(partOfMove(move, 2)).toEqual(MOVES[move]);
});

test('a turn keeps its area on the way', () => {
  expect(determinant(partOfMove('turn', 0.5))).toBeCloseTo(1);
});

test('shrinking is the only move that gives the same in either order with every other', () => {
  const agree = (a, b) => matricesAgree(multiply(MOVES[a], MOVES[b]), multiply(MOVES[b], MOVES[a]));
  expect(NAMES.filter((a) => NAMES.every((b) => agree(a, b)))).toEqual(['shrink']);
});
