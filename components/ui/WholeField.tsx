import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { formatCount } from '@/lib/numbers/format';
import { readTypedWhole } from '@/lib/numbers/whole';
import { FieldProblem } from './FieldProblem';
import { takeArrowKey } from './arrowKeys';
import styles from './fields.module.css';

interface Props {
  name: string;
  /** For a box whose name is already written beside it. */
  unlabelled?: boolean;
  min?: number;
  max?: number;
  value: number;
  onChange: (value: number) => void;
}

/**
 * A whole number, typed or stepped with the up and down keys. A bad text leaves the last good value.
 * It is a text box, because a browser's number box drops letters and commas: it reads "128k" as 128.
 */
export function WholeField({
  name,
  unlabelled,
  min = 0,
  max = Number.MAX_SAFE_INTEGER,
  value,
  onChange,
}: Props): ReactNode {
  const problemId = useId();
  const [draft, setDraft] = useState<{ text: string; value: number }>();
  if (draft && draft.value !== value) setDraft(undefined);
  const text = draft?.text ?? String(value);
  const isBad = text !== '' && readTypedWhole(text, min, max) === undefined;

  function type(typed: string): void {
    const next = readTypedWhole(typed, min, max) ?? value;
    setDraft({ text: typed, value: next });
    if (next !== value) onChange(next);
  }

  function step(event: KeyboardEvent): void {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    const move = takeArrowKey(event);
    if (move) type(String(Math.min(max, Math.max(min, value - move[1]))));
  }

  return (
    <span className={styles.whole}>
      <label className={styles.choice}>
        {!unlabelled && <span>{name}</span>}
        <input
          className="field"
          inputMode="numeric"
          autoComplete="off"
          aria-label={name}
          aria-invalid={isBad || undefined}
          aria-describedby={isBad ? problemId : undefined}
          value={text}
          onChange={(event) => type(event.target.value)}
          onKeyDown={step}
          onFocus={(event) => event.target.select()}
          onBlur={() => text === '' && setDraft(undefined)}
        />
      </label>
      {isBad && (
        <FieldProblem id={problemId}>
          {`${name} must be a whole number from ${formatCount(min)} to ${formatCount(max)}. The page still uses ${formatCount(value)}.`}
        </FieldProblem>
      )}
    </span>
  );
}
