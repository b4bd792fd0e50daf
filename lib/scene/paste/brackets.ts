// Matrices in brackets: nested lists, printed NumPy, PyTorch and TensorFlow, and MATLAB.
import { ELLIPSIS, Refusal, checkSurroundings, elided } from './refusal';

/** An opening bracket where a matrix could begin, with something like a number in it. `[CLS]` is only a label. */
const OPENING =
  /(?<=^|[\n(=:*@/-] ?)\[[[(\s]{0,40}(?:[-−+.\d\]…½√π]|["']-?\d|(?:np|math)\.|(?:sqrt|sin|cos|exp|pi|nan|inf)\b)/i;
const MAX_DEPTH = 8;

/** Splits a row at commas or, if it has none, at spaces. `1 - 2` is one entry, and `1 -2` is two. */
export function splitRow(row: string): string[] {
  const text = row.replace(/\s+/g, ' ').trim().replace(/ ?,$/, '');
  if (text.includes(',')) return text.split(',').map((cell) => cell.trim());
  return splitAtSpaces(text);
}

export function splitAtSpaces(row: string): string[] {
  const joined = row
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\d)]) ([-+]) | ?([*/^]) ?|(\() | (\))/g, '$1$2$3$4');
  return joined === '' ? [] : joined.split(' ');
}

/** Brings other spellings of a list to square brackets, and drops what a console adds. */
function withSquareBrackets(source: string): string {
  const text = source
    .replace(/^(?:In|Out) ?\[\d+\]:|^>>> ?/gm, '')
    .replace(/\b(?:np|numpy)\.(?:float|int)\d+\(([^()]*)\)/g, '$1')
    .replace(/\b(?:np|numpy|math)\.(?=sqrt|sin|cos|exp|log|pi)/g, '')
    .trim();
  if (/^(?:\w+ ?= ?)?\{[{\s]*[-\d.]/.test(text)) return text.replaceAll('{', '[').replaceAll('}', ']');
  const isTuples = /^(?:[\w.]+ ?[=(] ?)*\[?[(\s]*\([^()]*, ?[^()]*\)/.test(text.slice(0, 2000));
  return isTuples && !/\[\s*\[/.test(text) ? tuplesAsLists(text) : text;
}

function tuplesAsLists(text: string): string {
  return text
    .replace(/\(([^()[\]]*,[^()[\]]*)\)/g, '[$1]')
    .replace(/^(\w+ ?= ?)?\(\s*(\[[^]*\],?)\s*\)$/, '[$2]');
}

interface List {
  /** The text between the brackets, without that of the lists inside. */
  text: string;
  items: List[];
}

function readList(text: string, start: number): { list: List; end: number } {
  const open: List[] = [];
  let rows = 0;
  for (let at = start; at < text.length; at++) {
    const inner = open[open.length - 1];
    if (text[at] === '[') {
      if (open.length === MAX_DEPTH) throw new Refusal('Row 1 is nested too deeply to be a matrix.');
      const list = { text: '', items: [] };
      inner?.items.push(list);
      open.push(list);
    } else if (text[at] === ']') {
      open.pop();
      if (open.length === 0) return { list: inner, end: at + 1 };
      rows++;
    } else {
      inner.text += text[at];
      if (inner.items.length > 0 && ELLIPSIS.test(text.slice(at, at + 3))) throw elided(rows + 1);
    }
  }
  throw new Refusal(
    `A bracket is still open at row ${Math.max(1, rows + open.length - 1)}: the text is cut short.`,
  );
}

function rowsOfLists(list: List): string[][] {
  if (/[^\s,;]/.test(list.text.replace(/(?:\w{1,9}\.)?(?:array|tensor)\(|\)/g, ''))) {
    throw new Refusal(
      'Some entries stand outside the brackets of the rows. Put each row in its own brackets.',
    );
  }
  const isDeeper = list.items.some(({ items }) => items.length > 0);
  if (!isDeeper) return list.items.map(({ text }) => splitRow(text));
  // A batch of one is still a matrix.
  if (list.items.length === 1) return rowsOfLists(list.items[0]);
  throw new Refusal(
    `This has three or more axes: row 1 is itself a list of rows. Copy one matrix, such as t[0].`,
  );
}

function rowsOfFlatList(body: string, isPrintedArray: boolean): string[][] {
  // A long vector is printed over several lines. In MATLAB a new line is a new row, unless dots carry it on.
  const text = isPrintedArray ? body.replaceAll('\n', ' ') : body.replace(/(?:\.{3} ?|(,) ?)\n/g, '$1 ');
  return text
    .split(/[;\n]/)
    .map(splitRow)
    .filter((row) => row.length > 0);
}

/** The cells of a matrix in brackets, or nothing if the text is not one. */
export function bracketCells(source: string): string[][] | undefined {
  const squared = withSquareBrackets(source);
  const start = OPENING.exec(squared)?.index;
  if (start === undefined) return undefined;
  const before = squared.slice(0, start);
  let rest = squared.slice(start).replace(/ [#%].*|["'](?=[^\n[\]]*\])/g, '');

  const lists: List[] = [];
  while (rest.startsWith('[')) {
    const { list, end } = readList(rest, 0);
    lists.push(list);
    rest = rest.slice(end).replace(/^[\s,;]+(?=\[)/, '');
  }
  checkSurroundings(before, rest);
  if (
    /\[\s*\[/.test(rest) ||
    /=\s?(?:[\w.]+\()?\[/.test(rest) ||
    (lists.length > 1 && lists[0].items.length > 0)
  ) {
    throw new Refusal('This holds more than one matrix. Copy one at a time.');
  }
  if (/^[\s,;]*[-\d.\]]/.test(rest)) {
    throw new Refusal('There is more after the bracket that closes the last row. Copy the matrix alone.');
  }

  const [only] = lists;
  if (lists.length > 1) return rowsOfLists({ text: '', items: lists });
  return only.items.length > 0 ? rowsOfLists(only) : rowsOfFlatList(only.text, /array|tensor/i.test(before));
}
