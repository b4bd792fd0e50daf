import { type CSSProperties, type ReactNode, memo } from 'react';
import { MatrixView } from '@/components/matrix/editors';
import { Maths } from '@/components/ui/Text';
import { Scroller } from '@/components/ui/layout';
import type { Named } from '@/lib/exercises/figures';
import { plainText, roleOf } from '@/lib/exercises/markup';
import styles from './NumbersView.module.css';

const COLUMNS_ON_A_PHONE = 3;

/** Above this, a table is drawn only while it is near the screen. Every text box costs the browser time at each keystroke. */
const CELLS_ALWAYS_DRAWN = 100;

export function Fitting({
  name,
  table,
  children,
}: {
  name: string;
  table: readonly (readonly unknown[])[];
  children: ReactNode;
}): ReactNode {
  const [rows, columns] = [table.length, table[0].length];
  if (columns <= COLUMNS_ON_A_PHONE) return children;
  return (
    <Scroller name={`All of ${plainText(name)}`}>
      <div
        className={rows * columns > CELLS_ALWAYS_DRAWN ? styles.large : undefined}
        style={{ '--rows': rows, '--across': columns } as CSSProperties}
      >
        {children}
      </div>
    </Scroller>
  );
}

export const Given = memo(function Given({ name, matrix = [], written, note }: Named): ReactNode {
  return (
    <Fitting name={name} table={matrix}>
      <MatrixView
        name={`Given ${plainText(name)}`}
        symbol={<Maths>{name}</Maths>}
        tone={roleOf(name)}
        value={matrix}
        {...{ written, note }}
      />
    </Fitting>
  );
});
