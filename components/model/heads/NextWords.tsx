import { greatest } from 'd3-array';
import type { ReactNode } from 'react';
import { Bars } from '@/components/matrix/Bars';
import { Output } from '@/components/ui/Output';
import styles from './NextWords.module.css';
import type { Token } from '@/lib/model/provenance';
import type { NextWord } from '@/lib/model/questions/nextWord';
import { formatProbability } from '@/lib/numbers/format';

const SHOWN = { rows: 5, formerlyLikeliest: 2 };
const LONGEST_LEAD = 64;

/** A token with no space before it carries on the last word. */
export function wordOf({ text, label }: Token): string {
  return /^[\p{L}\p{N}]/u.test(text) ? `…${label}` : label.replace(/^␣(?=[\p{L}\p{N}])/u, '');
}

/** The end of a long text, from the start of a word. */
export function leadOf(text: string): string {
  if (text.length <= LONGEST_LEAD) return text;
  return `…${text
    .slice(-LONGEST_LEAD)
    .replace(/^\S*(?=\s+\S)/, '')
    .toWellFormed()}`;
}

/** The sentence, finished by its likeliest token. */
export function Verdict({ next: { text, candidates, isEdited } }: { next: NextWord }): ReactNode {
  const [first] = candidates;
  const former = greatest(candidates, ({ unedited }) => unedited) ?? first;
  return (
    <p translate="no" className={styles.sentence}>
      {leadOf(text)}
      {first.text.startsWith(' ') && ' '}
      <Output name="Likeliest next token" className={styles.word}>
        {first.label}
      </Output>{' '}
      <small translate="yes">
        {formatProbability(first.probability)}
        {isEdited &&
          `, was ${former === first ? '' : `“${former.label}” `}${formatProbability(former.unedited)}`}
      </small>
    </p>
  );
}

/** The likeliest next tokens as bars. After an edit, dashes mark where each stood before. */
export function NextWords({ next: { text, candidates, isEdited } }: { next: NextWord }): ReactNode {
  const former = candidates.toSorted((a, b) => b.unedited - a.unedited).slice(0, SHOWN.formerlyLikeliest);
  // Always as many rows, so that nothing below moves during a drag.
  const kept = [...new Set([...former, ...candidates])].slice(0, SHOWN.rows);
  const shown = candidates.filter((candidate) => kept.includes(candidate));
  const before = shown.map(({ unedited }) => unedited);
  return (
    <Bars
      name={`Likeliest tokens after “${leadOf(text)}”`}
      head={isEdited ? 'After' : 'Probability'}
      labels={shown.map(wordOf)}
      labelTone="x"
      values={shown.map(({ probability }) => probability)}
      format={formatProbability}
      former={isEdited ? before : undefined}
      before={isEdited ? [{ head: 'Before', tone: 'muted', cells: before.map(formatProbability) }] : []}
    />
  );
}
