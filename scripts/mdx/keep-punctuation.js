/** @typedef {{ type: string, value?: string, tagName?: string, properties?: { className?: string[] }, children?: Node[] }} Node */

const CLOSING_MARKS = /^[.,;:?!)”’]+/;

/** @type {(className: string, children: Node[]) => Node} */
function span(className, children) {
  return { type: 'element', tagName: 'span', properties: { className: [className] }, children };
}

/**
 * The row of boxes that a node ends in, if it ends in maths.
 * @type {(node: Node | undefined) => Node[] | undefined}
 */
function finalBoxes(node) {
  if (!node) return undefined;
  return node.properties?.className?.includes('katex-html')
    ? node.children
    : finalBoxes(node.children?.at(-1));
}

/** @type {(parent: Node) => void} */
function tieMarks({ children = [] }) {
  children.forEach((node, index) => {
    tieMarks(node);
    const next = children[index + 1];
    const marks = next?.type === 'text' && next.value?.match(CLOSING_MARKS)?.[0];
    const boxes = marks && finalBoxes(node);
    if (!boxes) return;
    if (boxes.length > 1) boxes.unshift(span('breakable', boxes.splice(0, boxes.length - 1)));
    next.value = next.value?.slice(marks.length);
    children[index] = span('punctuated', [node, { type: 'text', value: marks }]);
  });
}

/**
 * KaTeX sets maths in boxes, and a browser may break a line after any box. This ties the next mark to the last one.
 * @returns {(tree: Node) => void}
 */
export default function keepPunctuation() {
  return tieMarks;
}
