import { type ReactNode, useLayoutEffect } from 'react';
import { ModelStatus } from '@/components/model/ModelStatus';
import styles from './figures.module.css';
import { drawable, useAnswer } from '@/components/model/useAnswer';
import { type Precision, type Provenance, isRecorded } from '@/lib/model/provenance';
import type { ModelQuestion } from '@/lib/model/questions/ask';
import type { Subject } from '@/lib/model/questions/subject';

export interface LiveResult {
  data: Provenance;
  isCurrent: boolean;
  /** Set where it only stands in for what was asked: a recording, or layer 0 alone. */
  standIn?: 'recording' | 'first layer';
}

interface Props {
  question: ModelQuestion;
  subject: Subject;
  /** The figure's own recording is of other sentences, or of another word. */
  isEdited: boolean;
  onPrecision: (precision: Precision) => void;
  onResult: (result: LiveResult | undefined) => void;
}

export default function LiveRun({ question, subject, isEdited, onPrecision, onResult }: Props): ReactNode {
  const takesStandIn = isEdited && question === 'comparison';
  const task = useAnswer(
    question,
    subject,
    takesStandIn ? { lesser: { ...subject, layer: 0 } } : { source: 'model' },
  );
  const [result, { isCurrent }] = [drawable(task), task];
  const standIn = task.awaited && (isRecorded(result) ? 'recording' : 'first layer');
  useLayoutEffect(() => {
    onResult(result && { data: result, isCurrent, standIn });
    return () => onResult(undefined);
  }, [onResult, result, isCurrent, standIn]);

  return (
    <div className={styles.live}>
      <ModelStatus task={{ ...task, result }} onPrecision={onPrecision} />
    </div>
  );
}
