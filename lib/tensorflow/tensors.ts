// Moves numbers between tensors and plain arrays without leaving garbage. It needs the wasm backend.
import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { type Grid, type Span, sliceColumns } from '@/lib/linalg/grid';
import { range } from '@/lib/linalg/matrix';

/** The tensor's own numbers, as rows of its last axis. Making any other tensor may move them, so use the view at once. */
export function heapView(tensor: tf.Tensor): Grid {
  const data = (tf.backend() as BackendWasm).typedArrayFromHeap(tensor) as Float32Array;
  const columns = tensor.shape[tensor.rank - 1];
  return { rows: tensor.size / columns, columns, data };
}

export function toGrid(tensor: tf.Tensor): Grid {
  const view = heapView(tensor);
  return { ...view, data: view.data.slice() };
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

/** y Wᵀ, where `map` is x W + b for rows x of this width, and was made with `linearMap`. */
export function transposeOf(map: TensorMap, width: number, y: tf.Tensor2D): tf.Tensor2D {
  return tf.grad((x) => map(x as tf.Tensor2D))(tf.zeros([y.shape[0], width]), y) as tf.Tensor2D;
}

/** Spares a linear map the rows of zeros at the top. In the last layer, only the predicting tokens have a gradient. */
export function skippingZeroRows(map: TensorMap): TensorMap {
  return (rows) => {
    const { data, columns } = heapView(rows);
    const zeros = Math.floor(data.findIndex((entry) => entry !== 0) / columns);
    if (zeros <= 0) return map(rows);
    return tf.pad(map(tf.slice(rows, zeros)), [
      [zeros, 0],
      [0, 0],
    ]);
  };
}

/** On wasm, `tf.slice` would first copy its whole input. */
export function takeColumns(x: tf.Tensor2D, { start, length }: Span): tf.Tensor2D {
  const [rows, columns] = x.shape;
  return linearMap(
    x,
    () => filled(rows, length, ({ data }) => sliceColumns(heapView(x), { start, length }, data)),
    (gradient) =>
      tf.pad(gradient, [
        [0, 0],
        [start, columns - start - length],
      ]),
  );
}

/** Cuts the columns into parts of one width. */
export function splitColumns(x: tf.Tensor2D, width: number): tf.Tensor2D[] {
  return range(x.shape[1] / width).map((part) => takeColumns(x, { start: part * width, length: width }));
}

/**
 * The backend's batched product is a plain loop. Its product of two matrices is some ten times as quick, but has to copy
 * and pack them first, which pays only from about these sizes on.
 */
const WORTH_PACKING = { rows: 8, products: 40_000 };

/** a b for each matrix of `a`. Where `b` has fewer, each serves a run of them, as in grouped-query attention. */
export function batchedMatMul(a: tf.Tensor3D, b: tf.Tensor3D, { transposeB = false } = {}): tf.Tensor3D {
  const [[count, rows, inner], [groups, ...ofB]] = [a.shape, b.shape];
  const stacked = tf.reshape(a, [groups, -1, inner]);
  const isSmall =
    rows < WORTH_PACKING.rows || (b.size / groups) * (a.size / groups / inner) < WORTH_PACKING.products;
  if (isSmall) return tf.reshape(tf.matMul(stacked, b, false, transposeB), [count, rows, -1]);
  return tf.tidy(() => {
    const [lefts, rights] = [a, b].map((all) => splitColumns(tf.reshape(all, [1, -1]), all.size / groups));
    const products = lefts.map((left, group) => {
      const right = tf.reshape(rights[group], ofB);
      return tf.matMul(tf.reshape(left, [-1, inner]), transposeB ? tf.transpose(right) : right);
    });
    return tf.reshape(tf.concat(products), [count, rows, -1]);
  });
}
