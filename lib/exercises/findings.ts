// All that a grader can find: each code, the data that goes with it, and its sentence in the exercises' markup.
// Marks rest on the codes, and nothing reads a sentence back.
import type { Role } from '@/lib/attention/head';
import type { Vector } from '@/lib/linalg/matrix';
import { formatNumber, formatPercent, formatVector } from '@/lib/numbers/format';
import { counted } from '@/lib/site/words';
import { literal, matrixName } from './markup';

/** Counted from 0. */
export interface AnswerCell {
  row: number;
  column: number;
  isInVector: boolean;
}

/** How a token stands against the strongest of the others. */
export type Lead = 'leads' | 'ties' | 'trails';

interface AttentionRivalry {
  token: string;
  rival: string;
  standing: Lead;
  /** Given where the reader moves the query itself. `gain` is the token's key less the rival's. */
  aim?: { isAtKey: boolean; gain: Vector };
}

/** How the model in the plane ends a sentence, and how it should. */
interface SentenceEnding {
  animal: string;
  ending: string;
  wanted: string;
  hidden: Vector;
}

export type RoundStep = 'predict' | 'swap' | 'say-what-was-lost';

/** The exercise's own text, which was written for just this answer. */
type Authored = { text: string };
type HowMany = { count: number };
type Landing = { from: Vector; image: Vector };
/** `advice` is the exercise's, about the first entry that is off. */
type EntryAdvice = { place: AnswerCell; advice: string };

const point = (vector: Vector): string => formatVector(vector, 4);

function placeName({ row, column, isInVector }: AnswerCell): string {
  return isInVector ? `entry ${row + column + 1}` : `row ${row + 1}, column ${column + 1}`;
}

/** Turning towards the key is no advice: one key gains on another along the difference between the two. */
function attentionAdvice({ token, rival, standing, aim }: AttentionRivalry): string {
  if (standing === 'leads') return 'It leads already, and a longer query widens the lead.';
  if (!aim) return `“${rival}” gets ${standing === 'ties' ? 'about the same' : 'more'}.`;
  const opening = aim.isAtKey ? 'The query points straight at its key, but' : 'In this direction';
  const reach = standing === 'ties' ? 'just as far' : 'further';
  return `${opening} the key of “${rival}” reaches ${reach}, so a longer query will not do. “${token}” gains on “${rival}” as the query swings round to ${formatVector(aim.gain)}, the difference between their keys.`;
}

function roundStep({ role, step, done }: { role: Role; step: RoundStep; done: readonly Role[] }): string {
  const name = `$${matrixName(role)}$`;
  const next = {
    predict: `Make your three predictions for ${name}.`,
    swap: `Swap ${name} for the identity, and watch.`,
    'say-what-was-lost': `Say what was lost with ${name}.`,
  }[step];
  const names = done.map((each) => `$${matrixName(each)}$`).join(' and ');
  return names ? `You have ${names} right. ${next}` : next;
}

function otherWeights({ weights, wanted }: { weights: Vector; wanted: Vector }): string {
  const [yours, theirs] = [weights, wanted].map((row) =>
    row.map((each) => formatPercent(each, 1)).join(', '),
  );
  return yours === theirs
    ? 'Your weights differ from those by less than 0.1%, but they do differ. Compare the gaps between the scores.'
    : `Your scores give the weights ${yours}. They should be ${theirs}.`;
}

const WORDING = {
  authored: ({ text }: Authored) => text,
  'known-mistake': ({ text }: Authored) => text,
  unreadable: ({ problem }: { problem: string }) => problem,

  'blank-cells': ({ count }: HowMany) => `${counted(count, 'cell is', 'cells are')} still blank.`,
  'unreadable-cell': ({ place, problem }: { place: AnswerCell; problem: string }) =>
    `Look at ${placeName(place)}. ${literal(problem)}`,
  unchanged: 'Nothing has changed yet. Move something, or type in a cell.',
  'follows-earlier-slip':
    'That follows from your own earlier steps. One of them is off, but it is not counted twice.',
  inexact:
    'Very close, but not exact. If you rounded, give the exact number: a fraction such as 1/3 will do.',
  'near-miss': 'Very close, but outside the rounding allowed. Keep more digits in your working.',
  percentages: 'Every entry is 100 times too large. If you mean percentages, write each with a % sign.',
  'sign-slip': ({ place, advice }: EntryAdvice) => `One sign has slipped: ${placeName(place)}. ${advice}`,
  'entries-off': ({ count, place, advice }: HowMany & EntryAdvice) =>
    `${count > 1 ? `${count} entries are off. Start with` : 'Only one entry is off:'} ${placeName(place)}. ${advice}`,

  'sends-elsewhere': ({ from, image, to }: Landing & { to: Vector }) =>
    `Your matrix sends ${point(from)} to ${point(image)}. It should land on ${point(to)}.`,
  'lands-elsewhere': ({ from, image, to }: Landing & { to: Vector }) =>
    `Your ${point(from)} lands on ${point(image)}, not on ${point(to)}.`,
  turns: ({ from, image }: Landing) =>
    `Your ${point(from)} lands on ${point(image)}, which is off its line: the map rotates it.`,
  'other-area': ({ determinant }: { determinant: number }) =>
    determinant === 0
      ? 'Your columns lie on one line, so the plane collapses and no area is left.'
      : `Your map multiplies areas by ${formatNumber(Math.abs(determinant), 4)} and ${determinant < 0 ? 'flips' : 'does not flip'} the plane.`,
  // 79.97% must not read as 80.0%.
  'too-little-attention': (finding: AttentionRivalry & { share: number; needed: number }) =>
    `“${finding.token}” gets ${formatPercent(Math.min(finding.share, finding.needed - 0.001), 1)} of the attention, and needs ${formatPercent(finding.needed)}. ${attentionAdvice(finding)}`,
  'other-weights': otherWeights,
  'other-ending': ({ animal, ending, wanted, hidden }: SentenceEnding) =>
    `The ${animal} says “${ending}”: the arrow ends at ${formatVector(hidden, 1)}, and has to end in the region of “${wanted}”.`,
  'no-help': ({ word, probability, needed }: { word: string; probability: number; needed: number }) =>
    `At that angle “${word}” has ${formatPercent(probability, 1)}, and has to pass ${formatPercent(needed, 1)}.`,
  excluded: ({ because }: { because: string }) => because,

  'axis-count': ({ given, wanted }: { given: number; wanted: number }) =>
    `It has ${counted(wanted, 'axis', 'axes')}, and you gave ${given}.`,
  'axis-order': 'The sizes are right, but they are on the wrong axes.',
  'axis-size': ({ axis, axes, label }: { axis: number; axes: number; label: string }) =>
    `Axis ${axis + 1} of ${axes} is not $${label}$. Ask what that axis counts.`,

  'no-product': ({ matrix }: { matrix: string }) =>
    `Write it as two factors: a wire’s letter and $${matrix}$.`,
  sum: 'That is a sum. The box multiplies its input by the matrix.',
  reversed: 'The order is reversed: tokens are rows, so the input stands on the left.',
  'matrix-transposed': 'No transpose is needed: the matrix is written (in, out).',
  'input-transposed':
    'The input needs no transpose: its tokens are rows already, and each row meets the matrix.',
  'other-result': ({ result }: { result: string }) =>
    `Your equation names another result. What comes out of this box is $${result}$.`,
  'result-transposed': ({ result }: { result: string }) =>
    `That is the transpose of $${result}$. Tokens are rows, and they stay rows.`,
  'result-as-input': ({ result }: { result: string }) =>
    `Here $${result}$ is what comes out of the box. Follow the arrow that goes in.`,
  'other-matrix': ({ matrix }: { matrix: string }) =>
    `Each box has a matrix of its own, and this one is $${matrix}$.`,

  'nothing-marked': 'No cell is marked yet.',
  'more-to-mark': 'Every mark so far is right, and there are more to make.',
  'stray-marks': ({ count }: HowMany) =>
    `${counted(count, 'marked cell does', 'marked cells do')} not belong: see the crosses.`,
  'open-choices': ({ count }: HowMany) => `${counted(count, 'choice is', 'choices are')} still to make.`,
  'nothing-picked': 'No box is picked yet.',
  'more-to-pick': ({ count }: HowMany) =>
    `Right so far, with ${counted(count, 'more box', 'more boxes')} to find.`,
  'stray-box': ({ label, note }: { label: string; note: string }) => `${label}: ${note}`,
  'equations-next': 'The boxes are right. Now write each one as an equation.',
  'no-words': 'Write your own answer first. A sentence is enough.',

  'round-fault': (fault: Authored & { isPrediction: boolean; isBeforeTheEnd: boolean }) =>
    `${fault.isBeforeTheEnd ? 'Look again before you go on. ' : ''}${fault.text}${fault.isPrediction ? ' Mend that prediction.' : ''}`,
  'round-step': roundStep,

  'step-next': ({ done, title }: { done: number; title: string }) =>
    `Step ${done} is right. Now find the ${title.toLowerCase()}.`,
  'not-run': 'The code has not run yet.',
  'code-stopped': ({ error }: { error: string }) => `The code stopped. ${literal(error)}`,
  'run-failed': ({ error }: { error: string }) =>
    `${literal(error)} Your code is kept: press Check to try again.`,
};

type Code = keyof typeof WORDING;
type DataOf<Wording> = Wording extends (data: infer Data) => string ? Data : unknown;

type Sizes = readonly number[];

/** How one step of a code exercise's checklist stands. Its sentences load with the code's runner, from ladder/wording.ts. */
export type CodeStep =
  | { code: 'layer-next' | 'layer-fits' | 'tokens-kept' | 'split-next' | 'parts-equal' | 'values-agree' }
  | { code: 'bias-added' | 'bias-twice' | 'bias-missing' | 'bias-differs' }
  | { code: 'no-tensor'; name: string; found: string }
  | { code: 'layer-width'; width: number; isOfOnePart: boolean }
  | { code: 'tokens-lost' | 'last-axis-cut' | 'tokens-cut' | 'part-width'; shape: Sizes; wanted: Sizes }
  | { code: 'part-shape'; name: Role; shape: Sizes; wanted: Sizes }
  | { code: 'parts-differ'; shapes: readonly Sizes[] }
  | { code: 'parts-swapped'; name: Role; held: Role }
  | { code: 'other-columns'; name: Role; first: number; last: number }
  | { code: 'other-numbers'; shape: Sizes }
  | { code: 'known-mistake'; text: string }
  | { code: 'result-next' | 'result-agrees' | 'result-differs' | 'result-not-finite'; name: string }
  | { code: 'result-shape'; name: string; shape: Sizes; wanted: Sizes }
  | { code: 'sizes-free' | 'sizes-fixed' };

/** A code, with the data that its sentence takes. */
export type Finding = (CodeStep | { [Own in Code]: { code: Own } & DataOf<(typeof WORDING)[Own]> }[Code]) & {
  /** Which of an answer's several parts it is about. */
  about?: { part: 'shape' | 'equation' | 'step'; name: string };
};

/** One paragraph. */
export function wordsOf(finding: Finding): string {
  const wording = WORDING[finding.code as Code] as string | ((finding: Finding) => string);
  const { about } = finding;
  const place =
    about?.part === 'step'
      ? about.name.toLowerCase()
      : `${about?.part === 'shape' ? 'shape of' : 'equation for'} $${about?.name}$`;
  const opening = about && `Look at the ${place}. `;
  return `${opening ?? ''}${typeof wording === 'string' ? wording : wording(finding)}`.trim();
}
