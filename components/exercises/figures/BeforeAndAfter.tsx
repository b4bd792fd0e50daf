import type { ReactNode } from 'react';
import { ShadedTable } from '@/components/matrix/ShadedTable';
import { Plane } from '@/components/plane/Plane';
import type { ArrowSpec } from '@/components/plane/arrows';
import { Shape } from '@/components/plane/shapes';
import type { Role } from '@/lib/attention/head';
import { type IdentityExercise, runSwapped } from '@/lib/exercises/kinds/identity';
import type { Matrix } from '@/lib/linalg/matrix';
import { formatShare } from '@/lib/numbers/format';
import { centredView } from '@/lib/plane/view';
import styles from './figures.module.css';
import { Key } from './Key';

const HOME = centredView(2.9);

/** A head before and after one of its matrices has gone a fraction `t` of the way to the identity. */
export function BeforeAndAfter({
  exercise,
  role,
  t,
}: {
  exercise: IdentityExercise;
  role: Role;
  t: number;
}): ReactNode {
  const { tokens } = exercise;
  const [before, after] = [runSwapped(exercise, role, 0), runSwapped(exercise, role, t)];

  function arrows(of: Role): ArrowSpec[] {
    const look = of === role ? 'bold' : 'thin';
    const now = after[of].map((to, index): ArrowSpec => ({
      to,
      tone: of,
      look,
      label: of,
      subscript: tokens[index],
    }));
    const former = before[of].map((to): ArrowSpec => ({ to, tone: of, look: 'ghost' }));
    return of === role && t > 0 ? [...now, ...former] : now;
  }

  const outputs = after.output.map((to, index): ArrowSpec => ({
    to,
    tone: 'accent',
    look: 'dot',
    label: 'y',
    subscript: tokens[index],
  }));
  const table = (name: string, weights: Matrix): ReactNode => (
    <ShadedTable
      name={name}
      title={name}
      values={weights}
      rowLabels={tokens}
      columnLabels={tokens}
      extent={1}
      format={(weight) => formatShare(weight)}
    />
  );

  return (
    <div>
      <div className={styles.pairs}>
        <div>
          <p className={styles.title}>Queries and keys</p>
          <Plane name="Queries and keys" home={HOME} arrows={[...arrows('q'), ...arrows('k')]} />
        </div>
        <div>
          <p className={styles.title}>Values, and outputs y</p>
          <Plane name="Values and outputs" home={HOME} arrows={[...outputs, ...arrows('v')]}>
            {after.output.map((to, index) => (
              <Shape key={index} points={[before.output[index], to]} tone="accent" dashed />
            ))}
          </Plane>
        </div>
        {table('Weights before', before.weights)}
        {table(t > 0 ? 'Weights after' : 'Weights now', after.weights)}
      </div>
      <Key dashed={t > 0 ? 'where it was before' : undefined}>Rows attend to columns</Key>
    </div>
  );
}
