'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Bars } from '@/components/matrix/Bars';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixView } from '@/components/matrix/editors';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { WORDS } from '@/lib/attention/toyHead';
import { subtract } from '@/lib/linalg/matrix';
import { formatFixed } from '@/lib/numbers/format';
import {
  ONE_ROW_OUTPUT,
  hiddenByLayerNorm,
  hiddenByOutputMap,
  hiddenBySoftmax,
} from '@/lib/attention/blindSpots';
import { oneMatrixAlone } from './definitions';
import styles from './figures.module.css';

const ENTRIES = ['1st', '2nd'];
const CASES = {
  softmax: {
    label: 'Softmax',
    run: hiddenBySoftmax,
    role: 'k',
    isMarked: (row: number) => row === 2,
    labels: WORDS,
    alone: 'Scores from “it”',
    inPlace: 'After softmax',
  },
  norm: {
    label: 'Layer norm',
    run: hiddenByLayerNorm,
    role: 'q',
    isMarked: (_: number, column: number) => column === 0,
    labels: ENTRIES,
    alone: 'Query of “it”',
    inPlace: 'With layer norm',
  },
  output: {
    label: 'Another map',
    run: hiddenByOutputMap,
    role: 'v',
    isMarked: (_: number, column: number) => column === 1,
    labels: ENTRIES,
    alone: 'Value of “cat”',
    inPlace: 'After the output projection',
  },
} as const;
const OPTIONS = (['softmax', 'norm', 'output'] as const).map((value) => ({
  value,
  label: CASES[value].label,
}));

function Drawing(): ReactNode {
  const [{ by, amount }, , bind] = useFigure(oneMatrixAlone);
  const { run, role, isMarked, labels, ...heads } = CASES[by];
  const [now, before] = [run(amount), run(0)];
  return (
    <Stack>
      <Segmented name="What hides the change" options={OPTIONS} {...bind('by')} />
      <Row className={styles.steady}>
        <MatrixView
          name="Changed matrix"
          symbol={<WeightLetter of={role} />}
          tone={role}
          value={now.matrix}
          isMarked={isMarked}
        />
        {by === 'output' && (
          <MatrixView
            name="Output matrix"
            symbol={<Letter sub="O">W</Letter>}
            tone="accent"
            value={ONE_ROW_OUTPUT}
          />
        )}
      </Row>
      <Slider name="Add to the marked entries" before="Add to marked" {...bind('amount')} step={0.1} />
      <Panels count={2} phone={2}>
        {(['alone', 'inPlace'] as const).map((side) => (
          <div key={side} className={styles.side}>
            <Bars
              name={heads[side]}
              head={heads[side]}
              labels={labels}
              labelTone={role}
              values={now[side]}
              reach={side === 'alone' ? 12 : by === 'softmax' ? undefined : 2}
            />
            <Readout
              name={side === 'alone' ? 'Change, judged alone' : 'Change, in its place'}
              label="Moved by"
              working={side === 'alone' ? 'judged alone' : 'in its place'}
            >
              {formatFixed(Math.max(...subtract(now[side], before[side]).map(Math.abs)))}
            </Readout>
          </div>
        ))}
      </Panels>
    </Stack>
  );
}

export const OneMatrixAlone = framed(oneMatrixAlone, Drawing, {
  convention: 'row',
  caption:
    'In each case, the slider changes part of a matrix. On the left is the result of that matrix alone, which changes a lot. On the right is the result with the neighbouring step, which does not change.',
});
