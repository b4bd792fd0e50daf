import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Letter } from '@/components/ui/Letter';
import { Spoken } from '@/components/ui/Output';
import { rowsInWords } from '@/lib/numbers/format';
import { type ResultCell, headWorking } from '@/lib/scene/arithmetic';
import { dimensionOf, withOutputProjection } from '@/lib/scene/edits';
import { type WorkedHead, resultOf } from '@/lib/scene/exactResults';
import { roleLabels } from '@/lib/scene/scene';
import { GridEditor } from '../GridEditor';
import { Arithmetic, Plate } from '../Plate';
import { Result } from '../Result';
import { MapLetters } from '../letters';
import styles from '../playground.module.css';
import { edit } from '../session';

/** The heads' outputs side by side, and what W_O makes of them. */
export function OutputFigure(head: WorkedHead): ReactNode {
  const { scene, results } = head;
  const [chosen, setChosen] = useState<ResultCell>();
  const rowLabels = roleLabels(scene, 'q');
  const dv = dimensionOf(scene, 'v') / scene.heads;
  const shared = { rowLabels, rowTone: 'q', chosen, onChoose: setChosen } as const;

  return (
    <Plate title={scene.heads > 1 ? 'Concatenate, then project' : 'Output projection'}>
      <div className={styles.projection}>
        {scene.heads > 1 && results.output && (
          <Result
            {...shared}
            stage="output"
            name="Concatenated outputs"
            formula={
              <>
                <Letter tone="accent">O</Letter> = the heads’ outputs, side by side
              </>
            }
            worked={resultOf(head, 'output')}
            columnLabels={results.output[0].map((_, column) => `head ${Math.floor(column / dv) + 1}`)}
          />
        )}
        <div>
          <GridEditor of="wo" />
          <GridEditor of="bo" />
          {!scene.wo && (
            <Button onClick={() => edit((old) => withOutputProjection(old, true))}>
              Add an output projection
            </Button>
          )}
        </div>
        {results.projected && (
          <Result
            {...shared}
            stage="projected"
            name="Projected output"
            formula={
              <>
                result = <Letter tone="accent">O</Letter> <MapLetters scene={scene} map="o" />
              </>
            }
            worked={resultOf(head, 'projected')}
          />
        )}
      </div>
      <Spoken lines={rowsInWords('Result', rowLabels, results.projected ?? results.output ?? [])} />
      <Arithmetic
        onClose={() => setChosen(undefined)}
        name="Arithmetic of the chosen output entry"
        working={chosen && headWorking(head, chosen)}
      />
    </Plate>
  );
}
