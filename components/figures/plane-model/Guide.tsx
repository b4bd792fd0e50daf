import type { ReactNode } from 'react';
import { WeightLetter } from '@/components/ui/Letter';

const STEPS = [
  <>
    <strong>Each word is a point:</strong> two numbers. The animals lie to the right. The next word must come
    from the last one, “says”, which has no information about the animal yet.
  </>,
  <>
    <WeightLetter of="q" /> turns “says” into a <strong className="tone-q">query</strong>, and{' '}
    <WeightLetter of="k" /> turns every word into a <strong className="tone-k">key</strong>. The key farthest
    along the query gets the most attention. <strong>Drag the query to another word.</strong>
  </>,
  <>
    <WeightLetter of="v" /> turns every word into a <strong className="tone-v">value</strong>: the information
    that it gives. The purple arrow is their weighted sum. <strong>Drag the animal’s value.</strong>
  </>,
  <>
    Add that arrow to “says”. <strong>The region where it lands is the next word.</strong> Now go back a step,
    and remove a map with “Use the identity”.
  </>,
];

/** What a step shows, and what to try. All are laid out in one place, so that the figure keeps its height. */
export function Guide({ step, className }: { step: number; className: string }): ReactNode {
  return (
    <div className={className} aria-live="polite">
      {STEPS.map((words, at) => (
        <p key={at} style={at + 1 === step ? undefined : { visibility: 'hidden' }}>
          {words}
        </p>
      ))}
    </div>
  );
}
