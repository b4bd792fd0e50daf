import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { pathThrough } from '@/components/plane/context';
import { toneClass } from '@/components/ui/tone';
import type { DiagramBox, Drawing, Point, Wire } from '@/lib/exercises/kinds/diagram';
import { roleOf } from '@/lib/exercises/markup';
import { add, norm, scale, subtract } from '@/lib/linalg/matrix';
import { Maths, Text } from '@/components/ui/Text';
import styles from './BoxDrawing.module.css';

const BOX_HEIGHT = 44;
const CORNER = 8;
const HEAD = 7;

/** A wire with rounded corners and a head. */
function WirePath({ points, label }: Wire): ReactNode {
  const towards = (from: Point, to: Point, distance: number): readonly number[] =>
    add(from, scale(subtract(to, from), distance / norm(subtract(to, from))));
  const corners = points
    .slice(1, -1)
    .map(
      (corner, index) =>
        `L${towards(corner, points[index], CORNER)}Q${corner} ${towards(corner, points[index + 2], CORNER)}`,
    );
  const [before, tip] = points.slice(-2);
  const neck = towards(tip, before, HEAD);
  const [dx, dy] = scale(subtract(tip, neck), 0.55);
  return (
    <g className={toneClass((label && roleOf(label.name)) ?? 'muted')}>
      <path className={styles.wire} d={`M${points[0]}${corners.join('')}L${neck}`} />
      <path fill="currentColor" d={`${pathThrough([tip, add(neck, [-dy, dx]), add(neck, [dy, -dx])])}Z`} />
    </g>
  );
}

interface Props {
  drawing: Drawing;
  isPicked: (box: DiagramBox) => boolean;
  isAtFault: (box: DiagramBox) => boolean;
  /** The picks are final: learned boxes show their matrices, and a press explains a box. */
  isSettled: boolean;
  pointed?: { box: DiagramBox; isExplained: boolean };
  onPress: (box: DiagramBox) => void;
  onDismiss: () => void;
}

/** Wires in SVG, under boxes that are real buttons. */
export function BoxDrawing({
  drawing,
  isPicked,
  isAtFault,
  isSettled,
  pointed,
  onPress,
  onDismiss,
}: Props): ReactNode {
  const { width, height, boxes, wires, regions, captions } = drawing;
  const across = (x: number): string => `${((100 * x) / width).toFixed(2)}%`;
  const down = (y: number): string => `${((100 * y) / height).toFixed(2)}%`;
  const placed = ([x, y]: Point): CSSProperties => ({ left: across(x), top: down(y) });
  const explained = pointed?.isExplained ? pointed.box : undefined;

  return (
    <div
      role="group"
      aria-label="Diagram"
      className={styles.drawing}
      style={{ aspectRatio: `${width} / ${height}` }}
      onKeyDown={(event) => event.key === 'Escape' && onDismiss()}
    >
      <svg role="img" aria-label={drawing.description} viewBox={`0 0 ${width} ${height}`}>
        {regions.map(({ from: [x, y], to: [right, bottom] }) => (
          <rect key={y} className={styles.region} x={x} y={y} width={right - x} height={bottom - y} rx={12} />
        ))}
        {wires.map((wire, index) => (
          <WirePath key={index} {...wire} />
        ))}
      </svg>
      <div aria-hidden>
        {captions.map(({ text, at }) => (
          <span key={text} className={styles.caption} style={placed(at)}>
            <Text>{text}</Text>
          </span>
        ))}
        {wires.map(
          ({ label }) =>
            label && (
              <span key={label.name} className={styles.name} style={placed(label.at)}>
                <Maths>{label.name}</Maths>
              </span>
            ),
        )}
      </div>
      {boxes.map((box) => (
        <button
          key={box.id}
          type="button"
          aria-pressed={isSettled ? undefined : isPicked(box)}
          aria-expanded={isSettled ? box === explained : undefined}
          className={clsx(
            styles.box,
            isPicked(box) && styles.picked,
            isAtFault(box) && styles.fault,
            box === pointed?.box && styles.pointed,
          )}
          style={{ ...placed(box.at), width: across(box.width), height: down(BOX_HEIGHT) }}
          onClick={() => onPress(box)}
          onBlur={onDismiss}
        >
          {box.label}
          {isAtFault(box) && (
            <span aria-hidden className={styles.cross}>
              ×
            </span>
          )}
          {isSettled && box.equation && <Maths>{box.equation.matrix}</Maths>}
        </button>
      ))}
      <div aria-live="polite">
        {explained && (
          <p
            className={styles.note}
            style={
              explained.at[1] < height / 2
                ? { top: down(explained.at[1] + BOX_HEIGHT * 0.65) }
                : { bottom: down(height - explained.at[1] + BOX_HEIGHT * 0.65) }
            }
          >
            <Text>{explained.note}</Text>
          </p>
        )}
      </div>
    </div>
  );
}
