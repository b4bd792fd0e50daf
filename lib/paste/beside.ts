// The text beside brackets: each vector's labels, and whatever surrounds the whole matrix.
import { type PasteNotes, countNumbers } from './account';
import { ELLIPSIS, elided } from './cells';
import { checkAfter, checkBefore, mayOperate } from './operations';

export const ASSIGNMENT = /(?:(?:const|let|var) |self\.)?\p{L}[\p{L}\w^{}]{0,60} ?(?::?=|←)\s*$/u;
/** Something in quotes, a comma that is itself the token, or a run of text between joints. */
const LABEL = /"[^"]*"|'[^']*'(?!\w)|^,(?= ?[:=→\t]| $)|[^\s,;:=|&→←↦≈"][^\t,;:=|&→←↦≈]*/g;

/** Checks what stands before and after the matrix, and leaves it out. */
export function leaveOutSurroundings(before: string, after: string, account: PasteNotes): void {
  const lines = [account.cut(before, ASSIGNMENT, false).split('\n'), after.split('\n')];
  checkBefore(before.trimEnd().split('\n').at(-1) ?? '', false);
  checkAfter(lines[1][0]);
  // A symbol that touches the matrix, as in A [1 2; 3 4], may be a factor too.
  const touching = [lines[0].at(-1)?.replace(/.*[:=]\s*$/, ''), lines[1][0]];
  for (const line of lines.flat())
    account.leaveOut(line, countNumbers(line) > 0 || mayOperate(line) || touching.includes(line));
}

/** The labels of each vector. `gaps` is the text before each, and after the last. */
export function labelsOf(gaps: string[], account: PasteNotes): string[][] {
  const isList = gaps.length > 2;
  const lines = gaps.map((gap) => gap.split('\n'));
  const labels = lines.slice(1).map((next, row) => {
    const head = lines[row].at(-1) ?? '';
    const isLast = row === gaps.length - 2;
    const tail = next.length > 1 || isLast ? next[0] : '';
    if (ELLIPSIS.test(gaps[row + 1])) throw elided(row + 2);
    checkBefore(head, isList);
    checkAfter(next[0]);
    next.slice(1, isLast ? undefined : -1).forEach((line) => account.leaveOut(line, true));
    // A space in front keeps a comma between vectors from passing for a token.
    const isOwnLine = row === 0 || lines[row].length > 1;
    const parts = [isOwnLine ? head : ` ${head}`, ` ${tail.replace(/^ *[."]/, '')}`];
    return parts.flatMap((part) => part.match(LABEL) ?? []).map((label) => label.trim());
  });
  lines[0].slice(0, -1).forEach((line) => account.leaveOut(line, true));
  const isRegular = labels.every(({ length }) => length === labels[0].length);
  return isRegular ? labels : labels.map((parts) => [parts.join(' ')]);
}
