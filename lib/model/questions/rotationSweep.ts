import { range } from '@/lib/linalg/matrix';
import { rotateBy } from '../edits';
import type { Study } from '../engine';
import type { HeadIndex } from '../heads';
import { type Provenance, provenanceOf } from '../provenance';
import type { AskEngine } from './computed';

/** The probability of the unedited model's next token, with one head's queries rotated by each whole degree. */
export async function rotationSweep(
  { layer, head, ...study }: Study & HeadIndex,
  ask: AskEngine,
): Promise<Provenance & { word: string; probabilities: readonly number[] }> {
  const unedited = await ask('nextWord', study);
  const [word] = unedited.candidates;
  const probabilities: number[] = [];
  for (const degrees of range(360)) {
    const { candidates } = await ask('nextWord', {
      ...study,
      edits: [{ layer, head, ...rotateBy(degrees) }],
    });
    probabilities.push(
      ...candidates.filter(({ id }) => id === word.id).map(({ probability }) => probability),
    );
  }
  return { ...provenanceOf(unedited), word: word.label, probabilities };
}
