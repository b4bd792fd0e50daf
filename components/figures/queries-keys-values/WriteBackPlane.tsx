import type { ReactNode } from 'react';
import { wordArrow } from '@/components/figures/attention/wordArrows';
import { Plane } from '@/components/plane/Plane';
import { TOY, WORDS } from '@/lib/attention/toyHead';
import { type Vector, add } from '@/lib/linalg/matrix';
import type { View } from '@/lib/plane/view';

/** A word's hidden state before and after a head adds `change` to it, beside that of the word it read most. */
export function WriteBackPlane({
  word,
  source,
  change,
  home,
}: {
  word: number;
  source: number;
  change: Vector;
  home: View;
}): ReactNode {
  const before = TOY.x[word];
  const after = add(before, change);
  return (
    <Plane
      name="Hidden states"
      home={home}
      arrows={[
        { to: after, tone: 'x', label: `new “${WORDS[word]}”`, lights: 'after' },
        { ...wordArrow('x', word, before), look: 'ghost' },
        { from: before, to: after, tone: 'accent', lights: 'change' },
        { ...wordArrow('x', source, TOY.x[source]), look: 'dot', tone: 'muted' },
      ]}
    />
  );
}
