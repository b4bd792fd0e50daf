'use client';
import type { ReactNode } from 'react';
import { Bars } from '@/components/matrix/Bars';
import { WORD_VIEW, wordArrow } from '@/components/figures/attention/wordArrows';
import { winners } from '@/components/figures/attention/wording';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { labelledDots, movableArrow } from '@/components/plane/arrows';
import { Line } from '@/components/plane/shapes';
import { Readout } from '@/components/ui/Readout';
import { Panels, Stack } from '@/components/ui/layout';
import { attendOnce } from '@/lib/attention/rows';
import { IT, TOY, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { apply, scale } from '@/lib/linalg/matrix';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import { narrowMiddle } from './definitions';
import styles from './figures.module.css';

const QUERY = TOY_RESULT.q[IT];

function Drawing(): ReactNode {
  const [{ down, up }, , bind] = useFigure(narrowMiddle);
  const middles = apply(TOY.x, down);
  const keys = middles.map((middle) => scale(up, middle));
  const { weights } = attendOnce(QUERY, keys, TOY.x);
  return (
    <Stack>
      <Panels count={2} phone={2} className={styles.twoPlanes}>
        <Panel title="Down to one number">
          <Plane
            name="The tokens"
            home={WORD_VIEW}
            arrows={[movableArrow('D', 'accent', bind('down')), ...labelledDots(WORDS, TOY.x, 'x')]}
          >
            <Line direction={down} tone="accent" dashed />
          </Plane>
        </Panel>
        <Panel title="Up to a key">
          <Plane
            name="The keys"
            home={WORD_VIEW}
            arrows={[
              movableArrow('U', 'accent', bind('up')),
              ...labelledDots(WORDS, keys, 'k'),
              wordArrow('q', IT, QUERY),
            ]}
          >
            <Line direction={up} tone="k" dashed />
          </Plane>
        </Panel>
      </Panels>
      <Bars
        name="The cache, the keys and the attention weights"
        head="Attention"
        labels={WORDS}
        values={weights}
        before={[
          { head: 'Cached', tone: 'accent', cells: middles.map((middle) => formatNumber(middle)) },
          { head: 'Key', tone: 'k', cells: keys.map((key) => formatVector(key, 1)) },
        ]}
      />
      <Readout name="Read most" label="“it” attends most to">
        {winners(WORDS, weights)}
      </Readout>
    </Stack>
  );
}

export const NarrowMiddle = framed(narrowMiddle, Drawing, {
  convention: 'row',
  caption:
    'Drag D to choose which measurement of a token is cached. Drag U to choose the line of the keys. All the keys lie on that line, because only one number is cached in place of two.',
});
