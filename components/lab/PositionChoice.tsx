import type { ReactNode } from 'react';
import { Choice } from '@/components/ui/Choice';
import { WholeField } from '@/components/ui/WholeField';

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
      <WholeField max={labels.length - 1} {...props} /> “{labels[props.value]}”
    </span>
  );
}
