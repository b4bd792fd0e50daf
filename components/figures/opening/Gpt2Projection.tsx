import { type ReactNode, useState } from 'react';
import { useFigure } from '@/components/frame/useFigure';
import { ModelStatus } from '@/components/model/ModelStatus';
import { Sentences } from '@/components/model/Sentences';
import { Projection } from '@/components/model/projection/Projection';
import { useProjection } from '@/components/model/projection/useProjection';
import { useAnswer } from '@/components/model/useAnswer';
import { useConfig } from '@/components/model/useConfig';
import type { Precision } from '@/lib/model/provenance';
import styles from './opening.module.css';
import { SAMPLED_MATRICES } from '@/lib/model/recorded/subjects';
import { WhoReadsWhom } from './WhoReadsWhom';
import { threeMaps } from './definitions';

/** The opening figure with its switch on. The sentences are the figure's own inputs, so they outlast the switch. */
export function Gpt2Projection(): ReactNode {
  const [{ texts, role, row, column }, update] = useFigure(threeMaps);
  const config = useConfig();
  const [precision, setPrecision] = useState<Precision>();
  const sample = useAnswer('matrices', SAMPLED_MATRICES, { source: 'recording' });
  const view = useProjection(useAnswer('run', { texts, layer: 0, head: 0, precision }));
  const { batch, isStale } = view;
  return (
    <>
      <Sentences texts={texts} onChange={(next) => update({ texts: next })} />
      <div className={styles.reading}>
        {batch && !isStale && <WhoReadsWhom batch={batch} config={config} />}
      </div>
      <ModelStatus task={view.status} onPrecision={setPrecision} />
      <Projection
        view={{ ...view, entry: { role, row, column }, chooseEntry: update }}
        sample={sample.result}
      />
    </>
  );
}
