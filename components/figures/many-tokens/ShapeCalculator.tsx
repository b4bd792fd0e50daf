'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Switch } from '@/components/ui/Switch';
import { Stack } from '@/components/ui/layout';
import { projectionShapes } from '@/lib/attention/projectionShapes';
import { formatCount } from '@/lib/numbers/format';
import { SizeControl } from './SizeControl';
import { Slabs } from './Slabs';
import styles from './calculator.module.css';
import { shapeCalculator } from './definitions';

const CONTROLS = [
  { axis: 'batch', name: 'Sentences', symbol: <Letter>B</Letter> },
  { axis: 'tokens', name: 'Tokens', symbol: <Letter>T</Letter> },
  { axis: 'dmodel', name: 'Input dimension', symbol: <Letter sub="model">d</Letter> },
  { axis: 'dk', name: 'Query dimension', symbol: <Letter sub="k">d</Letter> },
] as const;

function formatShape(shape: readonly number[]): string {
  return `[${shape.join(', ')}]`;
}

export const ShapeValue = liveValues(shapeCalculator, {
  input: (state) => formatShape(projectionShapes(state, state.bias).input),
  output: (state) => formatShape(projectionShapes(state, state.bias).output),
});

function Drawing(): ReactNode {
  const [{ bias, ...sizes }, , bind] = useFigure(shapeCalculator);
  const { input, weights, output, learned } = projectionShapes(sizes, bias);
  return (
    <Stack>
      <Slabs sizes={sizes} />
      <div className={styles.shapes}>
        <Readout name="Shape of X" label={<Letter>X</Letter>}>
          {formatShape(input)}
        </Readout>
        <Readout name="Shape of the query matrix" tone="q" label={<WeightLetter of="q" />}>
          {formatShape(weights)}
        </Readout>
        <Readout name="Shape of Q" tone="q" label={<Letter>Q</Letter>}>
          {formatShape(output)}
        </Readout>
      </div>
      <div className={styles.sizes}>
        {CONTROLS.map(({ axis, ...control }) => (
          <SizeControl key={axis} {...control} lights={`size.${axis}`} {...bind(axis)} />
        ))}
      </div>
      <Switch {...bind('bias')}>Bias</Switch>
      <Readout
        name="Learned numbers"
        label="Parameters:"
        working={`${sizes.dmodel} × ${sizes.dk}${bias ? ` + ${sizes.dk}` : ''}`}
      >
        {formatCount(learned)}
      </Readout>
    </Stack>
  );
}

export const ShapeCalculator = framed(shapeCalculator, Drawing, {
  convention: 'row',
  caption:
    'Change each size. The weight matrix in the middle does not depend on the number of sentences or tokens. Long sides are drawn shortened.',
});
