import type { CSSProperties, ReactNode } from 'react';
import { TableOrHeatmap } from '@/components/matrix/TableOrHeatmap';
import type { Tone } from '@/components/ui/tone';
import { range, shapeOf } from '@/lib/linalg/matrix';
import { formatShape } from '@/lib/numbers/entry';
import { showValue } from '@/lib/numbers/exact';
import { formatFixed } from '@/lib/numbers/format';
import type { ResultCell } from '@/lib/scene/arithmetic';
import { isRole } from '@/lib/scene/scene';
import { type WorkedMatrix, shownAt } from '@/lib/scene/worked';
import styles from './Result.module.css';

interface Props<Stage> {
  stage: Stage;
  name: string;
  /** How it is made, such as Q = X W_Q. */
  formula: ReactNode;
  worked: WorkedMatrix;
  rowLabels?: readonly string[];
  columnLabels?: readonly string[];
  rowTone: Tone;
  columnTone?: Tone;
  extent?: number;
  /** No entry is below zero, so a heatmap's scale starts there. */
  unsigned?: boolean;
  isMasked?: (row: number, column: number) => boolean;
  /** The figure's one chosen entry, which may be another result's. */
  chosen: ResultCell<Stage> | undefined;
  onChoose: (cell: ResultCell<Stage>) => void;
}

const LONGEST_FRACTION = 9;

function numbered(count: number): string[] {
  return range(count).map((index) => String(index + 1));
}

/** A computed matrix, any entry of which can be chosen. */
export function Result<Stage extends string | number>({
  stage,
  formula,
  worked,
  unsigned,
  columnTone = 'muted',
  chosen,
  onChoose,
  ...props
}: Props<Stage>): ReactNode {
  const { values, exact } = worked;
  const hue = isRole(stage) ? stage : 'accent';
  const [rows, columns] = shapeOf(values);
  const { rowLabels = numbered(rows), columnLabels = numbered(columns) } = props;

  function format(value: number, row: number, column: number): string {
    const { text, isExact } = shownAt(worked, row, column);
    if (isExact && text.length <= LONGEST_FRACTION) return text;
    // Four places would show a small result as zeros.
    if (Math.abs(value) < 1e-4 && text !== '0') return showValue(value, exact(row, column), false, 1).text;
    return formatFixed(value, Math.abs(value) < 10 ? 4 : 2);
  }

  return (
    <div
      className={styles.result}
      style={{ '--result-columns': columns } as CSSProperties}
      data-hue={hue}
      data-numbered={props.columnLabels ? undefined : ''}
    >
      <p className={styles.formula}>
        <span>{formula}</span> <span className={styles.shape}>{formatShape(values)}</span>
      </p>
      <TableOrHeatmap
        {...props}
        values={values}
        rowLabels={rowLabels}
        columnLabels={columnLabels}
        columnTone={columnTone}
        format={format}
        selected={chosen?.stage === stage ? chosen : undefined}
        onSelect={(place) => onChoose({ ...place, stage })}
        heatmap={{
          tone: hue,
          unsigned,
          shape: '',
          countFrom: 1,
          columnLabels: props.columnLabels,
          extent: props.extent ?? (Math.max(...values.flat().map(Math.abs)) || 1),
          height: `${Math.min(22 * rows, 300)}px`,
          className: styles.map,
        }}
      />
    </div>
  );
}
