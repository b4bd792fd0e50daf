'use client';
import { type ReactNode, useMemo } from 'react';
import { Panel } from '@/components/figures/parts/Panel';
import { framed } from '@/components/frame/Figure';
import { useFigure } from '@/components/frame/useFigure';
import { MatrixView } from '@/components/matrix/editors';
import { SentenceLine } from '@/components/model/plane-model/SentenceLine';
import { type Dragging, EndingPlane, KeysPlane, ValuesPlane } from '@/components/model/plane-model/planes';
import { Button } from '@/components/ui/Button';
import { MAP_OPTIONS, WeightLetter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { Segmented } from '@/components/ui/Segmented';
import { WholeField } from '@/components/ui/WholeField';
import { Row } from '@/components/ui/layout';
import { rewrite } from '@/lib/attention/convention';
import { ROLES, ROLE_NAMES } from '@/lib/attention/head';
import { runModel } from '@/lib/attention/planeModel';
import { roundTo } from '@/lib/plane/view';
import { mapEach } from '@/lib/training/descent';
import { STEPS, rateOf, rolesOf, scrambledMaps, trainerOf } from '@/lib/training/nextWordTask';
import { LossChart } from './LossChart';
import { RunSummary } from './RunSummary';
import { Transport, stepAt } from './Transport';
import { learnTheNextWord } from './definitions';
import { LARGEST_SEED } from './fields';
import styles from './gradients.module.css';

const SCRAMBLES = [...MAP_OPTIONS, { value: 'all', label: 'All three' } as const];
const NEW_RUN = { t: 0, changes: [] };

function Drawing(): ReactNode {
  const [state, update] = useFigure(learnTheNextWord);
  const { scrambled, seed, t, changes } = state;
  const train = useMemo(() => trainerOf(scrambled), [scrambled]);
  const start = useMemo(() => scrambledMaps(scrambled, seed), [scrambled, seed]);
  const step = stepAt(t, STEPS);
  const history = train(start, step, changes);
  const { maps, loss } = history[step];
  const run = runModel(state, maps);
  const learned = rolesOf(scrambled);

  const drag: Dragging = {
    roles: ROLES,
    onChange(role, matrix) {
      const moved = mapEach({ ...maps, [`w${role}`]: matrix }, (map) =>
        map.map((row) => row.map((entry) => roundTo(entry, 1e-6))),
      );
      // Later changes were made to a run that no longer happens.
      update({ changes: [...changes.filter((change) => change.step < step), { step, maps: moved }] });
    },
  };

  return (
    <div className={styles.learning}>
      <Row className={styles.start}>
        <Segmented
          name="Scramble"
          labelled
          options={SCRAMBLES}
          value={scrambled}
          onChange={(next) => update({ ...NEW_RUN, scrambled: next })}
        />
        <WholeField
          name="Seed"
          min={1}
          max={LARGEST_SEED}
          value={seed}
          onChange={(next) => update({ ...NEW_RUN, seed: next })}
        />
        <Button
          className="screen-only"
          onClick={() => update({ ...NEW_RUN, seed: (seed % LARGEST_SEED) + 1 })}
        >
          Next seed
        </Button>
      </Row>
      <Transport
        t={t}
        steps={STEPS}
        run={JSON.stringify([scrambled, seed, changes])}
        onChange={(next) => update({ t: next })}
      />
      <SentenceLine run={run} onChoose={update}>
        <Output name="Next word">{run.ending}</Output>
      </SentenceLine>
      <div className={styles.planes}>
        <Panel title="The query and the keys">
          <KeysPlane run={run} drag={drag} />
        </Panel>
        <Panel title="The values">
          <ValuesPlane run={run} drag={drag} />
        </Panel>
        <Panel title="The next word">
          <EndingPlane run={run} />
        </Panel>
        <Panel title={`Learning rate ${rateOf(scrambled)}`} className={styles.maps}>
          {ROLES.map((role) => (
            <MatrixView
              key={role}
              note={learned.includes(role) ? 'learns' : 'fixed'}
              name={`${ROLE_NAMES[role]} map`}
              symbol={<WeightLetter of={role} />}
              tone={role}
              value={rewrite(maps[`w${role}`], 'col', 'row')}
              fixed
            />
          ))}
        </Panel>
      </div>
      <div className={styles.progress}>
        <LossChart losses={[history.map((moment) => moment.loss)]} steps={STEPS} />
        <RunSummary maps={maps} loss={loss} isOver={step === STEPS} />
      </div>
    </div>
  );
}

export const LearnTheNextWord = framed(learnTheNextWord, Drawing, {
  width: 'full',
  convention: 'row',
  caption:
    'Press Train, and watch the attention weights under the sentence. The loss uses only the next word, but the attention moves to the animal. At any step, drag the query, or the animal’s key or value. Training pauses, and then continues from your map.',
});
