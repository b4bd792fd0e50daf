import { type ReactNode, use, useMemo, useState } from 'react';
import { DeckStep } from '@/components/frame/deckStep';
import { useFigure } from '@/components/frame/useFigure';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Sentences } from '@/components/model/Sentences';
import { MapPicture } from '@/components/model/projection/MapPicture';
import { Projection, RecordedNote } from '@/components/model/projection/Projection';
import { useProjection } from '@/components/model/projection/useProjection';
import { useAnswer } from '@/components/model/useAnswer';
import { useConfig } from '@/components/model/useConfig';
import { Maths } from '@/components/ui/Text';
import { type Vector, withItem } from '@/lib/linalg/matrix';
import { pairPlane } from '@/lib/linalg/pairPlane';
import type { Precision } from '@/lib/model/provenance';
import type { Batch } from '@/lib/model/readouts/batch';
import { pairRows, pairWithin } from '@/lib/model/readouts/pair';
import { SAMPLED_MATRICES } from '@/lib/model/recorded/subjects';
import { formatFixed } from '@/lib/numbers/format';
import { BatchAttention } from './BatchAttention';
import { PairPlanes } from './PairPlanes';
import { threeMaps } from './definitions';
import styles from './opening.module.css';

/** x as a sum of the two tokens, each of which can be chosen. */
function Recipe({ batch, rows }: { batch: Batch; rows: Vector }): ReactNode {
  const [{ amounts }, update] = useFigure(threeMaps);
  const options = useMemo(
    () =>
      batch.rows.map(({ token }, row) => (
        <option key={row} value={row}>
          {token.label}
        </option>
      )),
    [batch],
  );
  return (
    <div className={styles.recipe}>
      {['First token', 'Second token'].map((name, index) => (
        <label key={name}>
          <span>
            {index === 0 ? <Maths>x =</Maths> : '+'} {formatFixed(amounts[index])} ×
          </span>
          <select
            translate="no"
            className="field"
            aria-label={name}
            value={rows[index]}
            onChange={(event) => update({ pair: withItem(rows, index, Number(event.target.value)) })}
          >
            {options}
          </select>
        </label>
      ))}
    </div>
  );
}

/** The opening figure with its switch on. The sentences are the figure's own inputs, so they outlast the switch. */
export function Gpt2Projection(): ReactNode {
  const [{ texts, role, row, column, pair: chosen }, update] = useFigure(threeMaps);
  const config = useConfig();
  const [precision, setPrecision] = useState<Precision>();
  const sample = useAnswer('matrices', SAMPLED_MATRICES, { source: 'recording' }).result;
  const view = useProjection(useAnswer('run', { texts, layer: 0, head: 0, precision }));
  const { batch, weights, isStale } = view;
  const biases = view.run.result?.biases;
  const rows = useMemo(() => pairWithin(batch?.rows.length ?? 0, chosen), [batch, chosen]);
  const pair = useMemo(
    () =>
      batch?.rows.length && biases && !isStale
        ? { labels: rows.map((at) => batch.rows[at].token.label), rows: pairRows(batch, biases, rows) }
        : undefined,
    [batch, biases, rows, isStale],
  );
  // A slide has room for one of the two pictures, and its question is about the batch.
  const hasPlanes = !use(DeckStep);

  /** A press takes the place of the earlier choice. A drag or a key moves the later one. */
  function chooseRow(next: number, isMove: boolean): void {
    if (!rows.includes(next)) update({ pair: [rows[isMove ? 0 : 1], next] });
  }

  return (
    <>
      <Sentences texts={texts} onChange={(next) => update({ texts: next })} />
      <div className={styles.status}>
        {sample && <RecordedNote view={view} />}
        <ModelStatus task={view.status} onPrecision={setPrecision} />
      </div>
      {hasPlanes && (
        <div className={styles.planes}>
          <PairPlanes
            pair={pair}
            head={(space) =>
              space === 'x' ? (
                pair && batch && <Recipe {...{ batch, rows }} />
              ) : (
                <MapPicture role={space} config={config} matrices={weights ?? sample} />
              )
            }
          />
          {pair && pairPlane(pair.rows.x[0], pair.rows.x[1]).isLine && (
            <p className={styles.angle}>
              These two rows are the same vector, so they span only a line. Choose two different tokens to see
              a plane.
            </p>
          )}
        </div>
      )}
      <Projection
        view={{ ...view, entry: { role, row, column }, chooseEntry: update }}
        sample={sample}
        pair={hasPlanes ? { rows, onChoose: chooseRow } : undefined}
      />
      {hasPlanes && <BatchAttention batch={isStale ? undefined : batch} config={config} />}
    </>
  );
}
