// Reads an input times a learned matrix, as papers and programs write it: X W^Q, x @ W_q.T, max(0, H) W_2 + b.
import { literal } from './markup';
import { type Nested, Unreadable, nest, orProblem, plainMaths, splitAt } from './notation';

interface Factor {
  /** The same for every spelling: `wq`, `relu(n w1)`. */
  name: string;
  isTransposed: boolean;
}

export interface Product {
  input: Factor;
  matrix: Factor;
  /** The matrix stands on the left. */
  isReversed: boolean;
  /** The wires that the product is said to equal, as `nameOf` spells them. */
  results: string[];
}

/** Applied in order, they leave letters, brackets, plus signs and the words of `TOKEN`. A `t` is a transpose. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:np|torch|tf|nn|self|f(?=\.relu))\./g, ''],
  [/\.transpose(?:\([^()]*\))?|'/g, 't'],
  [/[_^]i|\(i\)|\(\(i\)\)|,\s*i\b|[\s_^.;*@×]|times/g, ''],
  [/^(\w|\(.*\))relu\(\)|relu(\w)/g, 'relu($1$2)'],
  [/^(?=\(head)/g, 'concat'],
  [/\+b\w+(?=$|\))/g, '+b'],
  [/(?:concat(?:enate)?|cat|join(?:heads)?)\(+(?:heads?|mix|a\d?v|[hz\d,]|[lc]?dots)+\)+/g, 'concat(h)'],
  [/max(?:imum)?\(0,|max(?:imum)?\((?=.*,0\))/g, 'relu('],
  [/layernorm|ln(?=\()/g, 'norm'],
  [/matmul|dot|mm(?=\()|,0(?=\))|,/g, ''],
  [/w(?:\((\w)\)|\(\((\w)\)\))/g, 'w$1$2'],
  [/w[\dh]?(?:(q)uery|(k)ey|(v)alue|(o)ut(?:put)?|([qkv]))/g, 'w$1$2$3$4$5'],
  [/w0/g, 'wo'],
  [/(?<=[\w)])(?<!softma)x(?=[a-su-z(])/g, ''],
];
const FUNCTION = /relu|gelu|norm|softmax|concat/;
const TOKEN = new RegExp(`(${FUNCTION.source}|bias|[wb][qkvo\\d]?|[a-z()+])|.`, 'gu');
/** Any more, and the letters are more likely a word. */
const MOST_FACTORS = 3;

const isMatrix = ({ name }: Factor): boolean => name.startsWith('w');

function spell(factors: readonly Factor[]): string {
  return factors.map(({ name, isTransposed }) => (isTransposed ? `${name}'` : name)).join(' ');
}

function spellSum(terms: readonly Factor[][]): string {
  return `(${terms.map(spell).sort().join('+')})`;
}

function transposed(factors: readonly Factor[]): Factor[] {
  return factors.map((factor) => ({ ...factor, isTransposed: !factor.isTransposed })).reverse();
}

function factorsOf(items: Nested): Factor[] {
  const groups: Factor[][] = [];
  const add = (name: string): number => groups.push([{ name, isTransposed: false }]);
  items.forEach((item, at) => {
    const before = items[at - 1];
    if (groups.length > 0 && (item === 't' || (item.length === 1 && item[0] === 't')))
      groups.push(transposed(groups.pop()!));
    else if (typeof item === 'string') add(item);
    else if (typeof before === 'string' && FUNCTION.test(before))
      add(spell(groups.pop()!) + spellSum(termsOf(item)));
    else {
      const terms = termsOf(item);
      if (terms.length === 1) groups.push(terms[0]);
      else add(spellSum(terms));
    }
  });
  return groups.flat();
}

/** The terms of a sum, less any bias. */
function termsOf(items: Nested): Factor[][] {
  return splitAt(items, '+')
    .map(factorsOf)
    .filter((factors) => !/^b\w*$/.test(spell(factors)));
}

function termsIn(text: string): Factor[][] {
  const plain = SPELLINGS.reduce((now, [from, to]) => now.replace(from, to), text);
  const tokens = [...plain.matchAll(TOKEN)].map(([stray, token]) => {
    if (!token) throw new Unreadable(`“${literal(stray)}” has no place in this product.`);
    return token;
  });
  return termsOf(nest(tokens));
}

/** The name that a reader's factor has if it is what an author wrote. */
export function nameOf(maths: string): string {
  return spell(termsIn(plainMaths(maths))[0]);
}

/** A longer name, such as MultiHead(Q, K, V), names no one wire. */
function wiresNamed(side: string): string[] {
  const plain = side.replace(/[\s_^().]/g, '').replace(/^(?:(q)uer(?:y|ies)|(k)eys?|(v)alues?)/, '$1$2$3');
  const [, letter, transpose] = /^([a-z])[ih\d]?([t'])?$/.exec(plain) ?? [];
  return letter ? [spell([{ name: letter, isTransposed: Boolean(transpose) }])] : [];
}

/** `undefined` if the text is not yet a matrix and something for it to act on. */
export function readProduct(typed: string): Product | 'sum' | { problem: string } | undefined {
  return orProblem(() => {
    // The result's name may stand on either side.
    const sides = plainMaths(typed).split('=');
    const terms = termsIn(sides.findLast((side) => side.includes('w')) ?? '');
    if (terms.length === 0 || terms.some(({ length }) => length === 0)) return undefined;
    if (terms.length > 1) return 'sum';

    const [factors] = terms;
    if (factors.length > MOST_FACTORS || factors.every(isMatrix)) return undefined;
    const isReversed = !isMatrix(factors[factors.length - 1]);
    const [matrix] = factors.splice(isReversed ? 0 : -1, 1);
    if (!isMatrix(matrix)) return undefined;
    const input = factors.length === 1 ? factors[0] : { name: spell(factors), isTransposed: false };
    return { input, matrix, isReversed, results: sides.flatMap(wiresNamed) };
  });
}
