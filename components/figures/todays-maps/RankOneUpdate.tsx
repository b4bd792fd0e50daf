'use client';
import type { ReactNode } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixView, VectorEditor } from '@/components/matrix/editors';
import { Regions } from '@/components/model/plane-model/Regions';
import { Plane } from '@/components/plane/Plane';
import { labelledDots, movableArrow } from '@/components/plane/arrows';
import { Line } from '@/components/plane/shapes';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { Switch } from '@/components/ui/Switch';
import { Panels, Row, Stack } from '@/components/ui/layout';
import { CHOICES, EMBEDDINGS, FIRST_SENTENCE, MAPS, UNEMBEDDING, runModel } from '@/lib/attention/planeModel';
import { add, scale } from '@/lib/linalg/matrix';
import { centredView } from '@/lib/plane/view';
import { rankOneUpdate } from './definitions';
import styles from './figures.module.css';

const ANIMAL_VECTORS = CHOICES.animal.map((animal) => EMBEDDINGS[animal]);

function Drawing(): ReactNode {
  const [{ a, b, merged }, , bind] = useFigure(rankOneUpdate);
  const wv = MAPS.wv.map((row, at) => add(row, scale(a, b[at])));
  const runs = CHOICES.animal.map((animal) => ({
    animal,
    ...runModel({ ...FIRST_SENTENCE, animal }, { ...MAPS, wv }),
  }));
  return (
    <Stack>
      <Panels count={2} className={styles.twoPlanes}>
        <Panel title="A decides which tokens change">
          <Plane
            name="The animals’ vectors"
            className={styles.animals}
            home={centredView(4)}
            arrows={[
              movableArrow('A', 'accent', bind('a')),
              ...labelledDots(CHOICES.animal, ANIMAL_VECTORS, 'x'),
            ]}
          >
            <Line direction={[-a[1], a[0]]} tone="accent" dashed />
          </Plane>
        </Panel>
        <Panel title="B is the direction of the change">
          <Plane
            name="Where each animal’s sentence ends"
            className={styles.regions}
            home={centredView(7)}
            arrows={[
              movableArrow('B', 'accent', bind('b')),
              ...labelledDots(
                CHOICES.animal,
                runs.map(({ hidden }) => hidden),
                'v',
              ),
            ]}
          >
            <Regions rows={UNEMBEDDING} />
          </Plane>
        </Panel>
      </Panels>
      <Output name="Words said" className={styles.sounds}>
        {runs.map(({ animal, ending }) => (
          <span translate="no" key={animal}>
            {animal} → <strong>{ending}</strong>{' '}
          </span>
        ))}
      </Output>
      <Row className={styles.equation}>
        <span>
          <WeightLetter of="v" /> + <Letter>BA</Letter> =
        </span>
        <MatrixView
          name={merged ? 'Merged matrix' : 'Frozen matrix'}
          tone="v"
          value={merged ? wv : MAPS.wv}
        />
        {!merged && (
          <>
            +
            <VectorEditor name="B" tone="accent" {...bind('b')} />
            <VectorEditor name="A" tone="accent" asRow {...bind('a')} />
          </>
        )}
      </Row>
      <Switch {...bind('merged')}>Merge</Switch>
    </Stack>
  );
}

export const RankOneUpdate = framed(rankOneUpdate, Drawing, {
  convention: 'col',
  caption:
    'B starts at zero, as it does in training. Drag B down until the cow says “quack”. The cat lies on the dashed line, where A gives 0, so its word stays the same. The dog is moved too. Switch on Merge: one matrix gives the same words.',
});
