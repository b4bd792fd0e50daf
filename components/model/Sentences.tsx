import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import isEqual from 'react-fast-compare';
import { ActionSelect } from '@/components/ui/ActionSelect';
import { ignoreSecondTap } from '@/components/ui/ignoreSecondTap';
import { Button } from '@/components/ui/Button';
import { GrowingTextArea } from '@/components/ui/GrowingTextArea';
import { Icon } from '@/components/ui/Icon';
import { MAX_SENTENCES } from '@/lib/model/limits';
import { EXAMPLES, type Example } from '@/lib/model/recorded/examples';
import { InlineAction } from './InlineAction';
import styles from './model.module.css';
import { useLengthLimit } from './useLengthLimit';

interface Props {
  texts: readonly string[];
  onChange: (texts: readonly string[]) => void;
  examples?: readonly Example[];
  /** For an example that brings more than its sentences. */
  onExample?: (index: number) => void;
  /** Given while the caller of `onExample` holds work that an example replaced: sentences, or else only edits. */
  replaced?: { isWritten: boolean; bringBack: () => void };
}

export function Sentences({ texts, onChange, examples = EXAMPLES, onExample, replaced }: Props): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const shown = examples.findIndex((example) => isEqual(example.texts, texts));
  const [own, setOwn] = useState<readonly string[]>();
  const { admits, refuseHugePaste, refusal } = useLengthLimit();

  function change(next: readonly string[]): void {
    if (admits(next)) onChange(next);
  }

  function takeExample(index: number): void {
    if (onExample) return onExample(index);
    if (shown < 0 && texts.some(Boolean)) setOwn(texts);
    change(examples[index].texts);
  }
  const work = own && shown >= 0 ? { isWritten: true, bringBack: () => change(own) } : replaced;

  /** Adding or removing may take away the button that was pressed, so the focus moves to a sentence. */
  function rearrange(act: () => void, focus: number): void {
    flushSync(act);
    const fields = group.current?.querySelectorAll('textarea') ?? [];
    fields[Math.min(focus, fields.length - 1)]?.focus();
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
                  rearrange(() => change(texts.toSpliced(index, 1)), index);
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
          onClick={() => rearrange(() => change([...texts, '']), texts.length)}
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
      {work && (
        <p className={`screen-only ${styles.source} ${styles.refusal}`}>
          This is an example.{' '}
          <InlineAction onClick={() => rearrange(work.bringBack, 0)}>
            {work.isWritten ? 'Bring back what you wrote' : 'Bring back your edits'}
          </InlineAction>
        </p>
      )}
      {refusal && <div className={styles.refusal}>{refusal}</div>}
    </div>
  );
}
