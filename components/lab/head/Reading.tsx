import type { ReactNode } from 'react';
import { AttendedWords } from '@/components/model/heads/AttendedWords';
import { rowOf } from '@/lib/linalg/grid';
import { look } from '../state';
import type { TokensAndWeights } from './useRecordedPattern';

/** One row of a pattern, by default the last, as a shaded sentence. */
export function Reading({
  pattern: { tokens, weights },
  query = Infinity,
}: {
  pattern: TokensAndWeights;
  query?: number;
}): ReactNode {
  const row = Math.min(query, tokens.length - 1);
  return (
    <AttendedWords
      labels={tokens.map(({ label }) => label)}
      weights={rowOf(weights, row)}
      query={row}
      onQuery={(at) => look({ query: at })}
    />
  );
}
