import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const isSource = (file) => /\.tsx?$/.test(file) && existsSync(file);

/** Of types too, and dynamic ones. */
function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^(@\/|\.)/.test(fileName))
    .map(({ fileName }) =>
      fileName.startsWith('@/') ? join(fileName.slice(2)) : join(dirname(file), fileName),
    )
    .flatMap((path) => [`${path}.ts`, `${path}.tsx`].filter(isSource));
}

test('no file imports itself by way of others', () => {
  const [done, cycles] = [new Set(), []];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...path, file]);
    done.add(file);
  }
  for (const folder of ['app', 'components', 'content', 'lib', 'scripts'])
    for (const file of readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter(isSource))
      visit(file, []);
  expect(done.size).toBeGreaterThan(500);
  expect(cycles).toEqual([]);
});
