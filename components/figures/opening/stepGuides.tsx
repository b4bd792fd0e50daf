import type { ReactNode } from 'react';
import { WeightLetter } from '@/components/ui/Letter';

export const STEP_GUIDES: readonly ReactNode[] = [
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
