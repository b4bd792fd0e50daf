'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Arcs, linksFrom } from '@/components/figures/attention/Arcs';
import { Verdict } from '@/components/figures/parts/Panel';
import { winners } from '@/components/figures/attention/wording';
import { useFigure } from '@/components/frame/useFigure';
import { Stack } from '@/components/ui/layout';
import { CAT, IT, TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { formatShare } from '@/lib/numbers/format';
import { whoseQuery } from './definitions';
import styles from './figures.module.css';

function outcome(reader: number): string {
  const weights = TOY_RESULT.weights[reader];
  return reader === IT
    ? `Yes. The query of “it” matches the key of “cat”, so “cat” gets ${formatShare(weights[CAT])} of the weight.`
    : `Now “${WORDS[reader]}” supplies the query, and attends most to ${winners(WORDS, weights)}. This query brings nothing to “it”.`;
}

function Drawing(): ReactNode {
  const [{ asker }, update] = useFigure(whoseQuery);
  const reader = asker === 'nobody' ? undefined : WORDS.indexOf(asker);
  return (
    <Stack className={styles.asking}>
      {reader === undefined && (
        <div className={styles.question}>
          You want “it” to attend to “cat”.
          <br />
          Which word supplies the query?
        </div>
      )}
      <Arcs
        words={WORDS}
        reader={reader}
        onChoose={(word) => update({ asker: WORDS[word] })}
        links={reader === undefined ? [] : linksFrom(reader, TOY_RESULT.weights[reader])}
      />
      <Verdict name="Outcome" tone={reader === IT ? 'right' : 'wrong'}>
        {reader !== undefined && outcome(reader)}
      </Verdict>
    </Stack>
  );
}

export const WhoseQuery = framed(whoseQuery, Drawing, {
  convention: 'row',
  caption: 'Try “cat”, then “it”. The arrows always start from the word that supplies the query.',
});
