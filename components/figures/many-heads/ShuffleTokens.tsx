'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { ORDERS, selfAttention } from '@/lib/attention/chase';
import { vectorsAgree } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { shuffleTokens } from './definitions';

const SENTENCES = (['dogs', 'cats'] as const).map((value) => ({
  value,
  label: ORDERS[value].join(' '),
}));

function Drawing(): ReactNode {
  const [{ first, positions }, , bind] = useFigure(shuffleTokens);
  const [outputs, unshuffled] = [ORDERS[first], ORDERS.dogs].map((words) => selfAttention(words, positions));
  const moved = ORDERS.dogs.filter((word) => !vectorsAgree(outputs[word], unshuffled[word]));
  return (
    <Panels count={2} centred>
      <Plane
        name="Attention outputs"
        home={centredView(2.8)}
        arrows={[
          ...ORDERS.dogs.map((word): ArrowSpec => ({ to: outputs[word], tone: 'accent', label: word })),
          ...moved.map((word): ArrowSpec => ({ to: unshuffled[word], tone: 'muted', look: 'ghost' })),
        ]}
      />
      <Stack>
        <Row>
          <Segmented name="Order of the tokens" translate="no" options={SENTENCES} {...bind('first')} />
          <Switch {...bind('positions')}>Add a positional encoding</Switch>
        </Row>
        <Readout
          name="Output for dogs"
          tone="accent"
          label="Output for “dogs” ="
          working={`in “dogs chase cats” it is ${moved.includes('dogs') ? formatVector(unshuffled.dogs) : 'the same'}`}
        >
          {formatVector(outputs.dogs)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const ShuffleTokens = framed(shuffleTokens, Drawing, {
  convention: 'row',
  caption:
    'The arrows are the outputs of one made-up head, with no mask. Change the order, and nothing moves. Then add a positional encoding, and try again. Dashed arrows are the outputs for “dogs chase cats”.',
});
