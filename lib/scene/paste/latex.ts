import { MAX_NUMBER_LENGTH } from '@/lib/numbers/reading';
import { Refusal, checkSurroundings } from './refusal';

const ENVIRONMENT = /\\begin\{([pbBvV]?matrix|[pb]?smallmatrix|array|tabular)\*?\}/g;
/** A fraction of a fraction of a root is as deep as anyone writes. */
const MAX_NESTING = 4;

function asFormula(cell: string): string {
  // Too long to be an entry, which it will be refused for.
  if (cell.length > 2 * MAX_NUMBER_LENGTH) return cell;
  let text = cell
    .replaceAll('{,}', ',')
    .replace(
      /\\(?:[hv]?phantom|color|textcolor)\{[^{}]*\}|\\(?:left|right|displaystyle|quad|math(?:bf|rm)|[,;:! ])|[$~]/g,
      '',
    )
    .replace(/\^\{?\\circ\}?/g, '°')
    .replace(/\\[dt]?frac ?(\d) ?(\d)/g, '\\frac{$1}{$2}')
    .replace(/\\sqrt ?(\d)/g, '\\sqrt{$1}')
    .replace(/\\(?:cdot|times)(?![a-z])/g, '*')
    .replace(/\\(sin|cos|tan) ?([\d.]+°?)/g, '$1($2)')
    .replace(/\\(pi|sin|cos|tan|exp|ln|log)(?![a-z])/g, ' $1');
  const grouped = (part: string): string =>
    /^-?[\d.]+$|^sqrt\([\d.]+\)$/.test(part.trim()) ? part.trim() : `(${part})`;
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    text = text
      .replace(/\\sqrt\{([^{}]*)\}/g, ' sqrt($1)')
      .replace(/\^\{([^{}]*)\}/g, '^($1)')
      .replace(/(\d+ ?)?\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}/g, (_, whole = '', top, bottom) => {
        const fraction = `${grouped(top)}/${grouped(bottom)}`;
        if (!whole) return `{${fraction}}`;
        return /^\d+\/\d+$/.test(fraction) ? `(${whole}+${fraction})` : `${whole}*(${fraction})`;
      })
      .replace(/\{\{([^{}]*)\}\}/g, '{$1}');
  }
  // Braces round the whole cell say nothing. Any others group, as brackets do.
  const bare = text.trim().replace(/^(-?) ?\{([^{}]*)\}$/, '$1$2');
  return bare.replaceAll('{', '(').replaceAll('}', ')').trim();
}

/** The cells of a LaTeX matrix, or nothing if the text has none. */
export function latexCells(source: string): string[][] | undefined {
  const text = source.replace(/(?<!\\)%.*/g, '');
  const [begin, ...others] = text.matchAll(ENVIRONMENT);
  if (!begin) return undefined;
  if (others.length > 0) throw new Refusal(`This holds ${others.length + 1} matrices. Copy one at a time.`);

  const start = begin.index + begin[0].length;
  const end = text.indexOf('\\end{', start);
  if (end < 0) throw new Refusal(`The last row is cut short: \\end{${begin[1]}} is missing.`);
  const after = text.slice(end).replace(/^\\end\{[^}]*\}\s*(?:\\right.)?/, '');
  checkSurroundings(text.slice(0, begin.index).replace(/\\left.\s?$/, ''), after.replace(/\^\{?\\top/, '^'));

  return text
    .slice(start, end)
    .replace(/^\s*(?:\[[lcr]\]|\{[lcr| ]+\})/, '')
    .replace(/\\(?:hline|toprule|midrule|bottomrule)/g, '')
    .split(/\\\\(?:\[[^\]]{0,20}\])?|\\cr\b/)
    .filter((row) => row.trim() !== '')
    .map((row) => row.split('&').map((cell) => cell.trim() && asFormula(cell)));
}
