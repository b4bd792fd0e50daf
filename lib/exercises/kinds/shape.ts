// Shapes to fill in, under a drawing of the tensors.
import type { NamedSizes } from '../axis';
import type { ExerciseBase } from '../exerciseBase';
import { type ShapeMistake, axesOf, diagnoseShape, readShape } from '../shapes';
import { type Answer, type Verdict, firstFault, notFinished, solved, wrong } from '../verdict';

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

/** `undefined` if the shape is right. */
export function gradeTensor(tensor: AskedTensor, sizes: NamedSizes, answer: Answer): Verdict | undefined {
  const { name, field, shape } = tensor;
  const about = { part: 'shape', name } as const;
  const reading = readShape(answer[field] ?? '', sizes, axesOf(shape, sizes));
  if ('problem' in reading)
    return notFinished({ code: 'unreadable', problem: reading.problem, about }, [field]);
  const fault = diagnoseShape(reading.axes, tensor, sizes);
  return fault && wrong({ ...fault, about }, [field]);
}

export function gradeShape(exercise: ShapeExercise, answer: Answer): Verdict {
  const parts = askedTensors(exercise).map((tensor) => gradeTensor(tensor, exercise.sizes, answer));
  return firstFault(parts) ?? solved(exercise);
}
