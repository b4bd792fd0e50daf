'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { Spoken } from '@/components/ui/Output';
import { Readout } from '@/components/ui/Readout';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import { Row, Stack } from '@/components/ui/layout';
import { attend } from '@/lib/attention/head';
import { strongest } from '@/lib/attention/rows';
import { type Vector, identity, scale, withItem } from '@/lib/linalg/matrix';
import { unitVector } from '@/lib/linalg/twoByTwo';
import { maskLeak } from './definitions';
import styles from './figures.module.css';
import { SENTENCE } from './sentence';

/** Each place in the sentence has a direction. A key gives its own place, and a query asks for the next. */
const placeVector = (place: number): Vector => scale(unitVector((place * Math.PI) / 4), 4);
const KEYS = SENTENCE.map((_, place) => placeVector(place));
const QUERIES = SENTENCE.map((_, place) => placeVector(place + 1));

function Drawing(): ReactNode {
  const [{ mask, ending }, , bind] = useFigure(maskLeak);
  const words = withItem(SENTENCE, SENTENCE.length - 1, ending);
  // With a separate coordinate for each word as its value, the mix says how much of each word was copied.
  const { weights, output } = attend(QUERIES, KEYS, identity(words.length), {
    mask: mask ? 'causal' : 'none',
  });
  const guesses = output.map((weightedSum) => words[strongest(weightedSum)[0]]);
  const isRight = guesses.map((guess, place) => guess === words[place + 1]);
  return (
    <Stack>
      <Row>
        <Switch {...bind('mask')}>Causal mask</Switch>
        <Segmented
          name="Last word"
          translate="no"
          labelled
          options={['floods', 'bends']}
          {...bind('ending')}
        />
      </Row>
      <table aria-label="What each position attends to and predicts" className={styles.staircase}>
        <thead>
          <tr>
            <th scope="colgroup" colSpan={words.length}>
              What the outlined word attends to
            </th>
            <th scope="col">Prediction</th>
          </tr>
        </thead>
        <tbody translate="no">
          {weights.map((shares, place) => (
            <tr key={place}>
              {words.map((word, column) => (
                <td
                  key={column}
                  className={clsx(column === place && styles.here, column > place && styles.future)}
                  style={{
                    background: `color-mix(in srgb, var(--accent) ${Math.round(42 * shares[column])}%, ${column > place ? 'transparent' : 'var(--well)'})`,
                  }}
                >
                  {shares[column] > 0 && word}
                </td>
              ))}
              <th scope="row" className={isRight[place] ? 'tone-right' : 'tone-wrong'}>
                {isRight[place] ? '✓' : '✗'} {guesses[place]}
              </th>
            </tr>
          ))}
        </tbody>
      </table>
      <Spoken lines={guesses.map((guess, place) => `“${words[place]}” predicts “${guess}”`)} />
      <Readout name="Right guesses" label="Right predictions in training:">
        {isRight.filter(Boolean).length} of {words.length - 1}
      </Readout>
    </Stack>
  );
}

export const MaskLeak = framed(maskLeak, Drawing, {
  convention: 'row',
  caption:
    'One row for each position, shaded by attention weight. The dashed words come later in the sentence. Change the last word, and the prediction of “river” changes to match it. That is the leak. Then turn the mask on.',
});
