// Imitates a browser's translator. Chrome swaps each text node for two nested <font> elements, and goes on doing so as
// the page changes. This one "translates" into capitals.

/** Runs in the page. `window.translator` collects what it translated and where, and each text that React could lose hold of. */
export function startTranslating() {
  const translated = new Map();
  const faults = new Set();
  window.translator = { translated, faults };
  const stale = new MutationObserver((writes) =>
    writes.forEach(({ target }) => faults.add(`written to after it left the page: ${target.data}`)),
  );

  function translate(node) {
    const parent = node.parentElement;
    if (!node.isConnected || parent.closest('font, script, style, noscript, textarea')) return;
    if (parent.closest('[translate]')?.getAttribute('translate') === 'no') return;
    if (node.data === '\n') return;
    // React marks the text nodes that it holds on to. It holds none that is an element's only child.
    // A chapter's prose has many, which never change.
    if (
      parent.closest('[data-stage], .ui') &&
      Object.keys(node).some((key) => key.startsWith('__reactFiber'))
    )
      faults.add(`not an only child: “${node.data}” in ${parent.outerHTML.slice(0, 120)}`);
    if (parent.closest('.katex, code, pre')) faults.add(`mathematics or code: ${node.data}`);
    translated.set(node.data.trim(), parent.parentElement.outerHTML.slice(0, 160));
    if (parent.closest('svg, option')) return;
    const [outer, inner] = [document.createElement('font'), document.createElement('font')];
    outer.append(inner);
    inner.append(node.data.toUpperCase());
    node.replaceWith(outer);
    stale.observe(node, { characterData: true });
  }

  function translateAll(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = root.nodeType === Node.TEXT_NODE ? [root] : [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    nodes.forEach(translate);
  }

  translateAll(document.body);
  new MutationObserver((changes) => {
    for (const { addedNodes, target, type } of changes)
      (type === 'childList' ? addedNodes : [target]).forEach(translateAll);
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}
