// One result written out: the sum that gives it, with the reader's own numbers.
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { type Matrix, range, sum } from '@/lib/linalg/matrix';
import { gridValues } from '@/lib/numbers/entry';
import { type Shown, showValue } from '@/lib/numbers/exact';
import { formatNumber } from '@/lib/numbers/format';
import { dimensionOf } from './edits';
import {
  type ExactCells,
  type ResultName,
  type WorkedHead,
  exactCells,
  exactChain,
  writesFractions,
} from './exactResults';
import { type ChainResults, type HeadResults, chainResults, productName } from './results';
import {
  LETTERS,
  type MatrixKey,
  type Scene,
  inByOut,
  labelsOf,
  matrixAt,
  ordered,
  roleLabels,
  sourceOf,
} from './scene';

export interface ResultCell<Name = ResultName> {
  stage: Name;
  row: number;
  column: number;
}

export interface Working {
  /** Which result this is, and how it is made, in words. */
  title: string;
  /** Equations, in the order in which they are worked out. */
  lines: string[];
}

type ShownCells = (row: number, column: number) => Shown;

function shownCells(values: Matrix, exact: ExactCells, fractions: boolean): ShownCells {
  return (row, column) => showValue(values[row][column], exact(row, column), fractions);
}

function typedCells(scene: Scene, key: MatrixKey, fractions: boolean, isMap = false): ShownCells {
  const grid = isMap ? inByOut(scene, key) : matrixAt(scene, key);
  return shownCells(gridValues(grid), exactCells(grid), fractions);
}

function factor({ text }: Shown): string {
  return /^−|[×/]/.test(text) ? `(${text})` : text;
}

function equation(terms: Shown[][], result: Shown): string {
  const sign = result.isExact && terms.flat().every(({ isExact }) => isExact) ? '=' : '≈';
  return `${terms.map((term) => term.map(factor).join('·')).join(' + ')} ${sign} ${result.text}`;
}

function rounded(value: number): Shown {
  return { text: formatNumber(value, 4), isExact: false };
}

function softmaxLines(
  scene: Scene,
  results: Required<HeadResults>,
  of: (stage: ResultName) => ShownCells,
  { row, column }: ResultCell,
): string[] {
  const logits = results.logits[row];
  if (logits[column] === -Infinity)
    return [
      `${scene.mask === 'causal' ? 'The key comes after the query' : 'The key is hidden'}, so the mask makes its score −∞, and exp(−∞) = 0`,
    ];
  const visible = range(logits.length).filter((key) => logits[key] !== -Infinity);
  const scaled = visible.map((key) => of('logits')(row, key));
  const scaling = `Scaled: (${visible.map((key) => of('scores')(row, key).text).join(', ')}) ÷ √${dimensionOf(scene, 'k')} ${scaled.every(({ isExact }) => isExact) ? '=' : '≈'} (${scaled.map(({ text }) => text).join(', ')})`;

  const weight = of('weights')(row, column);
  const powers = scaled.map(({ text }) => `exp(${text})`);
  const total = sum(visible.map((key) => Math.exp(logits[key])));
  // Beyond this the two powers overflow or vanish, although their ratio is fine.
  const isReadable = total > 1e-3 && total < 1e6;
  const middle = isReadable ? ` ≈ ${rounded(Math.exp(logits[column])).text} ÷ ${rounded(total).text}` : '';
  const share = `${powers[visible.indexOf(column)]} ÷ (${powers.join(' + ')})${weight.isExact ? ' =' : `${middle} ≈`} ${weight.text}`;
  return scene.scaled ? [scaling, share] : [share];
}

/** Nothing if the place is not there, as after a token has been taken out. */
export function headWorking(
  { scene, results, exact, fractions }: WorkedHead,
  place: ResultCell,
): Working | undefined {
  const { stage, row, column } = place;
  if (results[stage]?.[row]?.[column] === undefined) return undefined;
  const of = (name: ResultName): ShownCells => shownCells(results[name] ?? [], exact[name], fractions);
  const [queries, keys] = [roleLabels(scene, 'q'), roleLabels(scene, 'k')];
  const result = of(stage)(row, column);
  const pair = `query “${queries[row]}”, key “${keys[column]}”`;

  function throughMap(map: Role | 'o', name: string, inputName: string, input: ShownCells): Working {
    const weights = typedCells(scene, `w${map}`, fractions, true);
    const terms = inByOut(scene, `w${map}`).map((_, at) =>
      ordered(scene, input(row, at), weights(at, column)),
    );
    const bias = scene[`b${map}`] ? [[typedCells(scene, `b${map}`, fractions)(0, column)]] : [];
    const mapName = map === 'o' ? 'output' : ROLE_NAMES[map].toLowerCase();
    const line = `${scene.conv === 'col' ? 'row' : 'column'} ${column + 1} of the ${mapName} matrix`;
    return {
      title: `${name}, entry ${column + 1}: ${ordered(scene, inputName, line).join(' times ')}${bias.length > 0 ? ', plus the bias' : ''}.`,
      lines: [equation([...terms, ...bias], result)],
    };
  }

  if (stage === 'scores') {
    const terms = range(dimensionOf(scene, 'k')).map((at) => [of('q')(row, at), of('k')(column, at)]);
    return { title: `Score of ${pair}: their dot product.`, lines: [equation(terms, result)] };
  }
  if (stage === 'weights' || stage === 'logits') {
    return {
      title: `Weight of ${pair}: softmax of the query’s row of scores.`,
      lines: softmaxLines(scene, results as Required<HeadResults>, of, place),
    };
  }
  if (stage === 'projected')
    return throughMap('o', `Projected output of “${queries[row]}”`, 'its output', of('output'));
  if (stage === 'output' && scene.heads > 1) {
    const dv = dimensionOf(scene, 'v') / scene.heads;
    const source = `entry ${(column % dv) + 1} of its output in head ${Math.floor(column / dv) + 1}`;
    return {
      title: `Concatenated output of “${queries[row]}”, entry ${column + 1}: ${source}.`,
      lines: [result.text],
    };
  }
  if (stage === 'output') {
    const terms = keys.map((_, key) => [of('weights')(row, key), of('v')(key, column)]);
    return {
      title: `Output of “${queries[row]}”, entry ${column + 1}: its weights times entry ${column + 1} of each value.`,
      lines: [equation(terms, result)],
    };
  }

  const role: Role = stage;
  if (scene[role]) return undefined;
  const source = sourceOf(scene, role);
  const name = `${ROLE_NAMES[role]} of “${labelsOf(scene, source)[row]}”`;
  return throughMap(role, name, 'the token', typedCells(scene, source, fractions));
}

/** A stop's index, the product (in×out), or the product applied to the input. */
export type ChainStage = number | 'product' | 'direct';

export function chainWorking(
  scene: Scene,
  results: ChainResults,
  { stage, row, column }: ResultCell<ChainStage>,
): Working | undefined {
  const [exact, fractions] = [exactChain(scene), writesFractions(scene, ['start', ...LETTERS])];
  const line = `${scene.conv === 'col' ? 'row' : 'column'} ${column + 1}`;
  const start = typedCells(scene, 'start', fractions);
  const product = shownCells(results.product, exact.product, fractions);
  const terms = (count: number, left: ShownCells, right: ShownCells): Shown[][] =>
    range(count).map((at) => ordered(scene, left(row, at), right(at, column)));

  if (typeof stage === 'number') {
    if (results.stops[stage]?.[column] === undefined) return undefined;
    const { letter, relu } = scene.chain[stage];
    const stop = (index: number): ShownCells =>
      shownCells([results.stops[index]], exact.stops[index], fractions);
    const products = terms(
      inByOut(scene, letter).length,
      stage === 0 ? start : stop(stage - 1),
      typedCells(scene, letter, fractions, true),
    );
    const text = equation(products, stop(stage)(0, column));
    const recipe = ordered(scene, 'the vector before', `${line} of ${letter.toUpperCase()}`).join(' times ');
    return {
      title: `Step ${stage + 1}, entry ${column + 1}: ${recipe}${relu ? ', then ReLU' : ''}.`,
      lines: [relu ? text.replace(/^(.*) ([=≈])/, 'max(0, $1) $2') : text],
    };
  }
  if (results.product[row]?.[column] === undefined) return undefined;
  if (stage === 'direct') {
    const direct = shownCells([results.direct], exact.direct, fractions)(0, column);
    return {
      title: `In one step, entry ${column + 1}: ${ordered(scene, 'the input', `${line} of the product`).join(' times ')}.`,
      lines: [equation(terms(results.product.length, start, product), direct)],
    };
  }

  const [earlier, last] = [scene.chain.slice(0, -1), scene.chain[scene.chain.length - 1].letter];
  const before = earlier.length > 0 ? { ...scene, chain: earlier } : undefined;
  const values = before && chainResults(before)?.product;
  if (!values) return { title: 'A chain of one map is its own product.', lines: [product(row, column).text] };
  const other = `${scene.conv === 'col' ? 'column' : 'row'} ${row + 1} of ${productName(before)}`;
  return {
    title: `Entry of the product: ${ordered(scene, other, `${line} of ${last.toUpperCase()}`).join(' times ')}.`,
    lines: [
      equation(
        terms(
          values[0].length,
          shownCells(values, exactChain(before).product, fractions),
          typedCells(scene, last, fractions, true),
        ),
        product(row, column),
      ),
    ],
  };
}
