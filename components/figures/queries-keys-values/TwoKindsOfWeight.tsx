'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Panel } from '@/components/figures/parts/Panel';
import { useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { MatrixView } from '@/components/matrix/editors';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { runHead } from '@/lib/attention/head';
import { TOY, WORDS } from '@/lib/attention/toyHead';
import { formatShare } from '@/lib/numbers/format';
import { twoKindsOfWeight } from './definitions';
import styles from './figures.module.css';

function Drawing(): ReactNode {
  const [{ tokens }, , bind] = useFigure(twoKindsOfWeight);
  const words = WORDS.slice(0, tokens);
  const { weights } = runHead({ ...TOY, x: TOY.x.slice(0, tokens) });
  return (
    <Stack>
      <Slider name="Tokens in the text" {...bind('tokens')} />
      <Panels count={2}>
        <Panel title="Learned weights: stored in the model">
          <Row className={styles.stored}>
            <MatrixView name="Query matrix" symbol={<WeightLetter of="q" />} tone="q" value={TOY.wq} />
            <MatrixView name="Key matrix" symbol={<WeightLetter of="k" />} tone="k" value={TOY.wk} />
          </Row>
        </Panel>
        <Panel title="Attention weights: computed for this text" className={styles.roomForFour}>
          <ShadedTable
            name="Attention weights"
            values={weights}
            rowLabels={words}
            columnLabels={words}
            extent={1}
            format={formatShare}
          />
        </Panel>
      </Panels>
      <Readout name="Shapes">
        Learned: {TOY.wq.length} × {TOY.wq[0].length}. Attention: {weights.length} × {weights[0].length}.
      </Readout>
    </Stack>
  );
}

export const TwoKindsOfWeight = framed(twoKindsOfWeight, Drawing, {
  convention: 'row',
  caption:
    'Add or remove tokens, and only the attention weights change. With a single token its weight is 100%, whatever was learned.',
});
