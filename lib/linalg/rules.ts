// Rules that take a vector to a vector, linear or not, and the test that tells them apart.
import { type Matrix, type Vector, add, apply, norm, subtract } from './matrix';
import { rotation } from './twoByTwo';

export type Rule = (point: Vector) => Vector;

export function affine(matrix: Matrix, shift: Vector): Rule {
  return (point) => add(apply(matrix, point), shift);
}

/** Turns each point about the origin, and the farther out, the more. */
export function twist(radiansPerUnit: number): Rule {
  return (point) => apply(rotation(radiansPerUnit * norm(point)), point);
}

interface SumTest {
  /** f(x + y) */
  addedFirst: Vector;
  /** f(x) + f(y) */
  mappedFirst: Vector;
  gap: number;
}

export function sumTest(rule: Rule, x: Vector, y: Vector): SumTest {
  const [addedFirst, mappedFirst] = [rule(add(x, y)), add(rule(x), rule(y))];
  return { addedFirst, mappedFirst, gap: norm(subtract(addedFirst, mappedFirst)) };
}
