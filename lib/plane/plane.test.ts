import fc from 'fast-check';
import { expect, it } from 'vitest';
import { apply, isClose } from '@/lib/linalg/matrix';
import { determinant, inverse } from '@/lib/linalg/twoByTwo';
import { anyMatrix } from '@/tests/arbitraries';
import { mappedGrid } from './grid';
import { placeLabels } from './labels';
import { DEFAULT_VIEW, fitView, snapCoordinate } from './view';

it('fits any points in the view, and stays at home while it can', () => {
  const coordinate = fc.double({ min: -1e24, max: 1e24, noNaN: true });
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate)), (points) => {
      const { left, bottom, span } = fitView(points);
      return points.every(([x, y]) => x > left && x < left + span && y > bottom && y < bottom + span);
    }),
  );
  expect(fitView([[3, -3]])).toEqual(DEFAULT_VIEW);
});

it('draws each mapped grid line on the image of a whole-numbered line', () => {
  fc.assert(
    fc.property(anyMatrix(2, 2), (matrix) => {
      fc.pre(determinant(matrix) !== 0);
      const lines = mappedGrid(matrix, DEFAULT_VIEW, 1).map((ends) =>
        ends.map((end) => apply(inverse(matrix), end)),
      );
      const isWhole = ([a, b]) => [0, 1].some((axis) => isClose(a[axis], Math.round(b[axis]), 1e-6));
      return lines.length >= 2 && lines.length <= 124 && lines.every(isWhole);
    }),
  );
});

it('collapses the grid of a singular map to its line, and of the zero map to nothing', () => {
  const ends = mappedGrid(
    [
      [1, 2],
      [2, 4],
    ],
    DEFAULT_VIEW,
    1,
  ).flat();
  expect(ends.map(([x, y]) => y - 2 * x)).toEqual(Array(4).fill(expect.closeTo(0)));
  expect(
    mappedGrid(
      [
        [0, 0],
        [0, 0],
      ],
      DEFAULT_VIEW,
      1,
    ),
  ).toEqual([]);
});

it('keeps labels inside the frame and off each other, even when their tips coincide', () => {
  const pixel = fc.constantFrom(0, 20, 90, 95, 100, 180);
  fc.assert(
    fc.property(fc.array(fc.tuple(pixel, pixel), { maxLength: 4 }), (tips) => {
      const arrows = tips.map((to) => ({
        from: [90, 90],
        to,
        clearance: 11,
        label: { width: 30, height: 14 },
      }));
      const boxes = placeLabels(arrows, { x: 0, y: 0, width: 180, height: 180 }, [90, 90]);
      const apart = (a, b) => Math.abs(a.x - b.x) >= 30 || Math.abs(a.y - b.y) >= 14;
      return boxes.every(
        (box, index) =>
          box.x >= 0 &&
          box.x <= 150 &&
          box.y >= 0 &&
          box.y <= 166 &&
          boxes.slice(0, index).every((other) => apart(box, other)),
      );
    }),
  );
});

it('snaps to tenths, with a pull to whole numbers', () => {
  expect([0.87, 0.31, -0.04, 2.52].map((value) => snapCoordinate(value, 1))).toEqual([1, 0.3, 0, 2.5]);
});

it('moves a label off a shape that lies where it would go', () => {
  const arrow = { from: [20, 100], to: [100, 100], clearance: 5, label: { width: 20, height: 14 } };
  const place = (shapes) => placeLabels([arrow], { x: 0, y: 0, width: 200, height: 200 }, [0, 0], shapes)[0];
  const rightOfTip = [
    [104, 0],
    [200, 0],
    [200, 200],
    [104, 200],
  ];
  expect(place([]).x).toBeGreaterThan(104);
  expect(place([rightOfTip]).x + 20).toBeLessThan(104);
});
