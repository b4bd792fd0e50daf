import { useState } from 'react';

interface TypedNumber {
  text: string;
  isBad: boolean;
  type: (text: string) => void;
}

/** A text box's number. A bad text leaves the last good value, and stays until that is changed from elsewhere. */
export function useTypedNumber(
  value: number,
  onChange: (value: number) => void,
  read: (text: string) => number | undefined,
): TypedNumber {
  const [draft, setDraft] = useState({ text: String(value), value });
  if (draft.value !== value) setDraft({ text: String(value), value });

  function type(text: string): void {
    const next = read(text) ?? value;
    setDraft({ text, value: next });
    onChange(next);
  }

  return { text: draft.text, isBad: read(draft.text) === undefined, type };
}
