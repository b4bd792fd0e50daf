import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/Icon';
import type { Standing } from '@/lib/progress/entry';
import styles from '../Exercise.module.css';

const NAMES = { compared: 'Compared', helped: 'Solved with help', solved: 'Solved' };

export function StandingMark({ standing }: { standing: Standing }): ReactNode {
  if (standing === 'open') return null;
  return (
    <span className={styles.standing}>
      <Icon name="tick" />
      {NAMES[standing]}
    </span>
  );
}
