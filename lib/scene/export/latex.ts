// A scene and its results as LaTeX, for amsmath.
import { rewrite } from '@/lib/attention/convention';
import { ROLES, type Role } from '@/lib/attention/head';
import { range } from '@/lib/linalg/matrix';
import { isFormula } from '@/lib/numbers/entry';
import { type Shown, exactValue, showValue } from '@/lib/numbers/exact';
import { productName, routeName, workOutChain } from '../chain';
import { dimensionOf } from '../edits';
import { type ResultName, type WorkedHead, resultOf, workOutHead } from '../exactResults';
import { headScenes } from '../results';
import {
  MAX_SCENE_TOKENS,
  type MatrixKey,
  type Scene,
  type TokenKey,
  labelsOf,
  matrixAt,
  ordered,
  sourceOf,
  symbolOf,
  usedKeys,
} from '../scene';
import { type WorkedMatrix, shownAt } from '../worked';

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

function shown(worked: WorkedMatrix): Shown[][] {
  return worked.values.map((entries, row) => entries.map((_, column) => shownAt(worked, row, column)));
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

function resultEquation(head: WorkedHead, stage: ResultName, left: string): string[] {
  return head.results[stage] ? [`${left} ${equals(shown(resultOf(head, stage)))}`] : [];
}

function affine(scene: Scene, input: string, name: Role | 'o'): string {
  const bias = scene[`b${name}`] ? ` + ${symbolOf(`b${name}`)}` : '';
  return `${input} ${symbolOf(`w${name}`)}${scene.conv === 'col' ? '^{\\top}' : ''}${bias}`;
}

/** The steps of one head. `index` is the subscript of its letters, if there are several heads. */
function attentionEquations(head: WorkedHead, index: string): string[] {
  const { scene } = head;
  const [q, k, v, s, a, o] = [...'QKVSAO'].map((letter) => letter + index);
  const scaled = scene.scaled ? `${s} / \\sqrt{${dimensionOf(scene, 'k')}}` : s;
  const logits = scene.mask === 'none' ? scaled : `\\operatorname{mask}(${scaled})`;
  return [
    ...(index ? ROLES.flatMap((role, at) => resultEquation(head, role, [q, k, v][at])) : []),
    ...resultEquation(head, 'scores', `${s} = ${q} ${k}^{\\top}`),
    ...resultEquation(head, 'weights', `${a} = \\operatorname{softmax}(${logits})`),
    ...resultEquation(head, 'output', `${index ? `${o} = ` : ''}${a} ${v}`),
  ];
}

function headEquations(scene: Scene): string[] {
  const { heads, mask } = scene;
  const whole = workOutHead(scene);
  const indices = range(heads).map((head) => `_{${head + 1}}`);
  const steps =
    heads === 1
      ? attentionEquations(whole, '')
      : [
          ...headScenes(scene).flatMap((head, at) => attentionEquations(workOutHead(head), indices[at])),
          ...resultEquation(
            whole,
            'output',
            `O = \\operatorname{Concat}(${indices.map((index) => `O${index}`).join(', ')})`,
          ),
        ];
  return [
    ...(scene.q ? [] : [...tokenList(scene, 'x'), ...tokenList(scene, 'memory')]),
    ...usedKeys(scene).map((key) => `${symbolOf(key)} ${equals(typed(scene, key))}`),
    ...(typeof mask === 'string'
      ? []
      : [
          `\\text{mask (0 hides a key)} ${equals(mask.map((row) => row.map((entry) => ({ text: String(entry), isExact: true }))))}`,
        ]),
    ...(scene.q ? [] : ROLES).flatMap((role) =>
      resultEquation(
        whole,
        role,
        `${role.toUpperCase()} = ${affine(scene, symbolOf(sourceOf(scene, role)), role)}`,
      ),
    ),
    ...steps,
    ...resultEquation(whole, 'projected', affine(scene, heads === 1 ? 'A V' : 'O', 'o')),
  ];
}

function benchEquations(scene: Scene): string[] {
  const oriented = (cells: Shown[][]): string => equals(rewrite(cells, 'row', scene.conv));
  const letters = scene.chain.map(({ letter }) => letter);
  const inputs = [
    `x ${oriented(typed(scene, 'start'))}`,
    ...letters.map((letter) => `${letter.toUpperCase()} ${equals(typed(scene, letter))}`),
  ];
  const chain = workOutChain(scene);
  if (!chain) return inputs;

  const stops = chain.stops.map((stop, index) => {
    const route = routeName(scene, index + 1).replaceAll('ReLU', '\\operatorname{ReLU}');
    return `${route} ${oriented(shown(stop))}`;
  });
  const product = productName(scene);
  return [
    ...inputs,
    ...stops,
    `${product} ${oriented(shown(chain.product))}`,
    `${ordered(scene, 'x', `(${product})`).join(' ')} ${oriented(shown(chain.direct))}`,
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
