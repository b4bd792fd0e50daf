'use client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { framed } from '@/components/frame/Figure';
import { Verdict } from '@/components/figures/parts/Panel';
import { useFigure } from '@/components/frame/useFigure';
import { cellName } from '@/components/matrix/MatrixFrame';
import { NumberCell } from '@/components/matrix/NumberCell';
import { pasteHandler } from '@/components/matrix/paste';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Segmented } from '@/components/ui/Segmented';
import { lightsUp, useIsLit } from '@/components/ui/highlight';
import { Stack } from '@/components/ui/layout';
import { type Tone, toneClass } from '@/components/ui/tone';
import { ROLES, ROLE_NAMES, project } from '@/lib/attention/head';
import { concatenate, split } from '@/lib/linalg/concatenate';
import { type Matrix, shapeOf, withEntry } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { formatNumber } from '@/lib/numbers/format';
import styles from './GlueAndSplit.module.css';
import { glueAndSplit } from './definitions';

const OPTIONS = [
  { value: 'apart', label: '1. Apart' },
  { value: 'glued', label: '2. Fuse' },
  { value: 'split', label: '3. Split' },
] as const;

interface BlockProps {
  name: string;
  symbol: ReactNode;
  tone: Tone;
  value: Matrix;
  /** Without it, the block is a result. */
  onChange?: (value: Matrix) => void;
}

/** A matrix as a tile with no brackets, so that tiles can close up into one. */
function Block({ name, symbol, tone, value, onChange }: BlockProps): ReactNode {
  const lights = `part.${tone}`;
  const isLit = useIsLit(lights);
  const Cells = onChange ? 'div' : 'output';
  return (
    <div className={clsx(styles.block, isLit && styles.lit, toneClass(tone))} {...lightsUp(lights)}>
      <span className={styles.symbol}>{symbol}</span>
      <Cells
        role={onChange && 'group'}
        aria-label={name}
        className={styles.cells}
        onPaste={onChange && pasteHandler(name, shapeOf(value), (grid) => onChange(gridValues(grid)))}
      >
        {value.flatMap((entries, row) =>
          entries.map((entry, column) =>
            onChange ? (
              <NumberCell
                key={`${row},${column}`}
                name={cellName(name, row, column)}
                value={entry}
                onChange={(next) => onChange(withEntry(value, row, column, next))}
              />
            ) : (
              <span
                key={`${row},${column}`}
                className={clsx(styles.entry, formatNumber(entry).length > 3 && styles.long)}
              >
                {formatNumber(entry)}{' '}
              </span>
            ),
          ),
        )}
      </Cells>
    </div>
  );
}

function Drawing(): ReactNode {
  const [state, , bind] = useFigure(glueAndSplit);
  const { step, x } = state;
  const weights = ROLES.map((role) => state[`w${role}`]);
  const glued = concatenate(weights);
  const wide = project(x, glued);
  const results = step === 'apart' ? weights.map((matrix) => project(x, matrix)) : split(wide, ROLES.length);
  const size = (matrix: Matrix): string => shapeOf(matrix).join('\u00a0×\u00a0');
  const stories = {
    apart: `Three products. Each is (${size(x)}) (${size(weights[0])}), and gives ${size(results[0])}.`,
    glued: `One product. It is (${size(x)}) (${size(glued)}), and gives ${size(wide)}.`,
    split: `The ${size(wide)} result is split into three of ${size(results[0])}.`,
  };
  return (
    <Stack>
      <Segmented name="Step" options={OPTIONS} {...bind('step')} />
      <div className={styles.table}>
        <div className={clsx(styles.blocks, step !== 'apart' && styles.joined)}>
          {ROLES.map((role) => (
            <Block
              key={role}
              name={`${ROLE_NAMES[role]} matrix`}
              symbol={<WeightLetter of={role} />}
              tone={role}
              {...bind(`w${role}`)}
            />
          ))}
        </div>
        <div className={styles.below}>
          <Block name="Tokens" symbol={<Letter>X</Letter>} tone="x" {...bind('x')} />
        </div>
        <div
          className={clsx(
            styles.blocks,
            styles.below,
            step === 'glued' && styles.joined,
            step === 'split' && styles.cut,
          )}
        >
          {ROLES.map((role, index) => (
            <Block
              key={role}
              name={role.toUpperCase()}
              symbol={<Letter>{role.toUpperCase()}</Letter>}
              tone={role}
              value={results[index]}
            />
          ))}
        </div>
      </div>
      <Verdict name="Shapes">{stories[step]}</Verdict>
    </Stack>
  );
}

export const GlueAndSplit = framed(glueAndSplit, Drawing, {
  convention: 'row',
  caption:
    'Go through the three steps: no number changes. Then edit a weight. Only the column of the result below it changes.',
});
