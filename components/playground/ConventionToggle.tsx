import type { ReactNode } from 'react';
import { Segmented } from '@/components/ui/Segmented';
import type { Convention } from '@/lib/attention/convention';
import { withConvention } from '@/lib/scene/edits';
import { edit } from './session';

const OPTIONS = [
  { value: 'col', label: 'Columns, W x' },
  { value: 'row', label: 'Rows, x W' },
] as const;

export function ConventionToggle({ value }: { value: Convention }): ReactNode {
  return (
    <Segmented
      name="Convention"
      options={OPTIONS}
      value={value}
      onChange={(conv) => edit((scene) => withConvention(scene, conv))}
    />
  );
}
