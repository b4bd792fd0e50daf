'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Verdict } from '@/components/figures/parts/Panel';
import { useFigure } from '@/components/frame/useFigure';
import { VectorLetter } from '@/components/ui/Letter';
import { Slider } from '@/components/ui/Slider';
import { Text } from '@/components/ui/Text';
import { Row, Stack } from '@/components/ui/layout';
import { mapRow } from '@/lib/attention/rows';
import { CAT, IT, TOY, WORDS } from '@/lib/attention/toyHead';
import { type Vector, dot, range } from '@/lib/linalg/matrix';
import { formatNumber, formatProducts } from '@/lib/numbers/format';
import { unequalWidths } from './definitions';
import styles from './figures.module.css';

/** The toy head's maps, with three more columns to choose from. */
const QUERY = mapRow(TOY.x[IT], [
  [...TOY.wq[0], 1, 0, -1],
  [...TOY.wq[1], -1, 1.5, 0.5],
]);
const KEY = mapRow(TOY.x[CAT], [
  [...TOY.wk[0], -0.5, 1, -1],
  [...TOY.wk[1], 0, 0.5, 1],
]);

function Drawing(): ReactNode {
  const [{ dq, dk }, , bind] = useFigure(unequalWidths);
  const [q, k] = [QUERY.slice(0, dq), KEY.slice(0, dk)];
  const paired = Math.min(dq, dk);
  const strip = (role: 'q' | 'k', word: number, entries: Vector): ReactNode => (
    <div className={clsx(styles.strip, `tone-${role}`)}>
      <VectorLetter of={role} sub={WORDS[word]} />
      {entries.map((entry, index) => (
        <span key={index} className={clsx(styles.entry, index >= paired && styles.unpaired)}>
          {formatNumber(entry)}
        </span>
      ))}
    </div>
  );
  return (
    <Stack>
      <Row>
        <Slider name="Columns of the query matrix" before={<Text>Columns of $W_Q$</Text>} {...bind('dq')} />
        <Slider name="Columns of the key matrix" before={<Text>Columns of $W_K$</Text>} {...bind('dk')} />
      </Row>
      <div>
        {strip('q', IT, q)}
        <div aria-hidden className={styles.strip}>
          <span />
          {range(Math.max(dq, dk)).map((index) => (
            <span key={index} className={index < paired ? 'tone-muted' : 'tone-wrong'}>
              {index < paired ? '×' : '?'}
            </span>
          ))}
        </div>
        {strip('k', CAT, k)}
      </div>
      <Verdict name="Score" tone={dq === dk ? undefined : 'wrong'}>
        {dq === dk
          ? `${formatProducts(q, k)} = ${formatNumber(dot(q, k))}`
          : `No score: a query of dimension ${dq} cannot be paired with a key of dimension ${dk}.`}
      </Verdict>
    </Stack>
  );
}

export const UnequalWidths = framed(unequalWidths, Drawing, {
  convention: 'row',
  caption: 'Give one matrix an extra column. Any dimension works, if it is the same for both.',
});
