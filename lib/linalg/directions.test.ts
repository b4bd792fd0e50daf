import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyEntry, anyMatrix, anyVector } from '@/tests/arbitraries';
import { DEGREE, degreesOf, heading, markOnRuler, turnOf } from './directions';
import { dot, norm, subtract } from './matrix';
import { fixedDirections, rotation } from './twoByTwo';

const anyAngle = fc.integer({ min: 0, max: 359 });

test('an angle survives the trip through its vector', () => {
  fc.assert(fc.property(anyAngle, (angle) => Math.abs(degreesOf(heading(angle)) - angle) < 1e-9));
});

test('a rotation turns every direction by its own angle', () => {
  fc.assert(
    fc.property(fc.integer({ min: -179, max: 180 }), anyAngle, (turn, angle) => {
      expect(turnOf(rotation(turn * DEGREE), angle)).toBeCloseTo(turn);
    }),
  );
});

test('a fixed direction is turned by nothing, or by half a turn', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), (w) => {
      const found = fixedDirections(w);
      fc.pre(found !== 'all' && found.length > 0);
      for (const { direction, factor } of found) {
        expect(turnOf(w, degreesOf(direction))).toBeCloseTo(factor < -1e-9 ? 180 : 0);
      }
    }),
  );
});

test('a ruler’s mark gives its reading, and is met at a right angle', () => {
  fc.assert(
    fc.property(anyVector(2), anyVector(2), anyEntry, (row, x, reading) => {
      fc.pre(norm(row) > 0);
      expect(dot(row, markOnRuler(row, reading))).toBeCloseTo(reading);
      const foot = markOnRuler(row, dot(row, x));
      expect(dot(foot, subtract(x, foot))).toBeCloseTo(0);
    }),
  );
});

test('a zero row has its only mark at the origin', () => {
  expect(markOnRuler([0, 0], 0)).toEqual([0, 0]);
});
