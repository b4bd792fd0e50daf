import type { ReactNode } from 'react';
import { TableOrHeatmap } from '@/components/matrix/TableOrHeatmap';
import { Panels } from '@/components/ui/layout';
import type { Report } from '@/lib/exercises/ladder/checklist';
import type { Block } from '@/lib/exercises/ladder/task';
import { range } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';

/** The last axis runs along a row, and each row is labelled with its other indices. */
function Tensor({ title, block: { shape, data } }: { title: string; block: Block }): ReactNode {
  const columns = shape.at(-1) ?? 1;
  const name = `${title} [${shape.join(', ')}]`;
  if (data.length === 0 || data.length > 100_000 || data.length / columns > 64)
    return <p>{`${name} has too many rows to draw, or none.`}</p>;
  const rowLabels = shape
    .slice(0, -1)
    .reduce(
      (labels, size) =>
        labels.flatMap((label) => range(size).map((index) => (label ? `${label}, ${index}` : `${index}`))),
      [''],
    );
  return (
    <TableOrHeatmap
      name={name}
      title={name}
      values={{ rows: rowLabels.length, columns, data }}
      rowLabels={rowLabels}
      columnLabels={range(columns).map(String)}
      rowTone="muted"
      columnTone="muted"
      format={(value) => (Number.isNaN(value) ? 'NaN' : formatNumber(Math.round(100 * value) / 100))}
      heatmap={{ height: '120px', shape: '', columnLabels: undefined }}
    />
  );
}

export function Comparison({ name, yours, right }: NonNullable<Report['compared']>): ReactNode {
  return (
    <Panels count={2}>
      <Tensor title={`Your ${name}`} block={yours} />
      <Tensor title={`The right ${name}`} block={right} />
    </Panels>
  );
}
