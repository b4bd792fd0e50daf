import { type ReactNode, useLayoutEffect } from 'react';
import { Gpt2Status } from '@/components/gpt2/Gpt2Status';
import { useMeasurement } from '@/components/gpt2/insights/useMeasurement';
import type { Measured, Measurement, Subject } from '@/lib/gpt2/insights/data';
import styles from './figures.module.css';

export interface LiveResult {
  data: Measured[Measurement];
  isCurrent: boolean;
}

interface Props {
  what: Measurement;
  subject: Subject;
  onEdit?: (index: number, text: string) => void;
  onResult: (result: LiveResult | undefined) => void;
}

export default function LiveRun({ what, subject, onEdit, onResult }: Props): ReactNode {
  const task = useMeasurement(what, subject);
  const { result, isCurrent } = task;
  useLayoutEffect(() => {
    onResult(result && { data: result.data, isCurrent });
    return () => onResult(undefined);
  }, [onResult, result, isCurrent]);

  return (
    <div className={styles.live}>
      {onEdit &&
        subject.texts.map((text, index) => (
          <input
            key={index}
            className="field"
            aria-label={`Sentence ${index + 1}`}
            spellCheck={false}
            autoCapitalize="off"
            value={text}
            onChange={(event) => onEdit(index, event.target.value)}
          />
        ))}
      <Gpt2Status task={{ ...task, result: task.problem ? undefined : result }} />
    </div>
  );
}
