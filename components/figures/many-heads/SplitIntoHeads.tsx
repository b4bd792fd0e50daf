'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Verdict } from '@/components/figures/parts/Panel';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Segmented } from '@/components/ui/Segmented';
import { Row, Stack } from '@/components/ui/layout';
import { splitHeads } from '@/lib/attention/block';
import { ORDERS } from '@/lib/attention/chase';
import { type Matrix, range } from '@/lib/linalg/matrix';
import { splitIntoHeads } from './definitions';
import styles from './figures.module.css';

const WORDS = ORDERS.dogs;
const DIMENSION = 4;
const NUMBERED = WORDS.map((_, token) => range(DIMENSION).map((column) => token * DIMENSION + column));
const WAYS = [
  { value: 'right', label: 'Reshape, then transpose' },
  { value: 'wrong', label: 'Only reshape' },
] as const;
const CODE = { right: 'q.view(B, T, h, d_k).transpose(1, 2)', wrong: 'q.view(B, h, T, d_k)' };

const ownerOf = (entry: number): number => Math.floor(entry / DIMENSION);

/** Each entry is shaded by the token that it came from. */
function Entries({ title, entries }: { title: string; entries: Matrix }): ReactNode {
  return (
    <ShadedTable
      name={title}
      title={title}
      values={entries.map((row) => row.map(ownerOf))}
      extent={WORDS.length}
      rowLabels={WORDS}
      columnLabels={entries[0].map((_, column) => column)}
      columnTone="muted"
      format={(_, row, column) => 'abcdefghijkl'[entries[row][column]]}
    />
  );
}

function Drawing(): ReactNode {
  const [{ way }, , bind] = useFigure(splitIntoHeads);
  const heads = splitHeads(NUMBERED, 2, way === 'right');
  const misplaced = heads.flatMap((rows) => rows.filter((row, token) => ownerOf(row[0]) !== token)).length;
  return (
    <Stack className={styles.smallCells}>
      <Segmented name="Way to split" options={WAYS} {...bind('way')} />
      <Row>
        <Entries title="Q" entries={NUMBERED} />
        <Row>
          {heads.map((entries, head) => (
            <Entries key={head} title={`Head ${head + 1}`} entries={entries} />
          ))}
        </Row>
      </Row>
      <Row>
        <code translate="no">{CODE[way]}</code>
      </Row>
      <Verdict name="Rows in the wrong place" tone={misplaced > 0 ? 'wrong' : 'right'}>
        {misplaced > 0
          ? `${misplaced} of the ${heads.flat().length} rows hold another token’s entries.`
          : 'Every row holds its own token’s entries.'}
      </Verdict>
    </Stack>
  );
}

export const SplitIntoHeads = framed(splitIntoHeads, Drawing, {
  convention: 'row',
  caption:
    'Each letter is one entry of Q, and its shade shows which token it came from. Both ways give the same shape. Follow the entries c and d.',
});
