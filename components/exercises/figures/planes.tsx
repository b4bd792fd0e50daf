import type { ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, columnArrows } from '@/components/plane/arrows';
import { FLAG, Line, MappedGrid, Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { type Tone, toneClass } from '@/components/ui/tone';
import { roleOf } from '@/lib/exercises/markup';
import { type Matrix, type Vector, add, apply, norm, scale, transpose } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { Maths } from '@/components/ui/Text';
import styles from './figures.module.css';
import { Key } from './Key';
import { type FigureProps, SNAP } from './props';

const RING_RADIUS = 0.35;

/** The reader's vector, row or column, as an arrow that they can drag. */
export function draggedVector(
  { values, onChange }: { values: Matrix; onChange: (values: Matrix) => void },
  label: string,
  tone: Tone,
): ArrowSpec {
  const onMove = (point: Vector): void => onChange(values.length === 1 ? [point] : transpose([point]));
  return { to: values.flat(), tone, label, handle: { name: `Tip of your ${label}`, snap: SNAP, onMove } };
}

export function MapPlane(props: FigureProps<'map'>): ReactNode {
  const { figure, values, solution, onChange } = props;
  const hasTarget = props.isOnlySolution && (figure.showsTarget || props.isRevealed);
  const arrows = columnArrows(values, {
    tone: 'accent',
    drag: { name: 'your matrix', onChange, snap: SNAP },
  });
  const fit = [values, ...(hasTarget ? [solution] : [])].flatMap((matrix) =>
    FLAG.map((point) => apply(matrix, point)),
  );
  return (
    <>
      <Plane name="Your map" arrows={arrows} fit={fit}>
        <MappedGrid matrix={values} tone="accent" />
        <Shape points={FLAG} tone="muted" look="area" />
        <Shape points={FLAG} matrix={values} tone="accent" look="both" />
        {hasTarget && <Shape points={FLAG} matrix={solution} tone="x" look="outline" dashed />}
      </Plane>
      <Key solid="your map" dashed={hasTarget ? 'the target' : undefined} />
    </>
  );
}

export function SumPlane(props: FigureProps<'sum'>): ReactNode {
  const { name, parts, tone = roleOf(name) ?? 'muted' } = props.figure;
  const stops = parts.reduce<Vector[]>(
    (path, { vector, amount }) => [...path, add(path[path.length - 1], scale(vector, amount))],
    [[0, 0]],
  );
  const walk = parts.map((_, index): ArrowSpec => ({
    from: stops[index],
    to: stops[index + 1],
    tone: 'x',
    look: 'ghost',
  }));
  const arrows: ArrowSpec[] = [
    draggedVector(props, name, roleOf(name) ?? 'accent'),
    ...parts.map(({ name: label, vector }): ArrowSpec => ({ to: vector, tone, look: 'thin', label })),
    ...(props.isRevealed ? walk : []),
  ];
  return (
    <>
      <Plane name="Output space" arrows={arrows} fit={stops} />
      <Key dashed={props.isRevealed ? 'the walk to the target' : undefined}>
        {!props.isComplete && !props.isRevealed && 'Drag the handle.'}
      </Key>
    </>
  );
}

export function InputPlane(props: FigureProps<'input'>): ReactNode {
  const { map, imageName, target } = props.figure;
  const x = props.values.flat();
  const [image, tone] = [apply(map, x), roleOf(imageName) ?? ('accent' as const)];
  return (
    <>
      <Plane
        name="Input and output"
        arrows={[draggedVector(props, 'x', 'x'), { to: image, tone, label: imageName }]}
        fit={target && [target]}
      >
        <MappedGrid matrix={map} tone={tone} />
        {target && (
          <Shape
            points={UNIT_CIRCLE.map((point) => add(target, scale(point, RING_RADIUS)))}
            tone={tone}
            look="both"
            dashed
          />
        )}
        {!target && norm(x) > 0 && <Line direction={x} tone="x" dashed />}
      </Plane>
      {/* Not a Readout: its <output> would be a second status beside the feedback. */}
      <p aria-live="polite" aria-atomic className={`${styles.result} ${toneClass(tone)}`}>
        <Maths>{imageName}</Maths> = {formatVector(image)}
      </p>
    </>
  );
}
