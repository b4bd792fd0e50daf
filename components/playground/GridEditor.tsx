import clsx from 'clsx';
import { type CSSProperties, type ClipboardEvent, type DragEvent, type ReactNode, memo } from 'react';
import { MatrixFrame, cellName, entryName } from '@/components/matrix/MatrixFrame';
import { NumberCell } from '@/components/matrix/NumberCell';
import { takePaste } from '@/components/matrix/paste';
import { withEntry } from '@/lib/linalg/matrix';
import { type Entry, columnCount, isFormula, toEntry } from '@/lib/numbers/entry';
import { formatEditable } from '@/lib/numbers/format';
import { withGrid, withName } from '@/lib/scene/edits';
import { targetOf } from '@/lib/scene/paste/target';
import {
  type MatrixKey,
  type TokenKey,
  isRole,
  isTokenKey,
  matrixAt,
  maxRowsOf,
  titleOf,
} from '@/lib/scene/scene';
import styles from './GridEditor.module.css';
import { bringFile, bringText } from './bring';
import { GridLetter, toneOf } from './letters';
import { edit, useScene, useSession } from './session';

/** A longer decimal is shown rounded, and keeps its full value. */
const LONGEST_SHOWN = 8;

function textOf(entry: Entry): string {
  if (!isFormula(entry) && entry.text.length > LONGEST_SHOWN) return formatEditable(entry.value);
  return entry.text.replaceAll('-', '−');
}

interface CellProps {
  of: MatrixKey;
  name: string;
  row: number;
  column: number;
  entry: Entry;
}

/** Memoised: a large head has over a thousand of these, and a keystroke changes one. */
const EntryCell = memo(function EntryCell({ of, name, row, column, entry }: CellProps): ReactNode {
  function change(value: number, typed: string): void {
    edit(
      (scene) => withGrid(scene, of, withEntry(matrixAt(scene, of), row, column, toEntry(value, typed))),
      name,
    );
  }
  return <NumberCell name={name} value={entry.value} text={textOf(entry)} onChange={change} />;
});

const Names = memo(function Names({ of, names }: { of: TokenKey; names: readonly string[] }): ReactNode {
  return (
    <div
      className={styles.names}
      style={{ '--letters': Math.max(...names.map(({ length }) => length)) } as CSSProperties}
    >
      {names.map((name, index) => (
        <input
          key={index}
          data-token-name={index}
          aria-label={`Name of ${of === 'x' ? 'token' : 'memory token'} ${index + 1}`}
          placeholder={String(index + 1)}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={name}
          onChange={({ target: { value } }) =>
            edit((scene) => withName(scene, of, index, value), `${of} ${index}`)
          }
        />
      ))}
    </div>
  );
});

/** One matrix, if the scene holds it. Any cell takes a whole pasted matrix, and so does a file dropped on it. */
export const GridEditor = memo(function GridEditor({ of }: { of: MatrixKey }): ReactNode {
  const edition = useSession((session) => session.edition);
  const grid = useScene((scene) => scene[of]);
  const names = useScene((scene) => (isTokenKey(of) ? scene.names[of] : undefined));
  const inColumns = useScene(({ conv }) => conv === 'col');
  if (!grid) return null;

  const isVector = maxRowsOf(of) === 1 || (of === 'x' && grid.length === 1);
  const title = of === 'x' && isVector ? 'Input vector' : titleOf(of);
  const isUpright = of === 'start' && inColumns;
  const [rows, columns] = isUpright ? [columnCount(grid), 1] : [grid.length, columnCount(grid)];
  const isLong = grid.some((row) => row.some(({ text }) => text.length > 5));

  function paste(event: ClipboardEvent): void {
    const isName = event.target instanceof Element && event.target.matches('[data-token-name]');
    const line = event.clipboardData.getData('text').trim();
    if (isName && /^[^\t\n\r]{0,1000}$/.test(line)) {
      // One word is typed into the box. The words of a sentence name one token each.
      if (!line.includes(' ')) return;
      event.preventDefault();
      return void bringText({ text: line }, of, event.target as HTMLInputElement);
    }
    const [pasted, box] = takePaste(event, targetOf(of)) ?? [];
    if (pasted) void bringText(pasted, of, box);
  }

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    void bringFile(file, of);
  }

  return (
    <div
      key={edition}
      className={clsx(
        styles.editor,
        isLong && styles.long,
        columns > 3 && styles.scrolls,
        Math.max(rows, columns) > 8 && styles.dense,
        rows > 8 && styles.tall,
      )}
      onPaste={paste}
      onDrop={drop}
    >
      {names && isTokenKey(of) && (
        <>
          <span className={styles.symbol}>
            <GridLetter of={of} /> =
          </span>
          <Names of={of} names={names} />
        </>
      )}
      <MatrixFrame
        name={title}
        symbol={names ? undefined : <GridLetter of={of} />}
        tone={toneOf(of)}
        lights={isVector && !names ? undefined : of}
        lightsBy={inColumns && !names && !isRole(of) ? 'column' : 'row'}
        rows={rows}
        columns={columns}
        cell={(down, across) => {
          const [row, column] = isUpright ? [0, down] : [down, across];
          const name = isVector ? entryName(title, column) : cellName(title, row, column);
          return <EntryCell of={of} name={name} row={row} column={column} entry={grid[row][column]} />;
        }}
      />
    </div>
  );
});
