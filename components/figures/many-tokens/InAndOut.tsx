'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { useFigure } from '@/components/frame/useFigure';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Switch } from '@/components/ui/Switch';
import { Panels, Stack } from '@/components/ui/layout';
import type { Convention } from '@/lib/attention/convention';
import { shapeOf } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { Equation, type Writing, resultOf, writtenMatrix } from './Equation';
import { inAndOut } from './definitions';
import styles from './tokens.module.css';

const TITLES = { col: 'Columns: the matrix is (out, in)', row: 'Rows: the matrix must be (in, out)' };

function Side({ convention }: { convention: Convention }): ReactNode {
  const [{ forget, x, w }, update] = useFigure(inAndOut);
  const isRow = convention === 'row';
  const writing: Writing = { convention, forget: forget && isRow, x, weights: w };
  const matrix = shapeOf(writtenMatrix(writing));
  const [left, right] = isRow ? [[1, x.length], matrix] : [matrix, [x.length, 1]];
  const result = resultOf(writing);
  const fits = result !== undefined;
  const inner = clsx(styles.inner, fits ? 'tone-accent' : 'tone-wrong');
  return (
    <Panel title={TITLES[convention]}>
      <Equation
        {...writing}
        lights="output"
        onInput={(next) => update({ x: next })}
        onWeights={(next) => update({ w: next })}
      />
      <Spoken
        lines={[`Result with ${isRow ? 'rows' : 'columns'}: ${fits ? formatVector(result) : 'none'}`]}
      />
      <Readout
        name={isRow ? 'Shapes with rows' : 'Shapes with columns'}
        working={fits ? 'the two middle sizes are equal' : `${left[1]} numbers cannot pair with ${right[0]}`}
      >
        ({left[0]} × <span className={inner}>{left[1]}</span>) (<span className={inner}>{right[0]}</span> ×{' '}
        {right[1]}) {fits ? `gives ${left[0]} × ${right[1]}` : 'does not fit'}
      </Readout>
    </Panel>
  );
}

function Drawing(): ReactNode {
  const [, , bind] = useFigure(inAndOut);
  return (
    <Stack>
      <Panels count={2} className={styles.twoWays}>
        <Side convention="col" />
        <Side convention="row" />
      </Panels>
      <Switch {...bind('forget')}>Forget to transpose</Switch>
    </Stack>
  );
}

export const InAndOut = framed(inAndOut, Drawing, {
  convention: 'both',
  caption:
    'One map from three numbers to two. Change an entry in either matrix, and the matching entry of the other matrix changes too. If you forget to transpose here, the shapes do not fit.',
});
