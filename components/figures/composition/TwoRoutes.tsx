'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Cat, catOutline } from '@/components/figures/parts/Cat';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, columnArrows, movableArrow } from '@/components/plane/arrows';
import { MappedGrid } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Maths } from '@/components/ui/Text';
import { Panels, Stack } from '@/components/ui/layout';
import { type Matrix, apply, column, identity, multiply } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import styles from './TwoRoutes.module.css';
import { twoRoutes } from './definitions';

const HOME: View = { left: -2.3, bottom: -1.9, span: 6.4 };

export const RoutesValue = liveValues(twoRoutes, {
  halfway: ({ a }) => formatVector(column(a, 0)),
  first: ({ a, b }) => formatVector(apply(b, column(a, 0))),
  second: ({ a, b }) => formatVector(apply(b, column(a, 1))),
});

/** The columns of the map so far, named as what has been done to each basis arrow. */
function followed(arrows: ArrowSpec[], steps: string): ArrowSpec[] {
  return arrows.map((arrow, index) => ({ ...arrow, label: `${steps}e`, subscript: String(index + 1) }));
}

function Wire({
  name,
  className,
  children,
}: {
  name: string;
  className: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={clsx(styles.wire, className)}>
      <div className={styles.box}>
        <Maths>{name}</Maths>
        {children}
      </div>
    </div>
  );
}

function Drawing(): ReactNode {
  const [{ x, a, b }, update, bind] = useFigure(twoRoutes);
  const setA = (next: Matrix): void => update({ a: next });
  const product = multiply(b, a);
  const halfway = apply(a, x);
  const end = apply(b, halfway);
  const shared = { home: HOME, fit: [x, halfway, end, ...catOutline(a), ...catOutline(product)] };
  const lights = 'follow';
  return (
    <Stack>
      <div className={styles.routes}>
        <div className={styles.start}>
          <Plane
            {...shared}
            name="At the start"
            keepClear={[catOutline()]}
            arrows={[
              movableArrow('x', 'x', bind('x')),
              ...followed(columnArrows(identity(2), { tone: 'x', lights }), ''),
            ]}
          >
            <Cat tone="muted" />
          </Plane>
        </div>
        <Wire name="A" className={styles.first}>
          <MatrixEditor name="First matrix" lights={lights} value={a} onChange={setA} />
        </Wire>
        <div className={styles.halfway}>
          <Plane
            {...shared}
            name="After A"
            keepClear={[catOutline(a)]}
            arrows={[
              { to: halfway, tone: 'x', label: 'Ax' },
              ...followed(
                columnArrows(a, { tone: 'x', lights, drag: { name: 'the first matrix', onChange: setA } }),
                'A',
              ),
            ]}
          >
            <MappedGrid matrix={a} tone="muted" />
            <Cat tone="muted" matrix={a} />
          </Plane>
        </div>
        <Wire name="B" className={styles.second}>
          <MatrixEditor name="Second matrix" {...bind('b')} />
        </Wire>
        <div className={styles.end}>
          <Plane
            {...shared}
            name="After A and then B"
            keepClear={[catOutline(product)]}
            arrows={[
              { to: end, tone: 'accent', label: 'BAx' },
              ...followed(columnArrows(product, { tone: 'accent', lights }), 'BA'),
            ]}
          >
            <MappedGrid matrix={product} tone="accent" />
            <Cat tone="accent" matrix={product} />
          </Plane>
        </div>
        <Wire name="BA" className={clsx(styles.shortcut, 'tone-accent')}>
          <MatrixView name="Product" lights={lights} value={product} />
        </Wire>
      </div>
      <Panels count={2} phone={2} className={styles.results}>
        <Readout name="In two steps" label={<Maths>B(Ax) =</Maths>} working="in two steps">
          {formatVector(end)}
        </Readout>
        <Readout name="In one step" tone="accent" label={<Maths>(BA)x =</Maths>} working="in one">
          {formatVector(apply(product, x))}
        </Readout>
      </Panels>
    </Stack>
  );
}

export const TwoRoutes = framed(twoRoutes, Drawing, {
  width: 'wide',
  convention: 'col',
  caption: 'Change one column of the first matrix. Only the same column of the product changes.',
});
