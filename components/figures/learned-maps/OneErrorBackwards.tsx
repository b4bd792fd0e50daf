'use client';
import type { ReactNode } from 'react';
import { Guide } from '@/components/figures/parts/Guide';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { SentenceLine } from '@/components/model/plane-model/SentenceLine';
import type { Dragging } from '@/components/model/plane-model/planes';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Row, Stack } from '@/components/ui/layout';
import { MAPS, SOUNDS, runModel } from '@/lib/attention/planeModel';
import { formatFixed } from '@/lib/numbers/format';
import { backward } from '@/lib/training/planeBackward';
import { STAGES } from './backwardStages';
import { oneErrorBackwards } from './definitions';
import styles from './gradients.module.css';

const OPTIONS = STAGES.map(({ name }, at) => ({ value: at + 1, label: `${at + 1} ${name}` }));

function Drawing(): ReactNode {
  const [state, update, bind] = useFigure(oneErrorBackwards);
  const run = runModel(state, { ...MAPS, wq: state.wq });
  const drag: Dragging = { roles: ['q'], onChange: (_, wq) => update({ wq }) };
  const pass = { run, back: backward(run), drag };
  const stage = STAGES[state.stage - 1];
  return (
    <Stack className={styles.backwards}>
      <Row>
        <SentenceLine small run={run} onChoose={update} />
        <Readout name="Loss" label={`Loss for “${SOUNDS[state.animal]}” =`}>
          {formatFixed(pass.back.loss)}
        </Readout>
      </Row>
      <Segmented name="Stage" options={OPTIONS} {...bind('stage')} />
      <Guide step={state.stage} steps={STAGES.map(({ rule }) => rule)} className={styles.rule} />
      <div className={styles.stage}>
        {stage.plane(pass)}
        <div>{stage.numbers(pass)}</div>
      </div>
      <Spoken lines={[stage.spoken(pass.back)]} />
    </Stack>
  );
}

export const OneErrorBackwards = framed(oneErrorBackwards, Drawing, {
  width: 'wide',
  convention: 'row',
  caption:
    'Go through the five stages in order. A dashed arrow points against a gradient, in the direction that lowers the loss. At stage 5 the arrows are shortened to fit. There, drag the query along its arrow, and watch the loss fall.',
});
