// What the chapters' figures look at. After a change here, run `npm run record`.
import type { Role } from '@/lib/attention/head';
import { GPT2, type ModelId } from '../config';
import { type Edit, type Operation, ablate } from '../edits';
import type { TrainingRequest } from '../questions/training';
import type { Subject } from '../questions/subject';
import { BANK_TEXTS, DEFAULT_TEXTS, DRINK_TEXT, REPEATED_TEXT, UNFINISHED_TEXT } from './examples';

/** Nine heads of Wang et al., “Interpretability in the Wild” (2022), as layer.head. They call 0.10, 5.8 and 5.9 fuzzy. */
export const NAMED_HEADS = {
  previous: ['4.11', '2.2'],
  duplicate: ['0.1', '0.10', '3.0'],
  induction: ['5.5', '5.8', '5.9', '6.9'],
} as const;

export type HeadJob = keyof typeof NAMED_HEADS;
export type NamedHead = (typeof NAMED_HEADS)[HeadJob][number];

export const INTERVENTIONS = {
  'identity-q': { kind: 'identity', role: 'q' },
  'identity-k': { kind: 'identity', role: 'k' },
  'identity-v': { kind: 'identity', role: 'v' },
  swap: { kind: 'swap' },
  'no-bias-q': { kind: 'nobias', role: 'q' },
  'no-bias-k': { kind: 'nobias', role: 'k' },
  'no-bias-v': { kind: 'nobias', role: 'v' },
} as const satisfies Record<string, Operation>;

export type InterventionName = keyof typeof INTERVENTIONS;

/** Heads that read “Mary” in the lab's first example. Wang et al. call the first three name movers, and the last a negative one. */
export const NAME_HEADS = {
  '9.9': { layer: 9, head: 9 },
  '9.6': { layer: 9, head: 6 },
  '10.0': { layer: 10, head: 0 },
  '10.7': { layer: 10, head: 7 },
};

/** The lab's first example. */
export const DRINK = { texts: [DRINK_TEXT] };

export const WITHOUT_TWO_NAME_MOVERS = {
  ...DRINK,
  edits: [NAME_HEADS['9.6'], NAME_HEADS['9.9']].map(ablate),
};

/** The head that makes up for those two. */
export const BACKUP_HEAD = { ...WITHOUT_TWO_NAME_MOVERS, ...NAME_HEADS['10.0'] };

export const ROTATED_HEAD = { ...DRINK, ...NAME_HEADS['9.9'] };

export const PREVIOUS_TOKEN_HEAD = { layer: 4, head: 11 };

/** Two heads whose keys read that one. */
export const INDUCTION_HEADS = {
  '5.1': { layer: 5, head: 1 },
  '5.5': { layer: 5, head: 5 },
};
export type InductionHead = keyof typeof INDUCTION_HEADS;

/** The map of an induction head that is cut off from the previous-token head. */
export const CUTS = ['none', 'q', 'k', 'v'] as const;
export type CutName = (typeof CUTS)[number];

export function cutStudy(name: InductionHead, role: CutName): { texts: string[]; edits: Edit[] } {
  return {
    texts: [UNFINISHED_TEXT],
    edits:
      role === 'none' ? [] : [{ ...INDUCTION_HEADS[name], kind: 'cut', role, from: PREVIOUS_TOKEN_HEAD }],
  };
}

/** For SmolLM2. */
export const EIFFEL = { texts: ['The Eiffel Tower is in the city of'] };

/** What the switch shows of layer 0's matrices until they arrive. */
export const SAMPLED_MATRICES = { texts: [], layer: 0, stride: 8 };

/** The course's running example, in the head that does it best. */
export const PRONOUN = { texts: ['The cat slept because it was tired.'], layer: 4, head: 3 };

export const PLANE_HEADS = ['4.11', '0.2', '2.2'] as const;

/** What “She sat by the river bank” is compared with. The last two show that similarity does not follow the sense. */
export const SECOND_SENTENCES = {
  'other-sense': BANK_TEXTS[1],
  'same-sense': 'He stood on the river bank',
  'other-place': 'The river bank',
  stream: 'The stream had burst its bank',
  savings: 'She sat by the savings bank',
};

/** The token “ bank”. */
export const BANK = 3331;

/** No word comes twice, so whom a token reads is never in doubt. */
export const TRIAL_TEXT = 'The old cat chased grey mice';

export type SecondSentence = keyof typeof SECOND_SENTENCES;

export function namesOf<Name extends string>(table: Record<Name, unknown>): Name[] {
  return Object.keys(table) as Name[];
}

/** A head, written layer.head, at work on a sentence. */
export function headSubject(name: string, text = DEFAULT_TEXTS[0]): Subject {
  const [layer, head] = name.split('.').map(Number);
  return { texts: [text], layer, head };
}

export const FIRST_LAYER = headSubject('0.0');

export function tourSubject(name: NamedHead): Subject {
  return headSubject(name, REPEATED_TEXT);
}

export function trialSubject(name: InterventionName): Subject & { change: Operation } {
  return { ...headSubject('4.11', TRIAL_TEXT), change: INTERVENTIONS[name] };
}

export function wordSubject(name: SecondSentence): Subject & { word: number } {
  return { texts: [BANK_TEXTS[0], SECOND_SENTENCES[name]], layer: GPT2.layers - 1, head: 0, word: BANK };
}

/** The input coordinate whose weights chapter 8 follows. It is far from the first 64, which head 0 is often thought to own. */
export const NUDGED_INPUT = 700;

/** Half as many again as a head can have, so that its singular values are seen to run out. */
export function valuesShown(headWidth: number): number {
  return Math.round(1.5 * headWidth);
}

export const WHOLE_MODEL = {
  texts: ['The cat sat on the'],
  shown: 64,
  temperatures: [0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2],
};

/** Sentences that an update is not trained on: one like the drink, and two unlike it. */
export const OTHER_SENTENCES = [
  'When Anna and Tom went to the park, Tom gave a ball to',
  'Monday, Tuesday, Wednesday,',
  'The cat sat on the',
];

/** Each word that a chapter teaches GPT-2, with the sentence that it should follow. The last is left to the reader. */
export const TAUGHT = { banana: DRINK_TEXT, John: DRINK_TEXT, pizza: OTHER_SENTENCES[1] };

export function lessonSubject(
  word: keyof typeof TAUGHT,
  role: Role,
): TrainingRequest & { others: readonly string[] } {
  const others = TAUGHT[word] === DRINK_TEXT ? OTHER_SENTENCES : [];
  return { texts: [TAUGHT[word]], word, map: { layer: 9, head: '*', role }, others };
}

export const TOURED = Object.values(NAMED_HEADS).flat().map(tourSubject);
export const IN_THE_PLANE = PLANE_HEADS.map((name) => headSubject(name));
export const TRIED = namesOf(INTERVENTIONS).map(trialSubject);

/** What “Open in the lab” opens, a figure at a time. */
export const LINKED_TO_THE_LAB: readonly (readonly (Subject & { change?: Operation })[])[] = [
  TOURED,
  [FIRST_LAYER, ...IN_THE_PLANE],
  TRIED,
  ...[DEFAULT_TEXTS[1], BANK_TEXTS[0], ...Object.values(SECOND_SENTENCES)].map((text) => [
    headSubject('0.0', text),
  ]),
];

/** The sentences of experiments.ts. Every page that asks a model needs to know them, and few need the rest of that file. */
export const EXPERIMENT_TEXTS = {
  drink: DRINK_TEXT,
  cat: 'The cat slept because it was tired.',
  list: UNFINISHED_TEXT,
  days: 'Monday, Tuesday, Wednesday,',
};

/** The model of the recordings that the lab fetches. */
export const RECORDED_MODEL: ModelId = 'gpt2';

export function isExperimentText(text: string): boolean {
  return Object.values(EXPERIMENT_TEXTS).includes(text);
}

export function isRecordedText(text: string): boolean {
  return isExperimentText(text) || LINKED_TO_THE_LAB.some(([{ texts }]) => texts[0] === text);
}
