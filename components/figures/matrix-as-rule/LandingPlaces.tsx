'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Cat, catOutline } from '@/components/figures/parts/Cat';
import { MovePicker } from '@/components/figures/parts/MovePicker';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { BASIS_ARROWS, columnArrows, movableArrow } from '@/components/plane/arrows';
import { MappedGrid, Shape } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { apply, identity, transpose } from '@/lib/linalg/matrix';
import { formatCombination, formatNumber, formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { landingPlaces } from './definitions';

const HOME: View = { left: -2.7, bottom: -2.4, span: 5.5 };

export const LandingValue = liveValues(landingPlaces, {
  x1: ({ x }) => formatNumber(x[0]),
  x2: ({ x }) => formatNumber(x[1]),
  result: ({ w, x }) => formatVector(apply(w, x)),
});

function Drawing(): ReactNode {
  const [{ x, w }, , bind] = useFigure(landingPlaces);
  const matrix = bind('w');
  const result = apply(w, x);
  const walk = [[0, 0], [x[0], 0], x];
  return (
    <Stack>
      <Row>
        <MatrixEditor name="Matrix" symbol={<Maths>W</Maths>} tone="accent" lights="e" {...matrix} />
        <MovePicker moves={['turn', 'lean', 'stretch', 'mirror']} {...matrix} />
      </Row>
      <Panels count={2} phone={2}>
        <Panel title="Before">
          <Plane
            name="Before the map"
            keepClear={[catOutline()]}
            home={HOME}
            arrows={[{ ...movableArrow('x', 'x', bind('x')), lights: 'landing' }, ...BASIS_ARROWS]}
          >
            <Cat tone="muted" />
            <Shape points={walk} tone="x" dashed lights="walk" />
          </Plane>
          <Readout name="Input" label={<Maths>x =</Maths>} working={formatCombination(x, identity(2))}>
            {formatVector(x)}
          </Readout>
        </Panel>
        <Panel title="After">
          <Plane
            name="After the map"
            home={HOME}
            fit={catOutline(w)}
            keepClear={[catOutline(w)]}
            arrows={[
              { to: result, tone: 'accent', label: 'Wx', lights: 'landing' },
              ...columnArrows(w, {
                tone: 'accent',
                lights: 'e',
                drag: { name: 'the matrix', onChange: matrix.onChange },
              }),
            ]}
          >
            <MappedGrid matrix={w} tone="accent" />
            <Cat tone="accent" matrix={w} />
            <Shape points={walk} matrix={w} tone="accent" dashed lights="walk" />
          </Plane>
          <Readout
            name="Output"
            tone="accent"
            label={<Maths>Wx =</Maths>}
            working={formatCombination(x, transpose(w))}
          >
            {formatVector(result)}
          </Readout>
        </Panel>
      </Panels>
    </Stack>
  );
}

export const LandingPlaces = framed(landingPlaces, Drawing, {
  convention: 'col',
  caption:
    'You choose only two points, the tips of the columns. Those two points decide where the grid, the cat and the dashed walk go.',
});
