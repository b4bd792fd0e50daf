// What an answer in numbers may be asked to do. Maps act on columns unless a property says otherwise.
import { greatest } from 'd3-array';
import { type Convention, rewrite } from '@/lib/attention/convention';
import { type Role, attend, softmax } from '@/lib/attention/head';
import { type Ending, MAPS, type Sentence, type Word, runModel, shareOf } from '@/lib/attention/planeModel';
import {
  type Matrix,
  type Vector,
  apply,
  dot,
  identity,
  isClose,
  matricesAgree,
  norm,
  range,
  subtract,
  vectorsAgree,
} from '@/lib/linalg/matrix';
import { determinant } from '@/lib/linalg/twoByTwo';
import { formatVector } from '@/lib/numbers/format';
import type { Finding, Lead } from './findings';

export type Property =
  /** The answer is a matrix that sends one vector to another. */
  | { is: 'sending'; from: Vector; to: Vector; convention?: Convention }
  | { is: 'scaling-area'; by: number }
  /** The answer is a vector that the map sends to `to`. */
  | { is: 'sent'; by: Matrix; to: Vector }
  | { is: 'kept-on-its-line'; by: Matrix }
  /** The answer is a query that gives one key at least this share of its attention. */
  | { is: 'reading'; keys: Matrix; tokens: readonly string[]; key: number; share: number }
  /** The answer is a row of scores with the same softmax as these. */
  | { is: 'weighted-like'; scores: Vector }
  /** The answer is one map of the model in the plane, which then ends a sentence so, or reads a word most. */
  | { is: 'ending'; role: Role; sentence: Sentence; with: Ending }
  | { is: 'attending'; role: Role; sentence: Sentence; to: Word; share: number }
  /** The answer is a turn in degrees that raises a word's probability, which is given at each degree from 0°. */
  | { is: 'helping'; word: string; probabilities: Vector }
  | { is: 'other-than'; matrix: Matrix; because: string };

/** What marks a kind of mistake, and is never asked for. */
type Symptom =
  /** The answer is a matrix that turns every vector by one angle, and stretches them all alike. */
  | { is: 'turning-all' }
  /** The answer is a matrix. Its image of `from` is `was` made longer, or lies anticlockwise of `was`. */
  | { is: 'lengthening' | 'turning-anticlockwise'; from: Vector; was: Vector };

export type Condition = Property | Symptom;

/** Shares nearer than this are both shown as the same whole percentage, or as neighbours. */
const EVEN_SHARES = 0.005;

/** The attention weights that one query gives to some keys. */
export function weightsOf(query: Vector, keys: Matrix): Vector {
  return attend([query], keys, identity(keys.length)).weights[0];
}

function areInLine(a: Vector, b: Vector): boolean {
  return Math.abs(determinant([a, b])) <= 1e-9 * norm(a) * norm(b);
}

function standingOf(own: number, rival: number, isTie: boolean): Lead {
  return isTie ? 'ties' : own > rival ? 'leads' : 'trails';
}

function readingShortfall(property: Property & { is: 'reading' }, query: Vector): Finding | undefined {
  const { keys, tokens, key, share: needed } = property;
  const share = weightsOf(query, keys)[key];
  if (share >= needed) return undefined;
  const scores = apply(keys, query);
  const rival = greatest(range(keys.length).toSpliced(key, 1), (at) => scores[at]) ?? key;
  return {
    code: 'too-little-attention',
    ...{ token: tokens[key], share, needed, rival: tokens[rival] },
    standing: standingOf(scores[key], scores[rival], isClose(scores[key], scores[rival])),
    aim: { isAtKey: scores[key] > 0 && areInLine(query, keys[key]), gain: subtract(keys[key], keys[rival]) },
  };
}

function attendingShortfall(property: Property & { is: 'attending' }, map: Matrix): Finding | undefined {
  const { to: token, share: needed } = property;
  const run = runModel(property.sentence, { ...MAPS, [`w${property.role}`]: map });
  const share = shareOf(run, token);
  if (share >= needed) return undefined;
  const others = run.words.filter((word) => word !== token);
  const rival = greatest(others, (word) => shareOf(run, word)) ?? token;
  const theirs = shareOf(run, rival);
  const standing = standingOf(share, theirs, Math.abs(share - theirs) < EVEN_SHARES);
  return { code: 'too-little-attention', token, share, needed, rival, standing };
}

/** Between two whole degrees the probability changes so little that a straight line will do. */
function probabilityAt(probabilities: Vector, degrees: number): number {
  const whole = Math.floor(degrees);
  const [before, after] = [whole, whole + 1].map((each) => probabilities.at(each % 360) ?? 0);
  return before + (after - before) * (degrees - whole);
}

/** `miss`, unless the digits of its message would not show the difference. */
function compare(given: Vector, wanted: Vector, miss: Finding): Finding | undefined {
  if (vectorsAgree(given, wanted)) return undefined;
  return formatVector(given, 4) === formatVector(wanted, 4) ? { code: 'inexact' } : miss;
}

/** How an answer falls short of a property, or `undefined` if it has it. */
export function shortfall(property: Property, answer: Matrix): Finding | undefined {
  const vector = answer.flat();
  switch (property.is) {
    case 'sending': {
      const { from, to, convention = 'col' } = property;
      const image = apply(rewrite(answer, convention, 'col'), from);
      return compare(image, to, { code: 'sends-elsewhere', from, image, to });
    }
    case 'scaling-area': {
      const area = determinant(answer);
      return compare([area], [property.by], { code: 'other-area', determinant: area });
    }
    case 'sent': {
      const image = apply(property.by, vector);
      return compare(image, property.to, { code: 'lands-elsewhere', from: vector, image, to: property.to });
    }
    case 'kept-on-its-line': {
      const image = apply(property.by, vector);
      return areInLine(vector, image) ? undefined : { code: 'turns', from: vector, image };
    }
    case 'reading':
      return readingShortfall(property, vector);
    case 'weighted-like': {
      const [weights, wanted] = [softmax(vector), softmax(property.scores)];
      return vectorsAgree(weights, wanted) ? undefined : { code: 'other-weights', weights, wanted };
    }
    case 'ending': {
      const { sentence, role, with: wanted } = property;
      const { ending, hidden } = runModel(sentence, { ...MAPS, [`w${role}`]: answer });
      if (ending === wanted) return undefined;
      return { code: 'other-ending', animal: sentence.animal, ending, wanted, hidden };
    }
    case 'attending':
      return attendingShortfall(property, answer);
    case 'helping': {
      const { word, probabilities } = property;
      const [probability, needed] = [probabilityAt(probabilities, vector[0]), probabilities[0]];
      return probability > needed ? undefined : { code: 'no-help', word, probability, needed };
    }
    case 'other-than':
      return matricesAgree(answer, property.matrix)
        ? { code: 'excluded', because: property.because }
        : undefined;
  }
}

export function holds(condition: Condition, answer: Matrix): boolean {
  switch (condition.is) {
    case 'turning-all': {
      const [[a, b], [c, d]] = answer;
      return determinant(answer) > 0 && vectorsAgree([a, b], [d, -c]);
    }
    case 'lengthening': {
      const [image, { was }] = [apply(answer, condition.from), condition];
      return areInLine(image, was) && dot(image, was) > dot(was, was);
    }
    case 'turning-anticlockwise':
      return determinant([condition.was, apply(answer, condition.from)]) > 0;
    default:
      return !shortfall(condition, answer);
  }
}
