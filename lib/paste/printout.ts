// Takes off what consoles, notebooks and chats put round a matrix.
import { type PasteNotes, countNumbers } from './account';

const PROMPT = /^ ?(?:In ?\[\d+\]:=?|(?:\w+(?::\d+)?)?>{1,3}(?= |$))/;
const CONTINUATION = /^ ?(?:\.{3}:?|\+)(?= |$)/;
/** In `# | a | b` and `# d1 d2`, the mark heads a column of row numbers. */
const COMMENT_MARK = /^(?!# [|,;] [a-zA-Z]|#(?: [a-z](?:\w*\d)?)+ ?$) ?(?:#>|#+|\/\/|%+)(?= |$)/;
/** Counters and row numbers: `Out[3]:`, R's `[1,]`, and those of a numbered list. */
const NUMBERING =
  /^ ?(?:Out ?\[\d+\](?:\/\/\w+)?[:=]|\[\d+,\]|\d+[.)](?= [\p{L}"[(])|\d+\)(?= [-−]?\.?\d))/gmu;
/** `torch.Size([2, 3])` and `shape=(2, 3)`, pandas' and Julia's size lines, and a bare `(2, 3)` beside an array. */
const SHAPE =
  /(?:torch\.Size|TensorShape)\(\[[\d, ]*\]\)|\bshape\b[\w ]{0,20}[:=]? ?\([\d, ]+\),?|^\[\d+ rows x \d+ columns\]$|^ ?\d+(?: ?[×x] ?\d+|-element) \p{L}.*|^\(\d+,[\d, ]*\)(?= ?\n?(?:\[\[|array))|(?<=\]\]\)?\s)\(\d+,[\d, ]*\)$/gimu;

/** At the end of a line. Mathematica's `// Transpose` and Python's `// 2` are no comments. */
export const COMMENT =
  /(?<=[\])}[][,;]?[ \t]?)(?:#|%|\/\/(?! ?(?:Transpose|Inverse)))(?! ?[\d.]+$).*|(?<=[\d.,;] )(?:#|%|\/\/) \p{L}.*/gmu;
/** MATLAB prints a common factor on a line of its own. */
const COMMON_FACTOR = /^ ?1(?:\.0+)?(e[+-]\d+) ?\* ?$(?![^]*[[⟦\\])/m;

/** A bullet, a dash between a label and its vector, and a label on the line above. */
const LIST_LAYOUT = [
  [/^ ?[-*•] (?!\.?\d|\s)/gmu, ''],
  [
    /(?<=^[^=\n]{0,60}\p{L}["\]>]?) (?:- (?=[[(])|[–—] (?=[-−[(⟨.\d]|[\w.]+\())|(?<=[\])]) [-–—] (?=\p{L})/gmu,
    ' → ',
  ],
  [/(?<=^[^\n[\](){}|]{0,60}\p{L}"? ?|^[^\n,]{1,60}: ?)\n(?= ?(?:array\(|tensor\()?[[(]\s*[-−\d])/gmu, ' '],
] as const;

/** Leaves one kind of space, line end and punctuation, and nothing that cannot be seen. */
export function tidied(text: string): string {
  return (
    text
      // A terminal's colour codes.
      .replace(/\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu, '')
      .replace(/[\ufeff\u200b\u200e\u200f\u2060]|\p{Cc}(?<![\t\n\r])/gu, '')
      // Joiners are part of an emoji or a Persian word, and litter anywhere else.
      .replace(/(?<![\p{L}\p{M}\p{So}\p{Sk}])(?:\u200c|\u200d)/gu, '')
      .replace(/\r\n?/g, '\n')
      .replace(/[^\S\t\n]+/g, ' ')
      .replace(/(?!^，)[！-～]/gm, (wide) => wide.normalize('NFKC'))
      .replace(/\n\s*\n/g, '\n')
  );
}

/** Markdown's fences, rules, emphasis and bullets, and the boxes that programs draw. */
function withoutDrawing(text: string): string {
  const isFramed = !/^ ?[^ |\n].*\|/m.test(text);
  const plain = text
    .replace(/[│┃┆║]/g, '|')
    .replace(/[⎡⎢⎣⎛⎜⎝]/g, '[')
    .replace(/[⎤⎥⎦⎞⎟⎠]/g, ']')
    .replace(/^ ?```[a-z]*$|^(?=.*(?:[-=]{2}|[:|]-|-[:|]|[─-╿]))[-=+|: ─-╿]+$/gm, '')
    .replace(/^ ?\|(.*)\| ?$/gm, isFramed ? '$1' : '$&')
    .replace(/(?<![\w)])(\*\*|`)(\S.{0,200}?)\1(?![\w(])/g, '$2');
  // Once, each of these may be a minus sign or a title. Repeated, they lay out a list.
  return LIST_LAYOUT.reduce(
    (rest, [pattern, instead]) =>
      (rest.match(pattern)?.length ?? 0) > 1 ? rest.replace(pattern, instead) : rest,
    plain,
  );
}

/** Of a console's session, keeps what was printed or, if that is no matrix, what was typed. */
function withoutPrompts(lines: string[], account: PasteNotes): string[] {
  if (!lines.some((line) => PROMPT.test(line))) return lines;
  const isTyped = (line: string, at: number): boolean =>
    PROMPT.test(line) || (at > 0 && CONTINUATION.test(line) && isTyped(lines[at - 1], at - 1));
  const bare = lines.map((line, at) =>
    isTyped(line, at) ? account.cut(line, PROMPT.test(line) ? PROMPT : CONTINUATION, false) : line,
  );
  const typed = bare.filter((_, at) => isTyped(lines[at], at)).join('\n');
  const printed = lines.filter((line, at) => !isTyped(line, at));
  const isComplete = typed.split('[').length === typed.split(']').length;
  if (!isComplete || 2 * countNumbers(printed.join('\n')) <= countNumbers(typed)) return bare;
  account.leaveOut(typed);
  return printed;
}

/** Comment lines are left out, unless most of the numbers are in them: then they are the printout. */
function withoutCommentLines(lines: string[], account: PasteNotes): string[] {
  const comments = lines.filter((line) => COMMENT_MARK.test(line));
  const code = lines.filter((line) => !COMMENT_MARK.test(line));
  const isPrintout = countNumbers(comments.join('\n')) > countNumbers(code.join('\n'));
  (isPrintout ? code : comments).forEach((line) => account.leaveOut(line));
  return isPrintout ? comments.map((line) => line.replace(COMMENT_MARK, '')) : code;
}

/** MATLAB, Octave and R print a wide matrix in blocks, one under another. R does the same with a vector. */
function unwrapped(text: string, account: PasteNotes): string {
  if (/^ ?\[1\] [-\d]/.test(text)) return account.cut(text, /\s?\s?\[\d+\](?= )/g, false);
  const heading = /^ ?(?:Columns? \d+(?: (?:through|and|to) \d+)?:?|(?: ?\[,\d+\])+) ?$/gm;
  account.cut(text, heading, false);
  const [above, ...blocks] = text.split(heading).map((block) => block.replace(/^\n+/, '').trimEnd());
  const rows: string[] = [];
  for (const block of blocks)
    block.split('\n').forEach((line, at) => (rows[at] = `${rows[at] ?? ''} ${line}`));
  return [above, ...rows].join('\n');
}

interface Printout {
  text: string;
  /** The number of entries that each shape in the text promised. */
  sizes: number[];
  /** Such as `e+03`, for every entry. */
  exponent: string;
}

export function withoutPrintout(source: string, account: PasteNotes): Printout {
  const lines = withoutCommentLines(withoutPrompts(source.split('\n'), account), account);
  const text = account.cut(withoutDrawing(lines.join('\n')), NUMBERING, false).replace(/^\n+/, '');
  const sizes = (text.match(SHAPE) ?? []).map((shape) =>
    (shape.match(/(?<![a-wyz\d])\d+/gi) ?? []).reduce((size, side) => size * Number(side), 1),
  );
  const rest = account.cut(text, SHAPE, false).replace(COMMON_FACTOR, '');
  return { text: unwrapped(rest, account), sizes, exponent: COMMON_FACTOR.exec(text)?.[1] ?? '' };
}
