'use client';
import type { ReactNode } from 'react';
import { Bars } from '@/components/matrix/Bars';
import { framed } from '@/components/frame/Figure';
import { liveValues, useFigure } from '@/components/frame/useFigure';
import { Regions } from '@/components/model/plane-model/Regions';
import { Plane } from '@/components/plane/Plane';
import { type ArrowSpec, movableArrow } from '@/components/plane/arrows';
import { Readout } from '@/components/ui/Readout';
import { Panels, Stack } from '@/components/ui/layout';
import { ENDINGS, guessFrom } from '@/lib/attention/planeModel';
import { withItem } from '@/lib/linalg/matrix';
import { formatFixed, formatNumber, formatProducts, formatShare } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { lastMap } from './definitions';
import styles from './figures.module.css';

const MOO = ENDINGS.indexOf('moo');

export const LastMapValue = liveValues(lastMap, {
  working: ({ h, words }) =>
    `${formatProducts(h, words[MOO])} = ${formatNumber(guessFrom(h, words).scores[MOO])}`,
});

function Drawing(): ReactNode {
  const [{ h, words }, update, bind] = useFigure(lastMap);
  const { scores, probabilities, ending, probability } = guessFrom(h, words);
  const wordArrows = words.map((to, at): ArrowSpec => ({
    to,
    tone: 'muted',
    look: 'thin',
    // In its own region, the region names it.
    label: guessFrom(to, words).ending === ENDINGS[at] ? undefined : ENDINGS[at],
    handle: {
      name: `The arrow of “${ENDINGS[at]}”`,
      onMove: (point) => update({ words: withItem(words, at, point) }),
    },
  }));
  const hidden = { ...movableArrow('h', 'accent', bind('h')), lights: 'h' };
  return (
    <Panels count={2} centred>
      <Plane
        name="Regions of the next words"
        className={styles.plane}
        home={centredView(5.5)}
        arrows={[hidden, ...wordArrows]}
      >
        <Regions rows={words} chosen={ending} />
      </Plane>
      <Stack>
        <Readout name="Word said" label="The model predicts">
          “{ending}”, with probability {formatShare(probability)}
        </Readout>
        <Bars
          name="Chances"
          head="Probability"
          labels={ENDINGS}
          labelTone="x"
          values={probabilities}
          before={[{ head: 'Logit', cells: scores.map((score) => formatFixed(score, 1)) }]}
        />
      </Stack>
    </Panels>
  );
}

export const LastMap = framed(lastMap, Drawing, {
  convention: 'row',
  caption:
    'Drag the purple arrow across a border, and the word changes. Farther from the origin, the probability of the best word is higher. Lengthen a word’s thin arrow, and its region grows.',
});
