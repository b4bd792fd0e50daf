// Moves numbers between tensors and plain arrays without leaving garbage. It needs the wasm backend.
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { type Grid, sliceColumns } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';

/** The tensor's own numbers, not a copy. Making any other tensor may move them, so use the view at once. */
export function heapView(tensor: tf.Tensor1D | tf.Tensor2D): Grid {
  const data = (tf.backend() as BackendWasm).typedArrayFromHeap(tensor) as Float32Array;
  const columns = tensor.shape[tensor.rank - 1];
  return { rows: tensor.size / columns, columns, data };
}

export function toGrid(tensor: tf.Tensor2D): Grid {
  return { rows: tensor.shape[0], columns: tensor.shape[1], data: tensor.dataSync<'float32'>() };
}

export function toTensor({ data, rows, columns }: Grid): tf.Tensor2D {
  return tf.tensor2d(data, [rows, columns]);
}

/** A new tensor, all of whose numbers `fill` has to write. */
export function filled(rows: number, columns: number, fill: (grid: Grid) => void): tf.Tensor2D {
  const output = (tf.backend() as BackendWasm).makeOutput([rows, columns], 'float32');
  const tensor = tf.engine().makeTensorFromTensorInfo(output) as tf.Tensor2D;
  fill(heapView(tensor));
  return tensor;
}

/** Runs tensor code that copies out what it wants to keep, and leaves nothing on the wasm heap. */
export function withTensors<T>(compute: () => T): T {
  let result: T | undefined;
  tf.tidy(() => void (result = compute()));
  return result as T;
}

type TensorMap = (rows: tf.Tensor2D) => tf.Tensor2D;

/** Applies a linear or affine map that TensorFlow.js cannot see into. Its gradient is its transpose. */
export function linearMap(x: tf.Tensor2D, map: TensorMap, transpose: TensorMap): tf.Tensor2D {
  return tf.customGrad((input) => ({ value: map(input as tf.Tensor2D), gradFunc: transpose }))(x);
}

/** Cuts the columns into parts of one width. On wasm, `tf.split` would copy its whole input once for each part. */
export function splitColumns(x: tf.Tensor2D, width: number): tf.Tensor2D[] {
  const [rows, columns] = x.shape;
  return range(columns / width).map((part) => {
    const start = part * width;
    return linearMap(
      x,
      () => filled(rows, width, ({ data }) => sliceColumns(heapView(x), { start, length: width }, data)),
      (gradient) =>
        tf.pad(gradient, [
          [0, 0],
          [start, columns - start - width],
        ]),
    );
  });
}
