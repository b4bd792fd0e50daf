'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Arcs, linksFrom } from '@/components/figures/attention/Arcs';
import { winners } from '@/components/figures/attention/wording';
import { useFigure } from '@/components/frame/useFigure';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Panels, Stack } from '@/components/ui/layout';
import { formatFixed, formatShare } from '@/lib/numbers/format';
import { causalMask } from './definitions';
import styles from './figures.module.css';
import { SENTENCE, readSentence } from './sentence';

const [OPEN, MASKED] = [readSentence('none'), readSentence('causal')];
const STEPS = [
  { value: 'scores', label: '1. Scores' },
  { value: 'mask', label: '2. Mask' },
  { value: 'weights', label: '3. Softmax' },
] as const;
const TABLES = {
  scores: { name: 'Scaled scores', values: OPEN.logits },
  mask: { name: 'Masked scores', values: MASKED.logits },
  weights: { name: 'Attention weights', values: MASKED.weights },
};
const LARGEST_SCORE = Math.max(...OPEN.logits.flat().map(Math.abs));

function Drawing(): ReactNode {
  const [{ reader, step }, update, bind] = useFigure(causalMask);
  const isMasked = step !== 'scores';
  const weights = (isMasked ? MASKED : OPEN).weights[reader];
  const { name, values } = TABLES[step];
  return (
    <Stack>
      <Segmented name="Step" options={STEPS} {...bind('step')} />
      <Panels count={2} centred className={styles.stacksEarly}>
        <div className={styles.sixColumns}>
          <ShadedTable
            name={name}
            title={name}
            values={values}
            rowLabels={SENTENCE}
            columnLabels={SENTENCE}
            extent={step === 'weights' ? 1 : LARGEST_SCORE}
            format={(value) => (step === 'weights' ? formatShare(value) : formatFixed(value, 1))}
            isMasked={(row, column) => isMasked && column > row}
            selected={{ row: reader }}
          />
        </div>
        <Stack>
          <Arcs
            words={SENTENCE}
            reader={reader}
            onChoose={(next) => update({ reader: next })}
            weights={weights}
            links={linksFrom(reader, weights)}
          />
          <Readout
            name="Read most"
            label={`${isMasked ? 'Masked' : 'Unmasked'}, “${SENTENCE[reader]}” attends most to`}
          >
            {winners(SENTENCE, weights)}
          </Readout>
        </Stack>
      </Panels>
    </Stack>
  );
}

export const CausalMask = framed(causalMask, Drawing, {
  width: 'wide',
  convention: 'row',
  caption:
    'Go through the three steps, then choose other words. Everything above the diagonal is masked, so no arrow points to the right. The last word can attend to every word, and the first word only to itself.',
});
