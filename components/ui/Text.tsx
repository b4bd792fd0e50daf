import { Fragment, type CSSProperties, type ReactNode } from 'react';
import { Letter } from './Letter';
import { type MathPiece, parseMarkup } from '@/lib/exercises/markup';
import styles from './Text.module.css';

/** A line should not break inside (1, 2), or before an equals sign. */
function keepTogether(text: string): string {
  return text.replace(/\([−\d][^a-z)]*\)|^ = /g, (part) => part.replaceAll(' ', '\u00a0'));
}

function Piece({ piece }: { piece: MathPiece }): ReactNode {
  if (piece.type === 'plain') return <span>{piece.text}</span>;
  if (piece.type === 'symbol') {
    const { letter, sub, sup, role } = piece;
    return (
      <Letter sub={sub} sup={sup} tone={role} vector={/^[xyqkv]$/.test(letter)}>
        {letter}
      </Letter>
    );
  }
  return (
    <span
      role="img"
      aria-label={`the matrix with rows ${piece.rows.map((row) => `(${row.join(', ')})`).join(' and ')}`}
      className={styles.matrix}
      style={{ '--columns': piece.rows[0].length } as CSSProperties}
    >
      {piece.rows.flat().map((entry, index) => (
        <span key={index}>{entry}</span>
      ))}
    </span>
  );
}

/** A line of an exercise's text, in the markup of lib/exercises/markup.ts. It works on the server too. */
export function Text({ children }: { children: string }): ReactNode {
  return parseMarkup(children).map((span, index) => {
    if (span.type === 'code') return <code key={index}>{span.text}</code>;
    if (span.type !== 'math') return <Fragment key={index}>{keepTogether(span.text)}</Fragment>;
    return (
      <span key={index} translate="no" className={span.pieces.length < 8 ? styles.short : undefined}>
        {span.pieces.map((piece, at) => (
          <Piece key={at} piece={piece} />
        ))}
      </span>
    );
  });
}

/** A name, or anything else that is all maths. */
export function Maths({ children }: { children: string }): ReactNode {
  return <Text>{`$${children}$`}</Text>;
}
