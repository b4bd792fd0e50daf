import type { ReactNode } from 'react';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { MatrixView } from '@/components/matrix/editors';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Shape, UNIT_CIRCLE } from '@/components/plane/shapes';
import { WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { mapRow } from '@/lib/attention/rows';
import { scale, transpose } from '@/lib/linalg/matrix';
import { formatFixed, formatShare } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import {
  ANIMALS,
  ANIMAL_STATES,
  type QueryKeyMaps,
  SOUNDS,
  SOUND_STATES,
  lookUp,
} from '@/lib/training/lookupTask';
import type { Moment } from '@/lib/training/descent';
import styles from './figures.module.css';

const HOME = centredView(1.95);

/** One run as it stands at the end of `history`. */
export function Run({
  name,
  head,
  history,
}: {
  name: string;
  head: ReactNode;
  history: readonly Moment<QueryKeyMaps>[];
}): ReactNode {
  const { maps, loss } = history[history.length - 1];
  const { q, k, weights } = lookUp(maps);
  const sides = [
    { role: 'q', name: 'Query matrix', key: 'wq', words: ANIMALS, states: ANIMAL_STATES, vectors: q },
    { role: 'k', name: 'Key matrix', key: 'wk', words: SOUNDS, states: SOUND_STATES, vectors: k },
  ] as const;
  const arrows = sides.flatMap(({ role, words, vectors }) =>
    vectors.map((to, index): ArrowSpec => ({
      to,
      tone: role,
      look: role === 'q' ? 'bold' : 'dot',
      label: words[index],
      lights: `trained.${role}`,
    })),
  );
  // Fitting each point's opposite too keeps the origin in the middle as the view widens.
  const mirrored = arrows.map(({ to }) => scale(to, -1));
  return (
    <div role="group" aria-label={name} className={styles.run}>
      <div className={styles.runHead}>
        {head}
        <Readout name="Loss" label="loss">
          {formatFixed(loss, 3)}
        </Readout>
      </div>
      <Plane name="Queries and keys" home={HOME} fit={mirrored} arrows={arrows}>
        {sides.map(({ role, key, states }) => (
          <g key={role} opacity={0.55}>
            <Shape points={UNIT_CIRCLE} matrix={transpose(maps[key])} tone={role} look="outline" dashed />
            {states.map((state, index) => (
              <Shape key={index} points={history.map((past) => mapRow(state, past.maps[key]))} tone={role} />
            ))}
          </g>
        ))}
      </Plane>
      <div className={styles.numbers}>
        <div className={styles.maps}>
          {sides.map(({ role, name, key }) => (
            <MatrixView
              key={role}
              name={name}
              note={<WeightLetter of={role} />}
              tone={role}
              value={maps[key]}
              decimals={1}
              fixed
            />
          ))}
        </div>
        <ShadedTable
          name="Attention weights"
          values={weights}
          rowLabels={ANIMALS}
          columnLabels={SOUNDS}
          extent={1}
          format={formatShare}
        />
      </div>
    </div>
  );
}
