import type { ReactNode } from 'react';
import { SentenceLine } from '@/components/model/plane-model/SentenceLine';
import { EndingPlane, KeysPlane, ValuesPlane } from '@/components/model/plane-model/planes';
import { MAPS, runModel } from '@/lib/attention/planeModel';
import styles from './figures.module.css';
import { type FigureProps, SNAP } from './props';

export function ModelPlanes({
  figure: { role, sentences },
  values,
  onChange,
}: FigureProps<'model'>): ReactNode {
  const runs = sentences.map((sentence) => runModel(sentence, { ...MAPS, [`w${role}`]: values }));
  const Dragged = role === 'v' ? ValuesPlane : KeysPlane;
  return (
    <>
      <div aria-live="polite" className={styles.sentences}>
        {runs.map((run, at) => (
          <SentenceLine key={at} run={run} small />
        ))}
      </div>
      <div className={styles.pairs}>
        <Dragged
          run={runs[0]}
          drag={{ roles: [role], snap: SNAP, onChange: (_, matrix) => onChange(matrix) }}
        />
        <EndingPlane run={runs[0]} />
      </div>
    </>
  );
}
