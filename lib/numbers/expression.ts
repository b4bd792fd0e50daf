// mathjs only parses here. Its own evaluator accepts ranges and matrices that can hang a page.
import { type MathNode, create, parseDependencies } from 'mathjs/number';
import { normalise, readPlainNumber } from './plain';
import { type Reading, checked, invalid, unfinished } from './reading';

const math = create({ parseDependencies });

/** So that cos(90°) is 0 and not 6e-17. */
function tidy(value: number): number {
  const half = Math.round(value * 2) / 2;
  return Math.abs(value - half) < 1e-15 ? half : value;
}

function divide(a: number, b: number): number {
  if (b === 0) throw new RangeError('That divides by zero.');
  return a / b;
}

const CONSTANTS = new Map(Object.entries({ pi: Math.PI, e: Math.E, deg: Math.PI / 180 }));

const FUNCTIONS = new Map<string, (value: number) => number>(
  Object.entries({
    sqrt: Math.sqrt,
    sin: (angle: number) => tidy(Math.sin(angle)),
    cos: (angle: number) => tidy(Math.cos(angle)),
    tan: (angle: number) => tidy(divide(Math.sin(angle), tidy(Math.cos(angle)))),
    exp: Math.exp,
    ln: Math.log,
    log: Math.log,
    abs: Math.abs,
  }),
);

const OPERATORS = new Map<string, (a: number, b: number) => number>(
  Object.entries({
    add: (a: number, b: number) => a + b,
    subtract: (a: number, b: number) => a - b,
    multiply: (a: number, b: number) => a * b,
    divide,
    pow: Math.pow,
    unaryMinus: (a: number) => -a,
    unaryPlus: (a: number) => a,
  }),
);

function unknownName(name: string): RangeError {
  return new RangeError(`“${name}” is not known. Use numbers, pi, e, ${[...FUNCTIONS.keys()].join(', ')}.`);
}

function evaluate(node: MathNode): number {
  if (math.isConstantNode(node) && typeof node.value === 'number') return node.value;
  if (math.isParenthesisNode(node)) return evaluate(node.content);
  if (math.isSymbolNode(node)) {
    if (FUNCTIONS.has(node.name)) throw new RangeError(`${node.name} needs brackets, as in ${node.name}(2).`);
    const constant = CONSTANTS.get(node.name);
    if (constant === undefined) throw unknownName(node.name);
    return constant;
  }
  if (math.isFunctionNode(node)) {
    const run = FUNCTIONS.get(node.fn.name);
    if (!run) throw unknownName(node.fn.name ?? node.fn.toString());
    if (node.args.length !== 1) throw new RangeError(`${node.fn.name} takes one number.`);
    return run(evaluate(node.args[0]));
  }
  if (math.isOperatorNode(node)) {
    const run = OPERATORS.get(node.fn);
    const [a, b] = node.args.map(evaluate);
    if (run) return run(a, b);
  }
  throw new RangeError('Only + − × / ^ and brackets can join numbers here.');
}

/** Reads anything that a cell accepts. Importing this brings in the parser; `readNumber` waits until it is needed. */
export function readExpression(text: string): Reading {
  const plain = readPlainNumber(text);
  if (plain) return plain;
  const source = normalise(text);
  const stray = /[^\w .+\-*/^(),]/u.exec(source);
  if (stray) return invalid(`“${stray[0]}” cannot be part of a number.`);
  if (source.split('(').length > source.split(')').length)
    return unfinished('Keep typing: a bracket is still open.');
  try {
    return checked(evaluate(math.parse(source)));
  } catch (error) {
    if (error instanceof RangeError) return invalid(error.message);
    if (/[-+*/^]$/.test(source)) return unfinished('Keep typing: a number should follow.');
    return invalid('That is not a number. Try 2, −0.5, 1/2 or sqrt(2).');
  }
}
