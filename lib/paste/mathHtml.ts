// A matrix that is copied from a web page. Its plain text lists the entries column by column or with no rows at all,
// but the clipboard's HTML still has the structure: as MathML, or as KaTeX's own columns.

/** What is shown twice, once for the eye and once as MathML or TeX. */
const DUPLICATES = '.katex-mathml + .katex-html, annotation, annotation-xml, mjx-math, script, style';
const FENCES = /^[[\](){}⎡-⎦⎛-⎠\s\u200b]*$/;
const BLOCKS = 'p, div, li, br, tr, h1, h2, h3, h4';

const asList = (rows: string[][]): string => ` [${rows.map((row) => `[${row.join(', ')}]`).join(', ')}] `;

/** The items of one of KaTeX's vertical lists. */
const stackOf = (element: Element): Element[] => [...(element.querySelector('.vlist')?.children ?? [])];

function textOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeType === Node.TEXT_NODE ? (node.textContent ?? '') : '';
  const parts = (): string[] => [...node.children].map(textOf);
  if (node.matches(DUPLICATES)) return '';
  if (node.matches('mtable')) return asList([...node.children].map((row) => [...row.children].map(textOf)));
  if (node.matches('.mtable')) {
    const columns = [...node.querySelectorAll(':scope > [class^=col-align]')].map((column) =>
      stackOf(column).map(textOf),
    );
    const height = Math.max(0, ...columns.map(({ length }) => length));
    return asList(Array.from({ length: height }, (_, row) => columns.map((column) => column[row] ?? '')));
  }
  if (node.matches('mfrac')) return fraction(parts());
  // KaTeX stacks the denominator first.
  if (node.matches('.mfrac')) return fraction(stackOf(node).map(textOf).filter(Boolean).reverse());
  if (node.matches('msqrt')) return `sqrt(${parts().join('')})`;
  if (node.matches('.sqrt')) return `${node.querySelector('.root') ? 'root' : 'sqrt'}(${parts().join('')})`;
  if (node.matches('msub')) return parts().join('_');
  if (node.matches('msup, msubsup, mroot')) return parts().join(node.matches('mroot') ? ' root ' : '^');
  // In KaTeX's HTML, only a subscript reaches below the line.
  if (node.matches('.msupsub')) return `${node.querySelector('.vlist-t2') ? '_' : '^'}${parts().join('')}`;
  const text = [...node.childNodes].map(textOf).join('').replaceAll('\u200b', '');
  const isBesideTable = [node.previousElementSibling, node.nextElementSibling].some(
    (other) => other?.matches('mtable, .mtable') || other?.firstElementChild?.matches('mtable, .mtable'),
  );
  if (isBesideTable && FENCES.test(text)) return '';
  return node.matches(BLOCKS) ? `${text}\n` : text;
}

function fraction(parts: string[]): string {
  return parts.map((part) => (/^[−-]?[\d.]+$/.test(part) ? part : `(${part})`)).join('/');
}

/** The copied text, with each matrix written as a list of rows. The document is never shown, so it runs and fetches nothing. */
export function textOfMathHtml(html: string): string {
  return textOf(new DOMParser().parseFromString(html, 'text/html').body).trim();
}
