import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { InlineAction } from '@/components/model/InlineAction';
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
  const [taken, setTaken] = useState<{ text: string; tokens: Token[]; suggestion?: string }>();
  const [fault, setFault] = useState<string>();
  const latest = useRef<string>(undefined);
  const field = useRef<HTMLInputElement>(null);

  const knownAs = (word: string): Token | undefined => known.find((each) => wordOf(each) === word);

  async function tokensOf(word: string): Promise<Token[]> {
    const found = knownAs(word);
    if (found) return [found];
    return word && study ? (await askModel('tokens', { ...study, word })).tokens : [];
  }

  /** The word with a capital letter, if only then it is one token, or only then a known one. */
  async function suggestionFor(word: string, tokens: readonly Token[]): Promise<string | undefined> {
    const capitalised = word.replace(/^./u, (first) => first.toUpperCase());
    const isBetter =
      tokens.length > 1 ? (await tokensOf(capitalised)).length === 1 : knownAs(capitalised) && !knownAs(word);
    return isBetter ? capitalised : undefined;
  }

  async function take(text: string | undefined): Promise<void> {
    if (text === undefined) return;
    try {
      const tokens = await tokensOf(text.trim());
      const suggestion = await suggestionFor(text.trim(), tokens);
      if (latest.current !== text) return;
      setTaken({ text, tokens, suggestion });
      setDraft(undefined);
      setFault(undefined);
      onChange(tokens[0]?.id);
    } catch (error) {
      setFault(problemOf(error).message);
    }
  }
  const takeAfterPause = useEffectEvent(() => take(draft));
  useEffect(() => {
    const timer = setTimeout(takeAfterPause, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  // What the reader typed stays, until something else chooses another token.
  const typed = taken?.tokens[0]?.id === id ? taken : undefined;
  function acceptSuggestion(): void {
    // The button goes with the suggestion.
    field.current?.focus({ preventScroll: true });
    void take((latest.current = typed?.suggestion));
  }
  const token = known.find((each) => each.id === id);
  const pieces = typed?.tokens.map(({ label }) => `“${label}”`) ?? [];
  return (
    <>
      <label className={styles.word}>
        {lead}
        <input
          ref={field}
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
          onKeyDown={({ key }) => key === 'Enter' && void take(draft)}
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
      {typed?.suggestion && (
        <p role="status" className={styles.remark}>
          With a capital letter, it is a different token.{' '}
          <InlineAction onClick={acceptSuggestion}>{`Use “${typed.suggestion}”`}</InlineAction>
        </p>
      )}
    </>
  );
}
