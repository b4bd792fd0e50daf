// A scene and its results as JSON, version 1. The fields are described in docs/playground.md.
import { gridValues, isFormula } from '@/lib/numbers/entry';
import { chainWords } from '../assemble';
import { headResults, headScenes } from '../results';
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
  const {
    q = null,
    k = null,
    v = null,
    scores = null,
    weights = null,
    output = null,
    projected = null,
  } = headResults(scene);
  const byHead =
    output &&
    headScenes(scene)
      .map(headResults)
      .map((head) => ({ scores: head.scores, weights: head.weights, output: head.output }));
  const withFormulas = GRID_KEYS.filter((key) => scene[key]?.some((row) => row.some(isFormula)));
  const fields = {
    version: 1,
    conv: scene.conv,
    ...numbersOf(scene, ['x', 'wq', 'wk', 'wv']),
    ...{ q, k, v, scores, weights, output, byHead },
    projected: scene.wo && projected,
    scale: scene.scaled ? 1 : 0,
    mask: scene.mask,
    heads: scene.heads,
    given: scene.q && 1,
    names: scene.names.x,
    ...numbersOf(scene, ['bq', 'bk', 'bv', 'memory', 'wo', 'bo']),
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
