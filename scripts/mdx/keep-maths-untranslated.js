/** @typedef {{ properties?: { className?: string[], translate?: string }, children?: Node[] }} Node */

/** @type {(node: Node) => void} */
function markMaths({ properties, children = [] }) {
  if (properties?.className?.includes('katex')) properties.translate = 'no';
  else children.forEach(markMaths);
}

/**
 * A browser's translator would take the letters of a formula for words.
 * @returns {(tree: Node) => void}
 */
export default function keepMathsUntranslated() {
  return markMaths;
}
