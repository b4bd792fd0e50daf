import { type ReactNode, useState } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Letter } from '@/components/ui/Letter';
import { Output } from '@/components/ui/Output';
import type { Vector } from '@/lib/linalg/matrix';
import { rowValues } from '@/lib/numbers/entry';
import { type ChainStage, type ResultCell, chainWorking } from '@/lib/scene/arithmetic';
import { type WorkedChain, productName, routeName, workOutChain } from '@/lib/scene/chain';
import { outputsOf, withPoint } from '@/lib/scene/edits';
import { type Scene, inByOut } from '@/lib/scene/scene';
import { chainVerdict } from '@/lib/scene/verdict';
import { type WorkedMatrix, transposed } from '@/lib/scene/worked';
import { ConventionToggle } from '../ConventionToggle';
import { GridEditor } from '../GridEditor';
import { Messages, Misfits } from '../Messages';
import { Arithmetic, Plate } from '../Plate';
import { Result } from '../Result';
import { Station, Stations } from '../Stations';
import styles from '../playground.module.css';
import { edit } from '../session';
import { Warp } from './Warp';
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
  const [chosen, setChosen] = useState<ResultCell<ChainStage>>();
  const chain = workOutChain(scene);
  const verdict = chain && chainVerdict(scene, chain);
  const start = rowValues(scene.start[0]);
  const [inColumns, isFlat] = [scene.conv === 'col', start.length === 2];
  const reached = chain ? [...chain.stops, chain.direct].map(({ values }) => values[0]) : [];
  // Every plane keeps the same points in view, and so has the same scale.
  const fit = [start, ...reached].filter(({ length }) => length === 2);

  /** Drawn where its first arrow has two entries. */
  function plane(name: string, steps: number | 'product', arrows: ArrowSpec[]): ReactNode {
    if (arrows[0].to.length !== 2) return null;
    return (
      <Plane name={name} arrows={arrows} fit={fit}>
        {isFlat && <Warp scene={scene} steps={steps} />}
      </Plane>
    );
  }

  /** Results are worked out in rows. The column convention shows them transposed. */
  function result(stage: ChainStage, name: string, formula: string, worked: WorkedMatrix): ReactNode {
    const turned = (cell: ResultCell<ChainStage>): ResultCell<ChainStage> =>
      inColumns ? { ...cell, row: cell.column, column: cell.row } : cell;
    return (
      <div className={styles.unlabelled}>
        <Result
          stage={stage}
          name={name}
          formula={<Route>{formula}</Route>}
          worked={inColumns ? transposed(worked) : worked}
          rowTone="muted"
          chosen={chosen && turned(chosen)}
          onChoose={(cell) => setChosen(turned(cell))}
        />
      </div>
    );
  }

  function step(index: number): ReactNode {
    const { letter } = scene.chain[index];
    const stop = chain?.stops[index];
    const route = routeName(scene, index + 1);
    const label = route.includes('ReLU') ? `step ${index + 1}` : route.replaceAll(' ', '');
    const name = `After ${letter.toUpperCase()}`;
    return (
      <Station
        key={letter}
        head={
          <>
            <StepControls scene={scene} index={index} />
            <GridEditor of={letter} />
          </>
        }
        body={stop && plane(name, index + 1, [{ to: stop.values[0], tone: 'x', label }])}
        foot={stop && result(index, name, route, stop)}
      />
    );
  }

  function whole({ product, stops, direct }: WorkedChain): ReactNode {
    const [name, title] = [productName(scene), 'After the single product'];
    const end: ArrowSpec = { to: direct.values[0], tone: 'accent', label: 'product' };
    const apart: ArrowSpec = {
      to: stops[stops.length - 1].values[0],
      tone: 'x',
      look: 'ghost',
      label: 'steps',
    };
    return (
      <Station
        head={result('product', 'The single product', `the product ${name}`, product)}
        body={plane(title, 'product', verdict?.agrees ? [end] : [end, apart])}
        foot={result('direct', title, inColumns ? `(${name}) x` : `x (${name})`, direct)}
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
      <Misfits scene={scene} />
      <Stations widest={Math.max(start.length, ...widths)}>
        <Station
          head={<GridEditor of="start" />}
          body={plane('Input space', 0, [{ to: start, tone: 'x', label: 'x', handle }])}
          foot={
            <p className={styles.legend}>
              {isFlat
                ? 'Drag x. The flag shows what each step does to the whole plane.'
                : 'The vector that goes in.'}
            </p>
          }
        />
        {scene.chain.map((_, index) => step(index))}
        {chain && whole(chain)}
      </Stations>
      {verdict && (
        <Output name="The steps against the product" className={styles.verdict}>
          {verdict.text}
        </Output>
      )}

      <Arithmetic
        onClose={() => setChosen(undefined)}
        name="Arithmetic of the chosen entry"
        working={chain && chosen && chainWorking(scene, chain, chosen)}
      />
    </Plate>
  );
}
