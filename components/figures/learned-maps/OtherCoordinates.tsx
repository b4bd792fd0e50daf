'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { WORD_VIEW, drawnAs, wordArrow, wordArrows } from '@/components/figures/attention/wordArrows';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { MappedGrid } from '@/components/plane/shapes';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Row, Stack } from '@/components/ui/layout';
import { runHead } from '@/lib/attention/head';
import { IT, TOY, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import type { StateOf } from '@/lib/figures/figure';
import { DEGREE } from '@/lib/linalg/directions';
import { type Matrix, multiply, subtract, transpose } from '@/lib/linalg/matrix';
import { rotation } from '@/lib/linalg/twoByTwo';
import { formatFixed, formatNumber } from '@/lib/numbers/format';
import { changeCoordinates } from '@/lib/attention/coordinates';
import { otherCoordinates } from './definitions';
import styles from './figures.module.css';

function rewritten({
  turn,
  stretch,
  keys,
}: StateOf<typeof otherCoordinates>): Record<'a' | 'wq' | 'wk', Matrix> {
  const a = multiply(
    [
      [stretch, 0],
      [0, 1],
    ],
    transpose(rotation(turn * DEGREE)),
  );
  const { wq, wk } = changeCoordinates(TOY, a);
  return { a, wq, wk: keys ? wk : TOY.wk };
}

export const CoordinatesValue = liveValues(otherCoordinates, {
  entry: (state) => formatNumber(rewritten(state).wq[0][0]),
});

function Drawing(): ReactNode {
  const [state, , bind] = useFigure(otherCoordinates);
  const { a, wq, wk } = rewritten(state);
  const { q, k, scores } = runHead({ ...TOY, wq, wk });
  const largestChange = (now: Matrix, before: Matrix): string =>
    formatFixed(Math.max(...subtract(now.flat(), before.flat()).map(Math.abs)));
  const matrices = [
    { name: 'Query matrix', role: 'q', value: wq, factor: <Letter>A</Letter> },
    { name: 'Key matrix', role: 'k', value: wk, factor: state.keys && <Letter sup="−T">A</Letter> },
  ] as const;
  return (
    <Stack>
      <Row className={styles.controls}>
        <Slider name="Rotate" {...bind('turn')} step={5} text={`${formatNumber(state.turn)}°`} />
        <Slider name="Stretch" {...bind('stretch')} step={0.05} />
        <Switch {...bind('keys')}>Change the keys to match</Switch>
      </Row>
      <div className={styles.coordinates}>
        <Plane
          name="Queries and keys"
          home={WORD_VIEW}
          arrows={[wordArrow('q', IT, q[IT]), ...drawnAs('dot', wordArrows('k', k))]}
        >
          <MappedGrid matrix={transpose(a)} tone="q" />
        </Plane>
        <div className={styles.rewritten}>
          {matrices.map(({ name, role, value, factor }) => (
            <MatrixView
              key={role}
              name={name}
              tone={role}
              note={
                <>
                  <WeightLetter of={role} />
                  {factor}
                </>
              }
              value={value}
              fixed
            />
          ))}
        </div>
        <ShadedTable name="Scores" title="Scores" values={scores} rowLabels={WORDS} columnLabels={WORDS} />
      </div>
      <Row>
        <Readout name="Largest change in an entry" label="Largest change in an entry:">
          {largestChange([...wq, ...wk], [...TOY.wq, ...TOY.wk])}
        </Readout>
        <Readout name="Largest change in a score" tone="accent" label="Largest change in a score:">
          {largestChange(scores, TOY_RESULT.scores)}
        </Readout>
      </Row>
    </Stack>
  );
}

export const OtherCoordinates = framed(otherCoordinates, Drawing, {
  width: 'wide',
  convention: 'row',
  caption:
    'The two sliders make the matrix A. When the queries are stretched in one direction, the keys shrink in that direction by the same factor. Turn off the switch, and the scores change.',
});
