import type { ReactNode } from 'react';
import { type Matrix, type Vector, shapeOf, withEntry, withItem } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { formatFixed, formatNumber } from '@/lib/numbers/format';
import { MatrixFrame, type MatrixLook, cellName, entryName } from './MatrixFrame';
import { NumberCell } from './NumberCell';
import styles from './matrix.module.css';
import { pasteHandler } from './paste';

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
      onPaste={pasteHandler(look.name, [rows, columns], (grid) => onChange(gridValues(grid)))}
      cell={(row, column) => (
        <NumberCell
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
  const [rows, columns] = asRow ? [1, value.length] : [value.length, 1];
  return (
    <MatrixFrame
      lightsBy="whole"
      {...look}
      rows={rows}
      columns={columns}
      onPaste={pasteHandler(look.name, [rows, columns], (grid) => onChange(gridValues(grid).flat()))}
      cell={(row, column) => {
        const index = row + column;
        return (
          <NumberCell
            name={entryName(look.name, index)}
            value={value[index]}
            onChange={(entry) => onChange(withItem(value, index, entry))}
          />
        );
      }}
    />
  );
}

interface ViewProps extends MatrixLook {
  value: Matrix;
  decimals?: number;
  /** Keeps trailing zeros, so that entries which change hold their width. */
  fixed?: boolean;
  /** The entries as text, in place of their rounded values. */
  written?: readonly (readonly string[])[];
}

/** A computed matrix. Its entries have no boxes, so it does not look editable. */
export function MatrixView({ value, decimals, fixed, written, ...look }: ViewProps): ReactNode {
  const format = fixed ? formatFixed : formatNumber;
  const [rows, columns] = shapeOf(value);
  return (
    <MatrixFrame
      {...look}
      rows={rows}
      columns={columns}
      cell={(row, column) => (
        <span className={styles.entry}>{written?.[row][column] ?? format(value[row][column], decimals)}</span>
      )}
    />
  );
}
