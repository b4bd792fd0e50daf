import type { ReactNode } from 'react';
import { useLengthLimit } from '@/components/model/useLengthLimit';
import styles from './figures.module.css';

interface Props {
  texts: readonly string[];
  onEdit: (index: number, text: string) => void;
}

export default function TypedSentences({ texts, onEdit }: Props): ReactNode {
  const { admits, refuseHugePaste, refusal } = useLengthLimit();
  return (
    <div className={styles.live}>
      {texts.map((text, index) => (
        <input
          key={index}
          className="field"
          aria-label={`Sentence ${index + 1}`}
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onBeforeInput={refuseHugePaste}
          onChange={({ target }) => admits(texts.with(index, target.value)) && onEdit(index, target.value)}
        />
      ))}
      {refusal}
    </div>
  );
}
