import { type ReactNode, useEffect, useState } from 'react';
import { formatEditable } from '@/lib/numbers/format';
import { readPlainNumber } from '@/lib/numbers/plain';
import { readNumber } from '@/lib/numbers/read';
import type { Reading } from '@/lib/numbers/reading';
import { Cell, type CellExtras } from './Cell';

interface Props extends CellExtras {
  text: string;
  onText: (text: string) => void;
}

/** A cell for an answer: the caller keeps the text, whatever it is, and it may be blank. */
export function DraftCell({ text, onText, ...extras }: Props): ReactNode {
  const [parsed, setParsed] = useState<{ text: string; reading: Reading }>();
  useEffect(() => {
    if (!readPlainNumber(text)) void readNumber(text).then((reading) => setParsed({ text, reading }));
  }, [text]);
  const reading = readPlainNumber(text) ?? (parsed?.text === text ? parsed.reading : undefined);

  return (
    <Cell
      {...extras}
      text={text}
      onText={onText}
      problem={reading?.status === 'invalid' ? reading.message : undefined}
      value={reading?.status === 'ok' ? reading.value : 0}
      onScrub={(value) => onText(formatEditable(value))}
    />
  );
}
