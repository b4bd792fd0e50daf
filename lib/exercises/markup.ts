// Feedback is written in the browser, where KaTeX is too heavy to load, so exercises have a small notation of their own:
// `code` in backticks, and maths in dollars with subscripts (W_Q, d_model), powers (K^T, A^{−1}) and matrices ([1,0;1,1]).
import type { Role } from '@/lib/attention/head';
import type { Matrix } from '@/lib/linalg/matrix';
import { formatNumber } from '@/lib/numbers/format';

export type MathPiece =
  | { type: 'plain'; text: string }
  | { type: 'symbol'; letter: string; sub?: string; sup?: string; role?: Role }
  | { type: 'matrix'; rows: string[][] };

export type MarkupPart = { type: 'text' | 'code'; text: string } | { type: 'math'; pieces: MathPiece[] };

const MATH_PIECE =
  /\[([^\]]*)\]|([A-Za-z]{3,})|([A-Za-z])(?:_([A-Za-z\d]+))?(?:\^(?:\{([^}]*)\}|(\w)))?|[^A-Za-z[]+|\[/g;

/** The role whose colour a name takes: that of q, Q and W_Q is the query's. */
export function roleOf(name: string): Role | undefined {
  const letter = /^(?:W_)?([qkv])(?![a-z])/i.exec(name)?.[1].toLowerCase();
  return letter as Role | undefined;
}

export function matrixName(role: Role): string {
  return `W_${role.toUpperCase()}`;
}

function parseMath(source: string): MathPiece[] {
  return [...source.matchAll(MATH_PIECE)].map(([text, matrix, , letter, sub, longSup, sup]): MathPiece => {
    if (matrix !== undefined) return { type: 'matrix', rows: matrix.split(';').map((row) => row.split(',')) };
    if (letter) return { type: 'symbol', letter, sub, sup: longSup ?? sup, role: roleOf(text) };
    return { type: 'plain', text };
  });
}

export function parseMarkup(source: string): MarkupPart[] {
  return source
    .split(/(`[^`]*`|\$[^$]*\$)/)
    .map((part, index): MarkupPart => {
      if (index % 2 === 0) return { type: 'text', text: part };
      const inside = part.slice(1, -1);
      return part[0] === '`' ? { type: 'code', text: inside } : { type: 'math', pieces: parseMath(inside) };
    })
    .filter((span) => span.type === 'math' || span.text !== '');
}

/** The text without its marks, for an accessible name. */
export function plainText(source: string): string {
  return source.replace(/[$`{}]/g, '').replaceAll('^T', ' transposed');
}

/** A matrix as it is written between dollars. */
export function matrixMarkup(matrix: Matrix): string {
  return `[${matrix.map((row) => row.map((entry) => formatNumber(entry)).join(',')).join(';')}]`;
}

/** The reader's own text, or an error about it, made safe to stand in a message. */
export function literal(text: string): string {
  return text.replaceAll('$', '＄').replaceAll('`', '‘');
}
