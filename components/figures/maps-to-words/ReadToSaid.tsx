'use client';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixEditor, MatrixView } from '@/components/matrix/editors';
import { Regions } from '@/components/model/plane-model/Regions';
import { Plane } from '@/components/plane/Plane';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { Slider } from '@/components/ui/Slider';
import { Text } from '@/components/ui/Text';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { CHOICES, EMBEDDINGS, UNEMBEDDING, guessFrom } from '@/lib/attention/planeModel';
import { multiply, transpose } from '@/lib/linalg/matrix';
import { rotation } from '@/lib/linalg/twoByTwo';
import { formatNumber } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import { readToSaid } from './definitions';
import styles from './figures.module.css';

function Drawing(): ReactNode {
  const [{ wv, turn }, , bind] = useFigure(readToSaid);
  const wo = transpose(rotation((turn * Math.PI) / 180));
  const rows = transpose(multiply(multiply(wv, wo), transpose(UNEMBEDDING)));
  return (
    <Panels count={2} centred>
      <Plane
        name="The words that can be attended to, among the words that they vote for"
        className={styles.plane}
        home={centredView(5.5)}
        arrows={CHOICES.animal.map((label) => ({ to: EMBEDDINGS[label], tone: 'x', look: 'dot', label }))}
      >
        <Regions rows={rows} />
      </Plane>
      <Stack>
        <Slider
          name="Rotation of the output projection"
          before={<Text>Rotate $W_O$</Text>}
          step={5}
          {...bind('turn')}
          text={`${formatNumber(turn)}°`}
        />
        <Output name="Words favoured" className={styles.pairs}>
          {CHOICES.animal.map((animal) => (
            <span translate="no" key={animal}>
              {animal} → <strong>{guessFrom(EMBEDDINGS[animal], rows).ending}</strong>{' '}
            </span>
          ))}
        </Output>
        <Row className={styles.maps}>
          <MatrixEditor name="Value matrix" symbol={<WeightLetter of="v" />} tone="v" {...bind('wv')} />
          <MatrixView name="Output matrix" symbol={<Letter sub="O">W</Letter>} value={wo} decimals={2} />
        </Row>
      </Stack>
    </Panels>
  );
}

export const ReadToSaid = framed(readToSaid, Drawing, {
  convention: 'row',
  caption:
    'The dots are the tokens that can be attended to. Each region shows which word a token there would vote for. Rotate the output projection: the regions move, and the tokens do not.',
});
