'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView, VectorEditor } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, movableArrow, rowArrows } from '@/components/plane/arrows';
import { Shape } from '@/components/plane/shapes';
import { Button } from '@/components/ui/Button';
import { Letter, VectorLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Row, Stack } from '@/components/ui/layout';
import type { StateOf } from '@/lib/figures/figure';
import { type Matrix, matricesAgree, subtract, transpose } from '@/lib/linalg/matrix';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import { MAX_MAGNITUDE } from '@/lib/numbers/reading';
import { centredView, roundTo } from '@/lib/plane/view';
import { stepped } from '@/lib/training/descent';
import { fitOf } from '@/lib/training/oneMap';
import { followTheGradient } from './definitions';
import styles from './gradients.module.css';

type State = StateOf<typeof followTheGradient>;

const HOME = centredView(4);

export const GradientValue = liveValues(followTheGradient, {
  error: ({ x, w, target }) => formatVector(fitOf(x, w, target).error),
  loss: ({ x, w, target }) => formatNumber(fitOf(x, w, target).loss),
});

/** Rounded, so that a link stays short. */
function stepFrom(w: Matrix, { x, target, rate }: State): Matrix {
  return stepped(w, fitOf(x, w, target).gradient, rate).map((row) =>
    row.map((entry) => roundTo(entry, 1e-10)),
  );
}

/** The last step as an outer product, for as long as it is the step that led to the map on show. */
function LastStep({ state }: { state: State }): ReactNode {
  const { x, w, target, rate, before } = state;
  if (matricesAgree(before, w) || !matricesAgree(stepFrom(before, state), w))
    return <p className={styles.lastStep}>Take a step, and its arithmetic appears here.</p>;
  return (
    <Row className={styles.lastStep}>
      <MatrixView
        name="The last step"
        note="the last step"
        tone="q"
        value={w.map((row, at) => subtract(row, before[at]))}
      />
      <span translate="no">= {formatNumber(-rate)}</span>
      <MatrixView name="The input, as a column" note="input" tone="x" value={transpose([x])} />
      <MatrixView
        name="The error before the step"
        note="error before it"
        tone="accent"
        value={[fitOf(x, before, target).error]}
      />
    </Row>
  );
}

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(followTheGradient);
  const { x, w, target } = state;
  const { y, error, loss } = fitOf(x, w, target);
  const next = stepFrom(w, state);
  const isTooLarge = next.flat().some((entry) => Math.abs(entry) > MAX_MAGNITUDE);
  const arrows: ArrowSpec[] = [
    { to: y, tone: 'accent', label: 'y', lights: 'fit.y' },
    { ...movableArrow('target', 'x', bind('target'), 'The target'), look: 'dot' },
    ...rowArrows(w, { tone: 'q', lights: 'fit.w', drag: { name: 'the map', onChange: bind('w').onChange } }),
    ...w.map((from, at): ArrowSpec => ({ from, to: next[at], tone: 'q', look: 'ghost', lights: 'fit.push' })),
  ];
  return (
    <Panels count={2} centred className={styles.oneMap}>
      <Plane name="The rows of the map, its output and the target" home={HOME} arrows={arrows}>
        <Shape points={[target, y]} tone="muted" dashed lights="fit.error" />
      </Plane>
      <Stack>
        <Row className={styles.loss}>
          <Readout name="Loss" label="Loss =" working={`error = ${formatVector(error)}`}>
            {formatNumber(loss)}
          </Readout>
          <Button
            look="primary"
            className="screen-only"
            disabled={isTooLarge}
            onClick={() => update({ before: w, w: next })}
          >
            Take a step
          </Button>
        </Row>
        {isTooLarge ? (
          <p className={styles.lastStep}>
            The next step would make the entries too large. Lower the learning rate, or reset the figure.
          </p>
        ) : (
          <LastStep state={state} />
        )}
        <Row>
          <VectorEditor asRow name="Input" symbol={<VectorLetter of="x" />} tone="x" {...bind('x')} />
          <MatrixEditor
            name="The map"
            symbol={<Letter>W</Letter>}
            tone="q"
            lights="fit.w"
            lightsBy="row"
            {...bind('w')}
          />
        </Row>
        <Slider name="Learning rate" {...bind('rate')} />
      </Stack>
    </Panels>
  );
}

export const FollowTheGradient = framed(followTheGradient, Drawing, {
  convention: 'row',
  caption:
    'The output is y = xW, and the grey line is its error. The dashed arrow on each row shows where gradient descent pushes that row. Both dashed arrows are always parallel to the error.',
});
