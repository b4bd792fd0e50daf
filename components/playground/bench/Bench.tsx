import { type ReactNode, useState } from 'react';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Letter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import { rewrite } from '@/lib/attention/convention';
import type { Vector } from '@/lib/linalg/matrix';
import { rowValues } from '@/lib/numbers/entry';
import { type ChainStage, type ResultCell, chainWorking } from '@/lib/scene/arithmetic';
import { fittedChain, outputsOf, withPoint } from '@/lib/scene/edits';
import { type ExactCells, exactChain, writesFractions } from '@/lib/scene/exactResults';
import { chainMisfits } from '@/lib/scene/misfits';
import { type ChainResults, chainResults, productName, routeName } from '@/lib/scene/results';
import { LETTERS, type MatrixKey, type Scene, inByOut, matrixAt } from '@/lib/scene/scene';
import { chainVerdict } from '@/lib/scene/verdict';
import { ConventionToggle } from '../ConventionToggle';
import { GridEditor } from '../GridEditor';
import { Messages, Misfits } from '../Messages';
import { Arithmetic, Plate } from '../Plate';
import { Result } from '../Result';
import { Station, Stations } from '../Stations';
import styles from '../playground.module.css';
import { edit, useSession } from '../session';
import { ChainPlane } from './ChainPlane';
import { AddMap, StepControls } from './controls';

/** Single letters are symbols; ReLU and the brackets stay upright. */
function Route({ children }: { children: string }): ReactNode {
  return children.split(/(ReLU|[() ])/).map((part, index) =>
    /^[A-Fx]+$/.test(part) ? (
      <Letter key={index} vector={part === 'x'}>
        {part}
      </Letter>
    ) : (
      <span key={index}>{part}</span>
    ),
  );
}

/** A chain of maps, step by step, beside their single product. */
export function Bench({ scene }: { scene: Scene }): ReactNode {
  const edition = useSession((session) => session.edition);
  const [chosen, setChosen] = useState<ResultCell<ChainStage>>();
  const results = chainResults(scene);
  const [exact, fractions] = [exactChain(scene), writesFractions(scene, ['start', ...LETTERS])];
  const verdict = results && chainVerdict(scene, results, exact);
  const start = rowValues(scene.start[0]);
  const [inColumns, isFlat] = [scene.conv === 'col', start.length === 2];
  const fit = [start, ...(results ? [...results.stops, results.direct] : [])].filter(
    ({ length }) => length === 2,
  );

  function editor(of: MatrixKey): ReactNode {
    return <GridEditor key={edition} of={of} grid={matrixAt(scene, of)} inColumns={inColumns} />;
  }

  /** Results are worked out in rows. The column convention shows them transposed. */
  function result(
    stage: ChainStage,
    name: string,
    formula: string,
    values: readonly Vector[],
    cells: ExactCells,
  ): ReactNode {
    const turned = (row: number, column: number): { row: number; column: number } =>
      inColumns ? { row: column, column: row } : { row, column };
    return (
      <div className={styles.unlabelled}>
        <Result
          name={name}
          formula={<Route>{formula}</Route>}
          values={rewrite(values, 'row', scene.conv)}
          exact={(row, column) => (inColumns ? cells(column, row) : cells(row, column))}
          fractions={fractions}
          rowTone="muted"
          selected={chosen?.stage === stage ? turned(chosen.row, chosen.column) : undefined}
          onSelect={({ row, column }) => setChosen({ ...turned(row, column), stage })}
        />
      </div>
    );
  }

  function step(index: number): ReactNode {
    const { letter } = scene.chain[index];
    const stop = results?.stops[index];
    const route = routeName(scene, index + 1);
    const label = route.includes('ReLU') ? `step ${index + 1}` : route.replaceAll(' ', '');
    const name = `After ${letter.toUpperCase()}`;
    return (
      <Station
        key={letter}
        head={
          <>
            <StepControls scene={scene} index={index} />
            {editor(letter)}
          </>
        }
        body={
          stop?.length === 2 && (
            <ChainPlane
              name={name}
              fit={fit}
              arrows={[{ to: stop, tone: 'x', label }]}
              scene={scene}
              steps={index + 1}
            />
          )
        }
        foot={stop && result(index, name, route, [stop], exact.stops[index])}
      />
    );
  }

  function whole({ product, stops, direct }: ChainResults): ReactNode {
    const [name, last] = [productName(scene), stops[stops.length - 1]];
    const apart: ArrowSpec[] = verdict?.agrees
      ? []
      : [{ to: last, tone: 'x', look: 'ghost', label: 'steps' }];
    return (
      <Station
        head={result('product', 'The single product', `the product ${name}`, product, exact.product)}
        body={
          direct.length === 2 && (
            <ChainPlane
              name="After the single product"
              fit={fit}
              arrows={[{ to: direct, tone: 'accent', label: 'product' }, ...apart]}
              scene={scene}
              steps="product"
            />
          )
        }
        foot={result(
          'direct',
          'After the single product',
          inColumns ? `(${name}) x` : `x (${name})`,
          [direct],
          exact.direct,
        )}
      />
    );
  }

  const handle = {
    name: 'Tip of x',
    onMove: (point: Vector) => edit((old) => withPoint(old, 'start', 0, point), 'drag start'),
  };
  const widths = scene.chain.flatMap(({ letter }) => [
    inByOut(scene, letter).length,
    outputsOf(scene, letter),
  ]);
  return (
    <Plate
      title="One map after another"
      controls={
        <>
          <ConventionToggle value={scene.conv} />
          <AddMap scene={scene} />
        </>
      }
    >
      <Messages />
      <Misfits scene={scene} misfitsOf={chainMisfits} fit={fittedChain} />
      <Stations widest={Math.max(start.length, ...widths)}>
        <Station
          head={editor('start')}
          body={
            isFlat && (
              <ChainPlane
                name="Input space"
                fit={fit}
                arrows={[{ to: start, tone: 'x', label: 'x', handle }]}
                scene={scene}
                steps={0}
              />
            )
          }
          foot={
            <p className={styles.legend}>
              {isFlat
                ? 'Drag x. The flag shows what each step does to the whole plane.'
                : 'The vector that goes in.'}
            </p>
          }
        />
        {scene.chain.map((_, index) => step(index))}
        {results && whole(results)}
      </Stations>
      {verdict && (
        <Output name="The steps against the product" className={styles.verdict}>
          {verdict.text}
        </Output>
      )}

      <Arithmetic
        onClose={() => setChosen(undefined)}
        name="Arithmetic of the chosen entry"
        working={results && chosen && chainWorking(scene, results, chosen)}
        hint="Choose any result to see its arithmetic."
      />
    </Plate>
  );
}
