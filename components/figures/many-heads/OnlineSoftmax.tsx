'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Plane } from '@/components/plane/Plane';
import { WORD_VIEW, drawnAs, wordArrows } from '@/components/figures/attention/wordArrows';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Panels, Stack } from '@/components/ui/layout';
import { runningSoftmax } from '@/lib/attention/block';
import { TOY_RESULT, WORDS } from '@/lib/attention/toyHead';
import { scale } from '@/lib/linalg/matrix';
import { formatNumber, formatVector } from '@/lib/numbers/format';
import { onlineSoftmax } from './definitions';

/** This query meets its best key late, so what was kept has to be rescaled. */
const QUERY = WORDS.length - 1;

function Drawing(): ReactNode {
  const [{ keys }, , bind] = useFigure(onlineSoftmax);
  const { largest, total, weightedSum } = runningSoftmax(
    TOY_RESULT.logits[QUERY].slice(0, keys),
    TOY_RESULT.v,
  );
  const output = scale(weightedSum, 1 / total);
  return (
    <Panels count={2} centred>
      <Plane
        name="Value space"
        home={WORD_VIEW}
        arrows={[
          { to: output, tone: 'accent', label: 'so far' },
          { to: TOY_RESULT.output[QUERY], tone: 'muted', look: 'ghost' },
          ...drawnAs('dot', wordArrows('v', TOY_RESULT.v)).map((arrow, key) => ({
            ...arrow,
            faded: key >= keys,
          })),
        ]}
      />
      <Stack>
        <Slider name="Keys seen" {...bind('keys')} />
        <Readout
          name="Output so far"
          tone="accent"
          label="Output so far ="
          working={`m = ${formatNumber(largest)}, t = ${formatNumber(total)}, u = ${formatVector(weightedSum)}`}
        >
          {formatVector(output)}
        </Readout>
        <Readout name="Output of ordinary attention" label="Ordinary attention gives">
          {formatVector(TOY_RESULT.output[QUERY])}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const OnlineSoftmax = framed(onlineSoftmax, Drawing, {
  convention: 'row',
  caption:
    'One query of chapter 5’s head meets the keys one by one. After the last key, the output lies exactly on the dashed arrow, which is the result of ordinary attention.',
});
