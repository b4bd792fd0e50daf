'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Bars } from '@/components/matrix/Bars';
import { useFigure } from '@/components/frame/useFigure';
import { Letter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { Slider } from '@/components/ui/Slider';
import { Stack } from '@/components/ui/layout';
import { softmax } from '@/lib/attention/head';
import { WORDS } from '@/lib/attention/toyHead';
import { sum, withItem } from '@/lib/linalg/matrix';
import { formatFixed } from '@/lib/numbers/format';
import { softmaxShares } from './definitions';
import styles from './figures.module.css';

function Drawing(): ReactNode {
  const [{ scores, shift }, update, bind] = useFigure(softmaxShares);
  const shifted = scores.map((score) => score + shift);
  const powers = shifted.map(Math.exp);
  const sliders = scores.map((score, index) => (
    <Slider
      key={index}
      name={`Score of ${WORDS[index]}`}
      value={score}
      min={-4}
      max={4}
      step={0.1}
      text={formatFixed(shifted[index], 1)}
      before={null}
      onChange={(next) => update({ scores: withItem(scores, index, next) })}
    />
  ));
  return (
    <Stack>
      <div className={styles.softmax}>
        <Bars
          name="Softmax"
          head="÷ total"
          labels={WORDS}
          values={softmax(shifted)}
          before={[
            { head: 'Score', cells: sliders },
            {
              head: <Letter sup="score">e</Letter>,
              cells: powers.map((power, index) => (
                <span key={index} className={styles.power}>
                  {formatFixed(power)}
                </span>
              )),
            },
          ]}
        />
      </div>
      <Readout name="Total" label="Total of the powers:">
        {formatFixed(sum(powers))}
      </Readout>
      <Slider name="Add to every score" {...bind('shift')} step={0.1} />
    </Stack>
  );
}

export const SoftmaxShares = framed(softmaxShares, Drawing, {
  convention: 'row',
  caption:
    'Raise one score: its weight grows, and all the other weights shrink. A score that is higher by 1 gets about 2.7 times the weight.',
});
