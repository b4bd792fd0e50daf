'use client';
import { type ReactNode, useMemo } from 'react';
import { framed } from '@/components/frame/Figure';
import { Hairlines, gridCurves } from '@/components/figures/parts/Hairlines';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, movableArrow } from '@/components/plane/arrows';
import { Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Scrubber } from '@/components/ui/Scrubber';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';

import { type Layers, runLayers } from '@/lib/linalg/layers';
import { apply, multiply, scale } from '@/lib/linalg/matrix';
import type { Rule } from '@/lib/linalg/rules';
import { formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import styles from './composition.module.css';
import { bendBetween } from './definitions';

const HOME = centredView(3);
const RING = UNIT_CIRCLE.map((point) => scale(point, 2));
const GRID = gridCurves(2, 6);

/** The rule from the input to each picture. */
function rulesOf(layers: Layers): Record<'input' | 'middle' | 'bent' | 'output', Rule> {
  return {
    input: (point) => point,
    middle: (point) => apply(layers.first, point),
    bent: (point) => runLayers(layers, point).bent,
    output: (point) => runLayers(layers, point).output,
  };
}

export const BendValue = liveValues(bendBetween, {
  output: ({ a, b, bend, x }) => formatVector(runLayers({ first: a, second: b, bend }, x).output),
  product: ({ a, b, x }) => formatVector(apply(multiply(b, a), x)),
});

interface StationProps {
  title: string;
  /** The accessible name of its result, if that is not the title. */
  result?: string;
  rule: Rule;
  /** The first is the reader's vector at this stage. */
  arrows: readonly ArrowSpec[];
  children?: ReactNode;
}

function Station({ title, result = title, rule, arrows, children }: StationProps): ReactNode {
  const [{ to, tone }] = arrows;
  const ring = useMemo(() => RING.map(rule), [rule]);
  const shade = tone === 'x' ? 'muted' : tone;
  return (
    <Panel title={title}>
      <Plane name={title} home={HOME} fit={ring} arrows={arrows}>
        <Hairlines curves={GRID} rule={rule} tone={shade} />
        <Shape points={ring} tone={shade} look="both" />
        {children}
      </Plane>
      <Readout name={result} tone={tone}>
        {formatVector(to)}
      </Readout>
    </Panel>
  );
}

function Drawing(): ReactNode {
  const [{ x, a, b, bend }, , bind] = useFigure(bendBetween);
  // Kept while only x moves, so that the four grids are not worked out again.
  const rules = useMemo(() => rulesOf({ first: a, second: b, bend }), [a, b, bend]);
  const product = multiply(b, a);
  return (
    <Stack className={styles.compact}>
      <Row>
        <MatrixEditor name="First matrix" symbol={<Maths>A</Maths>} {...bind('a')} />
        <MatrixEditor name="Second matrix" symbol={<Maths>B</Maths>} {...bind('b')} />
      </Row>
      <Panels count={4} phone={2}>
        <Station title="Input" rule={rules.input} arrows={[movableArrow('x', 'x', bind('x'))]} />
        <Station
          title="After A"
          rule={rules.middle}
          arrows={[{ to: rules.middle(x), tone: 'x', label: 'Ax' }]}
        />
        <Station
          title="After ReLU"
          result="After the bend"
          rule={rules.bent}
          arrows={[{ to: rules.bent(x), tone: 'x' }]}
        />
        <Station
          title="After B"
          rule={rules.output}
          arrows={[
            { to: rules.output(x), tone: 'accent', label: 'output', lights: 'bent-output' },
            { to: apply(product, x), tone: 'x', look: 'ghost', label: 'BAx', lights: 'unbent' },
          ]}
        >
          <Shape points={RING} matrix={product} tone="x" look="outline" dashed lights="unbent" />
        </Station>
      </Panels>
      <Scrubber name="Amount of ReLU" start="no ReLU" end="ReLU" {...bind('bend')} />
    </Stack>
  );
}

export const BendBetween = framed(bendBetween, Drawing, {
  width: 'wide',
  convention: 'col',
  caption:
    'With no nonlinearity, the two layers give the dashed ellipse, as their product does. Press Play to add ReLU. No matrix can make the new shape from a circle.',
});
