import { pointer, select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { ColourScale } from '@/components/matrix/ColourScale';
import { cellAfterKey, clampCell } from '@/components/matrix/cellKeys';
import { Button } from '@/components/ui/Button';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { WholeField } from '@/components/ui/WholeField';
import { Row } from '@/components/ui/layout';
import { useTheme } from '@/components/ui/useTheme';
import { useWidth } from '@/components/ui/useWidth';
import { ROLES } from '@/lib/attention/head';
import { type Cell, entryOf } from '@/lib/linalg/grid';
import { type HeadOrAll, fusedSpan, groupSize } from '@/lib/model/heads';
import type { Matrices } from '@/lib/model/questions/matrices';
import styles from '../heads.module.css';
import { formatNumber } from '@/lib/numbers/format';
import { GUTTER, READABLE_CELL, drawWeights, paintWeights } from './drawWeights';

const LARGEST_CELL = 96;
const ZOOM_STEP = 3;
const ZOOM_KEYS: Record<string, number | undefined> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

export function WeightZoom({ weights, head }: { weights: Matrices; head: HeadOrAll }): ReactNode {
  const {
    weight,
    request: { layer },
    model: { config },
  } = weights;
  const { rows, columns } = weight;
  const canvas = useRef<HTMLCanvasElement>(null);
  // Gestures go to an SVG over the canvas: only there does D3 allow for the full screen's enlargement.
  const surface = useRef<SVGSVGElement>(null);
  const width = useWidth(canvas, 700);
  const wholeScale = (width - GUTTER.left) / columns;
  const height = Math.max(200, Math.round(rows * wholeScale) + GUTTER.top);
  const [transform, setTransform] = useState(zoomIdentity);
  const [chosen, setChosen] = useState<Cell>({ row: 0, column: fusedSpan(config, 'q', head).start });
  const theme = useTheme();
  const painted = useMemo(() => ({ theme, ...paintWeights(weights) }), [weights, theme]);

  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .duration(0)
        .extent([
          [GUTTER.left, GUTTER.top],
          [width, height],
        ])
        .translateExtent([
          [0, 0],
          [columns, rows],
        ])
        .scaleExtent([wholeScale, LARGEST_CELL])
        .on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) => setTransform(event.transform)),
    [width, height, wholeScale, rows, columns],
  );
  useEffect(() => {
    if (surface.current) select(surface.current).call(behaviour).call(behaviour.scaleTo, 0);
  }, [behaviour]);
  useEffect(() => {
    const bands = head === 'all' ? [] : ROLES.map((role) => fusedSpan(config, role, head));
    if (canvas.current)
      drawWeights(canvas.current, {
        weight,
        picture: painted.picture,
        transform,
        chosen,
        bands,
        width,
        height,
      });
  }, [weight, painted, transform, chosen, width, height, config, head]);

  function show(cell: Cell, scale = transform.k): void {
    setChosen(cell);
    if (!surface.current) return;
    select(surface.current)
      .call(behaviour.scaleTo, scale)
      .call(behaviour.translateTo, cell.column + 0.5, cell.row + 0.5);
  }

  function chooseUnderPointer(event: MouseEvent): void {
    const [column, row] = transform.invert(pointer(event, surface.current)).map(Math.floor);
    setChosen(clampCell({ row, column }, weight));
  }

  function followKey(event: KeyboardEvent): void {
    const factor = event.ctrlKey || event.metaKey ? undefined : ZOOM_KEYS[event.key];
    const next = cellAfterKey(event, chosen, weight);
    if (next || factor) show(next ?? chosen, transform.k * (factor ?? 1));
  }

  const role = ROLES.findLast((part) => fusedSpan(config, part).start <= chosen.column) ?? 'q';
  const column = chosen.column - fusedSpan(config, role).start;
  return (
    <>
      <Row start>
        <Button onClick={() => show(chosen, transform.k * ZOOM_STEP)}>Zoom in</Button>
        <Button onClick={() => show(chosen, transform.k / ZOOM_STEP)}>Zoom out</Button>
        <Button onClick={() => show(chosen, READABLE_CELL + 6)}>Single numbers</Button>
        <Button onClick={() => show(chosen, wholeScale)}>Whole matrix</Button>
        <WholeField
          name="Weight row"
          max={weight.rows - 1}
          value={chosen.row}
          onChange={(row) => show({ ...chosen, row })}
        />
        <WholeField
          name="Weight column"
          max={weight.columns - 1}
          value={chosen.column}
          onChange={(next) => show({ ...chosen, column: next })}
        />
      </Row>
      <div
        role="application"
        aria-label={`The weights of layer ${layer}. Arrow keys move; plus and minus zoom.`}
        tabIndex={0}
        className={styles.zoom}
        style={{ height }}
        onKeyDown={followKey}
      >
        <canvas ref={canvas} />
        <svg ref={surface} aria-hidden onClick={chooseUnderPointer} />
      </div>
      <Row>
        {ROLES.map((third) => (
          <span key={third}>
            <WeightLetter of={third} /> <ColourScale tone={third} extent={painted.extents[third]} />
          </span>
        ))}
      </Row>
      <Readout
        name="Chosen weight"
        tone={role}
        label={
          <>
            <WeightLetter of={role} />[{chosen.row}, {column}] =
          </>
        }
        working={`How much input coordinate ${chosen.row} adds to coordinate ${column % config.headWidth} of ${role !== 'q' && groupSize(config) > 1 ? 'shared ' : ''}head ${Math.floor(column / config.headWidth)}.`}
      >
        {formatNumber(entryOf(weight, chosen), 6)}
      </Readout>
    </>
  );
}
