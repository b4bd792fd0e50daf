import type { ReactNode } from 'react';
import { useConfig } from '@/components/model/useConfig';
import { Choice } from '@/components/ui/Choice';
import { range } from '@/lib/linalg/matrix';
import { type HeadOrAll, groupSize } from '@/lib/model/heads';
import { chooseHead } from './state';

export function LayerField({ layer }: { layer: number }): ReactNode {
  const { layers } = useConfig();
  return (
    <Choice
      name="Layer"
      options={range(Math.max(layers, layer + 1))}
      value={layer}
      onChange={(next) => chooseHead({ layer: next })}
    />
  );
}

export function HeadField({ head }: { head: HeadOrAll }): ReactNode {
  const config = useConfig();
  const asOne = groupSize(config) === 1 ? [{ value: 'all', label: 'One head' } as const] : [];
  return (
    <Choice<HeadOrAll>
      name="Head"
      options={[...range(config.heads), ...asOne]}
      value={head}
      onChange={(next) => chooseHead({ head: next })}
    />
  );
}
