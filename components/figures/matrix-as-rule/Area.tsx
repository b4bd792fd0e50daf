'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Cat } from '@/components/figures/parts/Cat';
import { Verdict } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { columnArrows } from '@/components/plane/arrows';
import { MappedGrid, Shape, UNIT_SQUARE } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Maths } from '@/components/ui/Text';
import { Panels, Stack } from '@/components/ui/layout';
import { type Matrix, apply } from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import { formatFactor, formatNumber } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { area } from './definitions';

const HOME: View = { left: -1.5, bottom: -2.4, span: 5.2 };

export const AreaValue = liveValues(area, {
  area: ({ w }) => formatNumber(Math.abs(determinant(w))),
  determinant: ({ w }) => formatNumber(determinant(w)),
});

function describe(matrix: Matrix): string {
  const signed = determinant(matrix);
  const factor = `Every area is multiplied by ${formatNumber(Math.abs(signed))}.`;
  if (signed > 0) return `Not flipped. ${factor}`;
  if (signed < 0) return `Flipped, as in a mirror. ${factor}`;
  return `Collapsed. The whole plane lands on one ${matrix.flat().some(Boolean) ? 'line' : 'point'}.`;
}

function Drawing(): ReactNode {
  const [{ w }, , bind] = useFigure(area);
  const matrix = bind('w');
  const signed = determinant(w);
  const [a, b, c, d] = w.flat().map((entry) => formatFactor(entry));
  const tone = signed < 0 ? 'wrong' : 'accent';
  return (
    <Panels count={2} centred>
      <Plane
        name="The unit square after the map"
        home={HOME}
        fit={[apply(w, [1, 1])]}
        arrows={columnArrows(w, {
          tone: 'accent',
          lights: 'side',
          drag: { name: 'the matrix', onChange: matrix.onChange },
        })}
      >
        <MappedGrid matrix={w} tone={tone} />
        <Shape points={UNIT_SQUARE} tone="x" look="outline" dashed lights="square" />
        <Shape points={UNIT_SQUARE} matrix={w} tone={tone} look="both" lights="tile" />
        <Cat matrix={w} height={1} tone={tone} />
      </Plane>
      <Stack>
        <MatrixEditor name="Matrix" symbol={<Maths>W</Maths>} tone="accent" lights="side" {...matrix} />
        <Readout name="Determinant" tone={tone} label="Determinant =" working={`${a}·${d} − ${b}·${c}`}>
          {formatNumber(signed)}
        </Readout>
        <Verdict name="What the map does">{describe(w)}</Verdict>
      </Stack>
    </Panels>
  );
}

export const Area = framed(area, Drawing, {
  convention: 'col',
  caption:
    'The dashed square becomes the shaded parallelogram. Drag column 2 slowly down, across the line of column 1. The area shrinks to zero, and then grows again with the cat reflected.',
});
