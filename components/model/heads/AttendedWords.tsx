import type { ReactNode } from 'react';
import { ShadedSentence } from '@/components/matrix/ShadedSentence';
import { Spoken } from '@/components/ui/Output';
import { range } from '@/lib/linalg/matrix';
import type { Numbers } from '@/lib/model/questions/subject';
import { byWeight } from '@/lib/model/readouts/attention';
import styles from './heads.module.css';
import { formatShare } from '@/lib/numbers/format';
import { type QueryChoice, TokenChoice } from '../insights/TokenChoice';

interface Props extends Partial<QueryChoice> {
  query: number;
  labels: readonly string[];
  /** The query's own row. */
  weights: Numbers;
  large?: boolean;
}

/** Of a longer sentence, only the most read are shown. */
const MOST_WORDS = 24;
const MOST_READ = 9;

/** The sentence, with each word shaded by how much one of them reads it. Pressing a word makes it the one that asks. */
export function AttendedWords({ labels, weights, query, onQuery, large }: Props): ReactNode {
  const order = byWeight(weights, query);
  const isLong = labels.length > MOST_WORDS;
  const shown = isLong
    ? [...new Set([query, ...order.slice(0, MOST_READ)])].sort((a, b) => a - b)
    : range(labels.length);
  const words = shown.map((position) => ({
    position,
    text: isLong ? (
      <>
        {labels[position]}
        <sub>{position}</sub>
      </>
    ) : (
      labels[position]
    ),
    weight: position <= query ? weights[position] : 0,
    note: position <= query ? formatShare(weights[position]) : '',
  }));
  return (
    <div className={styles.reading}>
      <ShadedSentence name="Who is read" look={large ? 'large' : 'tiles'} {...{ words, query, onQuery }} />
      {isLong && onQuery && <TokenChoice {...{ labels, query, onQuery }} />}
      <Spoken
        lines={[
          `“${labels[query]}” attends most to “${labels[order[0]]}”, ${formatShare(weights[order[0]])}`,
        ]}
      />
    </div>
  );
}
