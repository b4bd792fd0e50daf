import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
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

/** A word is taken without Enter once the reader has stopped for this long. */
const TYPING_PAUSE_MS = 500;

/** One token, typed as a word. */
export function WordField({ name, lead, id, fallback, known, study, onChange }: Props): ReactNode {
  const list = useId();
  const [draft, setDraft] = useState<string>();
  const [taken, setTaken] = useState<{ text: string; tokens: Token[] }>();
  const [fault, setFault] = useState<string>();
  const latest = useRef<string>(undefined);

  async function take(): Promise<void> {
    if (draft === undefined) return;
    const word = draft.trim();
    try {
      const found = known.filter((each) => wordOf(each) === word).slice(0, 1);
      const tokens =
        found.length > 0 || !word || !study ? found : (await askModel('tokens', { ...study, word })).tokens;
      if (latest.current !== draft) return;
      setTaken({ text: draft, tokens });
      setDraft(undefined);
      setFault(undefined);
      onChange(tokens[0]?.id);
    } catch (error) {
      setFault(problemOf(error).message);
    }
  }
  const takeAfterPause = useEffectEvent(take);
  useEffect(() => {
    const timer = setTimeout(takeAfterPause, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  // What the reader typed stays, until something else chooses another token.
  const typed = taken?.tokens[0]?.id === id ? taken : undefined;
  const token = known.find((each) => each.id === id);
  const pieces = typed?.tokens.map(({ label }) => `“${label}”`) ?? [];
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
          value={draft ?? typed?.text ?? (token ? wordOf(token) : '')}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setDraft((latest.current = target.value))}
          onKeyDown={({ key }) => key === 'Enter' && void take()}
        />
        <datalist id={list}>
          {[...new Set(known.map(wordOf))].map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
      </label>
      {(fault ?? pieces.length > 1) && (
        <p role={fault ? 'alert' : 'status'} className={styles.remark}>
          {fault ??
            `That is ${pieces.length} tokens: ${pieces.join(', ')}. The model predicts one token at a time, so the first is used.`}
        </p>
      )}
    </>
  );
}
