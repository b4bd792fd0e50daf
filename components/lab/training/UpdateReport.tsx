import type { ReactNode } from 'react';
import { DataTable } from '@/components/matrix/DataTable';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Answer } from '@/components/model/heads/Answer';
import { Change } from '@/components/model/training/Change';
import { drawable, useAnswer } from '@/components/model/useAnswer';
import { useLengthLimit } from '@/components/model/useLengthLimit';
import { GrowingTextArea } from '@/components/ui/GrowingTextArea';
import { WeightLetter } from '@/components/ui/Letter';
import { useStore } from '@/components/ui/useStore';
import { norm } from '@/lib/linalg/matrix';
import type { Update } from '@/lib/model/edits';
import { vectorsOf } from '@/lib/model/updates';
import { formatCount, formatFixed } from '@/lib/numbers/format';
import { choosePrecision } from '../state';
import type { Lab } from '../useLab';
import { enter, form } from './form';
import styles from './training.module.css';

const NORM = <span title="The square root of the sum of the squares of all entries">Frobenius norm</span>;

function Sizes({ update, mapNorm }: { update: Update; mapNorm?: number }): ReactNode {
  const { a, b } = vectorsOf(update);
  return (
    <DataTable
      name="The size of the update"
      headings={['', 'Update', <WeightLetter key="map" of={update.role} />]}
      rows={[
        ['Parameters', formatCount(a.length + b.length), formatCount(a.length * b.length)],
        [NORM, formatFixed(norm(a) * norm(b), 1), mapNorm === undefined ? '…' : formatFixed(mapNorm, 1)],
      ]}
    />
  );
}

/** The last update among the edits: how large it is, and what it does to sentences that it was not trained on. */
export function UpdateReport({ lab: { inputs, study } }: { lab: Lab }): ReactNode {
  const { others } = useStore(form);
  const { admits, refuseHugePaste, refusal } = useLengthLimit();
  const index = inputs.edits.findLastIndex(({ kind }) => kind === 'update');
  const update = inputs.edits[index];
  const task = useAnswer('sideEffects', update && study && { ...study, index, others }, { source: 'model' });
  if (update?.kind !== 'update' || !study) return null;

  function type(texts: readonly string[]): void {
    if (admits(texts)) enter({ others: texts });
  }
  const isOneOfSeveral = inputs.edits.findIndex(({ kind }) => kind === 'update') < index;
  return (
    <>
      <Sizes update={update} mapNorm={drawable(task)?.mapNorm} />
      <div role="group" aria-label="What else changed" className={styles.others}>
        <h3>{isOneOfSeveral ? 'What else the last update changed' : 'What else changed'}</h3>
        {others.map((text, at) => (
          <div key={at}>
            <GrowingTextArea
              className={styles.other}
              aria-label={`Other text ${at + 1}`}
              placeholder="Type the start of a sentence"
              translate="no"
              rows={1}
              value={text}
              onBeforeInput={refuseHugePaste}
              onChange={(event) => type(others.with(at, event.target.value))}
            />
            <Answer task={task} className={styles.effect}>
              {({ effects }) => {
                const effect = effects.find((each) => each.text === text);
                return effect && <Change effect={effect} />;
              }}
            </Answer>
          </div>
        ))}
        {refusal}
        {/* The offer of the model stands beside the next word already. */}
        {task.problem?.offers ? (
          <p className={styles.note}>Their next words appear once the model is loaded.</p>
        ) : (
          task.problem && <ModelStatus task={task} quiet onPrecision={choosePrecision} />
        )}
      </div>
    </>
  );
}
