import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import { FanOut, type Station } from '@/components/frame/FanOut';
import { Letter, WeightLetter } from '@/components/ui/Letter';
import { Readout } from '@/components/ui/Readout';
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type Batch, type Entry, entryWithin } from '@/lib/model/batch';
import { type Picture, STRIDE, mapsOf } from '@/lib/model/picture';
import { type Shape, fusedSpan, fusedWidth, headSpan } from '@/lib/model/shape';
import { type Cell, type Grid } from '@/lib/linalg/grid';
import { Heatmap } from '@/components/matrix/Heatmap';
import { useShape } from '../useShape';
import { inputOf } from '../wording';
import { EntryDetail } from './EntryDetail';
import { Tokens } from './Tokens';
import styles from './projection.module.css';
import type { ProjectionView } from './useProjection';

const NOTHING: Grid = { rows: 0, columns: 1, data: new Float32Array() };

function shapeOf(batch: Batch | undefined, width: number): string {
  return `[${(batch?.shape ?? ['B', 'T']).join(', ')}, ${width}]`;
}

function Pipeline({ batch, shape }: { batch?: Batch; shape: Shape }): ReactNode {
  return (
    <p className={styles.pipeline}>
      <span>
        <Letter>X</Letter> {shapeOf(batch, shape.width)}
      </span>{' '}
      {shape.hasSeparateMaps ? (
        <>
          goes through three separate matrices{shape.lacksBias && ', with no bias'}. The {shape.heads} heads
          of <Letter tone="q">Q</Letter> share the {shape.keyHeads} of <Letter tone="k">K</Letter> and{' '}
          <Letter tone="v">V</Letter>.
        </>
      ) : (
        <>
          <span>
            times <code>c_attn</code> [{shape.width}, {fusedWidth(shape)}], plus its bias,
          </span>{' '}
          <span>gives {shapeOf(batch, fusedWidth(shape))},</span> which splits into{' '}
          <Letter tone="q">Q</Letter>, <Letter tone="k">K</Letter> and <Letter tone="v">V</Letter>.
        </>
      )}{' '}
      Each token is a row, and the padding of shorter sentences is not drawn.
    </p>
  );
}

interface Props {
  view: ProjectionView;
  showsHead?: boolean;
  /** Q and K as the scores take them, in a model with rotary positions. */
  showsRotated?: boolean;
  /** Stands in until the first result has arrived. */
  recording?: Picture;
  isOfOtherTexts?: boolean;
}

/** The opening figure's picture at a real model's size: X fans out through the three maps. */
export function Projection({ view, showsHead, showsRotated, recording, isOfOtherTexts }: Props): ReactNode {
  const { run, weights, chooseEntry } = view;
  const standIn = view.batch ? undefined : recording;
  const batch = view.batch ?? (isOfOtherTexts ? undefined : standIn?.batch);
  const pageShape = useShape();
  const shape = run.result?.model.shape ?? pageShape;
  const [pointed, setPointed] = useState<Entry>();
  const hasRows = batch !== undefined && batch.rows.length > 0;
  const entry = entryWithin(batch, pointed ?? view.entry);
  const liveMaps = useMemo(() => weights && mapsOf(weights, STRIDE), [weights]);
  const maps = liveMaps ?? recording?.maps;
  const head = showsHead ? run.result?.request.head : undefined;
  const rowProps = {
    height: 'var(--picture-height)',
    shape: '',
    rowLabels: batch?.rows.map(({ token }) => token.label) ?? [],
    breaks: batch?.rows.flatMap(({ position }, row) => (position === 0 && row > 0 ? [row] : [])),
  };

  const sized = (width: number): ReactNode => <span className={styles.shape}>{shapeOf(batch, width)}</span>;

  function choose(next: Entry): void {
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
        working={inputOf(shape, run.result?.request.layer ?? 0)}
      >
        {sized(shape.width)}
      </Readout>
    ),
  };

  function map(role: Role): Station {
    const [name, letter] = [ROLE_NAMES[role], role.toUpperCase()];
    const { start, length } = fusedSpan(shape, role);
    const band = typeof head === 'number' ? headSpan(shape, role, head) : undefined;
    const column = hasRows && entry.role === role ? entry.column : undefined;
    const rotated = showsRotated && role !== 'v' ? batch?.rotated?.[role] : undefined;
    const inRole = (cell: Cell): Entry => ({ role, ...cell });
    return {
      head: (
        <div className={styles.weights} style={{ '--picture-share': length / shape.width } as CSSProperties}>
          <div className={styles.symbol}>
            <WeightLetter of={role} />
            <small>
              [{shape.width}, {length}]
            </small>
          </div>
          <Heatmap
            name={`${name} matrix${shape.hasSeparateMaps ? '' : `: columns ${start} to ${start + length - 1} of c_attn`}`}
            grid={maps?.[role] ?? NOTHING}
            tone={role}
            height="var(--side)"
            shape=""
            band={band && { start: band.start / STRIDE, length: band.length / STRIDE }}
            marked={liveMaps && column !== undefined ? { column: Math.floor(column / STRIDE) } : {}}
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
              {!shape.lacksBias && (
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
            {isOfOtherTexts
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
      <Pipeline batch={batch} shape={shape} />
    </div>
  );
}
