import type { ReactNode } from 'react';
import { ENDINGS } from '@/lib/attention/planeModel';
import type { Vector } from '@/lib/linalg/matrix';
import { formatShare } from '@/lib/numbers/format';
import styles from './planeModel.module.css';

/** A bar for each ending. */
export function Chances({ chances }: { chances: Vector }): ReactNode {
  return (
    <table aria-label="Chances of the next word" className={styles.chances}>
      <tbody>
        {ENDINGS.map((ending, at) => (
          <tr key={ending}>
            <th translate="no" scope="row">
              {ending}
            </th>
            <td>
              <div
                className={styles.chance}
                data-ending={ending}
                style={{ width: `${(100 * chances[at]).toFixed(1)}%` }}
              />
            </td>
            <td>{formatShare(chances[at])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
