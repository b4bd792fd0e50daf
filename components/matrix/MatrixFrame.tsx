import clsx from 'clsx';
import type { CSSProperties, ClipboardEventHandler, ReactNode } from 'react';
import { lightsUp, useIsLit } from '@/components/ui/highlight';
import { type Tone, toneClass } from '@/components/ui/tone';
import { range } from '@/lib/linalg/matrix';
import styles from './matrix.module.css';

export interface MatrixLook {
  /** The accessible name, such as "Query matrix". */
  name: string;
  /** Written before the brackets, with an equals sign. */
  symbol?: ReactNode;
  /** Written under the brackets: a shape, say. */
  note?: ReactNode;
  tone?: Tone;
  /** A highlight key. Column n lights with `key.n`, or row n if `lightsBy` is `row`; `whole` is for a vector. */
  lights?: string;
  lightsBy?: 'column' | 'row' | 'whole';
  /** Marks single cells. */
  isMarked?: (row: number, column: number) => boolean;
}

interface Props extends MatrixLook {
  rows: number;
  columns: number;
  cell: (row: number, column: number) => ReactNode;
  onPaste?: ClipboardEventHandler;
}

function Slot({
  lights,
  isMarked,
  children,
}: {
  lights?: string;
  isMarked?: boolean;
  children: ReactNode;
}): ReactNode {
  const isLit = useIsLit(lights);
  return (
    <div className={clsx(styles.slot, (isLit || isMarked) && styles.lit)} {...lightsUp(lights)}>
      {children}
    </div>
  );
}

/** Brackets round a grid of any cells. */
export function MatrixFrame({
  name,
  symbol,
  note,
  tone,
  lights,
  lightsBy = 'column',
  isMarked,
  rows,
  columns,
  cell,
  onPaste,
}: Props): ReactNode {
  const keyOf = (row: number, column: number): string | undefined =>
    lights && (lightsBy === 'whole' ? lights : `${lights}.${(lightsBy === 'row' ? row : column) + 1}`);
  return (
    <div role="group" aria-label={name} className={clsx(styles.matrix, toneClass(tone))} onPaste={onPaste}>
      {symbol && (
        <span className={styles.symbol} data-matrix-symbol>
          {symbol} =
        </span>
      )}
      <div className={styles.brackets} style={{ '--columns': columns } as CSSProperties}>
        {range(rows).flatMap((row) =>
          range(columns).map((column) => (
            <Slot key={`${row},${column}`} lights={keyOf(row, column)} isMarked={isMarked?.(row, column)}>
              {cell(row, column)}
            </Slot>
          )),
        )}
      </div>
      {note && <span className={styles.note}>{note}</span>}
    </div>
  );
}

export function cellName(matrixName: string, row: number, column: number): string {
  return `${matrixName}, row ${row + 1}, column ${column + 1}`;
}

export function entryName(vectorName: string, index: number): string {
  return `${vectorName}, entry ${index + 1}`;
}
