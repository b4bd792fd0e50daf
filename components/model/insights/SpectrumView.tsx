import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { Chart } from '@/components/plane/Chart';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Row, Stack } from '@/components/ui/layout';
import { rankOf } from '@/lib/model/readouts/attention';
import { range } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';

interface Props {
  values: readonly number[];
  /** How many the whole matrix has. */
  size: number;
  /** Which singular value is marked, from 1. */
  place: number;
  onPlace: (place: number) => void;
}

const TICKS = 6;

export function SpectrumView({ values, size, place, onPlace }: Props): ReactNode {
  const rank = rankOf(values);
  const value = place > rank ? '0' : formatNumber(values[place - 1], 1);
  return (
    <Stack>
      <Chart
        name={`The first ${values.length} singular values: they start at ${formatNumber(values[0], 1)}, and are 0 after number ${rank}`}
        x={{
          range: [0, values.length + 1],
          ticks: range(TICKS + 1).map((tick) => Math.max(1, Math.round((tick * values.length) / TICKS))),
          title: `The first ${values.length} of ${size}, largest first`,
        }}
        y={{
          range: [0, values[0]],
          ticks: ticks(0, values[0], 4),
          title: 'Singular value: how far a direction is stretched',
        }}
      >
        {(toPixels) => {
          const [[left, floor], [right]] = [toPixels(0, 0), toPixels(0.7, 0)];
          return values.map((height, index) => {
            const [x, y] = toPixels(index + 1, height);
            const tone = index + 1 === place ? 'tone-x' : 'tone-accent';
            return (
              <g key={index} className={tone} fill="currentColor" stroke="currentColor">
                <path d={`M${x} ${floor + 1}V${y}`} strokeWidth={(right - left).toFixed(1)} />
                {index + 1 === place && <path d={`M${x} ${y - 5}l-4 -7h8z`} />}
              </g>
            );
          });
        }}
      </Chart>
      <Row>
        <Slider name="Number" min={1} max={values.length} step={1} value={place} onChange={onPlace} />
        <Readout name="Singular value" label="Singular value =">
          {value}
        </Readout>
        <Readout name="Rank" label="Rank =" tone="accent">
          {rank}
        </Readout>
      </Row>
    </Stack>
  );
}
