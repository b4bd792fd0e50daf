// Two linear layers, in the column convention, with or without a bend between them.
import { type Matrix, type Vector, add, apply, relu, scale } from './matrix';

export interface Layers {
  first: Matrix;
  second: Matrix;
  /** 0 leaves the middle alone, 1 is ReLU, and a fraction goes part of the way. */
  bend: number;
}

interface LayerValues {
  middle: Vector;
  bent: Vector;
  output: Vector;
}

export function runLayers({ first, second, bend }: Layers, input: Vector): LayerValues {
  const middle = apply(first, input);
  const bent = add(scale(middle, 1 - bend), scale(relu(middle), bend));
  return { middle, bent, output: apply(second, bent) };
}
