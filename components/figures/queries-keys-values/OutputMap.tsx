'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { MatrixEditor } from '@/components/matrix/editors';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Text } from '@/components/ui/Text';
import { Panels, Stack } from '@/components/ui/layout';
import { mapRow } from '@/lib/attention/rows';
import { CAT, IT, TOY, TOY_RESULT } from '@/lib/attention/toyHead';
import { add } from '@/lib/linalg/matrix';
import { formatVector } from '@/lib/numbers/format';
import { WriteBackPlane } from './WriteBackPlane';
import { outputMap } from './definitions';

const WEIGHTED_SUM = TOY_RESULT.output[IT];
const BEFORE = TOY.x[IT];
const HOME = { left: -1.2, bottom: -1.2, span: 4.4 };

export const OutputValue = liveValues(outputMap, {
  before: () => formatVector(BEFORE),
  change: ({ wo }) => formatVector(mapRow(WEIGHTED_SUM, wo)),
  after: ({ wo }) => formatVector(add(BEFORE, mapRow(WEIGHTED_SUM, wo))),
});

function Drawing(): ReactNode {
  const [{ wo }, , bind] = useFigure(outputMap);
  const change = mapRow(WEIGHTED_SUM, wo);
  const after = add(BEFORE, change);
  return (
    <Panels count={2} centred>
      <WriteBackPlane word={IT} source={CAT} change={change} home={HOME} />
      <Stack>
        <MatrixEditor
          name="Output matrix"
          symbol={<Letter sub="O">W</Letter>}
          tone="accent"
          {...bind('wo')}
        />
        <Readout
          name="Change"
          tone="accent"
          label={<Text>output $W_O$ =</Text>}
          working={`The attention output is ${formatVector(WEIGHTED_SUM)}`}
        >
          {formatVector(change)}
        </Readout>
        <Readout
          name="New hidden state"
          label="New “it” ="
          working={`${formatVector(BEFORE)} + ${formatVector(change)}`}
        >
          {formatVector(after)}
        </Readout>
      </Stack>
    </Panels>
  );
}

export const OutputMap = framed(outputMap, Drawing, {
  convention: 'row',
  caption:
    'With the starting matrix, “it” moves towards “cat”. Change the entries, and the same attention output moves it in another direction. If all four entries are 0, the head has no effect.',
});
