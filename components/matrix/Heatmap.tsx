import clsx from 'clsx';
import { max } from 'd3-array';
import {
  type CSSProperties,
  type ComponentProps,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
} from 'react';
import { type Tone, toneClass } from '@/components/ui/tone';
import { useTheme } from '@/components/ui/useTheme';
import { type Cell, type Grid, type Span, entryOf } from '@/lib/linalg/grid';
import { painter, robustExtent } from '@/lib/figures/heatmap';
import { formatNumber } from '@/lib/numbers/format';
import { ColourScale } from './ColourScale';
import styles from './Heatmap.module.css';
import { cellAfterKey, clampCell } from './cellKeys';
import { resolvePalette } from './palette';

interface Props {
  name: string;
  /** An entry of −∞ is drawn as masked. Keep the object between renders: a new one is painted again. */
  grid: Grid;
  tone: Tone;
  /** Above the picture, beside the colour scale. Without it the scale goes below. */
  title?: ReactNode;
  /** Shown with the colour scale. By default the grid's rows and columns. */
  shape?: ReactNode;
  /** The size that gets the full colour: 1 for attention weights. By default the 99th percentile. */
  extent?: number;
  /** No entry is negative, as with attention weights, so the colour scale starts at 0. */
  unsigned?: boolean;
  /** The number that a screen reader gives the first row and column. By default 0. */
  countFrom?: 0 | 1;
  /** A CSS length. Without it the cells are square. */
  height?: string;
  /** Where there are too many to show, some are, with the marked one. */
  rowLabels?: readonly string[];
  columnLabels?: readonly string[];
  rowTone?: Tone;
  columnTone?: Tone;
  /** Rows that have a gap above them. */
  breaks?: readonly number[];
  /** Columns to bracket, such as a head's. */
  band?: Span;
  /** A row, a column or a cell to mark. */
  marked?: Partial<Cell>;
  /** More rows to mark, in the heatmap's own colour. */
  outlined?: readonly number[];
  /** Makes a cell choosable by click, touch and the arrow keys. A drag or a key is a move from the last cell. */
  onSelect?: (cell: Cell, isMove: boolean) => void;
  /** The cell under the mouse, or none once it has left. */
  onPoint?: (cell: Cell | undefined) => void;
  className?: string;
}

/** The picture grows to give this many rows a label each. Columns have only the width that there is. */
const MOST_LABELS = { rows: 48, columns: 24 };
/** Beyond that, about this many are spread along the side. */
const SAMPLED_LABELS = 10;
const MOST_CRISP = 256;

/** Places a run of rows or columns, for the style sheet. */
function place(start: number, count: number, length = 1): CSSProperties {
  return { '--start': `${(100 * start) / count}%`, '--size': `${(100 * length) / count}%` } as CSSProperties;
}

function Labels({
  labels,
  most,
  marked,
  className,
}: {
  labels: readonly string[];
  most: number;
  marked?: number;
  className: string;
}): ReactNode {
  const stride = labels.length <= most ? 1 : Math.ceil(labels.length / SAMPLED_LABELS);
  const isClear = (index: number): boolean => marked === undefined || Math.abs(index - marked) >= stride;
  const shown = [...labels.keys()].filter(
    (index) => index === marked || (index % stride === 0 && isClear(index)),
  );
  return (
    <div aria-hidden translate="no" className={className}>
      {shown.map((index) => (
        <span
          key={index}
          className={clsx(index === marked && styles.lit)}
          style={place(index + 0.5, labels.length)}
        >
          {labels[index]}
        </span>
      ))}
    </div>
  );
}

function Pixels({ grid, tone, extent }: { grid: Grid; tone: Tone; extent: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useEffect(() => {
    // In a task of its own, so that a page of large heatmaps never blocks for all of them at once.
    const timer = setTimeout(() => {
      const element = canvas.current;
      if (!element) return;
      [element.width, element.height] = [grid.columns, grid.rows];
      if (grid.data.length === 0) return;
      const pixels = painter(resolvePalette(element, tone))(grid, extent);
      element.getContext('2d')?.putImageData(new ImageData(pixels, grid.columns), 0, 0);
    });
    return () => clearTimeout(timer);
  }, [grid, tone, extent, theme]);
  // A strip is smoothed, so that where it is narrower than its entries none is skipped, such as the identity's lone 1.
  return (
    <canvas
      ref={canvas}
      style={grid.rows === 1 && grid.columns > MOST_CRISP ? { imageRendering: 'auto' } : undefined}
    />
  );
}

function controls({
  grid,
  rowLabels,
  columnLabels,
  marked,
  onSelect,
  onPoint,
  countFrom = 0,
}: Props): ComponentProps<'div'> {
  if (!onSelect || grid.data.length === 0) return { role: 'img' };
  const cell = clampCell({ row: marked?.row ?? 0, column: marked?.column ?? 0 }, grid);
  function under({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const row = Math.floor(((clientY - top) / height) * grid.rows);
    return clampCell({ row, column: Math.floor(((clientX - left) / width) * grid.columns) }, grid);
  }
  function say(axis: string, index: number, labels?: readonly string[]): string {
    const number = String(index + countFrom);
    return labels && labels[index] !== number ? `${axis} ${number} (${labels[index]})` : `${axis} ${number}`;
  }
  const entry = entryOf(grid, cell);
  const where = `${say('row', cell.row, rowLabels)}, ${say('column', cell.column, columnLabels)}`;
  return {
    role: 'slider',
    tabIndex: 0,
    'aria-roledescription': 'heatmap',
    'aria-valuemin': 0,
    'aria-valuemax': grid.data.length - 1,
    'aria-valuenow': cell.row * grid.columns + cell.column,
    'aria-valuetext': `${where}: ${entry === -Infinity ? 'masked' : formatNumber(entry, 4)}`,
    onPointerDown: (event) => onSelect(under(event), false),
    onPointerMove: (event) => (event.buttons ? onSelect(under(event), true) : onPoint?.(under(event))),
    onPointerLeave: () => onPoint?.(undefined),
    onKeyDown(event) {
      const next = cellAfterKey(event, cell, grid);
      if (next) onSelect(next, true);
    },
  };
}

/** A matrix as colours centred on zero, with its shape and its colour scale. */
export function Heatmap(props: Props): ReactNode {
  const { name, grid, tone, title, height, rowLabels, columnLabels, breaks, band, marked = {} } = props;
  const { rows, columns } = grid;
  const { shape = `[${rows}, ${columns}]` } = props;
  const extent = useMemo(() => props.extent ?? robustExtent(grid.data), [props.extent, grid]);
  const isFew = rowLabels && rows <= MOST_LABELS.rows;
  const letters = max([...(rowLabels ?? []), ...(columnLabels ?? [])], ({ length }) => length);
  const size = {
    height,
    aspectRatio: height ? undefined : `${columns} / ${rows}`,
    minHeight: isFew ? `calc(${rows} * max(13px, var(--least-type) + 2px))` : undefined,
  };
  return (
    <div
      className={clsx('ui', styles.heatmap, props.className)}
      style={{ '--letters': letters } as CSSProperties}
    >
      <div className={clsx(styles.legend, !title && styles.below)}>
        {title && <span className={styles.title}>{title}</span>}
        {shape && <span>{shape}</span>}
        {grid.data.length > 0 && <ColourScale tone={tone} extent={extent} unsigned={props.unsigned} />}
      </div>
      {columnLabels && (
        <Labels
          labels={columnLabels}
          most={MOST_LABELS.columns}
          marked={marked.column}
          className={clsx(styles.columnLabels, toneClass(props.columnTone))}
        />
      )}
      {rowLabels && (
        <Labels
          labels={rowLabels}
          most={MOST_LABELS.rows}
          marked={marked.row}
          className={clsx(styles.rowLabels, toneClass(props.rowTone))}
        />
      )}
      <div
        aria-label={name}
        className={clsx(styles.picture, toneClass(tone))}
        style={size}
        {...controls(props)}
      >
        <Pixels grid={grid} tone={tone} extent={extent} />
        {breaks?.map((row) => (
          <span key={row} className={styles.break} style={place(row, rows)} />
        ))}
        {band && <span className={styles.band} style={place(band.start, columns, band.length)} />}
        {props.outlined?.map((row, index) => (
          <span key={index} className={styles.outlined} style={place(row, rows)} />
        ))}
        {marked.row !== undefined && rows > 1 && (
          <span className={styles.row} style={place(marked.row, rows)} />
        )}
        {marked.column !== undefined && (
          <span className={styles.column} style={place(marked.column, columns)} />
        )}
      </div>
    </div>
  );
}
