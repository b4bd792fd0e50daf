import clsx from 'clsx';
import type { ReactNode } from 'react';
import { lightsUp, useIsLit } from '@/components/ui/highlight';
import { type Tone, toneClass } from '@/components/ui/tone';
import type { Vector } from '@/lib/linalg/matrix';
import { formatFixed, formatShare } from '@/lib/numbers/format';
import styles from './Bars.module.css';

interface BarColumn {
  head: ReactNode;
  cells: readonly ReactNode[];
  tone?: Tone;
}

interface Props {
  name: string;
  /** Written above the bars. Without it, the table is a small one with no headings. */
  head?: ReactNode;
  labels: readonly string[];
  labelTone?: Tone;
  values: Vector;
  /** For signed numbers, the size of a full bar until one is larger. Without it, the values are shares of 1. */
  reach?: number;
  /** How a value is written. By default, to two decimal places if it is signed, and otherwise as a percentage. */
  format?: (value: number) => string;
  /** Earlier values, which dashes mark. */
  former?: Vector;
  /** A class for each bar, which may set its `--tint`. */
  tints?: readonly string[];
  /** A row lights with this key, a dot and its label. */
  lights?: string;
  /** More columns, on either side of the bars. */
  before?: readonly BarColumn[];
  after?: readonly BarColumn[];
}

function BarRow({ lights, children }: { lights?: string; children: ReactNode }): ReactNode {
  const isLit = useIsLit(lights);
  return (
    <tr className={clsx(isLit && styles.lit)} {...lightsUp(lights)}>
      {children}
    </tr>
  );
}

/** A bar for each word: its score, its attention weight or its probability. */
export function Bars({
  name,
  head,
  labels,
  labelTone = 'k',
  values,
  reach,
  format = reach === undefined ? formatShare : formatFixed,
  former,
  tints,
  lights,
  before = [],
  after = [],
}: Props): ReactNode {
  const isSigned = reach !== undefined;
  const [zero, unit] = isSigned ? [50, 50 / (Math.max(reach, ...values.map(Math.abs)) || 1)] : [0, 100];
  const heads = (columns: readonly BarColumn[]): ReactNode =>
    columns.map((column, index) => (
      <th key={index} scope="col">
        {column.head}
      </th>
    ));
  const cells = (columns: readonly BarColumn[], row: number): ReactNode =>
    columns.map((column, index) => (
      <td key={index} className={toneClass(column.tone)}>
        {column.cells[row]}
      </td>
    ));

  return (
    <table aria-label={name} className={clsx(styles.bars, !head && styles.small)}>
      {head && (
        <thead>
          <tr>
            <td />
            {heads(before)}
            <th scope="col" className={styles.wide}>
              {head}
            </th>
            {heads(after)}
          </tr>
        </thead>
      )}
      <tbody>
        {values.map((value, row) => (
          <BarRow key={row} lights={lights && `${lights}.${labels[row]}`}>
            <th translate="no" scope="row" className={toneClass(labelTone)}>
              {labels[row]}
            </th>
            {cells(before, row)}
            <td>
              <div className={styles.measure}>
                <span className={clsx(styles.track, isSigned && styles.signed)}>
                  <span
                    className={clsx(value < 0 && styles.negative, tints?.[row])}
                    style={{
                      left: `${(zero + unit * Math.min(0, value)).toFixed(1)}%`,
                      width: `${(unit * Math.abs(value)).toFixed(1)}%`,
                    }}
                  />
                  {former && (
                    <span
                      className={styles.former}
                      style={{ width: `${(unit * former[row]).toFixed(1)}%` }}
                    />
                  )}
                </span>
                <span className={styles.amount}>{format(value)}</span>
              </div>
            </td>
            {cells(after, row)}
          </BarRow>
        ))}
      </tbody>
    </table>
  );
}
