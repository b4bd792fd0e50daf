'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Stack } from '@/components/ui/layout';
import { sinusoid } from '@/lib/attention/block';
import { gridOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { sinusoidalPositions } from './definitions';

const TABLE = range(32).map((position) => sinusoid(position, 16));
const GRID = gridOf(TABLE);
const DRAWN_PAIRS = 3;

function Drawing(): ReactNode {
  const [{ position }, update, bind] = useFigure(sinusoidalPositions);
  const row = TABLE[position];
  return (
    <Stack>
      <Panels count={2} phone={2}>
        <Heatmap
          name="The positional encoding"
          grid={GRID}
          tone="accent"
          extent={1}
          height="min(260px, 38vw)"
          marked={{ row: position }}
          onSelect={(cell) => update({ position: cell.row })}
        />
        <Plane
          name="The first three pairs of entries"
          home={centredView(1.6)}
          arrows={range(DRAWN_PAIRS).map((pair): ArrowSpec => ({
            to: row.slice(2 * pair, 2 * pair + 2),
            tone: 'accent',
            label: `pair ${pair}`,
          }))}
        >
          <Shape points={UNIT_CIRCLE} tone="muted" dashed />
        </Plane>
      </Panels>
      <Slider name="Position" {...bind('position')} />
      <Readout name="First entries of the encoding" tone="accent" label="The row begins">
        {formatVector(row.slice(0, 4))}
      </Readout>
    </Stack>
  );
}

export const SinusoidalPositions = framed(sinusoidalPositions, Drawing, {
  convention: 'row',
  caption:
    'Each row of the table encodes one position in 16 numbers. Move the slider: each pair of entries rotates like the hand of a clock, and each pair is slower than the one before.',
});
