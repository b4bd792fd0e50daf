// A scene and its results as LaTeX, for amsmath.
import { rewrite } from '@/lib/attention/convention';
import { ROLES } from '@/lib/attention/head';
import type { Matrix } from '@/lib/linalg/matrix';
import { isFormula } from '@/lib/numbers/entry';
import { type Shown, exactValue, showValue } from '@/lib/numbers/exact';
import { outputsOf } from '../edits';
import { type ExactCells, exactChain, exactHead, writesFractions } from '../exactResults';
import { chainResults, headResults, productName, routeName } from '../results';
import {
  HEAD_KEYS,
  LETTERS,
  MAX_SCENE_TOKENS,
  type MatrixKey,
  type Scene,
  type TokenKey,
  labelsOf,
  matrixAt,
  ordered,
  sourceOf,
  symbolOf,
} from '../scene';

/** amsmath's own limit on the columns of a matrix. */
const DEFAULT_COLUMNS = 10;
const SPELT_OUT: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
};

function asText(name: string): string {
  return `\\text{${name.replace(/[\\^~<>|{}$&#_%]/g, (mark) => SPELT_OUT[mark] ?? `\\${mark}`)}}`;
}

function asMath(text: string): string {
  return text
    .replace(/×10(.+)/, (_, power: string) => ` \\times 10^{${power.normalize('NFKC')}}`)
    .replace(/e(-?\d+)$/, ' \\times 10^{$1}')
    .replaceAll('−', '-')
    .replace(/(\d+)\/(\d+)/, '\\tfrac{$1}{$2}');
}

/** `= [matrix]`, or `≈ [matrix]` if any entry is rounded. */
function equals(cells: readonly (readonly Shown[])[]): string {
  const rows = cells.map((row) => `  ${row.map(({ text }) => asMath(text)).join(' & ')}`);
  const sign = cells.flat().every(({ isExact }) => isExact) ? '=' : '\\approx';
  return `${sign} \\begin{bmatrix}\n${rows.join(' \\\\\n')}\n\\end{bmatrix}`;
}

function shown(values: Matrix, exact: ExactCells, fractions: boolean): Shown[][] {
  return values.map((row, at) => row.map((value, column) => showValue(value, exact(at, column), fractions)));
}

function typed(scene: Scene, key: MatrixKey): Shown[][] {
  return matrixAt(scene, key).map((row) =>
    row.map((entry) =>
      isFormula(entry)
        ? showValue(entry.value, exactValue(entry), true)
        : { text: entry.text, isExact: true },
    ),
  );
}

function tokenList(scene: Scene, key: TokenKey): string[] {
  if (!scene.names[key].some(Boolean)) return [];
  return [`\\text{Rows of } ${symbolOf(key)}\\colon ${labelsOf(scene, key).map(asText).join(',\\ ')}`];
}

function headEquations(scene: Scene): string[] {
  const results = headResults(scene);
  const exact = exactHead(scene, results);
  const fractions = writesFractions(scene, HEAD_KEYS);
  const result = (stage: keyof typeof exact, left: string): string[] =>
    results[stage] ? [`${left} ${equals(shown(results[stage], exact[stage], fractions))}`] : [];

  const scaled = scene.scaled ? `S / \\sqrt{${outputsOf(scene, 'wk')}}` : 'S';
  const logits = scene.mask === 'causal' ? `\\operatorname{mask}(${scaled})` : scaled;
  return [
    ...tokenList(scene, 'x'),
    ...tokenList(scene, 'memory'),
    ...HEAD_KEYS.filter((key) => scene[key]).map((key) => `${symbolOf(key)} ${equals(typed(scene, key))}`),
    ...ROLES.flatMap((role) => {
      const source = symbolOf(sourceOf(scene, role));
      const map = `${symbolOf(`w${role}`)}${scene.conv === 'col' ? '^{\\top}' : ''}`;
      const bias = scene[`b${role}`] ? ` + ${symbolOf(`b${role}`)}` : '';
      return result(role, `${role.toUpperCase()} = ${source} ${map}${bias}`);
    }),
    ...result('scores', 'S = Q K^{\\top}'),
    ...result('weights', `A = \\operatorname{softmax}(${logits})`),
    ...result('output', 'A V'),
  ];
}

function benchEquations(scene: Scene): string[] {
  const oriented = (cells: Shown[][]): string => equals(rewrite(cells, 'row', scene.conv));
  const letters = scene.chain.map(({ letter }) => letter);
  const inputs = [
    `x ${oriented(typed(scene, 'start'))}`,
    ...letters.map((letter) => `${letter.toUpperCase()} ${equals(typed(scene, letter))}`),
  ];
  const results = chainResults(scene);
  if (!results) return inputs;

  const [exact, fractions] = [exactChain(scene), writesFractions(scene, ['start', ...LETTERS])];
  const stops = results.stops.map((stop, index) => {
    const route = routeName(scene, index + 1).replaceAll('ReLU', '\\operatorname{ReLU}');
    return `${route} ${oriented(shown([stop], exact.stops[index], fractions))}`;
  });
  const product = productName(scene);
  return [
    ...inputs,
    ...stops,
    `${product} ${oriented(shown(results.product, exact.product, fractions))}`,
    `${ordered(scene, 'x', `(${product})`).join(' ')} ${oriented(shown([results.direct], exact.direct, fractions))}`,
  ];
}

/** The part of the scene that is on view, one displayed equation a matrix. */
export function writeLatex(scene: Scene): string {
  const equations = scene.view === 'head' ? headEquations(scene) : benchEquations(scene);
  const isWide = equations.some((equation) =>
    equation.split('\n').some((row) => row.split(' & ').length > DEFAULT_COLUMNS),
  );
  return [
    '% Needs \\usepackage{amsmath}',
    ...(isWide ? [`\\setcounter{MaxMatrixCols}{${MAX_SCENE_TOKENS}}`] : []),
    ...equations.map((equation) => `\\[ ${equation} \\]`),
    '',
  ].join('\n');
}
