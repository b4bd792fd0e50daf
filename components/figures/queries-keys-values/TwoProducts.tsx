'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { WORD_VIEW, drawnAs, wordArrows } from '@/components/figures/attention/wordArrows';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Maths } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { mapRow } from '@/lib/attention/rows';
import { CAT, IT, TOY } from '@/lib/attention/toyHead';
import type { StateOf } from '@/lib/figures/figure';
import { type Matrix, dot, multiply, transpose } from '@/lib/linalg/matrix';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import { twoProducts } from './definitions';
import styles from './figures.module.css';

type State = StateOf<typeof twoProducts>;

const PAIRS = [
  { value: 'qk', label: 'Where to attend' },
  { value: 'ov', label: 'What to add' },
] as const;
const OUTPUT_LETTER = (
  <Letter sub="O" tone="accent">
    W
  </Letter>
);
const MATRICES = {
  wq: { name: 'Query matrix', tone: 'q', symbol: <WeightLetter of="q" /> },
  wk: { name: 'Key matrix', tone: 'k', symbol: <WeightLetter of="k" /> },
  wv: { name: 'Value matrix', tone: 'v', symbol: <WeightLetter of="v" /> },
  wo: { name: 'Output matrix', tone: 'accent', symbol: OUTPUT_LETTER },
} as const;

interface Routes {
  factors: readonly (keyof typeof MATRICES)[];
  symbol: ReactNode;
  product: Matrix;
  arrow: ArrowSpec;
  question: string;
  inTwoSteps: string;
  inOneStep: string;
}

function reading({ wq, wk }: State): Routes {
  const product = multiply(wq, transpose(wk));
  const sought = mapRow(TOY.x[IT], product);
  return {
    factors: ['wq', 'wk'],
    symbol: <Maths>W_Q W_K^T</Maths>,
    product,
    arrow: { to: sought, tone: 'accent', label: '“it” seeks', lights: 'product' },
    question: 'The score that “it” gives “cat”',
    inTwoSteps: formatNumber(dot(mapRow(TOY.x[IT], wq), mapRow(TOY.x[CAT], wk))),
    inOneStep: formatNumber(dot(sought, TOY.x[CAT])),
  };
}

function writing({ wv, wo }: State): Routes {
  const product = multiply(wv, wo);
  const written = mapRow(TOY.x[CAT], product);
  return {
    factors: ['wv', 'wo'],
    symbol: (
      <>
        <WeightLetter of="v" />
        {OUTPUT_LETTER}
      </>
    ),
    product,
    arrow: { to: written, tone: 'accent', label: '“cat” writes', lights: 'product' },
    question: 'What “cat” adds, at a weight of 100%',
    inTwoSteps: formatVector(mapRow(mapRow(TOY.x[CAT], wv), wo)),
    inOneStep: formatVector(written),
  };
}

function Drawing(): ReactNode {
  const [state, , bind] = useFigure(twoProducts);
  const { factors, symbol, product, arrow, question, inTwoSteps, inOneStep } =
    state.pair === 'qk' ? reading(state) : writing(state);
  return (
    <Stack>
      <Segmented name="Product" options={PAIRS} {...bind('pair')} />
      <Row>
        {factors.map((key) => (
          <MatrixEditor key={key} {...MATRICES[key]} {...bind(key)} />
        ))}
      </Row>
      <Panels count={2} phone={2} centred>
        <Plane
          name="Hidden states"
          home={WORD_VIEW}
          arrows={[arrow, ...drawnAs('dot', wordArrows('x', TOY.x))]}
        />
        <Stack>
          <MatrixView
            name="Product"
            note={<span className={styles.product}>{symbol}</span>}
            value={product}
          />
          <Panel title={question}>
            <Readout name="By two matrices" working="by the two matrices">
              {inTwoSteps}
            </Readout>
            <Readout name="By their product" tone="accent" working="by their product">
              {inOneStep}
            </Readout>
          </Panel>
        </Stack>
      </Panels>
    </Stack>
  );
}

export const TwoProducts = framed(twoProducts, Drawing, {
  convention: 'row',
  caption:
    'Change any entry: the two routes always agree. This plane shows hidden states. With the products, you never have to compute a query, a key or a value.',
});
