import clsx from 'clsx';
import type { ReactNode } from 'react';
import { DraftCell } from '@/components/matrix/DraftCell';
import { MatrixFrame, cellName, entryName } from '@/components/matrix/MatrixFrame';
import { pasteHandler } from '@/components/matrix/paste';
import { Maths, Text } from '@/components/ui/Text';
import { memoByValue } from '@/components/ui/memoByValue';
import { memoControl } from '@/components/ui/memoControl';
import type { NumbersTask } from '@/lib/exercises/kinds/numbers';
import { plainText, roleOf } from '@/lib/exercises/markup';
import { cellField } from '@/lib/exercises/verdict';
import type { Attempt } from '../useAttempt';
import boxStyles from './answerBox.module.css';
import styles from './AnswerCells.module.css';

interface Props {
  name: string;
  texts: readonly (readonly string[])[];
  labels: NumbersTask['labels'];
  attempt: Attempt;
  /** Begins each cell's field, where an exercise has several tables. */
  prefix?: string;
}

interface CellProps {
  row: number;
  column: number;
  isInVector: boolean;
  prefix: string;
  labels: Props['labels'];
  text: string;
  isAtFault: boolean;
  onChange: Attempt['change'];
}

type RowProps = Omit<CellProps, 'column' | 'text' | 'isAtFault'> & {
  texts: readonly string[];
  faults: readonly boolean[];
};

const NAME = 'Your answer';

const AnswerCell = memoByValue(function AnswerCell({
  row,
  column,
  isInVector,
  prefix,
  labels,
  text,
  isAtFault,
  onChange,
}: CellProps) {
  const place = isInVector ? entryName(NAME, row + column) : cellName(NAME, row, column);
  const meaning = [labels?.rows?.[row], labels?.columns[column]].filter(Boolean).join(', ');
  return (
    <DraftCell
      name={meaning ? `${place}: ${plainText(meaning)}` : place}
      text={text}
      onText={(typed) => onChange({ [prefix + cellField(row, column)]: typed })}
      className={clsx(boxStyles.box, isAtFault && boxStyles.fault)}
    />
  );
});

/** A table may have a thousand cells, and a keystroke draws only its own again. */
const AnswerRow = memoControl(function AnswerRow({ texts, faults, ...shared }: RowProps) {
  const label = shared.labels?.rows?.[shared.row];
  return (
    <tr>
      {label !== undefined && (
        <th translate="no" scope="row">
          <Text>{label}</Text>
        </th>
      )}
      {texts.map((text, column) => (
        <td key={column}>
          <AnswerCell {...shared} {...{ column, text }} isAtFault={faults[column]} />
        </td>
      ))}
    </tr>
  );
});

const Headings = memoByValue(function Headings({ rows, columns }: NonNullable<Props['labels']>) {
  return (
    <tr>
      {rows && <td />}
      {columns.map((label, column) => (
        <th translate="no" key={column} scope="col">
          <Text>{label}</Text>
        </th>
      ))}
    </tr>
  );
});

/** The reader's matrix in brackets, or their table with its labels. */
export function AnswerCells({ name, texts, labels, attempt, prefix = '' }: Props): ReactNode {
  const [rows, columns] = [texts.length, texts[0].length];
  const onPaste = pasteHandler(NAME, [rows, columns], (grid) => {
    const fields = grid.flatMap((entries, row) =>
      entries.map(({ text }, column) => [prefix + cellField(row, column), text.replaceAll('-', '−')]),
    );
    attempt.change(Object.fromEntries(fields));
  });
  const shared = { labels, prefix, isInVector: rows === 1 || columns === 1, onChange: attempt.change };
  const isAtFault = (row: number, column: number): boolean =>
    attempt.isAtFault(prefix + cellField(row, column));

  if (!labels) {
    return (
      <div className={clsx(styles.yours, rows * columns === 1 && styles.single)}>
        <MatrixFrame
          name={NAME}
          symbol={<Maths>{name}</Maths>}
          tone={roleOf(name)}
          {...{ rows, columns, onPaste }}
          cell={(row, column) => (
            <AnswerCell
              {...shared}
              {...{ row, column }}
              text={texts[row][column]}
              isAtFault={isAtFault(row, column)}
            />
          )}
        />
      </div>
    );
  }
  return (
    <table className={`${styles.yours} ${styles.labelled}`} onPaste={onPaste}>
      <caption>Your {name}</caption>
      <thead>
        <Headings {...labels} />
      </thead>
      <tbody>
        {texts.map((entries, row) => (
          <AnswerRow
            key={row}
            {...shared}
            row={row}
            texts={entries}
            faults={entries.map((_, column) => isAtFault(row, column))}
          />
        ))}
      </tbody>
    </table>
  );
}
