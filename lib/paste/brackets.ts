// Reads vectors in brackets as rows, and what stands beside each as its labels. Nested lists, printed arrays,
// dictionaries and lines such as `cat → (1, 0)` are all this one form.
import { type PasteNotes, Refusal, countNumbers } from './account';
import { ASSIGNMENT, labelsOf, leaveOutSurroundings } from './beside';
import { isNumber, splitRow } from './cells';
import type { Table } from './lines';
import { checkCalls, checkLoneCall } from './operations';
import { type Group, findVectors } from './vectors';

/** Calls that only make an array of their list. Any other is an operation. */
const WRAPPERS =
  /\b(?:[a-z]+\.){0,3}(?:(?:as|nd)?array|(?:as_|float|double)?tensor(?:2d)?|matrix(?!\(c\()|mat|vec(?:tor)?|constant|variable|parameter|from_numpy|dataframe|dict|list|print|c|rbind|v?stack)(?=\()|\bMatrixForm(?=\[)|<tf\.[a-z]+:?|\bnumpy=|Parameter containing:/gi;
/** Arguments and methods that change no number. */
const SETTINGS =
  /,? ?\b(?:dtype|device|requires_grad|grad_fn|trainable) ?= ?[^\s,)]+|, ?(?:\w+\.)?float\d*(?=\))|\b(?:Float|Int)\d+(?=\[)|delim: ?"[^"]*",|(?<=Variable )'[^']*'|\.(?:float|double|cpu|cuda|detach|clone|numpy|tolist|to|requires_grad_|astype(?=\([\w.]*float))\([\w.:'"]*\)/g;
/** Python's spelling of an entry: `np.float64(1.5)`, or the `np.` of `np.sqrt(2)`. */
const SCALAR =
  /\b(?:[a-z]+\.)?(?:(?:float|int)\d+|tensor)\(([-+\d.e]+)\)|\b(?:np|numpy|math)\.(?=sqrt|sin|cos|exp|log|pi)/g;
const SEVERAL = 'This holds more than one matrix. Copy one at a time.';

function rowsOf(text: string, { start, end }: Group, isWrapped: boolean): string[][] {
  const inside = text.slice(start + 1, end);
  if (text[start] === '⟦') return inside.split(';').map((row) => row.split('&'));
  const rowsIn = (lines: string): string[][] =>
    lines
      .replace(/["']/g, '')
      .split(/[;\n]/)
      .map(splitRow)
      .filter(({ length }) => length > 0);
  // In MATLAB a new line is a new row, unless dots carry it on. NumPy breaks a long vector into full lines and a rest.
  const rows = rowsIn(inside.replace(/(?:\.{3}|(,)) ?\n/g, '$1 '));
  const isBroken = /^[^;,\n]{60,}\n[^;]*$/.test(inside) && rows[rows.length - 1].length < rows[0].length;
  return isWrapped || isBroken ? rowsIn(inside.replaceAll('\n', ' ')) : rows;
}

/** Gives nothing if most of the numbers are not in brackets. */
export function splitBrackets(source: string, account: PasteNotes): Table | undefined {
  const text = source
    // Lines that carry on the one before, and the dollars round mathematics.
    .replace(/\\\n|\n(?= ?(?:\.[a-zA-Z]|\^))|\$/g, ' ')
    .replace(SCALAR, '$1')
    .replace(SETTINGS, '')
    .replace(WRAPPERS, '')
    .replace(/-+>|=>/g, '→')
    .replace(/<-+/g, '←');
  const { vectors, holders } = findVectors(text);
  if (vectors.length === 0) return checkLoneCall(text);
  // A list of separate arrays, each a column vector, has every entry in brackets of its own.
  const areSingle = vectors.every(
    ({ start, end }) => text[start] === '[' && isNumber(text.slice(start + 1, end).trim()),
  );
  const lists = holders.filter(({ start }) => text[start] === '[').length;
  if (areSingle && lists > 2 && source.match(WRAPPERS)?.length === lists - 1)
    return splitBrackets(text.replace(/\[([^[\]]*)\]/g, '$1'), account);
  const [first, last] = [vectors[0], vectors[vectors.length - 1]];
  // With the holders' brackets blanked, an operator stands next to its vector.
  const letters = text.split('');
  holders.forEach(({ start, end }) => (letters[start] = letters[end] = ' '));
  const slice = (start: number, end?: number): string => letters.slice(start, end).join('');
  const between = vectors.slice(1).map(({ start }, at) => slice(vectors[at].end + 1, start));
  const otherLines = [`\n${slice(0, first.start)}`, ...between, `${slice(last.end + 1)}\n`].flatMap((gap) =>
    gap.split('\n').slice(1, -1),
  );
  // A table may have brackets in its title.
  const inside = vectors.map(({ start, end }) => slice(start, end)).join();
  if (countNumbers(otherLines.filter((line) => !/[=(]/.test(line)).join()) > countNumbers(inside))
    return undefined;

  account.cut(source, SETTINGS, false);
  const blocks = vectors.map((vector) => rowsOf(text, vector, vectors.length > 1 || holders.length > 0));
  const list = holders.find(({ holds }) => holds > 1);
  const whole = list ?? { ...first, end: last.end };
  const isSeveral = list && list.holds < vectors.length;
  if (isSeveral && holders.some(({ start, holds }) => holds === vectors.length && text[start] === '['))
    throw new Refusal('This has three or more axes, and a matrix has two. Copy one slice, such as t[0].');
  checkCalls(text, [...holders, ...vectors], whole);
  if (isSeveral) throw new Refusal(SEVERAL);

  // Where each row has a label after it, the last row's label stands after the list's closing bracket.
  const hasLabelsAfter =
    list &&
    between.every((gap) => /^[^\n]*\p{L}.*\n/u.test(gap)) &&
    !/\p{L}/u.test(slice(last.end + 1, list.end));
  const end = hasLabelsAfter ? whole.end + slice(whole.end).split('\n')[0].length : whole.end;
  const [before, after] = [slice(0, whole.start), slice(end + 1)];
  if (vectors.length === 1 && (blocks[0].length > 1 || ASSIGNMENT.test(before))) {
    leaveOutSurroundings(before, after, account);
    return { rows: blocks[0], outside: 0 };
  }
  // Without a list round them, the vectors' labels run to the ends of their lines.
  const head = list ? slice(list.start, first.start) : before.slice(before.lastIndexOf('\n') + 1);
  const tail = list ? slice(last.end + 1, end) : after.split('\n')[0];
  if (list) leaveOutSurroundings(before, after, account);
  else leaveOutSurroundings(before.slice(0, before.length - head.length), after.slice(tail.length), account);
  const labels = labelsOf([head, ...between, tail], account);

  // Labelled columns are vectors too. Anything else with rows of its own is another matrix.
  const isLabelled = labels.every(([label]) => label);
  const isVector = (rows: string[][]): boolean => rows.length <= 1 || (isLabelled && rows[0]?.length === 1);
  const isSideBySide =
    !list && !isLabelled && between.some((gap) => !gap.includes('\n')) && /\n/.test(between.join());
  if (!blocks.every(isVector) || isSideBySide) throw new Refusal(SEVERAL);
  const rows = blocks.map((block, row) => [...labels[row], ...block.flat()]);
  return { rows, outside: labels[0].length };
}
