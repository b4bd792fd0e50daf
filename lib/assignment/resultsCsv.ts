import { csvFormatRows } from 'd3-dsv';
import { plainText } from '@/lib/exercises/markup';
import { BYTE_ORDER_MARK, asPlainText } from '@/lib/site/csv';
import type { ClassResults } from './classResults';
import { earnsPoint, isMarked, shareRight } from './marks';

/** A row for each student. A question has 1 or 0, or the text itself where a person has to read it. */
export function writeResults({ questions, students, outOf }: ClassResults): string {
  const titles = questions.map(({ title }, index) => `${index + 1}. ${plainText(title)}`);
  const tables = [...questions.keys()].filter((index) => students.some(({ marks }) => marks[index].entries));
  const rows = students.map(({ name, id = '', points, marks, made, source }) => [
    name,
    String(points),
    String(outOf),
    ...marks.map((mark, index) =>
      isMarked(questions[index]) ? String(+earnsPoint(mark)) : (mark.text ?? ''),
    ),
    made,
    source,
    id,
    ...tables.map((index) => String(Number(shareRight(marks[index]).toFixed(3)))),
  ]);
  const table = [
    [
      'Name',
      'Points',
      'Out of',
      ...titles,
      'Made',
      'File',
      'Student id',
      ...tables.map((index) => `${titles[index]}: share of entries right`),
    ],
    ...rows,
  ];
  return `${BYTE_ORDER_MARK}${csvFormatRows(table.map((row) => row.map(asPlainText)))}\n`;
}
