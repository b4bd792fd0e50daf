import clsx from 'clsx';
import { type CSSProperties, type KeyboardEvent, type ReactNode, memo, useEffect, useRef } from 'react';
import { cellAfterKey } from '@/components/matrix/cellKeys';
import { resolvePalette } from '@/components/matrix/palette';
import { useTheme } from '@/components/ui/useTheme';
import { painter } from '@/lib/figures/heatmap';
import { range } from '@/lib/linalg/matrix';
import type { ModelConfig } from '@/lib/model/config';
import styles from './HeadGrid.module.css';
import { type HeadIndex, type HeadOrAll, groupSize } from '@/lib/model/heads';
import type { HeadSketch } from '@/lib/model/readouts/behaviours';

/** A number for each head that has one, drawn in place of its pattern. */
export interface Shading {
  valueAt: (place: HeadIndex) => number | undefined;
  /** The size that gets the full colour. */
  extent: number;
  /** Paler than this share of the full colour, a number would be noise. */
  numberedFrom?: number;
  /** A number for each layer's MLP, drawn in a column of its own. */
  mlps?: readonly number[];
  /** For the cell, and in full for its name. */
  brief: (value: number) => string;
  describe: (value: number) => string;
}

interface Props {
  config: ModelConfig;
  /** Layers that it lacks are left blank. Keep the object between renders: a new one is painted again. */
  heads?: readonly (readonly Pick<HeadSketch, 'pattern'>[])[];
  shading?: Shading;
  chosen?: { layer: number; head: HeadOrAll };
  onChoose: (place: HeadIndex) => void;
}

/** Darker than this, a cell needs light digits. */
const DARK = 0.55;

function numberOf(value: number, { extent, numberedFrom = 0.08, brief }: Shading): string | false {
  return Math.abs(value) >= numberedFrom * extent && brief(value);
}

function shadeOf(value: number, { extent }: Shading): CSSProperties {
  const strength = Math.min(1, Math.abs(value) / extent);
  // Middling shades suit neither dark digits nor light ones, so they are passed over.
  const share = strength < DARK ? 0.7 * strength : 0.7 + 0.3 * strength;
  return {
    background: `color-mix(in srgb, var(${value < 0 ? '--muted' : '--accent'}) ${(100 * share).toFixed(0)}%, var(--surface))`,
    color: `var(${strength < DARK ? '--ink' : '--surface'})`,
  };
}

function mlpCell(layer: number, shading: Shading): ReactNode {
  const value = shading.mlps?.[layer];
  if (value === undefined) return <div key="mlp" />;
  const name = `MLP ${layer}: ${shading.describe(value)}`;
  return (
    <div key="mlp" role="img" aria-label={name} title={name} style={shadeOf(value, shading)}>
      {numberOf(value, shading)}
    </div>
  );
}

/** Every head of a model, a layer to a row. It sits out the renders of a drag or a download, which leave it as it is. */
export const HeadGrid = memo(function HeadGrid({
  config,
  heads,
  shading,
  chosen,
  onChoose,
}: Props): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const theme = useTheme();
  const showsPatterns = !shading;
  useEffect(() => {
    if (!grid.current || !heads || !showsPatterns) return;
    const paint = painter(resolvePalette(grid.current, 'accent'));
    const patterns = heads.flat().map(({ pattern }) => pattern);
    grid.current.querySelectorAll('canvas').forEach((canvas, index) => {
      const pattern = patterns[index];
      if (canvas.width !== pattern.columns) [canvas.width, canvas.height] = [pattern.columns, pattern.rows];
      canvas.getContext('2d')?.putImageData(new ImageData(paint(pattern, 1), pattern.columns), 0, 0);
    });
  }, [heads, showsPatterns, theme]);

  const cursor = { row: chosen?.layer ?? 0, column: typeof chosen?.head === 'number' ? chosen.head : 0 };
  function followKey(event: KeyboardEvent): void {
    const next = cellAfterKey(event, cursor, { rows: config.layers, columns: config.heads });
    if (!next) return;
    onChoose({ layer: next.row, head: next.column });
    event.currentTarget.querySelectorAll('button')[next.row * config.heads + next.column].focus();
  }

  /** A line over the heads that share keys, broken between one group and the next. */
  function sharingOf(head: number | string): 'last' | 'more' | undefined {
    if (typeof head === 'string' || groupSize(config) === 1) return undefined;
    return (head + 1) % groupSize(config) === 0 ? 'last' : 'more';
  }

  function cell(layer: number, head: number): ReactNode {
    const value = shading?.valueAt({ layer, head });
    const hasValue = shading && value !== undefined;
    return (
      <button
        key={head}
        type="button"
        aria-label={`Layer ${layer}, head ${head}${hasValue ? `: ${shading.describe(value)}` : ''}`}
        aria-pressed={layer === chosen?.layer && head === chosen.head}
        tabIndex={layer === Math.min(cursor.row, config.layers - 1) && head === cursor.column ? 0 : -1}
        title={hasValue ? `${layer}.${head}: ${shading.describe(value)}` : undefined}
        style={hasValue ? shadeOf(value, shading) : undefined}
        onClick={() => onChoose({ layer, head })}
      >
        {hasValue && numberOf(value, shading)}
        {showsPatterns && heads?.[layer] && <canvas width={1} height={1} />}
      </button>
    );
  }

  return (
    <div
      ref={grid}
      role="group"
      aria-label="Every head: a row for each layer. The arrow keys move."
      className={clsx(styles.grid, shading && config.layers > 2 * config.heads && styles.flat)}
      style={
        { '--heads': config.heads + (shading?.mlps ? 1 : 0), '--layers': config.layers } as CSSProperties
      }
      onKeyDown={followKey}
    >
      {['', ...range(config.heads), ...(shading?.mlps ? ['MLP'] : [])].map((head) => (
        <span key={head} aria-hidden data-sharing={sharingOf(head)}>
          {head}
        </span>
      ))}
      {range(config.layers).map((layer) => [
        <span key="layer" aria-hidden>
          {layer}
        </span>,
        ...range(config.heads).map((head) => cell(layer, head)),
        shading?.mlps && mlpCell(layer, shading),
      ])}
    </div>
  );
});
