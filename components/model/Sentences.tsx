import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import isEqual from 'react-fast-compare';
import { ActionSelect } from '@/components/ui/ActionSelect';
import { ignoreSecondTap } from '@/components/ui/ignoreSecondTap';
import { Button } from '@/components/ui/Button';
import { GrowingTextArea } from '@/components/ui/GrowingTextArea';
import { Icon } from '@/components/ui/Icon';
import { MAX_SENTENCES } from '@/lib/model/limits';
import { EXAMPLES, type Example } from '@/lib/model/examples';
import styles from './model.module.css';
import { useLengthLimit } from './useLengthLimit';

interface Props {
  texts: readonly string[];
  onChange: (texts: readonly string[]) => void;
  examples?: readonly Example[];
  /** For an example that brings more than its sentences. */
  onExample?: (index: number) => void;
}

export function Sentences({ texts, onChange, examples = EXAMPLES, onExample }: Props): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const shown = examples.findIndex((example) => isEqual(example.texts, texts));
  const [own, setOwn] = useState<readonly string[]>();
  const { admits, refuseHugePaste, refusal } = useLengthLimit();

  function change(next: readonly string[]): void {
    if (admits(next)) onChange(next);
  }

  function takeExample(index: number): void {
    if (shown < 0 && texts.some(Boolean)) setOwn(texts);
    if (onExample) onExample(index);
    else change(examples[index].texts);
  }

  /** Adding or removing may take away the button that was pressed, so the focus moves to a sentence. */
  function rearrange(next: readonly string[], focus: number): void {
    flushSync(() => change(next));
    group.current?.querySelectorAll('textarea')[Math.min(focus, next.length - 1)]?.focus();
  }

  return (
    <div ref={group} className={styles.batch}>
      <div role="group" aria-label="Batch" className={styles.sentences}>
        {texts.map((text, index) => (
          <div key={index} className={styles.sentence}>
            <GrowingTextArea
              aria-label={`Sentence ${index + 1}`}
              placeholder="Type a sentence"
              rows={1}
              spellCheck={false}
              autoCapitalize="off"
              value={text}
              onBeforeInput={refuseHugePaste}
              onChange={(event) => change(texts.with(index, event.target.value))}
            />
            {texts.length > 1 && (
              <Button
                look="quiet"
                aria-label={`Remove sentence ${index + 1}`}
                onClick={() => {
                  ignoreSecondTap();
                  rearrange(texts.toSpliced(index, 1), index);
                }}
              >
                <Icon name="close" />
              </Button>
            )}
          </div>
        ))}
      </div>
      <div className={`screen-only ${styles.batchTools}`}>
        <Button
          disabled={texts.length >= MAX_SENTENCES}
          onClick={() => rearrange([...texts, ''], texts.length)}
        >
          {texts.length >= MAX_SENTENCES ? `At most ${MAX_SENTENCES} sentences` : 'Add a sentence'}
        </Button>
        <ActionSelect
          className="field"
          aria-label="Examples"
          value={shown}
          onChange={(event) => takeExample(Number(event.target.value))}
        >
          <option value={-1} disabled>
            Examples
          </option>
          {examples.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </ActionSelect>
      </div>
      {own && shown >= 0 && (
        <p className={`screen-only ${styles.source} ${styles.refusal}`}>
          This is an example.{' '}
          <button type="button" className={styles.inlineAction} onClick={() => rearrange(own, 0)}>
            Bring back what you wrote
          </button>
        </p>
      )}
      {refusal && <div className={styles.refusal}>{refusal}</div>}
    </div>
  );
}
