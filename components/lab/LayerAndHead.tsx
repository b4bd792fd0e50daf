import type { ReactNode } from 'react';
import { useConfig } from '@/components/model/useConfig';
import { Choice } from '@/components/ui/fields';
import { range } from '@/lib/linalg/matrix';
import { type HeadOrAll, groupSize } from '@/lib/model/heads';
import { chooseHead } from './state';

function indices(count: number): { value: number; label: string }[] {
  return range(count).map((value) => ({ value, label: String(value) }));
}

export function LayerField({ layer }: { layer: number }): ReactNode {
  const { layers } = useConfig();
  return (
    <Choice
      name="Layer"
      options={indices(Math.max(layers, layer + 1))}
      value={layer}
      onChange={(next) => chooseHead({ layer: next })}
    />
  );
}

export function HeadField({ head }: { head: HeadOrAll }): ReactNode {
  const config = useConfig();
  const options: { value: HeadOrAll; label: string }[] = [
    ...indices(config.heads),
    ...(groupSize(config) === 1 ? [{ value: 'all', label: 'One head' } as const] : []),
  ];
  return (
    <Choice name="Head" options={options} value={head} onChange={(next) => chooseHead({ head: next })} />
  );
}
