'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, movableArrow } from '@/components/plane/arrows';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Panels, Stack } from '@/components/ui/layout';
import { throughLayers } from '@/lib/attention/block';
import { WEAK_LAYER } from '@/lib/attention/chase';
import { norm } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { residualConnection } from './definitions';

function Drawing(): ReactNode {
  const [{ x, layers, residual }, , bind] = useFigure(residualConnection);
  const path = throughLayers(x, WEAK_LAYER, layers, residual);
  const output = path[layers];
  return (
    <Panels count={2} centred>
      <Plane
        name="Hidden states"
        home={centredView(3.7)}
        arrows={[
          movableArrow('x', 'x', bind('x')),
          { to: output, tone: 'accent', label: 'output' },
          ...path.slice(1).map((to, step): ArrowSpec => ({
            from: residual ? path[step] : undefined,
            to,
            tone: 'muted',
            look: 'thin',
          })),
        ]}
      />
      <Stack>
        <Switch {...bind('residual')}>Residual connections</Switch>
        <Slider name="Layers" {...bind('layers')} />
        <Readout
          name="Length of the output"
          tone="accent"
          label="Length of the output ="
          working={`the input’s length is ${formatNumber(norm(x))}`}
        >
          {formatNumber(norm(output), 4)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const ResidualConnection = framed(residualConnection, Drawing, {
  convention: 'row',
  caption:
    'Each grey arrow is the result of one made-up layer. With residual connections, the results are added to x. Switch them off, and almost nothing of x reaches the output.',
});
