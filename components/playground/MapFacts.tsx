import { Fragment, type ReactNode } from 'react';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Line, Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { Letter } from '@/components/ui/Letter';
import { memoByValue } from '@/components/ui/memoByValue';
import type { Tone } from '@/components/ui/tone';
import { rewrite } from '@/lib/attention/convention';
import { mapFacts } from '@/lib/linalg/mapFacts';
import { scale, shapeOf } from '@/lib/linalg/matrix';
import { stretches } from '@/lib/linalg/twoByTwo';
import { type EntryMatrix, isFormula } from '@/lib/numbers/entry';
import { shifted } from '@/lib/numbers/scaled';
import { centredView } from '@/lib/plane/view';
import { productName } from '@/lib/scene/chain';
import { factsInWords } from '@/lib/scene/factsInWords';
import { chainMisfits } from '@/lib/scene/misfits';
import { type MatrixKey, matrixAt, titleOf, usedKeys } from '@/lib/scene/scene';
import styles from './extras.module.css';
import { GridLetter, toneOf } from './letters';
import { useScene } from './session';

const HOME = centredView(2.6);

interface Props {
  name: string;
  symbol: ReactNode;
  tone: Tone;
  /** Out×in, in the order in which they act. */
  maps: readonly EntryMatrix[];
}

const Facts = memoByValue(function Facts({ name, symbol, tone, maps }: Props): ReactNode {
  const facts = mapFacts(maps);
  const words = factsInWords(facts, maps.flat(2).some(isFormula));
  const matrix = facts.unit.map((row) => row.map((entry) => shifted(entry, facts.power)));
  const [outputs, inputs] = shapeOf(matrix);
  const axes = (outputs === 2 && inputs === 2 ? stretches(matrix) : []).map(
    ({ factor, to }, index): ArrowSpec => ({
      to: scale(to, factor),
      tone,
      look: 'thin',
      label: 'σ',
      subscript: String(index + 1),
    }),
  );
  const lines = facts.fixed?.filter(({ directions }) => directions.length === 1) ?? [];
  return (
    <section aria-label={`Facts of ${name}`} className={styles.facts}>
      <h3>
        {symbol}{' '}
        <span>
          takes {inputs}, gives {outputs}
        </span>
      </h3>
      {axes.length > 0 && (
        <Plane
          name={`The unit circle under ${name}`}
          home={HOME}
          arrows={axes}
          fit={axes.map(({ to }) => scale(to, -1))}
        >
          <Shape points={UNIT_CIRCLE} tone="muted" look="outline" dashed />
          <Shape points={UNIT_CIRCLE} matrix={matrix} tone={tone} look="both" />
          {lines.map(({ directions }, index) => (
            <Line key={index} direction={directions[0]} tone="accent" dashed />
          ))}
        </Plane>
      )}
      <dl>
        {Object.entries(words).map(([heading, lines]) => (
          <Fragment key={heading}>
            <dt>{heading}</dt>
            {lines.map((line, index) => (
              <dd key={index}>{line}</dd>
            ))}
          </Fragment>
        ))}
      </dl>
    </section>
  );
});

/** Determinant, rank, singular values and fixed directions of each map on view. */
export default function MapFacts(): ReactNode {
  const scene = useScene((whole) => whole);
  const keys: MatrixKey[] =
    scene.view === 'head'
      ? usedKeys(scene).filter((key) => key.startsWith('w'))
      : scene.chain.map(({ letter }) => letter);
  const maps = keys.map((key) => rewrite(matrixAt(scene, key), scene.conv, 'col'));
  const hasProduct = scene.view === 'bench' && keys.length > 1 && chainMisfits(scene).length === 0;
  return (
    <div className={`ui ${styles.allFacts}`}>
      {keys.length === 0 && <p>This example starts from Q, K and V, so it has no maps.</p>}
      {keys.map((key, index) => (
        <Facts
          key={key}
          name={titleOf(key)}
          symbol={<GridLetter of={key} />}
          tone={toneOf(key)}
          maps={[maps[index]]}
        />
      ))}
      {hasProduct && (
        <Facts
          name="the product"
          symbol={<Letter tone="accent">{productName(scene)}</Letter>}
          tone="accent"
          maps={maps}
        />
      )}
    </div>
  );
}
