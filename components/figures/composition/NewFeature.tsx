'use client';
import { type ReactNode, memo } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { movableArrow } from '@/components/plane/arrows';
import { dotAt, usePlane } from '@/components/plane/context';
import { Readout } from '@/components/ui/Readout';
import { Switch } from '@/components/ui/Switch';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { type Layers, runLayers } from '@/lib/linalg/layers';
import { type Vector, range } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { Network } from './Network';
import styles from './composition.module.css';
import { newFeature } from './definitions';

const HOME = centredView(3.25);
const DOTS_ACROSS = 26;

/** The first layer takes the difference both ways round, and the second adds the two. */
function layersWith(relu: boolean): Layers {
  return {
    first: [
      [1, -1],
      [-1, 1],
    ],
    second: [[1, 1]],
    bend: relu ? 1 : 0,
  };
}

function outputAt(point: Vector, relu: boolean): number {
  return runLayers(layersWith(relu), point).output[0];
}

export const FeatureValue = liveValues(newFeature, {
  x1: ({ x }) => formatNumber(x[0]),
  x2: ({ x }) => formatNumber(x[1]),
  output: ({ x, relu }) => formatNumber(outputAt(x, relu)),
});

/** The output all over the plane: each dot's width is in proportion to it. */
const Halftone = memo(function Halftone({ relu }: { relu: boolean }): ReactNode {
  const { view, size, toPixels } = usePlane();
  const steps = range(DOTS_ACROSS).map((step) => ((step + 0.5) * view.span) / DOTS_ACROSS);
  const dots = steps.flatMap((right) =>
    steps.map((up) => {
      const point = [view.left + right, view.bottom + up];
      return dotAt(toPixels(point), (0.55 * size * outputAt(point, relu)) / DOTS_ACROSS / view.span);
    }),
  );
  return <path className={styles.halftone} d={dots.join('')} />;
});

function Drawing(): ReactNode {
  const [{ x, relu }, , bind] = useFigure(newFeature);
  return (
    <Stack>
      <Panels count={2} className={styles.feature}>
        <Panel title="A larger dot is a larger output">
          <Plane name="Input space" home={HOME} arrows={[movableArrow('x', 'x', bind('x'))]}>
            <Halftone relu={relu} />
          </Plane>
        </Panel>
        <Network layers={layersWith(relu)} input={x} />
      </Panels>
      <Row>
        <Switch {...bind('relu')}>ReLU</Switch>
        <Readout name="Output" tone="accent" label="Output =">
          {formatNumber(outputAt(x, relu))}
        </Readout>
      </Row>
    </Stack>
  );
}

export const NewFeature = framed(newFeature, Drawing, {
  convention: 'col',
  caption:
    'Each line multiplies by one entry of a matrix, and lines that meet are added. Drag the input across the pale diagonal. ReLU always blocks the path whose number is negative. Then switch ReLU off.',
});
