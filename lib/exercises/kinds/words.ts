// A short answer in words. No program can grade it, so the reader gets a model answer to compare with.
import type { ExerciseBase } from '../exerciseBase';
import { type Answer, type Verdict, authored, notFinished } from '../verdict';

/** Its `solution` is the model answer, and its `insight` says what to look for in one's own. */
export interface WordsExercise extends ExerciseBase {
  kind: 'words';
}

export function gradeWords({ solution, insight }: WordsExercise, answer: Answer): Verdict {
  if (!answer.words?.trim()) return notFinished({ code: 'no-words' }, ['words']);
  return { status: 'compare', findings: [...solution, insight].map(authored), fields: [] };
}
