'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Cat, catOutline } from '@/components/figures/parts/Cat';
import { Panel, Verdict } from '@/components/figures/parts/Panel';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { columnArrows } from '@/components/plane/arrows';
import { MappedGrid } from '@/components/plane/shapes';
import { Button } from '@/components/ui/Button';
import { Spoken } from '@/components/ui/Output';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { type Matrix, identity, matricesAgree, multiply } from '@/lib/linalg/matrix';
import { inverse } from '@/lib/linalg/twoByTwo';
import { rowsInWords } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import styles from './composition.module.css';
import { undo } from './definitions';

const HOME: View = { left: -1.5, bottom: -1.3, span: 6 };

/** Loose enough to accept a third typed as 0.333. */
const NEAR_ENOUGH = 2e-3;

function describe(product: Matrix, isHome: boolean, canUndo: boolean): string {
  if (matricesAgree(product, identity(2))) return 'Undone. BA is the identity, so B is the inverse of A.';
  if (isHome) return 'Undone. BA is almost exactly the identity, so B is the inverse of A, after rounding.';
  return canUndo
    ? 'Not undone yet: BA is not the identity.'
    : 'A has collapsed the plane. No B can undo that.';
}

function Drawing(): ReactNode {
  const [{ a, b }, update, bind] = useFigure(undo);
  const setB = (next: Matrix): void => update({ b: next });
  const product = multiply(b, a);
  const answer = inverse(a);
  const isHome = answer !== undefined && matricesAgree(product, identity(2), NEAR_ENOUGH);
  const tone = isHome ? 'right' : 'accent';
  return (
    <Stack className={styles.compact}>
      <Panels count={2} phone={2}>
        <Panel title="After the first map">
          <Row>
            <MatrixEditor name="First matrix" symbol={<Maths>A</Maths>} {...bind('a')} />
          </Row>
          <Plane name="After A" home={HOME} fit={catOutline(a)}>
            <MappedGrid matrix={a} tone="muted" />
            <Cat tone="x" ghost />
            <Cat tone="muted" matrix={a} />
          </Plane>
        </Panel>
        <Panel title="After the second map">
          <Row>
            <MatrixEditor
              name="Second matrix"
              symbol={<Maths>B</Maths>}
              tone="accent"
              lights="repair"
              value={b}
              onChange={setB}
            />
          </Row>
          <Plane
            name="After A and then B"
            home={HOME}
            fit={catOutline(product)}
            keepClear={[catOutline(), catOutline(product)]}
            arrows={columnArrows(b, {
              tone: 'accent',
              lights: 'repair',
              drag: { name: 'B', onChange: setB, snap: 0.25 },
            })}
          >
            <MappedGrid matrix={product} tone={tone} />
            <Cat tone="x" ghost />
            <Cat tone={tone} matrix={product} />
          </Plane>
        </Panel>
      </Panels>
      <Row>
        <MatrixView name="Product" symbol={<Maths>BA</Maths>} tone={tone} value={product} decimals={3} />
        <Button disabled={!answer} onClick={() => answer && setB(answer)}>
          Show the answer
        </Button>
      </Row>
      <Spoken lines={rowsInWords('BA', ['row 1', 'row 2'], product)} />
      <Verdict name="Progress">{describe(product, isHome, answer !== undefined)}</Verdict>
    </Stack>
  );
}

export const Undo = framed(undo, Drawing, {
  convention: 'col',
  caption:
    'Drag the columns of the second map until the cat fits its dashed outline again. From the starting numbers, only column 2 has to move: it must halve the height and remove the shear.',
});
