import type { ReactNode } from 'react';
import { MatrixView } from '@/components/matrix/editors';
import { Maths } from '@/components/ui/Text';
import { Scroller } from '@/components/ui/layout';
import {
  type Named,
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
import { useNumberReader } from './useNumberReader';
import styles from './NumbersView.module.css';

const COLUMNS_ON_A_PHONE = 3;

export function NumbersView({ exercise }: { exercise: NumbersExercise }): ReactNode {
  const attempt = useAttempt(exercise, async (answer) =>
    gradeNumbers(exercise, answer, await readerOf(cellTexts(exercise, answer).flat())),
  );
  const texts = cellTexts(exercise, attempt.answer);
  const read = useNumberReader(texts.flat());
  const readings = texts.map((row) => row.map((text) => readCell(exercise, text, read)));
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

  function term({ name, matrix, written, note }: Named): ReactNode {
    const drawn = matrix ? (
      <MatrixView
        name={`Given ${plainText(name)}`}
        symbol={<Maths>{name}</Maths>}
        tone={roleOf(name)}
        value={matrix}
        {...{ written, note }}
      />
    ) : (
      <AnswerCells name={name} texts={texts} labels={exercise.labels} attempt={attempt} />
    );
    const fits = (matrix ?? texts)[0].length <= COLUMNS_ON_A_PHONE;
    return fits ? drawn : <Scroller name={`All of ${plainText(name)}`}>{drawn}</Scroller>;
  }

  const { figure, properties, convention } = exercise;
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
