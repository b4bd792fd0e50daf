// Multiple choice, true or false, and matching: one or more questions, each with one right option.
import type { ExerciseBase } from '../exerciseBase';
import { type Answer, type Verdict, knownMistake, notFinished, solved, wrong } from '../verdict';

export interface Option {
  id: string;
  label: string;
  /** Why it is wrong. The right option has none. */
  fault?: string;
}

export interface ChoiceQuestion {
  field: string;
  text: string;
  options: readonly Option[];
}

export interface ChoiceExercise extends ExerciseBase {
  kind: 'choice';
  /** `list` suits long options, `row` short ones. `wires` draws a wire from each chosen source. */
  layout: 'list' | 'row' | 'wires';
  questions: readonly ChoiceQuestion[];
}

export function trueOrFalse(field: string, text: string, isTrue: boolean, fault: string): ChoiceQuestion {
  const options = [
    { id: 'true', label: 'True', ...(!isTrue && { fault }) },
    { id: 'false', label: 'False', ...(isTrue && { fault }) },
  ];
  return { field, text, options };
}

export function chosenOption({ field, options }: ChoiceQuestion, answer: Answer): Option | undefined {
  return options.find(({ id }) => id === answer[field]);
}

export function gradeChoice({ questions, insight }: ChoiceExercise, answer: Answer): Verdict {
  const open = questions.filter((question) => !chosenOption(question, answer)).map(({ field }) => field);
  if (open.length > 0) return notFinished({ code: 'open-choices', count: open.length }, open);

  const faults = questions.flatMap((question) => {
    const fault = chosenOption(question, answer)?.fault;
    return fault ? [{ fault, field: question.field }] : [];
  });
  if (faults.length === 0) return solved({ insight });
  return wrong(
    faults.map(({ fault }) => knownMistake(fault)),
    faults.map(({ field }) => field),
  );
}
