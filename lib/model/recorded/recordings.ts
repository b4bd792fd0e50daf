// What is recorded of each sentence: whatever a page suggests doing with it. After a change here, run `npm run record`.
import { range } from '@/lib/linalg/matrix';
import { type Edit, firstEdited, silence, touches, turnBy, writeEdit } from '../edits';
import { BANK_TEXTS } from '../examples';
import type { Subject } from '../insights/data';
import {
  INTERVENTIONS,
  NAMED_HEADS,
  PLANE_HEADS,
  SECOND_SENTENCES,
  headSubject,
  namesOf,
  tourSubject,
  trialSubject,
} from '../insights/subjects';
import { GPT2 } from '../shape';
import type { Place } from '../types';
import { EXPERIMENTS, type Experiment, TURNS } from './experiments';

/** A sentence under one list of edits. Its next word, continuation and attention patterns are always recorded. */
export interface RecordedVariant {
  edits: readonly Edit[];
  /** The layers whose X, Q, K and V are recorded too. */
  layers: readonly number[];
  /** The heads of which it is recorded what they write, and what silencing them does. */
  heads: readonly Place[];
}

export interface Recording {
  text: string;
  /** The token at which the heads write. By default, the last. */
  query?: number;
  /** The first has no edits. */
  variants: readonly RecordedVariant[];
}

export const nameOfEdits = (edits: readonly Edit[]): string => edits.map(writeEdit).join();

/** The edits that decide a layer's input, spelt out layer by layer. */
export function editsBelow(edits: readonly Edit[], layer: number): Edit[] {
  return range(layer).flatMap((below) =>
    edits.filter((edit) => touches(edit, below)).map((edit) => ({ ...edit, layer: below })),
  );
}

const LAYERS = range(GPT2.layers);
const EVERY_HEAD = LAYERS.flatMap((layer) => range(GPT2.heads).map((head) => ({ layer, head })));

/** Up to the first edited layer, the input is that of the unedited model. */
function inFull(edits: readonly Edit[]): RecordedVariant {
  const layers = edits.length > 0 ? LAYERS.filter((layer) => layer > firstEdited(edits)) : LAYERS;
  return { edits, layers, heads: EVERY_HEAD };
}

/** Chapter 8 links to the first example with these two heads silenced. */
const WITHOUT_TWO_NAME_MOVERS = [6, 9].map((head) => silence({ layer: 9, head }));

function ofExperiment({ text, query, layer, head, trials }: Experiment, index: number): Recording {
  const suggested = [
    [],
    ...trials.map(({ edits }) => edits),
    ...(index === 0 ? [WITHOUT_TWO_NAME_MOVERS] : []),
  ];
  const turns = TURNS.map((degrees) => [{ layer, head, ...turnBy(degrees) }])
    .filter((edits) => !suggested.map(nameOfEdits).includes(nameOfEdits(edits)))
    .map((edits) => ({ edits, layers: [], heads: [{ layer, head }] }));
  return { text, query, variants: [...suggested.map(inFull), ...turns] };
}

/** What “Open in the lab” opens from one figure of chapter 7. Its subjects share a sentence. */
function ofFigure(subjects: readonly Subject[]): Recording {
  const layers = [...new Set(subjects.map(({ layer }) => layer))];
  const changes = subjects.flatMap(({ layer, change }): RecordedVariant[] =>
    change ? [{ edits: [{ layer, head: '*', ...change }], layers: [], heads: [] }] : [],
  );
  return { text: subjects[0].texts[0], variants: [{ edits: [], layers, heads: [] }, ...changes] };
}

export const RECORDINGS: readonly Recording[] = [
  ...EXPERIMENTS.map(ofExperiment),
  ofFigure(Object.values(NAMED_HEADS).flat().map(tourSubject)),
  ofFigure(PLANE_HEADS.map((name) => headSubject(name))),
  ofFigure(namesOf(INTERVENTIONS).map(trialSubject)),
  ...[BANK_TEXTS[0], ...Object.values(SECOND_SENTENCES)].map((text) => ofFigure([headSubject('0.0', text)])),
];

/** One for each text that is not empty, if all of those are recorded. */
export function recordingsOf(texts: readonly string[]): Recording[] | undefined {
  const found = texts.filter(Boolean).map((text) => RECORDINGS.find((recording) => recording.text === text));
  return found.length > 0 && found.every((recording) => recording !== undefined) ? found : undefined;
}
