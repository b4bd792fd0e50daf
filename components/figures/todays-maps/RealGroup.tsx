'use client';
import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { InTheLab } from '@/components/model/InTheLab';
import { Source } from '@/components/model/Source';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import { Row, Stack } from '@/components/ui/layout';
import { rowOf } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';
import { SMOLLM2 } from '@/lib/model/config';
import { groupSize, sharersOf } from '@/lib/model/heads';
import { type Recording, answerIn } from '@/lib/model/recorded/recording';
import { EIFFEL } from '@/lib/model/recorded/subjects';
import { realGroup } from './definitions';

function Drawing({ recording }: { recording: Recording }): ReactNode {
  const [{ layer, group }, , bind] = useFigure(realGroup);
  const { tokens, layers } = answerIn(recording, 'attentionRow', EIFFEL);
  const labels = tokens.map(({ label }) => label);
  const heads = sharersOf(SMOLLM2, group * groupSize(SMOLLM2));
  return (
    <Stack>
      <Row>
        <Slider name="Layer" {...bind('layer')} />
        <Segmented name="Key head" labelled options={range(SMOLLM2.keyHeads)} {...bind('group')} />
      </Row>
      {heads.map((head) => (
        <Panel key={head} title={`Head ${layer}.${head}`}>
          <AttendedWords labels={labels} weights={rowOf(layers[layer], head)} query={labels.length - 1} />
        </Panel>
      ))}
      <Source model="SmolLM2-135M">
        <InTheLab model="smollm2" {...EIFFEL} layer={layer} head={heads[0]}>
          Open in the lab, which needs a download
        </InTheLab>
      </Source>
    </Stack>
  );
}

export const RealGroupFigure = framed(realGroup, Drawing, {
  convention: 'row',
  caption:
    'The attention weights of the last word, in three heads that share their keys and values. In many layers, most of the weight goes to the first token, which is an attention sink.',
});
