import clsx from 'clsx';
import type { ReactNode } from 'react';
import { DraftCell } from '@/components/matrix/DraftCell';
import { MatrixFrame, cellName, entryName } from '@/components/matrix/MatrixFrame';
import { pasteHandler } from '@/components/matrix/paste';
import type { NumbersTask } from '@/lib/exercises/kinds/numbers';
import { plainText, roleOf } from '@/lib/exercises/markup';
import { cellField } from '@/lib/exercises/verdict';
import { Maths, Text } from '@/components/ui/Text';
import type { Attempt } from '../useAttempt';
import boxStyles from './answerBox.module.css';
import styles from './AnswerCells.module.css';

interface Props {
  name: string;
  texts: readonly (readonly string[])[];
  labels: NumbersTask['labels'];
  attempt: Attempt;
}

const NAME = 'Your answer';

/** The reader's matrix in brackets, or their table with its labels. */
export function AnswerCells({ name, texts, labels, attempt }: Props): ReactNode {
  const [rows, columns] = [texts.length, texts[0].length];
  const onPaste = pasteHandler(NAME, [rows, columns], (grid) => {
    const fields = grid.flatMap((entries, row) =>
      entries.map(({ text }, column) => [cellField(row, column), text.replaceAll('-', '−')]),
    );
    attempt.change(Object.fromEntries(fields));
  });

  function cell(row: number, column: number): ReactNode {
    const field = cellField(row, column);
    const place = rows === 1 || columns === 1 ? entryName(NAME, row + column) : cellName(NAME, row, column);
    const meaning = [labels?.rows?.[row], labels?.columns[column]].filter(Boolean).join(', ');
    return (
      <DraftCell
        name={meaning ? `${place}: ${plainText(meaning)}` : place}
        text={texts[row][column]}
        onText={(text) => attempt.change({ [field]: text })}
        className={clsx(boxStyles.box, attempt.isAtFault(field) && boxStyles.fault)}
      />
    );
  }

  if (!labels) {
    return (
      <div className={styles.yours}>
        <MatrixFrame
          name={NAME}
          symbol={<Maths>{name}</Maths>}
          tone={roleOf(name)}
          {...{ rows, columns, cell, onPaste }}
        />
      </div>
    );
  }
  return (
    <table className={`${styles.yours} ${styles.labelled}`} onPaste={onPaste}>
      <caption>Your {name}</caption>
      <thead>
        <tr>
          {labels.rows && <td />}
          {labels.columns.map((label, column) => (
            <th translate="no" key={column} scope="col">
              <Text>{label}</Text>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {texts.map((entries, row) => (
          <tr key={row}>
            {labels.rows && (
              <th translate="no" scope="row">
                <Text>{labels.rows[row]}</Text>
              </th>
            )}
            {entries.map((_, column) => (
              <td key={column}>{cell(row, column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
