'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Arcs, linksFrom } from '@/components/figures/attention/Arcs';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Switch } from '@/components/ui/Switch';
import { Row, Stack } from '@/components/ui/layout';
import { range, sum } from '@/lib/linalg/matrix';
import { formatShare } from '@/lib/numbers/format';
import { paddingMask } from './definitions';
import { SHORT_SENTENCE, paddedWeights } from './sentence';

const QUERY = SHORT_SENTENCE.length - 1;

function Drawing(): ReactNode {
  const [{ pads, mask }, , bind] = useFigure(paddingMask);
  const weights = paddedWeights(pads, mask);
  return (
    <Stack>
      <Arcs
        words={[...SHORT_SENTENCE, ...range(pads).map(() => '[pad]')]}
        reader={QUERY}
        weights={weights}
        links={linksFrom(QUERY, weights)}
      />
      <Row>
        <Slider name="Padding tokens" {...bind('pads')} />
        <Switch {...bind('mask')}>Padding mask</Switch>
      </Row>
      <Readout name="Weight on padding" label="Weight on padding =">
        {formatShare(sum(weights.slice(SHORT_SENTENCE.length)))}
      </Readout>
    </Stack>
  );
}

export const PaddingMask = framed(paddingMask, Drawing, {
  convention: 'row',
  caption:
    'Add padding to this made-up sentence, and the weights on its real words change. With the mask, they are the same for any amount of padding.',
});
