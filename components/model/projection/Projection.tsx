import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import { FanOut, type Station } from '@/components/frame/FanOut';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import type { Cell, Grid } from '@/lib/linalg/grid';
import type { ModelConfig } from '@/lib/model/config';
import { fusedSpan, fusedWidth, headSpan } from '@/lib/model/heads';
import { isRecorded } from '@/lib/model/provenance';
import type { Matrices } from '@/lib/model/questions/matrices';
import { type Batch, type BatchEntry, entryWithin } from '@/lib/model/readouts/batch';
import { separateMaps } from '@/lib/model/readouts/maps';
import styles from './projection.module.css';
import { useConfig } from '../useConfig';
import { inputOf } from '../wording';
import { EntryDetail } from './EntryDetail';
import { Tokens } from './Tokens';
import type { ProjectionState } from './useProjection';

const NOTHING: Grid = { rows: 0, columns: 1, data: new Float32Array() };

/** A matrix is drawn about a hundred pixels wide, so every fourth row and column is all that can show. */
const STRIDE = 4;

function shapeOf(batch: Batch | undefined, width: number): string {
  return `[${(batch?.shape ?? ['B', 'T']).join(', ')}, ${width}]`;
}

function Pipeline({ batch, config }: { batch?: Batch; config: ModelConfig }): ReactNode {
  return (
    <p className={styles.pipeline}>
      <span>
        <Letter>X</Letter> {shapeOf(batch, config.width)}
      </span>{' '}
      {!config.isFused ? (
        <>
          goes through three separate matrices{!config.bias.qkv && ', with no bias'}. The {config.heads} heads
          of <Letter tone="q">Q</Letter> share the {config.keyHeads} of <Letter tone="k">K</Letter> and{' '}
          <Letter tone="v">V</Letter>.
        </>
      ) : (
        <>
          <span>
            times <code>c_attn</code> [{config.width}, {fusedWidth(config)}], plus its bias,
          </span>{' '}
          <span>gives {shapeOf(batch, fusedWidth(config))},</span> which splits into{' '}
          <Letter tone="q">Q</Letter>, <Letter tone="k">K</Letter> and <Letter tone="v">V</Letter>.
        </>
      )}{' '}
      Each token is a row, and the padding of shorter sentences is not drawn.
    </p>
  );
}

interface Props {
  view: ProjectionState;
  showsHead?: boolean;
  /** Q and K as the scores take them, in a model with rotary positions. */
  showsRotated?: boolean;
  /** A recorded sample of the matrices, which is shown until the first live result has arrived. */
  sample?: Matrices;
}

/** The opening figure's picture at a real model's size: X fans out through the three maps. */
export function Projection({ view, showsHead, showsRotated, sample }: Props): ReactNode {
  const { run, batch, weights, chooseEntry } = view;
  const standIn = sample && (!batch || isRecorded(run.result));
  const pageConfig = useConfig();
  const config = run.result?.model.config ?? pageConfig;
  const [pointed, setPointed] = useState<BatchEntry>();
  const hasRows = batch !== undefined && batch.rows.length > 0;
  const entry = entryWithin(batch, pointed ?? view.entry);
  const drawn = weights ?? sample;
  const maps = useMemo(() => drawn && separateMaps(drawn, STRIDE), [drawn]);
  const head = showsHead ? run.result?.request.head : undefined;
  const rowProps = {
    height: 'var(--picture-height)',
    shape: '',
    rowLabels: batch?.rows.map(({ token }) => token.label) ?? [],
    breaks: batch?.rows.flatMap(({ position }, row) => (position === 0 && row > 0 ? [row] : [])),
  };

  const sized = (width: number): ReactNode => <span className={styles.shape}>{shapeOf(batch, width)}</span>;

  function choose(next: BatchEntry): void {
    setPointed(undefined);
    chooseEntry(next);
  }

  const input: Station = {
    head: <Tokens sentences={batch?.tokens} />,
    body: (
      <Heatmap
        name="Input X"
        grid={batch?.x ?? NOTHING}
        tone="x"
        marked={hasRows ? { row: entry.row } : {}}
        {...rowProps}
      />
    ),
    foot: (
      <Readout
        name="Shape of X"
        label={
          <>
            Input <Letter>X</Letter>
          </>
        }
        working={inputOf(config, run.result?.request.layer ?? 0)}
      >
        {sized(config.width)}
      </Readout>
    ),
  };

  function map(role: Role): Station {
    const [name, letter] = [ROLE_NAMES[role], role.toUpperCase()];
    const { start, length } = fusedSpan(config, role);
    const band = typeof head === 'number' ? headSpan(config, role, head) : undefined;
    const column = hasRows && entry.role === role ? entry.column : undefined;
    const rotated = showsRotated && role !== 'v' ? batch?.rotated?.[role] : undefined;
    const inRole = (cell: Cell): BatchEntry => ({ role, ...cell });
    return {
      head: (
        <div className={styles.weights} style={{ '--picture-share': length / config.width } as CSSProperties}>
          <div className={styles.symbol}>
            <WeightLetter of={role} />
            <small>
              [{config.width}, {length}]
            </small>
          </div>
          <Heatmap
            name={`${name} matrix${!config.isFused ? '' : `: columns ${start} to ${start + length - 1} of c_attn`}`}
            grid={maps?.[role] ?? NOTHING}
            tone={role}
            height="var(--side)"
            shape=""
            band={band && { start: band.start / STRIDE, length: band.length / STRIDE }}
            marked={weights && column !== undefined ? { column: Math.floor(column / STRIDE) } : {}}
          />
        </div>
      ),
      body: (
        <Heatmap
          name={`${name} heatmap`}
          grid={rotated ?? batch?.[role] ?? NOTHING}
          tone={role}
          band={band}
          marked={hasRows ? { row: entry.row, column } : {}}
          onSelect={(cell) => choose(inRole(cell))}
          onPoint={(cell) => setPointed(cell && inRole(cell))}
          {...rowProps}
        />
      ),
      foot: (
        <Readout
          name={`Shape of ${letter}`}
          tone={role}
          label={
            <>
              {name} <Letter>{letter}</Letter>
            </>
          }
          working={
            <>
              <Letter>X</Letter> <WeightLetter of={role} />
              {config.bias.qkv && (
                <>
                  {' '}
                  + <Letter sub={letter}>b</Letter>
                </>
              )}
              {rotated && ', then rotated'}
            </>
          }
        >
          {sized(length)}
        </Readout>
      ),
    };
  }

  return (
    <div className={styles.projection} data-stale={!standIn && view.isStale}>
      {standIn && (
        <p className={styles.recorded}>
          <strong>Recorded</strong>
          <span>
            {!batch
              ? ' from GPT-2: the three matrices. Its results were recorded for two example sentences, not yours, so the rows stay empty until the weights are here.'
              : ' from GPT-2 for these sentences. The live result replaces it once the weights are here.'}
          </span>
        </p>
      )}
      <FanOut input={input} map={map} />
      <div className={styles.detail}>
        {hasRows && weights && <EntryDetail batch={batch} weights={weights} entry={entry} />}
        {standIn && (
          <p className={styles.pipeline}>The row and column behind each number come with the weights.</p>
        )}
        {batch && !hasRows && (
          <p className={styles.pipeline}>There are no tokens yet. Type a sentence above.</p>
        )}
      </div>
      <Pipeline batch={batch} config={config} />
    </div>
  );
}
