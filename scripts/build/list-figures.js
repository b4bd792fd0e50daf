// Writes the list that lets an embed load its own figure and no other. next.config.js runs it, so it is plain JavaScript.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FIGURES = 'components/figures';
const LIST = 'content/embeds/figures.generated.js';
const DEFINITION = /export const (\w+) = defineFigure\(\s*'([^']+)'/g;

/**
 * The figures that a folder defines, each with its component: the one that has the definition's name, capitalised.
 * @param {string} folder
 * @returns {{ id: string, component: string, file: string }[]}
 */
export function figuresIn(folder) {
  const definitions = join(folder, 'definitions.ts');
  if (!existsSync(definitions)) return [];
  const sources = readdirSync(folder)
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => ({ file, text: readFileSync(join(folder, file), 'utf8') }));
  return [...readFileSync(definitions, 'utf8').matchAll(DEFINITION)].map(([, name, id]) => {
    const component = name[0].toUpperCase() + name.slice(1);
    const found = sources.filter(({ text }) => RegExp(`export (const|function) ${component}\\b`).test(text));
    if (found.length !== 1) {
      throw new Error(
        `The figure “${id}” needs exactly one exported component “${component}” in ${folder}, which has ${found.length}.`,
      );
    }
    return { id, component, file: found[0].file };
  });
}

/** @param {string} root */
export function listFigures(root) {
  const lines = readdirSync(join(root, FIGURES)).flatMap((folder) =>
    figuresIn(join(root, FIGURES, folder)).map(
      ({ id, component, file }) =>
        `  '${id}': dynamic(async () => (await import('@/${FIGURES}/${folder}/${file}')).${component}),\n`,
    ),
  );
  const list = `// Written by scripts/build/list-figures.js.\nimport dynamic from 'next/dynamic';\n\nexport const FIGURES = {\n${lines.join('')}};\n`;
  const path = join(root, LIST);
  // The build's workers read the configuration too, while the bundler may be reading this file.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== list) writeFileSync(path, list);
}
