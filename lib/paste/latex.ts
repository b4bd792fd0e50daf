// Rewrites LaTeX as plain text: a matrix as ⟦1 & 2; 3 & 4⟧, and a table as lines with tabs.
import { MAX_NUMBER_LENGTH } from '@/lib/numbers/reading';
import { type PasteNotes, Refusal } from './account';

const ENVIRONMENT =
  /\\begin\{([a-zA-Z]*matrix|array|tabular)\*?\}\s*(?:\[[lcr]\]|\{[lcr| ]+\})?([^]*?)(\\end\{\1\*?\}|$)/g;
const LAYOUT =
  /\\(?:left|right|[bB]igg?[lr]?)(?![a-z])\.?|\\(?:displaystyle|q?quad|hline|(?:top|mid|bottom)rule|[,;:! ()[\]])|\\(?:begin|end)\{[a-z]+\*?\}|[$~]/g;
const STYLE = /\\(?:math[a-z]{2}|text(?:[a-z]{2})?|boldsymbol|vec|operatorname) ?\{([^{}]*)\}/g;
/** A fraction of a fraction of a root is as deep as anyone writes. */
const MAX_NESTING = 4;

function asFormula(cell: string): string {
  // Too long to be an entry, which it will be refused for.
  if (cell.length > 2 * MAX_NUMBER_LENGTH) return cell;
  let text = cell
    .replaceAll('{,}', ',')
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

function plain(text: string): string {
  return text.replace(LAYOUT, '').replace(STYLE, '$1');
}

export function withoutLatex(source: string, account: PasteNotes): string {
  if (!/\\[a-z]{2}|\\[([]|\$\$/.test(source)) return source;
  const unseen =
    /(?<!\\)%.*|\\(?:[hv]?phantom|color|textcolor|label|tag)\{[^{}]*\}|(?<=\\\\)\[[\d.]+[a-z]{2}\]/g;
  const text = account
    .cut(source, unseen, false)
    .replace(ENVIRONMENT, (_, name: string, body: string, end) => {
      if (!end) throw new Refusal(`The last row is cut short: \\end{${name}} is missing.`);
      // Copying from a chat often halves the two backslashes that end a row.
      const rows = body
        .split(body.includes('\\\\') ? '\\\\' : /\\cr\b|\\(?=\s)/)
        .map((row) => plain(row).replace(/\s+/g, ' ').trim())
        .filter(Boolean)
        .map((row) => row.split('&').map(asFormula));
      if (name === 'tabular') return `\n${rows.map((row) => row.join('\t')).join('\n')}\n`;
      return `⟦${rows.map((row) => row.join('&')).join(';')}⟧`;
    });
  return plain(text.replaceAll('\\\\', '\n').replaceAll('&=', '=')).replace(
    /\\(?:approx|to|mapsto|rightarrow)\b/g,
    '=',
  );
}
