// Shapes to fill in, under a drawing of the tensors.
import type { NamedSizes } from '../axis';
import type { ExerciseBase } from '../exerciseBase';
import { type ShapeMistake, axesOf, diagnoseShape, readShape } from '../shapes';
import { type Answer, type Verdict, notFinished, solved, wrong } from '../verdict';

export interface Tensor {
  /** In maths. */
  name: string;
  /** Such as `B, T, d_k`. */
  shape: string;
  /** The reader gives this shape, in the field of this name. */
  field?: string;
  mistakes?: readonly ShapeMistake[];
}

export type AskedTensor = Tensor & { field: string };

export interface ShapeTask {
  kind: 'shape';
  /** Names and numbers are both accepted for these. */
  sizes: NamedSizes;
  /** The problem is in names alone, and the numbers only proportion the drawing. */
  symbolic?: boolean;
  /** Each line is tensors, with signs such as `×` between them. */
  lines: readonly (readonly (Tensor | string)[])[];
}

export type ShapeExercise = ExerciseBase & ShapeTask;

export function askedTensors({ lines }: ShapeTask): AskedTensor[] {
  return lines.flat().filter((term): term is AskedTensor => typeof term !== 'string' && Boolean(term.field));
}

/** Grades several shapes: unfinished if any is, then the first that is wrong. `undefined` if all are right. */
export function gradeTensors(
  tensors: readonly AskedTensor[],
  sizes: NamedSizes,
  answer: Answer,
): Verdict | undefined {
  const faults: Verdict[] = [];
  for (const tensor of tensors) {
    const { name, field, shape } = tensor;
    const about = { part: 'shape', name } as const;
    const reading = readShape(answer[field] ?? '', sizes, axesOf(shape, sizes));
    if ('problem' in reading)
      return notFinished({ code: 'unreadable', problem: reading.problem, about }, [field]);
    const fault = diagnoseShape(reading.axes, tensor, sizes);
    if (fault) faults.push(wrong({ ...fault, about }, [field]));
  }
  const fields = faults.flatMap((fault) => fault.fields);
  return faults.length > 0 ? wrong(faults[0].findings, fields) : undefined;
}

export function gradeShape(exercise: ShapeExercise, answer: Answer): Verdict {
  return gradeTensors(askedTensors(exercise), exercise.sizes, answer) ?? solved(exercise);
}
