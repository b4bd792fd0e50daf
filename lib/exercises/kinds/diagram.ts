// Pick the boxes of a diagram that hold a learned matrix, then write each as an equation with its shapes.
import type { NamedSizes } from '../axis';
import type { ExerciseBase } from '../exerciseBase';
import type { Finding } from '../findings';
import { type Product, nameOf, readProduct } from '../product';
import type { ShapeMistake } from '../shapes';
import {
  type Answer,
  ON,
  type Verdict,
  firstFault,
  knownMistake,
  notFinished,
  solved,
  wrong,
} from '../verdict';
import { type AskedTensor, gradeTensor } from './shape';

/** result = input × matrix. The names are in maths; an input's is one letter. */
export interface BoxEquation {
  result: string;
  input: string;
  /** What the input's wire carries, written out, such as ReLU(H). Each passes in place of its letter. */
  inputAlso?: readonly string[];
  matrix: string;
  matrixShape: string;
  resultShape: string;
  resultMistakes?: readonly ShapeMistake[];
  /** What to say when the reader takes another wire for the input. */
  wrongInput: string;
}

export type Point = readonly [x: number, y: number];

export interface DiagramBox {
  id: string;
  label: string;
  /** Its centre and width, in the drawing's units. */
  at: Point;
  width: number;
  /** What it does, and why that is or is not a learned matrix. */
  note: string;
  /** Only a box that holds a learned matrix has one. */
  equation?: BoxEquation;
}

export interface Wire {
  /** Its corners, from tail to head. */
  points: readonly Point[];
  /** The name of what it carries, in maths, and where that is written. */
  label?: { name: string; at: Point };
}

export interface Drawing {
  /** The wiring in words, for a reader who cannot see it. */
  description: string;
  width: number;
  height: number;
  boxes: readonly DiagramBox[];
  wires: readonly Wire[];
  /** Shaded areas, by opposite corners. */
  regions: readonly { from: Point; to: Point }[];
  /** Text in markup, centred on a point: what goes in, what comes out, the names of regions. */
  captions: readonly { text: string; at: Point }[];
}

export interface DiagramExercise extends ExerciseBase {
  kind: 'diagram';
  drawing: Drawing;
  sizes: NamedSizes;
  /** Says what the sizes stand for. */
  legend: string;
}

export type LearnedBox = DiagramBox & { equation: BoxEquation };

export function learnedBoxes({ drawing }: DiagramExercise): LearnedBox[] {
  return drawing.boxes.filter((box): box is LearnedBox => Boolean(box.equation));
}

export function productField({ id }: DiagramBox): string {
  return `${id}-product`;
}

export function tensorsOf({ id, equation }: LearnedBox): [matrix: AskedTensor, result: AskedTensor] {
  const [inputs, outputs] = equation.matrixShape.split(', ');
  const transposed = {
    shape: `${outputs}, ${inputs}`,
    message:
      'That is its transpose. A matrix that acts on rows is (in, out): its first size is the input’s dimension.',
  };
  return [
    {
      name: equation.matrix,
      field: `${id}-matrix`,
      shape: equation.matrixShape,
      mistakes: inputs === outputs ? [] : [transposed],
    },
    {
      name: equation.result,
      field: `${id}-result`,
      shape: equation.resultShape,
      mistakes: equation.resultMistakes,
    },
  ];
}

/** Grades the first step alone. `undefined` when exactly the learned boxes are picked. */
export function gradePicks(exercise: DiagramExercise, answer: Answer): Verdict | undefined {
  const picked = exercise.drawing.boxes.filter(({ id }) => answer[id] === ON);
  const strays = picked.filter(({ equation }) => !equation);
  if (strays.length > 0) {
    return wrong(
      strays.map(({ label, note }) => ({ code: 'stray-box', label, note })),
      strays.map(({ id }) => id),
    );
  }
  const missing = learnedBoxes(exercise).length - picked.length;
  if (picked.length === 0) return notFinished({ code: 'nothing-picked' });
  if (missing > 0) return notFinished({ code: 'more-to-pick', count: missing });
  return undefined;
}

/** What is wrong with an equation, or `undefined` if it is the box's own. */
function diagnoseProduct(given: Product, equation: BoxEquation): Finding | undefined {
  const { result, input, inputAlso = [], matrix, wrongInput } = equation;
  const isInput = (spelling: string): boolean => nameOf(spelling) === given.input.name;
  if (![nameOf(matrix), 'w'].includes(given.matrix.name)) return { code: 'other-matrix', matrix };
  if (isInput(result)) return { code: 'result-as-input', result };
  if (![input, ...inputAlso].some(isInput)) return knownMistake(wrongInput);
  if (given.isReversed && given.input.isTransposed && given.matrix.isTransposed)
    return { code: 'result-transposed', result };
  if (given.isReversed) return { code: 'reversed' };
  if (given.matrix.isTransposed) return { code: 'matrix-transposed' };
  if (given.input.isTransposed) return { code: 'input-transposed' };
  return given.results.every((name) => name === nameOf(result))
    ? undefined
    : { code: 'other-result', result };
}

function gradeProduct(box: LearnedBox, answer: Answer): Verdict | undefined {
  const { result, matrix } = box.equation;
  const field = productField(box);
  const about = { part: 'equation', name: result } as const;
  const given = readProduct(answer[field] ?? '');
  if (given === 'sum') return wrong({ code: 'sum', about }, [field]);
  if (!given) return notFinished({ code: 'no-product', matrix, about }, [field]);
  if ('problem' in given) return notFinished({ code: 'unreadable', problem: given.problem, about }, [field]);
  const fault = diagnoseProduct(given, box.equation);
  return fault && wrong({ ...fault, about }, [field]);
}

export function gradeDiagram(exercise: DiagramExercise, answer: Answer): Verdict {
  const picks = gradePicks(exercise, answer);
  if (picks) return picks;
  const boxes = learnedBoxes(exercise);
  if (boxes.every((box) => !answer[productField(box)])) return notFinished({ code: 'equations-next' });
  const parts = boxes.flatMap((box) => [
    gradeProduct(box, answer),
    ...tensorsOf(box).map((tensor) => gradeTensor(tensor, exercise.sizes, answer)),
  ]);
  return firstFault(parts) ?? solved(exercise);
}
