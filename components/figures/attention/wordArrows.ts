import type { ArrowSpec } from '@/components/plane/arrows';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { WORDS } from '@/lib/attention/toyHead';
import { type Matrix, type Vector, withItem } from '@/lib/linalg/matrix';
import { centredView } from '@/lib/plane/view';

export const WORD_VIEW = centredView(3.7);

/** One vector of one of the toy head's words. It lights with a key such as `k.cat`. */
export function wordArrow(
  role: Role | 'x',
  word: number,
  to: Vector,
  onMove?: (point: Vector) => void,
): ArrowSpec {
  const noun = role === 'x' ? 'Hidden state' : ROLE_NAMES[role];
  return {
    to,
    tone: role,
    label: role,
    subscript: WORDS[word],
    lights: `${role}.${WORDS[word]}`,
    handle: onMove && { name: `${noun} of ${WORDS[word]}`, onMove },
  };
}

export function wordArrows(role: Role | 'x', rows: Matrix, onChange?: (rows: Matrix) => void): ArrowSpec[] {
  return rows.map((row, word) =>
    wordArrow(role, word, row, onChange && ((point) => onChange(withItem(rows, word, point)))),
  );
}

export function drawnAs(look: ArrowSpec['look'], arrows: readonly ArrowSpec[]): ArrowSpec[] {
  return arrows.map((arrow) => ({ ...arrow, look }));
}
