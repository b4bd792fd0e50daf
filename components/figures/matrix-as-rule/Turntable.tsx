import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { takeArrowKey } from '@/components/ui/arrowKeys';
import type { Viewpoint } from '@/lib/linalg/space';
import { formatNumber } from '@/lib/numbers/format';
import styles from './rule.module.css';

const DEGREES_PER_PIXEL = 0.5;
/** A key press counts as a drag of this many pixels. */
const KEY_DRAG = 10;

function dragged({ turn, tilt }: Viewpoint, right: number, down: number): Viewpoint {
  const round = turn - right * DEGREES_PER_PIXEL;
  return {
    turn: Math.round(round - 360 * Math.round(round / 360)),
    tilt: Math.round(Math.max(-90, Math.min(90, tilt + down * DEGREES_PER_PIXEL))),
  };
}

/** Lies over a drawing in three dimensions, and turns it by pointer or by key. */
export function Turntable({
  viewpoint,
  onTurn,
}: {
  viewpoint: Viewpoint;
  onTurn: (viewpoint: Viewpoint) => void;
}): ReactNode {
  const start = useRef<{ x: number; y: number; viewpoint: Viewpoint }>(undefined);

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    start.current = { x: event.clientX, y: event.clientY, viewpoint };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow({ clientX, clientY, currentTarget, pointerId }: PointerEvent): void {
    if (!start.current || !currentTarget.hasPointerCapture(pointerId)) return;
    onTurn(dragged(start.current.viewpoint, clientX - start.current.x, clientY - start.current.y));
  }

  function nudge(event: KeyboardEvent): void {
    const key = takeArrowKey(event);
    if (key) onTurn(dragged(viewpoint, KEY_DRAG * key[0], KEY_DRAG * key[1]));
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Viewpoint"
      aria-roledescription="view, turned with the four arrow keys"
      aria-valuemin={-180}
      aria-valuemax={180}
      aria-valuenow={Math.round(viewpoint.turn)}
      aria-valuetext={`turned ${formatNumber(viewpoint.turn, 0)}°, tilted ${formatNumber(viewpoint.tilt, 0)}°`}
      className={styles.turntable}
      onPointerDown={grab}
      onPointerMove={follow}
      onKeyDown={nudge}
    />
  );
}
