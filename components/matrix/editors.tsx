import { type ReactNode, memo, useCallback, useLayoutEffect, useRef } from 'react';
import { type Matrix, type Vector, shapeOf, withEntry, withItem } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import { MatrixFrame, type MatrixLook, cellName, entryName } from './MatrixFrame';
import { NumberCell } from './NumberCell';
import styles from './matrix.module.css';

const StillCell = memo(NumberCell);

/** React rewrites a text box whenever it renders, so a cell whose number has not changed is left alone. */
function EntryCell({
  onChange,
  ...props
}: {
  name: string;
  value: number;
  onChange: (value: number) => void;
}): ReactNode {
  const latest = useRef(onChange);
  useLayoutEffect(() => {
    latest.current = onChange;
  });
  const change = useCallback((value: number) => latest.current(value), []);
  return <StillCell {...props} onChange={change} />;
}

export function MatrixEditor({
  value,
  onChange,
  ...look
}: MatrixLook & { value: Matrix; onChange: (value: Matrix) => void }): ReactNode {
  const [rows, columns] = shapeOf(value);
  return (
    <MatrixFrame
      {...look}
      rows={rows}
      columns={columns}
      cell={(row, column) => (
        <EntryCell
          name={cellName(look.name, row, column)}
          value={value[row][column]}
          onChange={(entry) => onChange(withEntry(value, row, column, entry))}
        />
      )}
    />
  );
}

export function VectorEditor({
  value,
  onChange,
  asRow,
  ...look
}: MatrixLook & { value: Vector; onChange: (value: Vector) => void; asRow?: boolean }): ReactNode {
  return (
    <MatrixFrame
      lightsBy="whole"
      {...look}
      rows={asRow ? 1 : value.length}
      columns={asRow ? value.length : 1}
      cell={(row, column) => {
        const index = row + column;
        return (
          <EntryCell
            name={entryName(look.name, index)}
            value={value[index]}
            onChange={(entry) => onChange(withItem(value, index, entry))}
          />
        );
      }}
    />
  );
}

/** A computed matrix. Its entries have no boxes, so it does not look editable. */
export function MatrixView({
  value,
  decimals,
  ...look
}: MatrixLook & { value: Matrix; decimals?: number }): ReactNode {
  const [rows, columns] = shapeOf(value);
  return (
    <MatrixFrame
      {...look}
      rows={rows}
      columns={columns}
      cell={(row, column) => (
        <span className={styles.entry}>{formatNumber(value[row][column], decimals)}</span>
      )}
    />
  );
}
