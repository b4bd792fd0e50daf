import type { ArrowSpec } from '@/components/plane/arrows';
import type { Tone } from '@/components/ui/tone';
import type { Matrix } from '@/lib/linalg/matrix';

export function wordDots(words: readonly string[], points: Matrix, tone: Tone): ArrowSpec[] {
  return points.map((to, at) => ({ to, tone, look: 'dot', label: words[at] }));
}
