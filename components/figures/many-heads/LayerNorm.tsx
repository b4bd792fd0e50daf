'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Bars } from '@/components/matrix/Bars';
import { MatrixEditor } from '@/components/matrix/editors';
import { VectorLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { meanOf, standardDeviation, standardise } from '@/lib/attention/block';
import type { Vector } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { layerNorm } from './definitions';

const EPSILON = 1e-5;

function Entries({ name, row, reach }: { name: string; row: Vector; reach: number }): ReactNode {
  return (
    <div>
      <Bars
        name={name}
        head={name}
        labels={row.map((_, index) => String(index + 1))}
        labelTone="muted"
        values={row}
        reach={reach}
      />
      <Readout
        name={`${name}: mean`}
        label="Mean"
        working={`standard deviation ${formatNumber(standardDeviation(row))}`}
      >
        {formatNumber(meanOf(row))}
      </Readout>
    </div>
  );
}

function Drawing(): ReactNode {
  const [{ x, times, plus }, , bind] = useFigure(layerNorm);
  const input = x[0].map((entry) => times * entry + plus);
  return (
    <Stack>
      <MatrixEditor name="Input vector" symbol={<VectorLetter of="x" />} tone="x" {...bind('x')} />
      <Row>
        <Slider name="Multiply by" {...bind('times')} step={0.25} />
        <Slider name="Then add" {...bind('plus')} step={0.25} />
      </Row>
      <Panels count={2} phone={2}>
        <Entries name="Input" row={input} reach={5} />
        <Entries name="Normalised" row={standardise(input, EPSILON)} reach={5} />
      </Panels>
    </Stack>
  );
}

export const LayerNorm = framed(layerNorm, Drawing, {
  convention: 'row',
  caption:
    'Move the sliders: the input changes, and the normalised vector does not. Then change one entry of x, and all four results change. The learned scale and shift are left out.',
});
