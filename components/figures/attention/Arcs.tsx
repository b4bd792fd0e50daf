import clsx from 'clsx';
import { type ReactNode, useRef } from 'react';
import { ShadedSentence } from '@/components/matrix/ShadedSentence';
import { useIsLit } from '@/components/ui/highlight';
import { useWidth } from '@/components/ui/useWidth';
import type { Vector } from '@/lib/linalg/matrix';
import styles from './Arcs.module.css';
import { formatShare } from '@/lib/numbers/format';

/** The token at `from` reads the token at `to`. */
export interface Link {
  from: number;
  to: number;
  weight: number;
}

const HEIGHT = 104;

export function linksFrom(from: number, weights: Vector): Link[] {
  return weights.map((weight, to) => ({ from, to, weight })).filter(({ weight }) => weight > 0);
}

function Arc({ from, to, weight, count, pitch }: Link & { count: number; pitch: number }): ReactNode {
  const thickness = 1 + 6 * weight;
  const head = 4 + thickness;
  const isLoop = from === to;
  const aside = Math.min(22, 0.34 * pitch);
  // An arc leaves a word on the side that it is heading for, and lands in the middle, so the two never overlap.
  const start = (from + 0.5) * pitch + (isLoop ? -aside / 2 : Math.sign(to - from) * aside);
  const end = (to + 0.5) * pitch + (isLoop ? aside / 2 : 0);
  const top = isLoop ? HEIGHT - 44 : HEIGHT - 52 - (80 * Math.abs(to - from)) / (count - 1);
  const neck = HEIGHT - 1 - head;
  const path = (...parts: (string | number)[]): string =>
    parts.map((part) => (typeof part === 'number' ? part.toFixed(1) : part)).join(' ');
  return (
    <g opacity={(0.3 + 0.7 * Math.sqrt(weight)).toFixed(2)}>
      <path
        className={styles.arc}
        strokeWidth={thickness.toFixed(1)}
        d={path('M', start, HEIGHT, 'C', start, top, end, top, end, neck + 1)}
      />
      <path d={path('M', end - 0.7 * head, neck, 'h', 1.4 * head, 'L', end, HEIGHT, 'Z')} />
    </g>
  );
}

interface WordsProps {
  words: readonly string[];
  /** The token whose query is in use. */
  reader?: number;
  /** Makes the reader choosable. */
  onChoose?: (reader: number) => void;
  /** An attention weight to write under each word. */
  weights?: Vector;
  /** Leave room for this many words. */
  places?: number;
}

function Spelling({ word }: { word: string }): ReactNode {
  return <span className={clsx(useIsLit(`word.${word}`) && styles.lit)}>{word}</span>;
}

/** A sentence in equal columns. A word lights with a key such as `word.cat`. */
export function Words({ words, reader, onChoose, weights, places }: WordsProps): ReactNode {
  return (
    <ShadedSentence
      name={onChoose && 'The token that attends'}
      look="columns"
      columns={places}
      words={words.map((word, position) => ({
        position,
        text: <Spelling word={word} />,
        weight: weights?.[position],
        note: weights && formatShare(weights[position]),
      }))}
      query={reader}
      onQuery={onChoose}
    />
  );
}

/** A sentence, with an arrow from each token that reads to the token that it reads. */
export function Arcs({ links, ...sentence }: WordsProps & { links: readonly Link[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box, 360);
  const { words } = sentence;
  const description = links.map(
    ({ from, to, weight }) => `${words[from]} attends to ${words[to]}, ${formatShare(weight)}`,
  );
  return (
    <div ref={box} className={styles.arcs}>
      <svg
        role="img"
        aria-label={description.join('; ') || 'No attention weights yet'}
        viewBox={`0 0 ${width} ${HEIGHT}`}
        preserveAspectRatio="none"
        height={HEIGHT}
      >
        {links.map((link) => (
          <Arc key={`${link.from} ${link.to}`} {...link} count={words.length} pitch={width / words.length} />
        ))}
      </svg>
      <Words {...sentence} />
    </div>
  );
}
