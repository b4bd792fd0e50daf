'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { movableArrow } from '@/components/plane/arrows';
import { Shape } from '@/components/plane/shapes';
import { Letter, VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { markOnRuler } from '@/lib/linalg/directions';
import { apply, dot, transpose, withItem } from '@/lib/linalg/matrix';
import { formatNumber, formatProducts, formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { Ruler } from './Ruler';
import { rulers } from './definitions';

const HOME: View = { left: -1.8, bottom: -1.9, span: 5.2 };

export const RulersValue = liveValues(rulers, {
  reading1: ({ wq, x }) => formatNumber(dot(wq[0], x)),
  reading2: ({ wq, x }) => formatNumber(dot(wq[1], x)),
  q: ({ wq, x }) => formatVector(apply(wq, x)),
});

function Measurement({ index }: { index: number }): ReactNode {
  const [{ x, wq }, update, bind] = useFigure(rulers);
  const [row, number] = [wq[index], index + 1];
  const reading = dot(row, x);
  const mark = markOnRuler(row, reading);
  const lights = `ruler.${number}`;
  return (
    <Panel title={`Measured by row ${number}`}>
      <Plane
        name={`Input space with ruler ${number}`}
        home={HOME}
        fit={wq}
        arrows={[
          movableArrow('x', 'x', bind('x'), `Tip of x, over ruler ${number}`),
          { to: mark, tone: 'q', look: 'dot', lights },
          {
            to: row,
            tone: 'q',
            look: 'thin',
            lights,
            handle: {
              name: `Tip of row ${number}`,
              onMove: (point) => update({ wq: withItem(wq, index, point) }),
            },
          },
        ]}
      >
        <Ruler row={row} side={index === 0 ? 'right' : 'left'} lights={lights} />
        <Shape points={[x, mark]} tone="x" dashed />
      </Plane>
      <Readout
        name={`Reading ${number}`}
        tone="q"
        label={
          <>
            <Letter sub={number}>q</Letter> =
          </>
        }
        working={formatProducts(row, x)}
      >
        {formatNumber(reading)}
      </Readout>
    </Panel>
  );
}

function Drawing(): ReactNode {
  const [{ x, wq }, , bind] = useFigure(rulers);
  const look = { tone: 'q', lights: 'ruler', lightsBy: 'row' } as const;
  return (
    <Stack>
      <Row>
        <MatrixEditor {...look} name="Query matrix" symbol={<WeightLetter of="q" />} {...bind('wq')} />
        <MatrixView
          {...look}
          name="Query"
          symbol={<VectorLetter of="q" />}
          value={transpose([apply(wq, x)])}
        />
      </Row>
      <Panels count={2} phone={2}>
        <Measurement index={0} />
        <Measurement index={1} />
      </Panels>
    </Stack>
  );
}

export const Rulers = framed(rulers, Drawing, {
  convention: 'col',
  caption:
    'Drag the input along a blue line, and that ruler’s measurement stays the same. The thin arrow is a row of the matrix: drag it to change the ruler.',
});
