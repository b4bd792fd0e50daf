import clsx from 'clsx';
import type { ReactNode } from 'react';
import { toneClass } from '@/components/ui/tone';
import { type CellsExercise, gradeCells, markedFields } from '@/lib/exercises/kinds/cells';
import { ON, cellField } from '@/lib/exercises/verdict';
import { ExerciseFrame } from '../ExerciseFrame';
import { useAttempt } from '../useAttempt';
import styles from './CellsView.module.css';

export function CellsView({ exercise }: { exercise: CellsExercise }): ReactNode {
  const attempt = useAttempt(exercise, (answer) => gradeCells(exercise, answer));
  const { rows, columns, mark, hints } = exercise;
  const solution = attempt.help > hints.length ? markedFields(exercise.answer) : [];

  function cell(row: number, column: number): ReactNode {
    const field = cellField(row, column);
    const [isMarked, isAtFault] = [attempt.answer[field] === ON, attempt.isAtFault(field)];
    return (
      <button
        type="button"
        aria-label={`${rows.title} ${rows.labels[row]}, ${columns.title} ${columns.labels[column]}: ${mark}${isAtFault ? ' (crossed)' : ''}`}
        aria-pressed={isMarked}
        className={clsx(isAtFault && styles.fault, solution.includes(field) && styles.wanted)}
        onClick={() => attempt.change({ [field]: isMarked ? '' : ON })}
      >
        {isMarked && mark}
        {isAtFault && <span className={styles.cross}>×</span>}
      </button>
    );
  }

  return (
    <ExerciseFrame exercise={exercise} attempt={attempt}>
      <table className={styles.marks}>
        <thead>
          <tr>
            <td />
            <th
              scope="colgroup"
              colSpan={columns.labels.length}
              className={clsx(styles.axis, toneClass(columns.role ?? 'muted'))}
            >
              {columns.title}
            </th>
          </tr>
          <tr>
            <th scope="col" className={clsx(styles.axis, toneClass(rows.role ?? 'muted'))}>
              {rows.title}
            </th>
            {columns.labels.map((label) => (
              <th translate="no" key={label} scope="col" className={toneClass(columns.role)}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.labels.map((label, row) => (
            <tr key={label}>
              <th translate="no" scope="row" className={toneClass(rows.role)}>
                {label}
              </th>
              {columns.labels.map((_, column) => (
                <td key={column}>{cell(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ExerciseFrame>
  );
}
