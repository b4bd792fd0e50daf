import clsx from 'clsx';
import type { ReactNode } from 'react';
import { range } from '@/lib/linalg/matrix';
import type { Scene } from '@/lib/scene/scene';
import styles from './playground.module.css';
import { edit } from './session';

interface Props {
  name: string;
  /** Shown in place of the name. */
  label?: ReactNode;
  value: number;
  max: number;
  change: (scene: Scene, count: number) => Scene;
}

export function CountSelect({ name, label = name, value, max, change }: Props): ReactNode {
  return (
    <label className={styles.count}>
      <span>{label}</span>
      <select
        aria-label={name}
        className={clsx('field', styles.select)}
        value={value}
        onChange={({ target }) => edit((scene) => change(scene, Number(target.value)))}
      >
        {range(max).map((index) => (
          <option key={index}>{index + 1}</option>
        ))}
      </select>
    </label>
  );
}
