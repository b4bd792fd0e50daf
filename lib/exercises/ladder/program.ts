// Parses the reader's code and writes the calls of guard.ts into it. Every line keeps its number.
import { type AnyNode, type Program, getLineInfo, parse } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { LineError } from './guard';

export const GUARD = '$guard';

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
const MAKER = /^(Call|New|Array|Object|Await)Expression$/;
const MODULE_DECLARATION = /^(Import|Export\w+)Declaration$/;

function treeOf(code: string): Program {
  try {
    return parse(code, {
      ecmaVersion: 'latest',
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      allowImportExportEverywhere: true,
      allowHashBang: false,
    });
  } catch (error) {
    const { message, pos } = error as SyntaxError & { pos: number };
    const at = Math.min(pos, code.trimEnd().length);
    const found = /^(?:[\w$]+|\S)/u.exec(code.slice(at))?.[0];
    const cause = found
      ? message.replace(/ \(\d+:\d+\)$/, '').replace(/^Unexpected token$/, () => `Unexpected “${found}”`)
      : 'The code ends too soon. Is a bracket still open?';
    throw new LineError(getLineInfo(code, at).line, `SyntaxError: ${cause}`);
  }
}

/** Wrapping a value takes its name out of the engine's error messages, so only what can pile up is wrapped. */
function canPileUp(node: AnyNode, ancestors: readonly AnyNode[]): boolean {
  // Brackets in the middle of a?.b().c would end its short cut.
  if (ancestors.some(({ type }) => type === 'ChainExpression')) return false;
  if ('callee' in node && node.callee.type === 'Identifier' && node.callee.name.endsWith('Array'))
    return true;
  const isRepeated = ancestors.some(({ type }) => LOOP.test(type) || type.includes('Function'));
  return isRepeated && ancestors.at(-1)?.type !== 'MemberExpression';
}

/** The code as the body of a function: guarded, and without its imports and exports, since `tf` is given. */
export function guarded(code: string): string {
  const text = new MagicString(code);
  // Children are visited first, so each wrapping goes outside those before it.
  const wrap = ({ start, end }: AnyNode, before: string, after: string): MagicString =>
    text.prependRight(start, before).appendLeft(end, after);

  fullAncestor(treeOf(code), (visited, _state, path) => {
    const [node, ancestors] = [visited as AnyNode, path.slice(0, -1) as AnyNode[]];
    if (LOOP.test(node.type) && 'body' in node) {
      wrap(node.body as AnyNode, `{ ${GUARD}.turn(); `, ' }');
      // A label has to stay next to its loop.
      const whole = path[ancestors.findLastIndex(({ type }) => type !== 'LabeledStatement') + 1] as AnyNode;
      const { line } = getLineInfo(code, node.start);
      wrap(whole, `try { ${GUARD}.enter(${line}); `, ` } finally { ${GUARD}.leave(); }`);
    } else if (MAKER.test(node.type) && canPileUp(node, ancestors)) {
      wrap(node, ` ${GUARD}.made(`, ')');
      const items = 'arguments' in node ? node.arguments : [];
      for (const item of items)
        if (item.type === 'SpreadElement') wrap(item.argument, `${GUARD}.copied(`, ')');
    } else if (MODULE_DECLARATION.test(node.type)) {
      const end = ('declaration' in node && node.declaration?.start) || node.end;
      text.update(node.start, end, `;${code.slice(node.start, end).replace(/./g, '')}`);
    }
  });
  return text.toString();
}
