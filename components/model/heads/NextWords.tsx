import { greatest } from 'd3-array';
import type { ReactNode } from 'react';
import { Output } from '@/components/ui/Output';
import type { NextWord, Token } from '@/lib/model/types';
import { formatChance } from '@/lib/numbers/format';
import styles from './NextWords.module.css';

const SHOWN = { rows: 5, formerlyLikeliest: 2 };
const LONGEST_LEAD = 64;

/** A token with no space before it carries on the last word. */
export function wordOf({ text, label }: Token): string {
  return /^[\p{L}\p{N}]/u.test(text) ? `…${label}` : label;
}

const widthOf = (probability: number): { width: string } => ({ width: `${(100 * probability).toFixed(1)}%` });

export function leadOf(text: string): string {
  return text.length > LONGEST_LEAD ? `…${text.slice(-LONGEST_LEAD).toWellFormed()}` : text;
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
        {formatChance(first.probability)}
        {isEdited && `, was ${former === first ? '' : `“${former.label}” `}${formatChance(former.unedited)}`}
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
  return (
    <div className={styles.next}>
      <table aria-label={`Likeliest tokens after “${leadOf(text)}”`}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">Token</span>
            </th>
            <td />
            {isEdited && <th scope="col">Before</th>}
            <th scope="col">{isEdited ? 'After' : 'Chance'}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((candidate) => (
            <tr key={candidate.id}>
              <th translate="no" scope="row">
                <span>{wordOf(candidate)}</span>
              </th>
              <td className={styles.bar}>
                <div>
                  <span style={widthOf(candidate.probability)} />
                  {isEdited && <span className={styles.before} style={widthOf(candidate.unedited)} />}
                </div>
              </td>
              {isEdited && <td className="tone-muted">{formatChance(candidate.unedited)}</td>}
              <td className={styles.chance}>{formatChance(candidate.probability)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
