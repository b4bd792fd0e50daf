// One result written out: the sum that gives it, with the reader's own numbers.
import { ROLE_NAMES, type Role } from '@/lib/attention/head';
import { range, sum } from '@/lib/linalg/matrix';
import type { Shown } from '@/lib/numbers/exact';
import { formatNumber } from '@/lib/numbers/format';
import { type WorkedChain, productName } from './chain';
import { dimensionOf } from './edits';
import { type ResultName, type WorkedHead, resultOf } from './exactResults';
import { type Scene, inByOut, matrixAt, ordered, roleLabels, sourceOf } from './scene';
import { type WorkedMatrix, entered, shownAt, times } from './worked';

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

function factor({ text }: Shown): string {
  return /^−|[×/]/.test(text) ? `(${text})` : text;
}

function equation(terms: Shown[][], result: Shown): string {
  const sign = result.isExact && terms.flat().every(({ isExact }) => isExact) ? '=' : '≈';
  return `${terms.map((term) => term.map(factor).join('·')).join(' + ')} ${sign} ${result.text}`;
}

/** The terms of one entry of a product, with their factors in the convention's order. */
function termsOf(
  scene: Scene,
  left: WorkedMatrix,
  right: WorkedMatrix,
  row: number,
  column: number,
): Shown[][] {
  return right.values.map((_, at) => ordered(scene, shownAt(left, row, at), shownAt(right, at, column)));
}

function rounded(value: number): Shown {
  return { text: formatNumber(value, 4), isExact: false };
}

function softmaxLines(head: WorkedHead, { row, column }: ResultCell): string[] {
  const { scene } = head;
  const inRow = (name: ResultName, key: number): Shown => shownAt(resultOf(head, name), row, key);
  const logits = resultOf(head, 'logits').values[row];
  if (logits[column] === -Infinity)
    return [
      `${scene.mask === 'causal' ? 'The key comes after the query' : 'The key is hidden'}, so the mask makes its score −∞, and exp(−∞) = 0`,
    ];
  const visible = range(logits.length).filter((key) => logits[key] !== -Infinity);
  const scaled = visible.map((key) => inRow('logits', key));
  const scaling = `Scaled: (${visible.map((key) => inRow('scores', key).text).join(', ')}) ÷ √${dimensionOf(scene, 'k')} ${scaled.every(({ isExact }) => isExact) ? '=' : '≈'} (${scaled.map(({ text }) => text).join(', ')})`;

  const weight = inRow('weights', column);
  const powers = scaled.map(({ text }) => `exp(${text})`);
  const total = sum(visible.map((key) => Math.exp(logits[key])));
  // Beyond this the two powers overflow or vanish, although their ratio is fine.
  const isReadable = total > 1e-3 && total < 1e6;
  const middle = isReadable ? ` ≈ ${rounded(Math.exp(logits[column])).text} ÷ ${rounded(total).text}` : '';
  const share = `${powers[visible.indexOf(column)]} ÷ (${powers.join(' + ')})${weight.isExact ? ' =' : `${middle} ≈`} ${weight.text}`;
  return scene.scaled ? [scaling, share] : [share];
}

/** Nothing if the place is not there, as after a token has been taken out. */
export function headWorking(head: WorkedHead, place: ResultCell): Working | undefined {
  const { scene, results, fractions } = head;
  const { stage, row, column } = place;
  if (results[stage]?.[row]?.[column] === undefined) return undefined;
  const entry = (name: ResultName, down: number, across: number): Shown =>
    shownAt(resultOf(head, name), down, across);
  const [queries, keys] = [roleLabels(scene, 'q'), roleLabels(scene, 'k')];
  const result = entry(stage, row, column);
  const pair = `query “${queries[row]}”, key “${keys[column]}”`;

  function throughMap(map: Role | 'o', name: string, inputName: string, input: WorkedMatrix): Working {
    const terms = termsOf(scene, input, entered(inByOut(scene, `w${map}`), fractions), row, column);
    const added = scene[`b${map}`];
    const bias = added ? [[shownAt(entered(added, fractions), 0, column)]] : [];
    const mapName = map === 'o' ? 'output' : ROLE_NAMES[map].toLowerCase();
    const line = `${scene.conv === 'col' ? 'row' : 'column'} ${column + 1} of the ${mapName} matrix`;
    return {
      title: `${name}, entry ${column + 1}: ${ordered(scene, inputName, line).join(' times ')}${bias.length > 0 ? ', plus the bias' : ''}.`,
      lines: [equation([...terms, ...bias], result)],
    };
  }

  if (stage === 'scores') {
    const terms = range(dimensionOf(scene, 'k')).map((at) => [entry('q', row, at), entry('k', column, at)]);
    return { title: `Score of ${pair}: their dot product.`, lines: [equation(terms, result)] };
  }
  if (stage === 'weights' || stage === 'logits') {
    return {
      title: `Weight of ${pair}: softmax of the query’s row of scores.`,
      lines: softmaxLines(head, place),
    };
  }
  if (stage === 'projected')
    return throughMap('o', `Projected output of “${queries[row]}”`, 'its output', resultOf(head, 'output'));
  if (stage === 'output' && scene.heads > 1) {
    const dv = dimensionOf(scene, 'v') / scene.heads;
    const source = `entry ${(column % dv) + 1} of its output in head ${Math.floor(column / dv) + 1}`;
    return {
      title: `Concatenated output of “${queries[row]}”, entry ${column + 1}: ${source}.`,
      lines: [result.text],
    };
  }
  if (stage === 'output') {
    const terms = keys.map((_, key) => [entry('weights', row, key), entry('v', key, column)]);
    return {
      title: `Output of “${queries[row]}”, entry ${column + 1}: its weights times entry ${column + 1} of each value.`,
      lines: [equation(terms, result)],
    };
  }

  if (scene[stage]) return undefined;
  const name = `${ROLE_NAMES[stage]} of “${roleLabels(scene, stage)[row]}”`;
  return throughMap(stage, name, 'the token', entered(matrixAt(scene, sourceOf(scene, stage)), fractions));
}

/** A stop's index, the product (in×out), or the product applied to the input. */
export type ChainStage = number | 'product' | 'direct';

export function chainWorking(
  scene: Scene,
  { start, maps, stops, product, direct }: WorkedChain,
  { stage, row, column }: ResultCell<ChainStage>,
): Working | undefined {
  const result = typeof stage === 'number' ? stops.at(stage) : { product, direct }[stage];
  if (result?.values[row]?.[column] === undefined) return undefined;
  const shown = shownAt(result, row, column);
  const sumOf = (left: WorkedMatrix, right: WorkedMatrix): string =>
    equation(termsOf(scene, left, right, row, column), shown);
  const line = `${scene.conv === 'col' ? 'row' : 'column'} ${column + 1}`;
  const recipe = (input: string, map: string): string =>
    ordered(scene, input, `${line} of ${map}`).join(' times ');

  if (typeof stage === 'number') {
    const { letter, relu } = scene.chain[stage];
    const text = sumOf(stops[stage - 1] ?? start, maps[stage]);
    return {
      title: `Step ${stage + 1}, entry ${column + 1}: ${recipe('the vector before', letter.toUpperCase())}${relu ? ', then ReLU' : ''}.`,
      lines: [relu ? text.replace(/^(.*) ([=≈])/, 'max(0, $1) $2') : text],
    };
  }
  if (stage === 'direct') {
    return {
      title: `In one step, entry ${column + 1}: ${recipe('the input', 'the product')}.`,
      lines: [sumOf(start, product)],
    };
  }

  const last = maps.length - 1;
  if (last === 0) return { title: 'A chain of one map is its own product.', lines: [shown.text] };
  const earlier = productName({ ...scene, chain: scene.chain.slice(0, last) });
  const other = `${scene.conv === 'col' ? 'column' : 'row'} ${row + 1} of ${earlier}`;
  return {
    title: `Entry of the product: ${recipe(other, scene.chain[last].letter.toUpperCase())}.`,
    lines: [sumOf(maps.slice(0, last).reduce(times), maps[last])],
  };
}
