// Every grader in one place. A view imports only its own, so that a chapter loads no other.
import type { Reader } from '@/lib/numbers/reading';
import type { Exercise } from './exercise';
import { gradeCells } from './kinds/cells';
import { gradeChoice } from './kinds/choice';
import { gradeDiagram } from './kinds/diagram';
import { gradeIdentity } from './kinds/identity';
import { gradeNumbers } from './kinds/numbers';
import { gradeShape } from './kinds/shape';
import { gradeSteps } from './kinds/steps';
import { gradeWords } from './kinds/words';
import type { Answer, Verdict } from './verdict';

/** Code is left out, since it has to be run first. */
export function gradeAtOnce(
  exercise: Exclude<Exercise, { kind: 'code' }>,
  answer: Answer,
  read: Reader,
): Verdict {
  switch (exercise.kind) {
    case 'numbers':
      return gradeNumbers(exercise, answer, read);
    case 'steps':
      return gradeSteps(exercise, answer, read);
    case 'shape':
      return gradeShape(exercise, answer);
    case 'cells':
      return gradeCells(exercise, answer);
    case 'choice':
      return gradeChoice(exercise, answer);
    case 'words':
      return gradeWords(exercise, answer);
    case 'identity':
      return gradeIdentity(exercise, answer);
    case 'diagram':
      return gradeDiagram(exercise, answer);
  }
}
