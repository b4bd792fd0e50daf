// The vector of length 1 that the reader walks round the circle.
import type { ReactNode } from 'react';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Slider } from '@/components/ui/Slider';
import { degreesOf, heading } from '@/lib/linalg/directions';
import { formatNumber } from '@/lib/numbers/format';

interface Probe {
  /** Its direction, in degrees. */
  value: number;
  onChange: (angle: number) => void;
}

export function probeArrow({ value: angle, onChange }: Probe): ArrowSpec {
  return {
    to: heading(angle),
    tone: 'x',
    label: 'x',
    handle: {
      name: 'Tip of x, on the circle',
      snap: 0.05,
      onMove: (point) => onChange(Math.round(degreesOf(point))),
    },
  };
}

export function ProbeSlider({ value: angle, onChange }: Probe): ReactNode {
  return (
    <Slider
      name="Direction of x"
      before="Direction"
      max={360}
      step={1}
      value={angle}
      text={`${formatNumber(angle)}°`}
      onChange={onChange}
    />
  );
}
