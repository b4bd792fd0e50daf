import { csvFormatRows } from 'd3-dsv';
import { plainText } from '@/lib/exercises/markup';
import { BYTE_ORDER_MARK, asPlainText } from '@/lib/site/csv';
import type { ClassResults } from './classResults';
import { earnsPoint, isMarked } from './marks';

/** A row for each student. A question has 1 or 0, or the text itself where a person has to read it. */
export function writeGradebook({ questions, students, outOf }: ClassResults): string {
  const titles = questions.map(({ title }, index) => `${index + 1}. ${plainText(title)}`);
  const rows = students.map(({ name, points, marks, made, source }) => [
    name,
    String(points),
    String(outOf),
    ...marks.map((mark, index) =>
      isMarked(questions[index]) ? String(+earnsPoint(mark)) : (mark.text ?? ''),
    ),
    made,
    source,
  ]);
  const table = [['Name', 'Points', 'Out of', ...titles, 'Made', 'File'], ...rows];
  return `${BYTE_ORDER_MARK}${csvFormatRows(table.map((row) => row.map(asPlainText)))}\n`;
}
