'use client';
import type { ReactNode } from 'react';
import { WORD_VIEW, wordArrow } from '@/components/figures/attention/wordArrows';
import { winners } from '@/components/figures/attention/wording';
import { Verdict } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Panels, Stack } from '@/components/ui/layout';
import { attend } from '@/lib/attention/head';
import { IT, TOY, WORDS } from '@/lib/attention/toyHead';
import { apply } from '@/lib/linalg/matrix';
import { swungTo } from '@/lib/linalg/twoByTwo';
import { formatShare } from '@/lib/numbers/format';
import { sharedKeys } from './definitions';
import styles from './figures.module.css';

const QUERY_MAPS = ['wq1', 'wq2', 'wq3'] as const;
/** Letters, since a real model’s heads are counted from 0. */
const HEADS = ['A', 'B', 'C'];

function Drawing(): ReactNode {
  const [maps, update] = useFigure(sharedKeys);
  const queries = QUERY_MAPS.map((map, head): ArrowSpec => ({
    to: apply(maps[map], TOY.x[IT]),
    tone: 'q',
    label: 'q',
    subscript: HEADS[head],
    handle: {
      name: `Query of head ${HEADS[head]}`,
      onMove: (point) => update({ [map]: swungTo(maps[map], TOY.x[IT], point) }),
    },
  }));
  const keys = TOY.x.map((x, word): ArrowSpec => ({
    ...wordArrow('k', word, apply(maps.wk, x), (point) => update({ wk: swungTo(maps.wk, x, point) })),
    look: 'thin',
  }));
  const [q, k] = [queries, keys].map((arrows) => arrows.map(({ to }) => to));
  const { weights } = attend(q, k, TOY.x);
  return (
    <Panels count={2} centred>
      <Plane
        name="Three queries of “it”, and the keys that they share"
        className={styles.plane}
        home={WORD_VIEW}
        arrows={[...queries, ...keys]}
      />
      <Stack>
        <ShadedTable
          name="Attention weights"
          title="Attention weights of “it”"
          values={weights}
          rowLabels={weights.map((_, head) => `Head ${HEADS[head]}`)}
          columnLabels={WORDS}
          extent={1}
          format={formatShare}
        />
        <Verdict name="Read most">
          The heads attend most to {weights.map((row) => winners(WORDS, row)).join(', ')}.
        </Verdict>
      </Stack>
    </Panels>
  );
}

export const SharedKeys = framed(sharedKeys, Drawing, {
  convention: 'row',
  caption:
    'Drag a query: this changes one head’s query map, so one row changes. Drag a key: this changes the shared key map, so all three rows change.',
});
