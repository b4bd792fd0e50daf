import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Letter } from '@/components/ui/Letter';
import { Notice } from '@/components/ui/Notice';
import { Spoken } from '@/components/ui/Output';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import { type Role, isHidden } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { rowsInWords } from '@/lib/numbers/format';
import { type ResultCell, headWorking } from '@/lib/scene/arithmetic';
import { dimensionOf } from '@/lib/scene/edits';
import { type WorkedHead, resultOf, workOutHead } from '@/lib/scene/exactResults';
import { headScenes } from '@/lib/scene/results';
import { roleLabels } from '@/lib/scene/scene';
import { listed, quoted } from '@/lib/site/words';
import { Arithmetic, Plate } from '../Plate';
import { Result } from '../Result';
import { Stations } from '../Stations';
import stationStyles from '../Stations.module.css';
import styles from '../playground.module.css';
import { edit } from '../session';
import { MaskEditor } from './MaskEditor';
import { WeightedSumPlane } from './planes';

/** Scores, then weights, then the output. */
export function AttentionFigure(whole: WorkedHead): ReactNode {
  const [chosen, setChosen] = useState<ResultCell>();
  const [wantedHead, setHead] = useState(0);
  const [showsMask, setShowsMask] = useState(false);
  const { heads } = whole.scene;
  const index = Math.min(wantedHead, heads - 1);
  const head = heads > 1 && whole.results.output ? workOutHead(headScenes(whole.scene)[index]) : whole;
  const { scene } = head;
  const { v, weights, output } = head.results;
  const [queries, keys] = [roleLabels(scene, 'q'), roleLabels(scene, 'k')];
  const isCausal = scene.mask === 'causal';

  const controls = (
    <>
      {heads > 1 && (
        <Segmented
          name="Head"
          labelled
          options={range(heads).map((value) => ({ value, label: value + 1 }))}
          value={index}
          onChange={setHead}
        />
      )}
      <Switch
        name="Scale the scores"
        value={scene.scaled}
        onChange={(scaled) => edit((old) => ({ ...old, scaled }))}
      >
        Scale
      </Switch>
      <Switch value={isCausal} onChange={(on) => edit((old) => ({ ...old, mask: on ? 'causal' : 'none' }))}>
        Causal mask
      </Switch>
      <Button aria-expanded={showsMask} className={styles.opens} onClick={() => setShowsMask(!showsMask)}>
        Other masks
      </Button>
    </>
  );
  if (!v || !weights || !output) {
    return (
      <Plate title="Attention" controls={controls}>
        <p className={styles.legend}>The scores, weights and output appear once the sizes fit together.</p>
      </Plate>
    );
  }

  const query = Math.min(chosen?.row ?? Infinity, queries.length - 1);
  const shared = { rowLabels: queries, rowTone: 'q', chosen, onChoose: setChosen } as const;
  const unattending = queries.filter((_, row) => keys.every((_, key) => isHidden(scene.mask, row, key)));
  function columnsOf(role: Role): string {
    const count = dimensionOf(scene, role);
    return count === 1 ? `column ${index + 1}` : `columns ${index * count + 1} to ${(index + 1) * count}`;
  }
  const scaled = scene.scaled ? `scores / √${dimensionOf(scene, 'k')}` : 'scores';

  return (
    <Plate title="Attention" controls={controls}>
      {showsMask && <MaskEditor scene={scene} />}
      {heads > 1 && (
        <p
          className={styles.legend}
        >{`Head ${index + 1} uses ${columnsOf('q')} of Q and K, and ${columnsOf('v')} of V.`}</p>
      )}
      {unattending.length > 0 && (
        <Notice>{`The mask hides every key from ${listed(unattending.map(quoted))}. Softmax is not defined there, because it would divide 0 by 0. We give such a query weights of 0 and an output of 0. Some libraries give NaN.`}</Notice>
      )}
      <Stations
        widest={Math.min(8, Math.max(3, keys.length, v[0].length))}
        names={[...queries, ...keys]}
        className={stationStyles.attention}
      >
        <Result
          {...shared}
          stage="scores"
          name="Scores"
          formula={
            <>
              scores = <Letter tone="q">Q</Letter>{' '}
              <Letter tone="k" sup="T">
                K
              </Letter>
            </>
          }
          worked={resultOf(head, 'scores')}
          columnLabels={keys}
          columnTone="k"
        />
        <Result
          {...shared}
          stage="weights"
          name="Attention weights"
          formula={`weights = softmax(${scene.mask === 'none' ? '' : 'masked '}${scaled})`}
          worked={resultOf(head, 'weights')}
          columnLabels={keys}
          columnTone="k"
          extent={1}
          unsigned
          isMasked={(row, column) => isHidden(scene.mask, row, column)}
        />
        <Result
          {...shared}
          stage="output"
          name="Output"
          formula={
            <>
              output <Letter tone="accent">O</Letter> = weights <Letter tone="v">V</Letter>
            </>
          }
          worked={resultOf(head, 'output')}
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
