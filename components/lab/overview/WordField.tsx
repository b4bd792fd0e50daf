import { type ReactNode, useId, useRef, useState } from 'react';
import { wordOf } from '@/components/model/heads/NextWords';
import type { Study } from '@/lib/model/engine';
import { problemOf } from '@/lib/model/problem';
import type { Token } from '@/lib/model/provenance';
import { askModel } from '@/lib/model/worker/client';
import styles from './overview.module.css';

interface Props {
  name: string;
  /** What stands before the field. */
  lead: string;
  /** The chosen token's id. Without one, `fallback` says what is used. */
  id?: number;
  fallback: string;
  /** Tokens whose names are known. They are offered as the reader types. */
  known: readonly Token[];
  study?: Study;
  onChange: (id: number | undefined) => void;
}

/** One token, typed as a word. */
export function WordField({ name, lead, id, fallback, known, study, onChange }: Props): ReactNode {
  const list = useId();
  const [draft, setDraft] = useState<string>();
  const [typed, setTyped] = useState<Token[]>([]);
  const [fault, setFault] = useState<string>();
  const latest = useRef<string>(undefined);
  const token = [...known, ...typed].find((each) => each.id === id);

  async function take(text: string): Promise<void> {
    latest.current = text;
    const word = text.trim();
    try {
      const found = known.filter((each) => wordOf(each) === word).slice(0, 1);
      const tokens =
        found.length > 0 || !word || !study ? found : (await askModel('tokens', { ...study, word })).tokens;
      if (latest.current !== text) return;
      setTyped(tokens);
      setDraft(undefined);
      setFault(undefined);
      onChange(tokens[0]?.id);
    } catch (error) {
      setFault(problemOf(error).message);
    }
  }

  const isSplit = typed.length > 1 && typed[0].id === id;
  return (
    <>
      <label className={styles.word}>
        {lead}
        <input
          className="field"
          translate="no"
          aria-label={name}
          list={list}
          autoCapitalize="none"
          autoComplete="off"
          enterKeyHint="done"
          placeholder={id === undefined ? fallback : `token ${id}`}
          value={draft ?? (token ? wordOf(token) : '')}
          onFocus={({ target }) => target.select()}
          onChange={({ target: { value }, nativeEvent }) => {
            latest.current = undefined;
            setDraft(value);
            // A press on one of the offers is the only input that no key made.
            const { inputType = 'insertReplacementText' } = nativeEvent as Partial<InputEvent>;
            if (inputType === 'insertReplacementText') void take(value);
          }}
          onKeyDown={({ key, nativeEvent }) => {
            if (key === 'Enter' && !nativeEvent.isComposing && draft !== undefined) void take(draft);
          }}
          onBlur={() => draft !== undefined && void take(draft)}
        />
        <datalist id={list}>
          {[...new Set(known.map(wordOf))].map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      </label>
      {(fault ?? isSplit) && (
        <p role={fault ? 'alert' : 'status'} className={styles.remark}>
          {fault ??
            `That is ${typed.length} tokens: ${typed.map(({ label }) => `“${label}”`).join(', ')}. The model predicts one token at a time, so the first is used.`}
        </p>
      )}
    </>
  );
}
