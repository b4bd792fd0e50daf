import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Letter } from '@/components/ui/Letter';
import { Spoken } from '@/components/ui/Output';
import { range } from '@/lib/linalg/matrix';
import { rowsInWords } from '@/lib/numbers/format';
import { type ResultCell, headWorking } from '@/lib/scene/arithmetic';
import { dimensionOf, withOutputProjection } from '@/lib/scene/edits';
import type { WorkedHead } from '@/lib/scene/exactResults';
import { roleLabels } from '@/lib/scene/scene';
import { GridLetter } from '../GridEditor';
import { Arithmetic, Plate } from '../Plate';
import { Result, type ResultProps } from '../Result';
import styles from '../playground.module.css';
import { edit } from '../session';
import { SceneEditor } from './SceneEditor';

/** The heads' outputs side by side, and what W_O makes of them. */
export function OutputFigure(head: WorkedHead): ReactNode {
  const { scene, results, exact, fractions } = head;
  const [chosen, setChosen] = useState<ResultCell>();
  const rowLabels = roleLabels(scene, 'q');
  const dv = dimensionOf(scene, 'v') / scene.heads;

  function result(
    stage: 'output' | 'projected',
    look: Pick<ResultProps, 'name' | 'formula' | 'columnLabels'>,
  ): ReactNode {
    const values = results[stage];
    return (
      values && (
        <Result
          {...{ values, fractions, rowLabels, ...look }}
          exact={exact[stage]}
          rowTone="q"
          selected={chosen?.stage === stage ? chosen : undefined}
          onSelect={(place) => setChosen({ ...place, stage })}
        />
      )
    );
  }

  return (
    <Plate title={scene.heads > 1 ? 'Concatenate, then project' : 'Output projection'}>
      <div className={styles.projection}>
        {scene.heads > 1 &&
          result('output', {
            name: 'Concatenated outputs',
            formula: (
              <>
                <Letter tone="accent">O</Letter> = the heads’ outputs, side by side
              </>
            ),
            columnLabels: range(dimensionOf(scene, 'v')).map(
              (column) => `head ${Math.floor(column / dv) + 1}`,
            ),
          })}
        <div>
          <SceneEditor scene={scene} of="wo" />
          <SceneEditor scene={scene} of="bo" />
          {!scene.wo && (
            <Button onClick={() => edit((old) => withOutputProjection(old, true))}>
              Add an output projection
            </Button>
          )}
        </div>
        {result('projected', {
          name: 'Projected output',
          formula: (
            <>
              result = <Letter tone="accent">O</Letter>{' '}
              <Letter tone="accent" sub="O" sup={scene.conv === 'col' ? 'T' : undefined}>
                W
              </Letter>
              {scene.bo && (
                <>
                  {' + '}
                  <GridLetter of="bo" />
                </>
              )}
            </>
          ),
        })}
      </div>
      <Spoken lines={rowsInWords('Result', rowLabels, results.projected ?? results.output ?? [])} />
      <Arithmetic
        onClose={() => setChosen(undefined)}
        name="Arithmetic of the chosen output entry"
        working={chosen && headWorking(head, chosen)}
        hint="Choose any result to see its arithmetic."
      />
    </Plate>
  );
}
