import { least } from 'd3-array';
import clsx from 'clsx';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { takeArrowKey } from '@/components/ui/arrowKeys';
import { lightsUp } from '@/components/ui/highlight';
import { toneClass } from '@/components/ui/tone';
import { type Vector, add, dot, norm, scale, subtract, vectorsAgree } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { MAX_MAGNITUDE } from '@/lib/numbers/reading';
import { roundTo, snapCoordinate, unitOf } from '@/lib/plane/view';
import type { ArrowSpec, HandleSpec } from './arrows';
import { usePlane } from './context';
import styles from './Plane.module.css';

type Draggable = ArrowSpec & { handle: HandleSpec };

/** As a share of the frame. */
const MAGNET_REACH = 0.08;

/** Pointer and keyboard both end here. */
function move({ to, handle }: Draggable, wanted: Vector): void {
  const point = handle.constrain?.(wanted) ?? wanted;
  if (point.every((value) => Math.abs(value) <= MAX_MAGNITUDE) && !vectorsAgree(point, to))
    handle.onMove(point);
}

interface Props {
  arrows: readonly ArrowSpec[];
  onDragging: (isDragging: boolean) => void;
}

/** HTML boxes over the SVG: Safari honours `touch-action` on them, and they stay 44 px at any scale. */
export function Handles({ arrows, onDragging }: Props): ReactNode {
  const { view } = usePlane();
  const layer = useRef<HTMLDivElement>(null);
  const drag = useRef<{ pointerId: number; index: number; offset: Vector; start: Vector; frame: DOMRect }>(
    undefined,
  );
  const draggables = arrows.filter((arrow): arrow is Draggable => arrow.handle !== undefined);
  const unit = unitOf(view);

  function pointerAt({ clientX, clientY }: PointerEvent, { left, bottom, width }: DOMRect): Vector {
    return add([view.left, view.bottom], scale([clientX - left, bottom - clientY], view.span / width));
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0 || drag.current) return;
    // Measured once: live numbers above can rewrap and shift the plane, which would move the point, and so on for ever.
    const frame = event.currentTarget.getBoundingClientRect();
    const start = pointerAt(event, frame);
    const nearest = least(draggables, ({ to }) => norm(subtract(to, start)));
    if (!nearest) return;
    const index = draggables.indexOf(nearest);
    drag.current = { pointerId: event.pointerId, index, offset: subtract(nearest.to, start), start, frame };
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    (layer.current?.children[index] as HTMLElement).focus({
      preventScroll: true,
      focusVisible: false,
    } as FocusOptions);
    onDragging(true);
  }

  function follow(event: PointerEvent): void {
    if (drag.current?.pointerId !== event.pointerId) return;
    const { index, offset, start, frame } = drag.current;
    const [arrow, pointer] = [draggables[index], pointerAt(event, frame)];
    if (!arrow || vectorsAgree(pointer, start)) return;
    const { snap, stops, magnets = [] } = arrow.handle;
    const wanted = add(pointer, offset).map((value, axis) => {
      const low = axis === 0 ? view.left : view.bottom;
      const inFrame = Math.max(low + 0.02 * view.span, Math.min(low + 0.98 * view.span, value));
      return snap ? roundTo(inFrame, snap) : snapCoordinate(inFrame, unit);
    });
    const distance = (point: Vector): number => norm(subtract(point, wanted));
    const nearest = least(stops ?? magnets, distance);
    move(arrow, nearest && (stops || distance(nearest) < MAGNET_REACH * view.span) ? nearest : wanted);
  }

  function release(event: PointerEvent): void {
    if (drag.current?.pointerId !== event.pointerId) return;
    drag.current = undefined;
    onDragging(false);
  }

  function nudge(event: KeyboardEvent, arrow: Draggable): void {
    const key = takeArrowKey(event);
    if (!key) return;
    const direction = [key[0], -key[1]];
    const { snap, stops } = arrow.handle;
    if (stops) {
      const ahead = stops.filter(
        (stop) => !vectorsAgree(stop, arrow.to) && dot(subtract(stop, arrow.to), direction) > 0,
      );
      return move(arrow, least(ahead, (stop) => norm(subtract(stop, arrow.to))) ?? arrow.to);
    }
    const step = snap ?? unit / (event.shiftKey ? 10 : 2);
    move(
      arrow,
      arrow.to.map((value, axis) =>
        direction[axis] ? roundTo(value + direction[axis] * step, step) : value,
      ),
    );
  }

  const percent = (distance: number): string =>
    `${Math.max(0, Math.min(100, (100 * distance) / view.span)).toFixed(2)}%`;

  return (
    <div
      ref={layer}
      className={styles.handles}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={release}
    >
      {draggables.map((arrow, index) => (
        <div
          key={index}
          role="slider"
          tabIndex={0}
          aria-label={arrow.handle.name}
          aria-roledescription="point, moved with the four arrow keys"
          aria-valuemin={-MAX_MAGNITUDE}
          aria-valuemax={MAX_MAGNITUDE}
          aria-valuenow={roundTo(arrow.to[0], 1e-4)}
          aria-valuetext={formatVector(arrow.to)}
          className={clsx(styles.handle, arrow.look === 'thin' && styles.smallHandle, toneClass(arrow.tone))}
          style={{ left: percent(arrow.to[0] - view.left), bottom: percent(arrow.to[1] - view.bottom) }}
          onKeyDown={(event) => nudge(event, arrow)}
          {...lightsUp(arrow.lights)}
        />
      ))}
    </div>
  );
}
