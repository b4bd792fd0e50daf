import type { ReactNode } from 'react';
import { Choice, IndexField } from '@/components/ui/fields';

interface Props {
  name: string;
  labels: readonly string[];
  value: number;
  onChange: (position: number) => void;
}

const LONGEST_MENU = 64;

/** One token of a sentence. */
export function PositionChoice({ labels, ...props }: Props): ReactNode {
  if (labels.length <= LONGEST_MENU)
    return (
      <Choice
        translate="no"
        options={labels.map((label, value) => ({ value, label: `${value}: ${label}` }))}
        {...props}
      />
    );
  return (
    <span>
      <IndexField count={labels.length} {...props} /> “{labels[props.value]}”
    </span>
  );
}
