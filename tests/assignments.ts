// One head worked out by PyTorch (F.linear and F.scaled_dot_product_attention, float64), and hand-ins made from it.
import { cellField } from '@/lib/exercises/verdict';

export const SCENE = 'x=1,2;0,1;-1,1&wq=1,0;1,1&wk=0,1;-1,0.5&wv=2,1;0,-1&bq=0.5,0&mask=causal';

/** Rows, with `;` between them. */
export const TORCH = {
  q: '1.5,3;0.5,1;-0.5,0',
  k: '2,0;1,0.5;1,1.5',
  v: '4,-2;1,-1;-1,-1',
  scores: '3,3,6;1,1,2;-1,-0.5,-0.5',
  weights: '1,0,0;0.5,0.5,0;0.2599,0.3701,0.3701',
  output: '4,-2;2.5,-1.5;1.0394,-1.2599',
};

/** The same, with the query matrix transposed. */
export const TRANSPOSED = {
  ...TORCH,
  q: '3.5,2;1.5,1;0.5,1',
  scores: '7,4.5,6.5;3,2,3;1,1,2',
  weights: '1,0,0;0.6698,0.3302,0;0.2483,0.2483,0.5035',
  output: '4,-2;3.0093,-1.6698;0.7378,-1.2483',
};

export const load = async () => (await import('@/content/exercises/all')).EXERCISES;

const cells = (rows) =>
  Object.fromEntries(
    rows.split(';').flatMap((row, at) => row.split(',').map((text, column) => [cellField(at, column), text])),
  );

export const answersOf = (steps) =>
  Object.fromEntries(Object.entries(steps).map(([step, rows]) => [step, cells(rows)]));
