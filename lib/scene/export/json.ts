// A scene and its results as JSON, version 1. The fields are described in docs/playground.md.
import { gridValues, isFormula } from '@/lib/numbers/entry';
import { chainWords } from '../assemble';
import { headResults } from '../results';
import { GRID_KEYS, LETTERS, type MatrixKey, type Scene, maxRowsOf } from '../scene';

function numbersOf(scene: Scene, keys: readonly MatrixKey[]): Record<string, unknown> {
  return Object.fromEntries(
    keys.map((key) => {
      const values = scene[key] && gridValues(scene[key]);
      return [key, maxRowsOf(key) === 1 ? values?.[0] : values];
    }),
  );
}

export function writeJson(scene: Scene): string {
  const { q = null, k = null, v = null, scores = null, weights = null, output = null } = headResults(scene);
  const withFormulas = GRID_KEYS.filter((key) => scene[key]?.some((row) => row.some(isFormula)));
  const fields = {
    version: 1,
    conv: scene.conv,
    ...numbersOf(scene, ['x', 'wq', 'wk', 'wv']),
    ...{ q, k, v, scores, weights, output },
    scale: scene.scaled ? 1 : 0,
    mask: scene.mask,
    names: scene.names.x,
    ...numbersOf(scene, ['bq', 'bk', 'bv', 'memory']),
    memoryNames: scene.memory && scene.names.memory,
    view: scene.view,
    ...numbersOf(scene, ['start', ...LETTERS]),
    chain: chainWords(scene.chain),
    typed: Object.fromEntries(
      withFormulas.map((key) => [key, scene[key]?.map((row) => row.map(({ text }) => text))]),
    ),
  };
  // One field a line: easy to read, and no line for each of thousands of numbers.
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}
