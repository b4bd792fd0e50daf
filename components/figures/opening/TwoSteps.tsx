'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView, VectorEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, movableArrow } from '@/components/plane/arrows';
import { FLAG, MappedGrid, Shape } from '@/components/plane/shapes';
import { Letter, VectorLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Maths } from '@/components/ui/Text';
import { Panels } from '@/components/ui/layout';
import type { Tone } from '@/components/ui/tone';
import { type Matrix, apply, identity, multiply } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { twoSteps } from './definitions';

const HOME = centredView(3.4);

export const TwoStepsValue = liveValues(twoSteps, {
  halfway: ({ x, a }) => formatVector(apply(a, x)),
  end: ({ x, a, b }) => formatVector(apply(b, apply(a, x))),
  reversed: ({ x, a, b }) => formatVector(apply(a, apply(b, x))),
});

interface StepProps {
  title: string;
  head: ReactNode;
  matrix: Matrix;
  arrow: ArrowSpec;
}

function Step({ title, head, matrix, arrow }: StepProps): ReactNode {
  const tone: Tone = arrow.tone === 'x' ? 'muted' : arrow.tone;
  return (
    <Panel title={title}>
      {head}
      <Plane
        name={title}
        home={HOME}
        arrows={[arrow]}
        keepClear={[FLAG.map((point) => apply(matrix, point))]}
      >
        <MappedGrid matrix={matrix} tone={tone} />
        <Shape points={FLAG} matrix={matrix} tone={tone} look="both" />
      </Plane>
      <Readout name={title} tone={arrow.tone} label={<Maths>{`${arrow.label} =`}</Maths>}>
        {formatVector(arrow.to)}
      </Readout>
    </Panel>
  );
}

function Steps(): ReactNode {
  const [{ x, a, b }, , bind] = useFigure(twoSteps);
  const product = multiply(b, a);
  return (
    <Panels count={4} phone={2}>
      <Step
        title="Start"
        head={<VectorEditor name="Starting vector" symbol={<VectorLetter of="x" />} {...bind('x')} />}
        matrix={identity(2)}
        arrow={movableArrow('x', 'x', bind('x'), 'Tip of the starting vector')}
      />
      <Step
        title="After the first step"
        head={<MatrixEditor name="First matrix" symbol={<Letter>A</Letter>} {...bind('a')} />}
        matrix={a}
        arrow={{ to: apply(a, x), tone: 'x', label: 'Ax', lights: 'ax' }}
      />
      <Step
        title="After the second step"
        head={<MatrixEditor name="Second matrix" symbol={<Letter>B</Letter>} {...bind('b')} />}
        matrix={product}
        arrow={{ to: apply(b, apply(a, x)), tone: 'x', label: 'B(Ax)', lights: 'bax' }}
      />
      <Step
        title="Or both in one step"
        head={<MatrixView name="Product" symbol={<Letter>BA</Letter>} tone="accent" value={product} />}
        matrix={product}
        arrow={{ to: apply(product, x), tone: 'accent', label: '(BA)x', lights: 'bax' }}
      />
    </Panels>
  );
}

export const TwoSteps = framed(twoSteps, Steps, {
  width: 'wide',
  convention: 'col',
  caption:
    'Change either matrix, or drag the starting vector. The last two pictures always agree: the grid, the flag and the arrow.',
});
