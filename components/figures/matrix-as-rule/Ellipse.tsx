'use client';
import { type ReactNode, useMemo } from 'react';
import { framed } from '@/components/frame/Figure';
import { Hairlines } from '@/components/figures/parts/Hairlines';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Text } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { heading } from '@/lib/linalg/directions';
import { type Vector, apply, norm, range } from '@/lib/linalg/matrix';
import { stretches } from '@/lib/linalg/twoByTwo';
import { formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { ellipse } from './definitions';
import { ProbeSlider, probeArrow } from './probe';

const HOME = centredView(2.7);
const SPOKES = range(24).map((spoke) => [[0, 0], heading(15 * spoke)]);

export const EllipseValue = liveValues(ellipse, {
  most: ({ wk }) => formatNumber(stretches(wk)[0].factor),
  least: ({ wk }) => formatNumber(stretches(wk)[1].factor),
});

function extremeArrows(tips: readonly Vector[], tone: Tone): ArrowSpec[] {
  return ['most', 'least'].map((label, index) => ({
    to: tips[index],
    tone,
    look: 'thin',
    label,
    lights: `stretch.${label}`,
  }));
}

function Drawing(): ReactNode {
  const [{ wk, angle }, , bind] = useFigure(ellipse);
  const probe = bind('angle');
  const key = apply(wk, heading(angle));
  const [most, least] = stretches(wk);
  const rim = useMemo(() => UNIT_CIRCLE.map((point) => apply(wk, point)), [wk]);
  const extremes = [most.from, least.from];
  return (
    <Stack>
      <Row>
        <MatrixEditor name="Key matrix" symbol={<WeightLetter of="k" />} tone="k" {...bind('wk')} />
        <ProbeSlider {...probe} />
      </Row>
      <Panels count={2} phone={2}>
        <Panel title="Every input of length 1">
          <Plane
            name="Input space"
            home={HOME}
            arrows={[probeArrow(probe), ...extremeArrows(extremes, 'muted')]}
          >
            <Shape points={UNIT_CIRCLE} tone="muted" look="both" lights="circle" />
            <Hairlines curves={SPOKES} tone="muted" />
          </Plane>
          <Readout name="Length of x" label={<Text>Length of $x$:</Text>} working="in every direction">
            {formatNumber(norm(heading(angle)))}
          </Readout>
        </Panel>
        <Panel title="Their keys">
          <Plane
            name="Key space"
            home={HOME}
            fit={rim}
            arrows={[
              { to: key, tone: 'k', label: 'k', lights: 'probe-key' },
              ...extremeArrows(
                extremes.map((point) => apply(wk, point)),
                'k',
              ),
            ]}
          >
            <Shape points={UNIT_CIRCLE} matrix={wk} tone="k" look="both" lights="ellipse" />
            <Hairlines curves={SPOKES} rule={wk} tone="k" />
          </Plane>
          <Readout
            name="Length of k"
            tone="k"
            label={<Text>Length of $k$:</Text>}
            working={`least ${formatNumber(least.factor)}, most ${formatNumber(most.factor)}`}
          >
            {formatNumber(norm(key))}
          </Readout>
        </Panel>
      </Panels>
    </Stack>
  );
}

export const Ellipse = framed(ellipse, Drawing, {
  convention: 'col',
  caption:
    'Move the input around the circle, and watch its key grow and shrink. The thin arrows are the directions stretched most and least. They are at a right angle both before the map and after it.',
});
