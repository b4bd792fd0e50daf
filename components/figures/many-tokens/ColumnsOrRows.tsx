'use client';
import { type ReactNode, useState } from 'react';
import { Figure } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { MappedGrid } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { rewrite } from '@/lib/attention/convention';
import { project } from '@/lib/attention/head';
import type { StateOf } from '@/lib/figures/figure';
import { apply, vectorsAgree } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import type { View } from '@/lib/plane/view';
import { Equation, type Writing, resultOf, writtenMatrix } from './Equation';
import { columnsOrRows } from './definitions';
import styles from './tokens.module.css';

const HOME: View = { left: -1.7, bottom: -1.6, span: 5.8 };
const OPTIONS = [
  { value: 'col', label: 'Columns' },
  { value: 'row', label: 'Rows' },
] as const;

export const ConventionValue = liveValues(columnsOrRows, {
  q: ({ x, wq }) => formatVector(apply(wq, x)),
  forgotten: ({ x, wq }) => formatVector(project([x], wq)[0]),
});

function Drawing(): ReactNode {
  const [{ conv, forget, x, wq }, update] = useFigure(columnsOrRows);
  const [hasFlipped, setHasFlipped] = useState(false);
  const writing: Writing = { convention: conv, forget: forget && conv === 'row', x, weights: wq };
  const query = apply(wq, x);
  const result = resultOf(writing) ?? query;
  const isWrong = !vectorsAgree(result, query);
  const tone = isWrong ? 'wrong' : 'q';
  const arrows: ArrowSpec[] = [{ to: query, tone: 'q', label: 'q', look: isWrong ? 'ghost' : 'bold' }];
  if (isWrong) arrows.unshift({ to: result, tone, label: 'not q' });

  function rewriteAs(change: Partial<StateOf<typeof columnsOrRows>>): void {
    setHasFlipped(hasFlipped || (change.conv === 'row' && !change.forget));
    update(change);
  }

  return (
    <Panels count={2} centred>
      <Stack>
        <Row>
          <Segmented
            name="Convention"
            options={OPTIONS}
            value={conv}
            onChange={(next) => rewriteAs({ conv: next, forget: false })}
          />
          <Switch value={writing.forget} onChange={(next) => rewriteAs({ conv: 'row', forget: next })}>
            Forget to transpose
          </Switch>
        </Row>
        <Equation
          {...writing}
          lights="same-ruler"
          flips={hasFlipped}
          onInput={(next) => update({ x: next })}
          onWeights={(next) => update({ wq: next })}
        />
        <Readout
          name="Result"
          tone={tone}
          working={
            isWrong
              ? 'a different map'
              : writing.forget
                ? 'right, but only by accident'
                : 'the query, in either convention'
          }
        >
          {formatVector(result)}
        </Readout>
      </Stack>
      <div className={styles.smallPlane}>
        <Plane name="Query space" home={HOME} arrows={arrows}>
          <MappedGrid matrix={rewrite(writtenMatrix(writing), conv, 'col')} tone={tone} />
        </Plane>
      </div>
    </Panels>
  );
}

export function ColumnsOrRows(): ReactNode {
  const [{ conv }] = useFigure(columnsOrRows);
  return (
    <Figure
      figure={columnsOrRows}
      convention={conv}
      caption="When you switch from columns to rows, the notation changes but the picture stays the same. If you forget to transpose, the picture changes too."
    >
      <Drawing />
    </Figure>
  );
}
