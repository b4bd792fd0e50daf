import { type ReactNode, useLayoutEffect } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import { useMeasurement } from '@/components/model/insights/useMeasurement';
import { drawable } from '@/components/model/useModel';
import type { Measured, Measurement, Subject } from '@/lib/model/insights/data';
import { type Precision, isRecorded } from '@/lib/model/types';
import styles from './figures.module.css';

export interface LiveResult {
  data: Measured[Measurement];
  isCurrent: boolean;
  /** Set where it only stands in for what was asked: a recording, or layer 0 alone. */
  standIn?: 'recording' | 'first layer';
}

interface Props {
  what: Measurement;
  subject: Subject;
  /** The figure's own recording is of other sentences, or of another word. */
  isEdited: boolean;
  onPrecision: (precision: Precision) => void;
  onResult: (result: LiveResult | undefined) => void;
}

export default function LiveRun({ what, subject, isEdited, onPrecision, onResult }: Props): ReactNode {
  const task = useMeasurement(what, subject, { takesStandIn: isEdited });
  const [result, { isCurrent }] = [drawable(task), task];
  const standIn = task.awaited && (isRecorded(result) ? 'recording' : 'first layer');
  useLayoutEffect(() => {
    onResult(result && { data: result.data, isCurrent, standIn });
    return () => onResult(undefined);
  }, [onResult, result, isCurrent, standIn]);

  return (
    <div className={styles.live}>
      <ModelStatus task={{ ...task, result }} onPrecision={onPrecision} />
    </div>
  );
}
