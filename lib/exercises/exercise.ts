import type { CellsExercise } from './kinds/cells';
import type { ChoiceExercise } from './kinds/choice';
import type { CodeExercise } from './kinds/code';
import type { DiagramExercise } from './kinds/diagram';
import type { IdentityExercise } from './kinds/identity';
import type { NumbersExercise } from './kinds/numbers';
import type { ShapeExercise } from './kinds/shape';
import type { StepsExercise } from './kinds/steps';
import type { WordsExercise } from './kinds/words';

export type Exercise =
  | NumbersExercise
  | StepsExercise
  | ShapeExercise
  | CellsExercise
  | ChoiceExercise
  | WordsExercise
  | IdentityExercise
  | DiagramExercise
  | CodeExercise;
