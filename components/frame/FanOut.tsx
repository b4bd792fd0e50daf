import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { toneClass } from '@/components/ui/tone';
import { ROLES, type Role } from '@/lib/attention/head';
import styles from './FanOut.module.css';

export interface Station {
  /** The vector or the matrix, which the wires join. */
  head: ReactNode;
  /** The picture of the input or the result. */
  body: ReactNode;
  foot: ReactNode;
}

interface Props {
  input: Station;
  map: (role: Role) => Station;
  /** False for more pictures in the same four columns, under a fan-out that has the wires. */
  isWired?: boolean;
}

/** One input fanning out through three maps: four across, or two by two on a phone. */
export function FanOut({ input, map, isWired = true }: Props): ReactNode {
  const stations = [{ tone: 'x' as const, ...input }, ...ROLES.map((role) => ({ tone: role, ...map(role) }))];
  return (
    <div className={clsx(styles.fanOut, !isWired && styles.unwired)}>
      {ROLES.map((role, index) => (
        <span
          key={role}
          className={clsx(styles.wire, toneClass(role))}
          style={{ '--index': index } as CSSProperties}
        />
      ))}
      {stations.map(({ tone, head, body, foot }) => (
        <div key={tone} className={styles.station}>
          <div className={styles.head}>{head}</div>
          <span className={clsx(tone !== 'x' && styles.drop, toneClass(tone))} />
          <div>{body}</div>
          <div className={styles.foot}>{foot}</div>
        </div>
      ))}
    </div>
  );
}
