import { ticks } from 'd3-array';
import type { ZoomTransform } from 'd3-zoom';
import { resolvePalette } from '@/components/matrix/palette';
import { ROLES, type Role } from '@/lib/attention/head';
import { painter, robustExtent } from '@/lib/figures/heatmap';
import { type Cell, type Grid, type Span, entryOf } from '@/lib/linalg/grid';
import { byRole, fusedSpan } from '@/lib/model/heads';
import type { Matrices } from '@/lib/model/questions/matrices';
import { separateMaps } from '@/lib/model/readouts/maps';
import { formatFixed } from '@/lib/numbers/format';

/** Room for the row numbers at the left and the column numbers above. */
export const GUTTER = { left: 30, top: 20 };
/** The width of a cell, in pixels, from which its number fits in it. */
export const READABLE_CELL = 54;

interface WeightsScene {
  weight: Grid;
  /** One pixel a weight. */
  picture: HTMLCanvasElement;
  /** From columns and rows to pixels. */
  transform: ZoomTransform;
  chosen: Cell;
  /** The columns of the chosen head. */
  bands: readonly Span[];
  width: number;
  height: number;
}

/** The three maps, each in its own colour and on its own scale: on a shared one, layer 0's W_V is blank. */
export function paintWeights(weights: Matrices): {
  picture: HTMLCanvasElement;
  extents: Record<Role, number>;
} {
  const { weight, model } = weights;
  const picture = Object.assign(document.createElement('canvas'), {
    width: weight.columns,
    height: weight.rows,
  });
  const thirds = separateMaps(weights);
  const extents = byRole((role) => robustExtent(thirds[role].data));
  for (const role of ROLES) {
    const pixels = painter(resolvePalette(document.documentElement, role))(thirds[role], extents[role]);
    picture
      .getContext('2d')
      ?.putImageData(new ImageData(pixels, thirds[role].columns), fusedSpan(model.config, role).start, 0);
  }
  return { picture, extents };
}

interface Visible {
  first: Cell;
  end: Cell;
}

function visibleCells({ weight, transform, width, height }: WeightsScene): Visible {
  const [left, top] = transform.invert([GUTTER.left, GUTTER.top]).map((at) => Math.max(0, Math.floor(at)));
  const [right, bottom] = transform.invert([width, height]).map(Math.ceil);
  return {
    first: { row: top, column: left },
    end: { row: Math.min(weight.rows, bottom), column: Math.min(weight.columns, right) },
  };
}

function drawNumbers(
  pen: CanvasRenderingContext2D,
  { weight, transform }: WeightsScene,
  { first, end }: Visible,
  colour: (name: string) => string,
): void {
  const [ground, ink] = [colour('--surface'), colour('--ink')];
  for (let row = first.row; row < end.row; row++) {
    for (let column = first.column; column < end.column; column++) {
      const [x, y] = transform.apply([column + 0.5, row + 0.5]);
      pen.fillStyle = ground;
      pen.fillRect(x - 25, y - 8, 50, 16);
      pen.fillStyle = ink;
      pen.fillText(formatFixed(entryOf(weight, { row, column }), 4), x, y + 1);
    }
  }
}

function drawAxes(
  pen: CanvasRenderingContext2D,
  { transform, width, height }: WeightsScene,
  { first, end }: Visible,
): void {
  const marks = (from: number, to: number, spacing: number): number[] =>
    ticks(from, to - 1, ((to - from) * transform.k) / spacing).filter(Number.isInteger);
  for (const column of marks(first.column, end.column, 64)) {
    const x = transform.applyX(column + 0.5);
    if (x >= GUTTER.left && x < width - 14)
      pen.fillText(String(column), x, Math.max(GUTTER.top, transform.y) - 9);
  }
  pen.textAlign = 'right';
  for (const row of marks(first.row, end.row, 48)) {
    const y = transform.applyY(row + 0.5);
    if (y >= GUTTER.top && y < height - 5) pen.fillText(String(row), GUTTER.left - 5, y);
  }
}

export function drawWeights(canvas: HTMLCanvasElement, scene: WeightsScene): void {
  const { picture, transform, chosen, width, height } = scene;
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const style = getComputedStyle(canvas);
  const colour = (name: string): string => style.getPropertyValue(name);
  const visible = visibleCells(scene);
  const { first, end } = visible;
  const [columns, rows] = [end.column - first.column, end.row - first.row];
  const { k } = transform;

  // The full screen draws the canvas larger than it is laid out.
  const density = (devicePixelRatio * canvas.getBoundingClientRect().width) / width;
  [canvas.width, canvas.height] = [width * density, height * density];
  pen.scale(density, density);
  Object.assign(pen, {
    font: `11px ${style.fontFamily}`,
    textAlign: 'center',
    textBaseline: 'middle',
    imageSmoothingEnabled: false,
  });

  pen.save();
  pen.rect(GUTTER.left, GUTTER.top, width, height);
  pen.clip();
  pen.drawImage(
    picture,
    first.column,
    first.row,
    columns,
    rows,
    ...transform.apply([first.column, first.row]),
    columns * k,
    rows * k,
  );
  if (k >= READABLE_CELL) drawNumbers(pen, scene, visible, colour);
  pen.strokeStyle = colour('--ink');
  for (const { start, length } of scene.bands)
    pen.strokeRect(...transform.apply([start, 0]), length * k, scene.weight.rows * k);
  const side = Math.max(k, 10);
  const [x, y] = transform.apply([chosen.column + 0.5, chosen.row + 0.5]);
  for (const [name, lineWidth] of [
    ['--surface', 4],
    ['--ink', 2],
  ] as const) {
    Object.assign(pen, { strokeStyle: colour(name), lineWidth });
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }
  pen.restore();

  pen.fillStyle = colour('--muted');
  drawAxes(pen, scene, visible);
}
