import { type ReactNode, useMemo } from 'react';
import type { Named } from '@/lib/exercises/figures';
import {
  type NumbersExercise,
  answerFromMatrix,
  cellTexts,
  gradeNumbers,
  readCell,
} from '@/lib/exercises/kinds/numbers';
import { cellField } from '@/lib/exercises/verdict';
import type { Matrix } from '@/lib/linalg/matrix';
import { readerOf } from '@/lib/numbers/read';
import { ExerciseFrame } from '../ExerciseFrame';
import { AnswerFigure } from '../figures/AnswerFigure';
import { useAttempt } from '../useAttempt';
import { AnswerCells } from './AnswerCells';
import { Fitting, Given } from './Given';
import { Terms } from './Terms';
import styles from './NumbersView.module.css';
import { useNumberReader } from './useNumberReader';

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
    if (named.matrix) return <Given {...named} />;
    return (
      <Fitting name={named.name} table={texts}>
        <AnswerCells name={named.name} texts={texts} labels={exercise.labels} attempt={attempt} />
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
