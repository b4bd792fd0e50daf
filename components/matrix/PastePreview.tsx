import { type ReactNode, useState } from 'react';
import { Notice } from '@/components/ui/Notice';
import { Segmented } from '@/components/ui/Segmented';
import { Switch } from '@/components/ui/Switch';
import { Row, Scroller } from '@/components/ui/layout';
import { formatShape } from '@/lib/numbers/entry';
import type { ColumnKind } from '@/lib/paste/columns';
import { type Choices, type Offer, type PasteReading, readPaste } from '@/lib/paste/read';
import type { Target } from '@/lib/paste/target';
import { MatrixFrame } from './MatrixFrame';
import { PasteDialog } from './PasteDialog';
import styles from './PastePreview.module.css';
import matrixStyles from './matrix.module.css';

const ROLE_LABELS: Record<ColumnKind, string> = { numbers: 'Numbers', names: 'Names', none: 'Leave out' };
const CELLS_SHOWN = 3;

export function Reading({ offer, title = 'Read as' }: { offer: Offer; title?: string }): ReactNode {
  const { grid, names, isOneDecimal } = offer;
  return (
    <>
      <h3>
        {title} {isOneDecimal ? 'one number' : formatShape(grid)}
      </h3>
      <Scroller name="The matrix as read" className={styles.reading}>
        {names && (
          <ol aria-label="Names" className={styles.names}>
            {names.map((name, row) => (
              <li key={row}>{name}</li>
            ))}
          </ol>
        )}
        <MatrixFrame
          name="Numbers"
          rows={grid.length}
          columns={grid[0].length}
          cell={(row, column) => (
            <span className={matrixStyles.entry}>{grid[row][column].text.replaceAll('-', '−')} </span>
          )}
        />
      </Scroller>
    </>
  );
}

export function LeftOut({ pieces }: { pieces: readonly string[] }): ReactNode {
  if (pieces.length === 0) return null;
  return (
    <>
      <h3>Left out</h3>
      <ul aria-label="Left out" className={styles.leftOut}>
        {pieces.map((piece, index) => (
          <li key={index}>{piece}</li>
        ))}
      </ul>
    </>
  );
}

interface ColumnsProps {
  columns: Offer['columns'];
  roles: ColumnKind[];
  onChange: (roles: ColumnKind[]) => void;
}

function Columns({ columns, roles, onChange }: ColumnsProps): ReactNode {
  return (
    <div role="group" aria-label="Columns of the text" className={styles.columns}>
      {columns.map(({ heading, cells }, at) => (
        <div key={at} data-role={roles[at]}>
          <b>{heading || `Column ${at + 1}`}</b>
          <select
            className="field"
            aria-label={`Column ${at + 1}${heading ? `, ${heading}` : ''}`}
            value={roles[at]}
            onChange={(event) => onChange(roles.with(at, event.target.value as ColumnKind))}
          >
            {Object.entries(ROLE_LABELS).map(([role, label]) => (
              <option key={role} value={role}>
                {label}
              </option>
            ))}
          </select>
          <span>
            {cells.slice(0, CELLS_SHOWN).join(', ')}
            {cells.length > CELLS_SHOWN && ',\u00a0…'}
          </span>
        </div>
      ))}
    </div>
  );
}

interface Props {
  text: string;
  target: Target;
  first: PasteReading;
  onAccept: (offer: Offer) => void;
  onClose: () => void;
}

/** Shows how a paste was read and what was left out, with the choices that would read it otherwise. */
export function PastePreview({ text, target, first, onAccept, onClose }: Props): ReactNode {
  // A choice may lead to a refusal. The controls then stay as the last good reading had them, so that it can be undone.
  const [{ chosen, outcome, lastGood }, setState] = useState({
    chosen: {} as Choices,
    outcome: first,
    lastGood: 'grid' in first ? first : undefined,
  });

  function choose(change: Choices): void {
    const next = { ...chosen, ...change };
    const read = readPaste(text, target, next);
    setState({ chosen: next, outcome: read, lastGood: 'grid' in read ? read : lastGood });
  }

  const offer = 'grid' in outcome ? outcome : undefined;
  const { mark, hasNumberHeader, isTransposed, splitsAtMinus } = { ...lastGood?.choices, ...chosen };
  const roles = chosen.roles ?? lastGood?.choices.roles;
  const pair = /^\s*([-−]?\d+),(\d+)\s*$/.exec(text);
  return (
    <PasteDialog
      title={`Paste into “${target.title}”`}
      onAccept={offer && (() => onAccept(offer))}
      onClose={onClose}
    >
      {'grid' in first && first.doubts.length > 0 && <p>{first.doubts.join(' ')}</p>}
      {mark && (
        <Segmented
          name="Decimal mark"
          labelled={!pair}
          options={[
            { value: '.', label: pair ? `Two entries, ${pair[1]} and ${pair[2]}` : 'Point, as in 1.5' },
            { value: ',', label: pair ? `One number, ${pair[1]}.${pair[2]}` : 'Comma, as in 1,5' },
          ]}
          value={mark}
          onChange={(next) => choose({ mark: next, roles: undefined })}
        />
      )}
      <div aria-live="polite">
        {offer && <Reading offer={offer} />}
        <LeftOut pieces={offer?.leftOut ?? []} />
        {'refusal' in outcome && <Notice error>{outcome.refusal}</Notice>}
      </div>
      <Row start>
        {hasNumberHeader !== undefined && (
          <Switch
            value={hasNumberHeader}
            onChange={(on) => choose({ hasNumberHeader: on, roles: undefined })}
          >
            First row of numbers is a header
          </Switch>
        )}
        {splitsAtMinus !== undefined && (
          <Switch value={splitsAtMinus} onChange={(on) => choose({ splitsAtMinus: on, roles: undefined })}>
            A minus sign starts a new entry
          </Switch>
        )}
        {isTransposed !== undefined && !pair && (
          <Switch value={isTransposed} onChange={(on) => choose({ isTransposed: on })}>
            Transpose
          </Switch>
        )}
      </Row>
      {lastGood && roles && roles.length > 1 && !pair && (
        <>
          <h3>The {roles.length} columns of the text</h3>
          <Columns columns={lastGood.columns} roles={roles} onChange={(next) => choose({ roles: next })} />
        </>
      )}
    </PasteDialog>
  );
}
