import { type ReactNode, useState } from 'react';
import { FanOut, type Station } from '@/components/frame/FanOut';
import { Heatmap } from '@/components/matrix/Heatmap';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type Cell, NO_ROWS } from '@/lib/linalg/grid';
import type { ModelConfig } from '@/lib/model/config';
import { fusedWidth, headSpan, widthOf } from '@/lib/model/heads';
import { isRecorded } from '@/lib/model/provenance';
import type { Matrices } from '@/lib/model/questions/matrices';
import { type Batch, type BatchEntry, entryWithin } from '@/lib/model/readouts/batch';
import styles from './projection.module.css';
import { useConfig } from '../useConfig';
import { inputOf } from '../wording';
import { EntryDetail } from './EntryDetail';
import { MapPicture } from './MapPicture';
import { Tokens } from './Tokens';
import type { ProjectionState } from './useProjection';

function shapeOf(batch: Batch | undefined, width: number): string {
  return `[${(batch?.shape ?? ['B', 'T']).join(', ')}, ${width}]`;
}

function Pipeline({
  batch,
  config,
  isChoosable,
}: {
  batch?: Batch;
  config: ModelConfig;
  isChoosable?: boolean;
}): ReactNode {
  return (
    <p className={styles.pipeline}>
      The batch{' '}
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
      {isChoosable && ' Press a row to draw its token above, and an entry to see how it was computed.'}
    </p>
  );
}

/** With the entry that the reader has chosen. */
export interface TracedProjection extends ProjectionState {
  entry: BatchEntry;
  chooseEntry: (entry: BatchEntry) => void;
}

interface Props {
  view: TracedProjection;
  showsHead?: boolean;
  /** Q and K as the scores take them, in a model with RoPE. */
  showsRotated?: boolean;
  /** A recorded sample of the matrices, which is shown until the first live result has arrived. */
  sample?: Matrices;
  /** Given where the maps and two of the rows are drawn above. The batch then stands alone, and its rows can be chosen. */
  pair?: { rows: readonly number[]; onChoose: (row: number, isMove: boolean) => void };
}

/** A recording stands in until the first live result has arrived. */
export function RecordedNote({ view: { run, batch } }: { view: ProjectionState }): ReactNode {
  if (batch && !isRecorded(run.result)) return null;
  return (
    <p className={styles.recorded}>
      <strong>Recorded</strong>
      <span>
        {!batch
          ? ' from GPT-2: the three matrices. Its results were recorded for two example sentences, not yours, so the rows stay empty until the weights are here.'
          : ' from GPT-2 for these sentences. The live result replaces it once the weights are here.'}
      </span>
    </p>
  );
}

/** The opening figure's picture at a real model's size: X fans out through the three maps. */
export function Projection({ view, showsHead, showsRotated, sample, pair }: Props): ReactNode {
  const { run, batch, weights, chooseEntry } = view;
  const standIn = sample && (!batch || isRecorded(run.result));
  const pageConfig = useConfig();
  const config = run.result?.model.config ?? pageConfig;
  const [pointed, setPointed] = useState<BatchEntry>();
  const hasRows = batch !== undefined && batch.rows.length > 0;
  const entry = entryWithin(batch, pointed ?? view.entry);
  const head = showsHead ? run.result?.request.head : undefined;
  const rowProps = {
    height: 'var(--picture-height)',
    shape: '',
    outlined: hasRows ? pair?.rows : undefined,
    rowLabels: batch?.rows.map(({ token }) => token.label) ?? [],
    breaks: batch?.rows.flatMap(({ position }, row) => (position === 0 && row > 0 ? [row] : [])),
  };

  const sized = (width: number): ReactNode => <span className={styles.shape}>{shapeOf(batch, width)}</span>;

  function choose(next: BatchEntry, isMove: boolean): void {
    setPointed(undefined);
    chooseEntry(next);
    pair?.onChoose(next.row, isMove);
  }

  const input: Station = {
    head: !pair && <Tokens sentences={batch?.tokens} />,
    body: (
      <Heatmap
        name="Input X"
        grid={batch?.x ?? NO_ROWS}
        tone="x"
        marked={hasRows ? { row: entry.row } : {}}
        onSelect={pair && (({ row }, isMove) => choose({ ...entry, row }, isMove))}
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
    const band = typeof head === 'number' ? headSpan(config, role, head) : undefined;
    const column = hasRows && entry.role === role ? entry.column : undefined;
    const rotated = showsRotated && role !== 'v' ? batch?.rotated?.[role] : undefined;
    const inRole = (cell: Cell): BatchEntry => ({ role, ...cell });
    return {
      head: !pair && (
        <MapPicture {...{ role, config, band }} matrices={weights ?? sample} column={weights && column} />
      ),
      body: (
        <Heatmap
          name={`${name} heatmap`}
          grid={rotated ?? batch?.[role] ?? NO_ROWS}
          tone={role}
          band={band}
          marked={hasRows ? { row: entry.row, column } : {}}
          onSelect={(cell, isMove) => choose(inRole(cell), isMove)}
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
          {sized(widthOf(config, role))}
        </Readout>
      ),
    };
  }

  return (
    <div className={styles.projection} data-stale={!standIn && view.isStale}>
      {pair && <Pipeline batch={batch} config={config} isChoosable />}
      <FanOut input={input} map={map} isWired={!pair} />
      <div className={styles.detail}>
        {hasRows && weights && <EntryDetail batch={batch} weights={weights} entry={entry} />}
        {standIn && (
          <p className={styles.pipeline}>The row and column behind each number come with the weights.</p>
        )}
        {batch && !hasRows && (
          <p className={styles.pipeline}>There are no tokens yet. Type a sentence above.</p>
        )}
      </div>
      {!pair && <Pipeline batch={batch} config={config} />}
    </div>
  );
}
