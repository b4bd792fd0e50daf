/** @typedef {{ type: string, value?: string, tagName?: string, properties?: { className?: string[], translate?: string }, children?: Node[] }} Node */

/** One word in quotation marks is a token, as in components/ui/translatable/text.ts. */
const QUOTED_TOKEN = /(“ ?[^\s“”]+”)/;

/** @type {(text: string) => Node[]} */
function withTokensApart(text) {
  return text.split(QUOTED_TOKEN).map((value, index) => {
    const part = { type: 'text', value };
    return index % 2
      ? { type: 'element', tagName: 'span', properties: { translate: 'no' }, children: [part] }
      : part;
  });
}

/** @type {(node: Node) => void} */
function mark(node) {
  const { tagName, properties, children } = node;
  if (properties && (tagName === 'code' || properties.className?.includes('katex'))) {
    properties.translate = 'no';
    return;
  }
  children?.forEach(mark);
  node.children &&= children?.flatMap((child) =>
    child.type === 'text' ? withTokensApart(child.value ?? '') : child,
  );
}

/**
 * Keeps a browser's translator from the mathematics, the code and the quoted tokens of a chapter.
 * @returns {(tree: Node) => void}
 */
export default function keepUntranslated() {
  return mark;
}
