'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Arcs, linksFrom } from '@/components/figures/attention/Arcs';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Readout } from '@/components/ui/Readout';
import { Stack } from '@/components/ui/layout';
import { sum } from '@/lib/linalg/matrix';
import { formatShare } from '@/lib/numbers/format';
import { fullAttention } from './definitions';
import { SENTENCE, readSentence } from './sentence';

const { weights } = readSentence('none');
const fromLater = (reader: number): string => formatShare(sum(weights[reader].slice(reader + 1)));

export const FullValue = liveValues(fullAttention, {
  reader: ({ reader }) => SENTENCE[reader],
  later: ({ reader }) => fromLater(reader),
});

function Drawing(): ReactNode {
  const [{ reader }, update] = useFigure(fullAttention);
  return (
    <Stack>
      <Arcs
        words={SENTENCE}
        reader={reader}
        onChoose={(next) => update({ reader: next })}
        weights={weights[reader]}
        links={linksFrom(reader, weights[reader])}
      />
      <Readout name="Weight on later words" label="Weight on later words:">
        {fromLater(reader)}
      </Readout>
    </Stack>
  );
}

export const FullAttention = framed(fullAttention, Drawing, {
  convention: 'row',
  caption: 'The thicker the arrow, the larger the attention weight. Arrows run both ways along the sentence.',
});
