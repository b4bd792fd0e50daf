import type { ReactNode } from 'react';
import type { Writing } from '@/lib/model/types';
import { formatFixed } from '@/lib/numbers/format';
import { wordOf } from './NextWords';
import styles from './heads.module.css';

/** The words whose logits a head raises most, and lowers most, as bars on either side of zero. */
export function WrittenWords({
  writing: { favoured, opposed },
}: {
  writing: Pick<Writing, 'favoured' | 'opposed'>;
}): ReactNode {
  const extent = Math.max(favoured[0].logit, -opposed[0].logit) || 1;
  return (
    <table aria-label="What the head adds to each word’s logit" className={styles.written}>
      {[favoured, opposed.toReversed()].map((words, part) => (
        <tbody key={part}>
          {words.map((word) => (
            <tr key={word.id}>
              <th translate="no" scope="row">
                {wordOf(word)}
              </th>
              <td>
                <div>
                  <span
                    className={word.logit > 0 ? 'tone-v' : 'tone-muted'}
                    style={{
                      [word.logit > 0 ? 'left' : 'right']: '50%',
                      width: `${((50 * Math.abs(word.logit)) / extent).toFixed(1)}%`,
                    }}
                  />
                </div>
              </td>
              <td>
                {word.logit > 0 && '+'}
                {formatFixed(word.logit)}
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
