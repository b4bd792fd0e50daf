import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { Heatmap } from '@/components/matrix/Heatmap';
import { WeightLetter } from '@/components/ui/Letter';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { NO_ROWS, type Span } from '@/lib/linalg/grid';
import type { ModelConfig } from '@/lib/model/config';
import { fusedSpan } from '@/lib/model/heads';
import type { Matrices } from '@/lib/model/questions/matrices';
import { separateMaps } from '@/lib/model/readouts/maps';
import styles from './projection.module.css';

/** A matrix is drawn about a hundred pixels wide, so every fourth row and column is all that can show. */
const STRIDE = 4;

interface Props {
  role: Role;
  config: ModelConfig;
  matrices?: Matrices;
  /** A head's columns, and one column, to mark. */
  band?: Span;
  column?: number;
}

/** W_Q, W_K or W_V of a real model, small, with its name and shape. */
export function MapPicture({ role, config, matrices, band, column }: Props): ReactNode {
  const { start, length } = fusedSpan(config, role);
  const grid = useMemo(() => (matrices ? separateMaps(matrices, STRIDE)[role] : NO_ROWS), [matrices, role]);
  return (
    <div className={styles.weights} style={{ '--picture-share': length / config.width } as CSSProperties}>
      <div className={styles.symbol}>
        <WeightLetter of={role} />
        <small>
          [{config.width}, {length}]
        </small>
      </div>
      <Heatmap
        name={`${ROLE_NAMES[role]} matrix${!config.isFused ? '' : `: columns ${start} to ${start + length - 1} of c_attn`}`}
        grid={grid}
        tone={role}
        height="var(--side)"
        shape=""
        band={band && { start: band.start / STRIDE, length: band.length / STRIDE }}
        marked={column === undefined ? {} : { column: Math.floor(column / STRIDE) }}
      />
    </div>
  );
}
