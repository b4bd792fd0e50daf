import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { Letter } from '@/components/ui/Letter';
import { Spoken } from '@/components/ui/Output';
import { Switch } from '@/components/ui/Switch';
import { rowsInWords } from '@/lib/numbers/format';
import { type ResultCell, headWorking } from '@/lib/scene/arithmetic';
import { outputsOf } from '@/lib/scene/edits';
import type { WorkedHead } from '@/lib/scene/exactResults';
import { labelsOf, sourceOf } from '@/lib/scene/scene';
import { Arithmetic, Plate } from '../Plate';
import { Result, type ResultProps } from '../Result';
import { Stations } from '../Stations';
import stationStyles from '../Stations.module.css';
import styles from '../playground.module.css';
import { edit } from '../session';
import { WeightedSumPlane } from './planes';

/** Scores, then weights, then the output. */
export function AttentionFigure(head: WorkedHead): ReactNode {
  const { scene, results, exact, fractions } = head;
  const [chosen, setChosen] = useState<ResultCell>();
  const { v, scores, weights, output } = results;
  const [queries, keys] = [labelsOf(scene, 'x'), labelsOf(scene, sourceOf(scene, 'k'))];
  const isCausal = scene.mask === 'causal';

  const controls = (
    <>
      <Switch
        name="Scale the scores"
        checked={scene.scaled}
        onChange={(scaled) => edit((old) => ({ ...old, scaled }))}
      >
        Scale
      </Switch>
      <Switch checked={isCausal} onChange={(on) => edit((old) => ({ ...old, mask: on ? 'causal' : 'none' }))}>
        Causal mask
      </Switch>
    </>
  );
  if (!v || !scores || !weights || !output) {
    return (
      <Plate title="Attention" controls={controls}>
        <p className={styles.legend}>The scores, weights and output appear once the sizes fit together.</p>
      </Plate>
    );
  }

  const query = Math.min(chosen?.row ?? Infinity, queries.length - 1);
  const shared = (
    stage: ResultCell['stage'],
  ): Pick<ResultProps, 'exact' | 'fractions' | 'rowLabels' | 'rowTone' | 'selected' | 'onSelect'> => ({
    exact: exact[stage],
    fractions,
    rowLabels: queries,
    rowTone: 'q',
    selected: chosen?.stage === stage ? chosen : undefined,
    onSelect: (place) => setChosen({ ...place, stage }),
  });
  const scaled = scene.scaled ? `scores / √${outputsOf(scene, 'wk')}` : 'scores';

  return (
    <Plate title="Attention" controls={controls}>
      <Stations
        widest={Math.min(8, Math.max(3, keys.length, v[0].length))}
        names={[...queries, ...keys]}
        className={stationStyles.attention}
      >
        <Result
          {...shared('scores')}
          name="Scores"
          formula={
            <>
              scores = <Letter tone="q">Q</Letter>{' '}
              <Letter tone="k" sup="T">
                K
              </Letter>
            </>
          }
          values={scores}
          columnLabels={keys}
          columnTone="k"
        />
        <Result
          {...shared('weights')}
          name="Attention weights"
          formula={`weights = softmax(${isCausal ? 'masked ' : ''}${scaled})`}
          values={weights}
          columnLabels={keys}
          columnTone="k"
          extent={1}
          unsigned
          isMasked={(row, column) => isCausal && column > row}
        />
        <Result
          {...shared('output')}
          name="Output"
          formula={
            <>
              output <Letter tone="accent">O</Letter> = weights <Letter tone="v">V</Letter>
            </>
          }
          values={output}
        />
        {v[0].length === 2 && (
          <div className={clsx(stationStyles.body, stationStyles.weightedSum)}>
            <WeightedSumPlane scene={scene} v={v} weights={weights} output={output} query={query} />
          </div>
        )}
      </Stations>
      <Spoken lines={rowsInWords('Output', queries, output)} />
      <Arithmetic
        onClose={() => setChosen(undefined)}
        name="Arithmetic of the chosen attention entry"
        working={chosen && headWorking(head, chosen)}
        hint={
          keys.length === 1
            ? 'With one key the weight is always 1. Add tokens under Sizes to give attention a choice.'
            : 'Queries run down the side and keys along the top. Choose any entry to follow its row.'
        }
      />
    </Plate>
  );
}
