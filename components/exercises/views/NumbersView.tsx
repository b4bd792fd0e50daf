import { type CSSProperties, type ReactNode, memo, useMemo } from 'react';
import { MatrixView } from '@/components/matrix/editors';
import { Maths } from '@/components/ui/Text';
import { Scroller } from '@/components/ui/layout';
import type { Named } from '@/lib/exercises/figures';
import {
  type NumbersExercise,
  answerFromMatrix,
  cellTexts,
  gradeNumbers,
  readCell,
} from '@/lib/exercises/kinds/numbers';
import { plainText, roleOf } from '@/lib/exercises/markup';
import { cellField } from '@/lib/exercises/verdict';
import type { Matrix } from '@/lib/linalg/matrix';
import { readerOf } from '@/lib/numbers/read';
import { ExerciseFrame } from '../ExerciseFrame';
import { AnswerFigure } from '../figures/AnswerFigure';
import { useAttempt } from '../useAttempt';
import { AnswerCells } from './AnswerCells';
import { Terms } from './Terms';
import styles from './NumbersView.module.css';
import { useNumberReader } from './useNumberReader';

const COLUMNS_ON_A_PHONE = 3;

/** Above this, a table is drawn only while it is near the screen. Every text box costs the browser time at each keystroke. */
const CELLS_ALWAYS_DRAWN = 100;

function Fitting({
  name,
  table,
  children,
}: {
  name: string;
  table: readonly (readonly unknown[])[];
  children: ReactNode;
}): ReactNode {
  const [rows, columns] = [table.length, table[0].length];
  if (columns <= COLUMNS_ON_A_PHONE) return children;
  return (
    <Scroller name={`All of ${plainText(name)}`}>
      <div
        className={rows * columns > CELLS_ALWAYS_DRAWN ? styles.large : undefined}
        style={{ '--rows': rows, '--across': columns } as CSSProperties}
      >
        {children}
      </div>
    </Scroller>
  );
}

const Given = memo(function Given({ name, matrix = [], written, note }: Named): ReactNode {
  return (
    <MatrixView
      name={`Given ${plainText(name)}`}
      symbol={<Maths>{name}</Maths>}
      tone={roleOf(name)}
      value={matrix}
      {...{ written, note }}
    />
  );
});

export function NumbersView({ exercise }: { exercise: NumbersExercise }): ReactNode {
  const { figure, properties, convention, followed } = exercise;
  const attempt = useAttempt(
    exercise,
    async (answer) => gradeNumbers(exercise, answer, await readerOf(cellTexts(exercise, answer).flat())),
    useMemo(() => String(followed?.[0]), [followed]),
  );
  const texts = cellTexts(exercise, attempt.answer);
  // Only a figure needs the numbers before a check.
  const drawn = figure ? texts : [];
  const read = useNumberReader(drawn.flat());
  const readings = drawn.map((row) => row.map((text) => readCell(exercise, text, read)));
  const values = readings.map((row) => row.map((reading) => (reading.status === 'ok' ? reading.value : 0)));
  const isComplete = readings.flat().every(({ status }) => status === 'ok');

  /** Writes only the cells that moved, so that a typed 1/3 elsewhere stays exact. */
  function drag(next: Matrix): void {
    const unmoved = values.flatMap((entries, row) =>
      entries.flatMap((value, at) => (isComplete && value === next[row][at] ? [cellField(row, at)] : [])),
    );
    const moved = Object.entries(answerFromMatrix(next)).filter(([field]) => !unmoved.includes(field));
    attempt.change(Object.fromEntries(moved));
  }

  function term(named: Named): ReactNode {
    const { name, matrix } = named;
    return (
      <Fitting name={name} table={matrix ?? texts}>
        {matrix ? (
          <Given {...named} />
        ) : (
          <AnswerCells name={name} texts={texts} labels={exercise.labels} attempt={attempt} />
        )}
      </Fitting>
    );
  }

  const isPlaneBeside = figure && ['map', 'sum', 'input', 'query', 'tokens'].includes(figure.type);
  return (
    <ExerciseFrame exercise={exercise} attempt={attempt} convention={convention}>
      <div className={isPlaneBeside ? styles.beside : styles.above}>
        <Terms terms={exercise.equation} className={styles.equation}>
          {term}
        </Terms>
        {figure && (
          <AnswerFigure
            figure={figure}
            values={values}
            isComplete={isComplete}
            solution={exercise.answer}
            isOnlySolution={!properties}
            isRevealed={attempt.isRevealed}
            onChange={drag}
          />
        )}
      </div>
    </ExerciseFrame>
  );
}
