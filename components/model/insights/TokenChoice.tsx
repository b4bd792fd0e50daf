import type { ReactNode } from 'react';
import { Segmented } from '@/components/ui/Segmented';
import { Slider } from '@/components/ui/Slider';
import styles from './insights.module.css';

export interface QueryChoice {
  /** The position of the token that asks. Past the end, it means the last. */
  query: number;
  onQuery: (query: number) => void;
}

const MOST_BUTTONS = 8;

export function TokenChoice({
  labels,
  query,
  onQuery,
}: QueryChoice & { labels: readonly string[] }): ReactNode {
  if (labels.length <= MOST_BUTTONS) {
    const options = labels.map((label, value) => ({ value, label }));
    return (
      <Segmented name="Query" labelled translate="no" options={options} value={query} onChange={onQuery} />
    );
  }
  const text = `${query}, “${labels[query]}”`;
  return (
    <Slider
      name="Query"
      max={labels.length - 1}
      step={1}
      value={query}
      onChange={onQuery}
      text={text}
      after={<span className={styles.tokenName}>{text}</span>}
    />
  );
}
