import { type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { memoControl } from '@/components/ui/memoControl';
import { formatEditable } from '@/lib/numbers/format';
import { readPlainNumber } from '@/lib/numbers/plain';
import { readNumber } from '@/lib/numbers/read';
import type { Reading } from '@/lib/numbers/reading';
import { Cell, type CellExtras } from './Cell';

interface Props extends CellExtras {
  value: number;
  /** Called with good values only, and with the text that gave them. */
  onChange: (value: number, text: string) => void;
  /** How to write the value, where the caller remembers what was typed. */
  text?: string;
}

/** What the reader typed. It stays in the box until the value is changed from elsewhere. */
interface Draft {
  text: string;
  value: number;
  problem?: string;
}

/** A cell for a figure: while its text is not a number, the figure keeps the last good value. */
export const NumberCell = memoControl(function NumberCell({
  value,
  onChange,
  text = formatEditable(value),
  ...extras
}: Props): ReactNode {
  const [draft, setDraft] = useState<Draft>();
  if (draft && draft.value !== value) setDraft(undefined);

  // The parser may take a while to arrive; by then the text may have changed.
  const latestDraft = useRef(draft);
  useEffect(() => {
    latestDraft.current = draft;
  });

  function settle(typed: string, reading: Reading): void {
    if (reading.status !== 'ok') return setDraft({ text: typed, value, problem: reading.message });
    setDraft({ text: typed, value: reading.value });
    onChange(reading.value, typed);
  }

  async function type(typed: string): Promise<void> {
    const plain = readPlainNumber(typed);
    if (plain) return settle(typed, plain);
    const pending = { text: typed, value };
    setDraft(pending);
    latestDraft.current = pending;
    const reading = await readNumber(typed);
    if (latestDraft.current === pending) flushSync(() => settle(typed, reading));
  }

  function scrub(next: number): void {
    setDraft(undefined);
    onChange(next, String(next).replace(/^-/, '−'));
  }

  return (
    <Cell
      {...extras}
      text={draft?.text ?? text}
      onText={type}
      problem={draft?.problem}
      value={value}
      onScrub={scrub}
    />
  );
});
