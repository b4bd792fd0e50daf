import { type ReactNode, useState } from 'react';
import type { GradebookRow } from '@/lib/assignment/gradebook/gradebook';
import type { Match } from '@/lib/assignment/gradebook/match';
import styles from './class.module.css';
import { pairArrivals } from './useClass';

export function nameOfRow({ name, ids }: GradebookRow): string {
  return [name, ...ids.slice(0, 2)].filter(Boolean).join(' · ');
}

interface Props {
  name: string;
  matches: readonly Match[];
  freeRows: readonly GradebookRow[];
}

/** More options than this, in all the lists together, are put only in the list that is in use. */
const MOST_OPTIONS = 5000;

/** Hand-ins, each with the choice of its row in the gradebook. */
export function Pairing({ name, matches, freeRows }: Props): ReactNode {
  const [inUse, setInUse] = useState<number>();
  const areFew = matches.length * freeRows.length <= MOST_OPTIONS;
  return (
    <ul aria-label={name} className={`${styles.list} ${styles.pairs}`}>
      {matches.map(({ student: { arrivals, name: who, id, source }, row, by, why, candidates }) => {
        const [first] = arrivals;
        const rows = new Set([
          ...(row ? [row] : []),
          ...candidates,
          ...(areFew || inUse === first ? freeRows : []),
        ]);
        return (
          <li key={first}>
            <div>
              <strong translate="no">{id ? `${who} (${id})` : who}</strong>
              <small translate="no">{source}</small>
              <small>{why ?? `Matched by ${by}.`}</small>
            </div>
            <select
              className="field"
              aria-label={`Row for ${who}`}
              value={row?.key ?? ''}
              onPointerDown={() => setInUse(first)}
              onFocus={() => setInUse(first)}
              onChange={({ target }) => pairArrivals(arrivals, target.value)}
            >
              <option value="">No row</option>
              {[...rows].map((each) => (
                <option translate="no" key={each.key} value={each.key}>
                  {nameOfRow(each)}
                </option>
              ))}
            </select>
          </li>
        );
      })}
    </ul>
  );
}
