import { interpolateRgb } from 'd3-interpolate';
import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useRef,
} from 'react';
import type { Place } from '@/components/matrix/ShadedTable';
import { type Tone, toneClass } from '@/components/ui/tone';
import { useTheme } from '@/components/ui/useTheme';
import { type Matrix, shapeOf } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';
import styles from './Result.module.css';

interface Props {
  name: string;
  values: Matrix;
  rowLabels: readonly string[];
  columnLabels: readonly string[];
  rowTone: Tone;
  columnTone: Tone;
  /** The value that gets the full shade. With it, the scale runs from 0; without, it is centred on 0. */
  extent?: number;
  selected: Place | undefined;
  onSelect: (place: Required<Place>) => void;
}

const KEY_STEPS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Enter: [0, 0],
};

/** One pixel an entry, in the hues of ShadedTable. The style sheet enlarges it. */
function paint(canvas: HTMLCanvasElement, values: Matrix, full: number): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const colour = (token: string): string => getComputedStyle(canvas).getPropertyValue(token).trim();
  const [above, below] = ['--accent', '--muted'].map((token) =>
    interpolateRgb(colour('--well'), colour(token)),
  );
  values.forEach((row, y) =>
    row.forEach((value, x) => {
      context.fillStyle = (value < 0 ? below : above)(Math.abs(value) / full);
      context.fillRect(x, y, 1, 1);
    }),
  );
}

function Labels({
  labels,
  chosen,
  className,
}: {
  labels: readonly string[];
  chosen?: number;
  className: string;
}): ReactNode {
  return (
    <div aria-hidden className={className}>
      {labels.map((label, index) => (
        <span key={index} data-chosen={index === chosen ? '' : undefined}>
          {label}
        </span>
      ))}
    </div>
  );
}

/** A heatmap with named rows and columns, whose entries are chosen by pointer or by the arrow keys. */
export function ResultMap({
  name,
  values,
  rowLabels,
  columnLabels,
  rowTone,
  columnTone,
  extent,
  selected,
  onSelect,
}: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  const [rows, columns] = shapeOf(values);
  const full = extent ?? (Math.max(...values.flat().map(Math.abs)) || 1);
  useEffect(() => {
    if (canvas.current) paint(canvas.current, values, full);
  }, [values, full, theme]);

  function choose(row: number, column: number): void {
    const within = (index: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(index)));
    onSelect({ row: within(row, rows), column: within(column, columns) });
  }

  function point({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    choose((rows * (clientY - top)) / height, (columns * (clientX - left)) / width);
  }

  function step(event: KeyboardEvent): void {
    const move = KEY_STEPS[event.key];
    if (!move) return;
    event.preventDefault();
    if (selected?.column === undefined) choose(0, 0);
    else choose(selected.row + move[0], selected.column + move[1]);
  }

  const isMarked = selected?.column !== undefined && selected.row < rows && selected.column < columns;
  return (
    <div className={styles.map} style={{ '--rows': rows, '--columns': columns } as CSSProperties}>
      <Labels
        labels={columnLabels}
        chosen={selected?.column}
        className={`${styles.across} ${toneClass(columnTone)}`}
      />
      <Labels labels={rowLabels} chosen={selected?.row} className={`${styles.down} ${toneClass(rowTone)}`} />
      <div
        role="application"
        aria-label={`${name}, a ${rows} by ${columns} heatmap. The arrow keys choose an entry.`}
        tabIndex={0}
        className={styles.cells}
        onClick={point}
        onKeyDown={step}
      >
        <canvas ref={canvas} width={columns} height={rows} />
        {isMarked && (
          <span
            className={styles.mark}
            style={{ gridRow: selected.row + 1, gridColumn: (selected.column ?? 0) + 1 }}
          />
        )}
      </div>
      <div className={styles.scale} data-centred={extent ? undefined : ''}>
        {formatNumber(extent ? 0 : -full)}
        <span />
        {formatNumber(full)}
      </div>
    </div>
  );
}
