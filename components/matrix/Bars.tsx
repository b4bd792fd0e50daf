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
  /** Its cells are bars too. */
  isWide?: boolean;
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

interface BarProps {
  value: number;
  text: string;
  /** The size of a full bar, on either side of zero. Without it, the value is a share of 1. */
  reach?: number;
  former?: number;
  tint?: string;
}

export function Bar({ value, text, reach, former, tint }: BarProps): ReactNode {
  const [zero, unit] = reach === undefined ? [0, 100] : [50, 50 / reach];
  const percent = (amount: number): string => `${amount.toFixed(1)}%`;
  return (
    <div className={styles.measure}>
      <span className={clsx(styles.track, reach !== undefined && styles.signed)}>
        <span
          className={clsx(value < 0 && styles.negative, tint)}
          style={{ left: percent(zero + unit * Math.min(0, value)), width: percent(unit * Math.abs(value)) }}
        />
        {former !== undefined && <span className={styles.former} style={{ width: percent(unit * former) }} />}
      </span>
      <span className={styles.amount}>{text}</span>
    </div>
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
  const fullReach = reach === undefined ? reach : Math.max(reach, ...values.map(Math.abs)) || 1;
  const heads = (columns: readonly BarColumn[]): ReactNode =>
    columns.map((column, index) => (
      <th key={index} scope="col" className={clsx(column.isWide && styles.wide)}>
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
              <Bar
                value={value}
                text={format(value)}
                reach={fullReach}
                former={former?.[row]}
                tint={tints?.[row]}
              />
            </td>
            {cells(after, row)}
          </BarRow>
        ))}
      </tbody>
    </table>
  );
}
