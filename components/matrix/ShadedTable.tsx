import clsx from 'clsx';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { takeArrowKey } from '@/components/ui/arrowKeys';
import { type Tone, toneClass } from '@/components/ui/tone';
import type { Matrix } from '@/lib/linalg/matrix';
import { formatFixed } from '@/lib/numbers/format';
import styles from './ShadedTable.module.css';

export interface TableSelection {
  row: number;
  /** Left out where a whole row is meant. */
  column?: number;
}

interface Props {
  name: string;
  /** Shown above the table. */
  title?: ReactNode;
  values: Matrix;
  rowLabels: readonly ReactNode[];
  columnLabels: readonly ReactNode[];
  /** The colours of the labels: queries down the side and keys along the top, unless told otherwise. */
  rowTone?: Tone;
  columnTone?: Tone;
  /** The size that gets the full shade: 1 for attention weights. By default the largest in the table. */
  extent?: number;
  format?: (value: number, row: number, column: number) => ReactNode;
  isMasked?: (row: number, column: number) => boolean;
  selected?: TableSelection;
  /** Makes the cells choosable by pointer and by the arrow keys. */
  onSelect?: (place: Required<TableSelection>) => void;
  /** Makes each cell a switch that is on unless its value is 0. The arrow keys then only move between the cells. */
  onToggle?: (place: Required<TableSelection>) => void;
}

/** A small table of numbers, each shaded by its size: purple above zero, grey below. */
export function ShadedTable({
  name,
  title,
  values,
  rowLabels,
  columnLabels,
  rowTone = 'q',
  columnTone = 'k',
  extent,
  format = (value) => formatFixed(value),
  isMasked,
  selected,
  onSelect,
  onToggle,
}: Props): ReactNode {
  const full = extent ?? (Math.max(...values.flat().filter(Number.isFinite).map(Math.abs)) || 1);
  const tabStop = {
    row: Math.min(selected?.row ?? 0, values.length - 1),
    column: Math.min(selected?.column ?? 0, columnLabels.length - 1),
  };

  function step(event: KeyboardEvent<HTMLElement>, row: number, column: number): void {
    const move = takeArrowKey(event);
    if (!move) return;
    const [right, down] = move;
    const next = event.currentTarget
      .closest('tbody')
      ?.rows[row + down]?.cells[column + right + 1]?.querySelector('button');
    next?.focus();
    if (onSelect) next?.click();
  }

  function cell(value: number, row: number, column: number): ReactNode {
    const masked = isMasked?.(row, column) ?? value === -Infinity;
    const isChosen = selected?.row === row && selected.column === column;
    const style = { '--shade': masked ? 0 : Math.min(1, Math.abs(value) / full).toFixed(2) } as CSSProperties;
    const text = format(value, row, column);
    return (
      <td
        key={column}
        className={clsx(value < 0 && styles.negative, masked && styles.masked, isChosen && styles.chosen)}
        style={style}
      >
        {onSelect || onToggle ? (
          <button
            type="button"
            aria-pressed={onToggle ? value !== 0 : isChosen}
            tabIndex={row === tabStop.row && column === tabStop.column ? 0 : -1}
            onClick={() => (onSelect ?? onToggle)?.({ row, column })}
            onKeyDown={(event) => step(event, row, column)}
          >
            {text}
          </button>
        ) : (
          text
        )}
      </td>
    );
  }

  return (
    <table aria-label={name} className={styles.table}>
      {title && <caption>{title}</caption>}
      <thead>
        <tr>
          <td />
          {columnLabels.map((label, column) => (
            <th
              translate="no"
              key={column}
              scope="col"
              className={clsx(toneClass(columnTone), selected?.column === column && styles.lit)}
            >
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {values.map((entries, row) => (
          <tr
            key={row}
            className={clsx(selected?.row === row && selected.column === undefined && styles.chosenRow)}
          >
            <th
              translate="no"
              scope="row"
              className={clsx(toneClass(rowTone), selected?.row === row && styles.lit)}
            >
              {rowLabels[row]}
            </th>
            {entries.map((value, column) => cell(value, row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
