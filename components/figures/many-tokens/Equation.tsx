import clsx from 'clsx';
import type { ReactNode } from 'react';
import { MatrixEditor, MatrixView, VectorEditor } from '@/components/matrix/editors';
import { VectorLetter, WeightLetter } from '@/components/ui/Letter';
import { type Convention, rewrite } from '@/lib/attention/convention';
import { project } from '@/lib/attention/head';
import { type Matrix, type Vector, apply, transpose } from '@/lib/linalg/matrix';
import styles from './tokens.module.css';

export interface Writing {
  convention: Convention;
  /** Move the vector to the left, as a row, but leave the matrix in its column form. */
  forget: boolean;
  x: Vector;
  /** In its column form. */
  weights: Matrix;
}

export function writtenMatrix({ convention, forget, weights }: Writing): Matrix {
  return forget ? weights : rewrite(weights, 'col', convention);
}

/** What the product comes to, as it is written. It has no value if the shapes do not fit. */
export function resultOf(writing: Writing): Vector | undefined {
  const { convention, x } = writing;
  const matrix = writtenMatrix(writing);
  if (convention === 'col') return apply(matrix, x);
  return matrix.length === x.length ? project([x], matrix)[0] : undefined;
}

interface Props extends Writing {
  onInput: (x: Vector) => void;
  onWeights: (weights: Matrix) => void;
  /** Row n of the column form and column n of the row form light together. */
  lights: string;
  /** Turn the matrix over its diagonal as it changes form. */
  flips?: boolean;
}

/** A matrix and a vector multiplied, in either convention. */
export function Equation({ onInput, onWeights, lights, flips, ...writing }: Props): ReactNode {
  const { convention, forget, x } = writing;
  const isRow = convention === 'row';
  const isTransposed = isRow && !forget;
  const result = resultOf(writing);
  const form = isRow ? 'row' : 'column';
  const input = (
    <VectorEditor
      key="input"
      name={`Input ${form}`}
      asRow={isRow}
      note={<VectorLetter of="x" />}
      value={x}
      onChange={onInput}
    />
  );
  const matrix = (
    <div key="matrix" className={clsx(flips && (isTransposed ? styles.flipOver : styles.flipBack))}>
      <MatrixEditor
        name={`Matrix for ${form}s`}
        tone="q"
        lights={lights}
        lightsBy={isTransposed ? 'column' : 'row'}
        note={<WeightLetter of="q" transposed={isTransposed} />}
        value={writtenMatrix(writing)}
        onChange={(next) => onWeights(isTransposed ? transpose(next) : next)}
      />
    </div>
  );
  return (
    <div className={styles.equation}>
      {isRow ? [input, matrix] : [matrix, input]}
      <span className={styles.sign}>=</span>
      {result ? (
        <MatrixView
          name={`Result ${form}`}
          tone={forget ? 'wrong' : 'q'}
          lights={forget ? undefined : lights}
          lightsBy={isRow ? 'column' : 'row'}
          note={forget ? <span>?</span> : <VectorLetter of="q" />}
          value={isRow ? [result] : transpose([result])}
        />
      ) : (
        <strong className={clsx(styles.sign, 'tone-wrong')}>no result</strong>
      )}
    </div>
  );
}
