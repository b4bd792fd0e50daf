// Everything that is recorded. After a change here, run `npm run record`.
import isEqual from 'react-fast-compare';
import { ROLES } from '@/lib/attention/head';
import { PORTS } from '@/lib/attention/rotary';
import { range } from '@/lib/linalg/matrix';
import { GPT2, type ModelId } from '../config';
import { type Edit, type Operation, firstEdited, rotateBy, touches } from '../edits';
import type { HeadIndex } from '../heads';
import { LIKELIEST } from '../limits';
import type { ModelQuestion, RequestOf } from '../questions/ask';
import type { RunRequest } from '../questions/run';
import type { Subject } from '../questions/subject';
import { CONTINUED, EXPERIMENTS, type Experiment, ROTATIONS } from './experiments';
import {
  BACKUP_HEAD,
  CUTS,
  DRINK,
  EIFFEL,
  FIRST_LAYER,
  INDUCTION_HEADS,
  IN_THE_PLANE,
  LINKED_TO_THE_LAB,
  NAME_HEADS,
  PRONOUN,
  ROTATED_HEAD,
  SAMPLED_MATRICES,
  SECOND_SENTENCES,
  TAUGHT,
  TOURED,
  TRIED,
  WHOLE_MODEL,
  WITHOUT_TWO_NAME_MOVERS,
  cutStudy,
  lessonSubject,
  namesOf,
  wordSubject,
} from './subjects';

export type Asked = { [Q in ModelQuestion]: [Q, RequestOf<Q>] }[ModelQuestion];

export interface RecordingPlan {
  name: string;
  model: ModelId;
  /** A chapter imports it, so its numbers are rounded. Any other is fetched when it is needed, and keeps its float32. */
  isImported: boolean;
  asked: Asked[];
}

const each = <Q extends ModelQuestion>(question: Q, requests: readonly RequestOf<Q>[]): Asked[] =>
  requests.map((request) => [question, request] as Asked);

function chapterRecordings(): RecordingPlan[] {
  const imported = (name: string, asked: Asked[], model: ModelId = 'gpt2'): RecordingPlan => ({
    name,
    model,
    isImported: true,
    asked,
  });
  const nameHeads = [...Object.values(NAME_HEADS).map((head) => ({ ...DRINK, ...head })), BACKUP_HEAD];
  return [
    imported('opening', [['pattern', PRONOUN]]),
    imported('many-heads', [['stages', WHOLE_MODEL]]),
    imported('inside-gpt2', [
      ['passage', FIRST_LAYER],
      ['headScores', FIRST_LAYER],
      ...each('comparison', namesOf(SECOND_SENTENCES).map(wordSubject)),
      ...each('pattern', TOURED),
      ...each('trial', TRIED),
      ...each('plane', IN_THE_PLANE),
      ...each('spectrum', IN_THE_PLANE),
    ]),
    imported('maps-to-words', [
      ['ablation', { ...DRINK, words: 1 }],
      ['nextWord', WITHOUT_TWO_NAME_MOVERS],
      ...each('pattern', nameHeads),
      ...each('attribution', nameHeads),
    ]),
    imported(
      'composing-heads',
      namesOf(INDUCTION_HEADS).flatMap((name): Asked[] => [
        ['composition', { texts: [], ...INDUCTION_HEADS[name] }],
        ...CUTS.flatMap((cut): Asked[] => [
          ['pattern', { ...cutStudy(name, cut), ...INDUCTION_HEADS[name] }],
          ['nextWord', cutStudy(name, cut)],
        ]),
      ]),
    ),
    imported(
      'learned-maps',
      each(
        'trainingReport',
        namesOf(TAUGHT).flatMap((word) => ROLES.map((role) => lessonSubject(word, role))),
      ),
    ),
    imported('rotation', [['rotationSweep', ROTATED_HEAD]]),
    imported(
      'todays-maps',
      [
        ['attentionRow', EIFFEL],
        ...each(
          'pairing',
          namesOf(PORTS).map((port) => ({ ...EIFFEL, port })),
        ),
      ],
      'smollm2',
    ),
  ];
}

/** A sentence under one list of edits. Its next word with its votes, its continuation, the lens and the attention patterns are always recorded. */
interface Variant {
  edits: readonly Edit[];
  /** The layers whose X, Q, K and V are recorded too. */
  layers?: readonly number[];
  /** The heads whose direct logit attribution is recorded. If that is all of them, so are their ablation and the votes for every likely word. */
  heads?: readonly HeadIndex[];
}

interface RecordedSentence {
  text: string;
  /** The token of the attributions. By default, the last. */
  query?: number;
  /** Token ids whose votes are recorded in every variant. */
  words?: readonly number[];
  variants: Variant[];
}

const LAYERS = range(GPT2.layers);
const EVERY_HEAD = LAYERS.flatMap((layer) => range(GPT2.heads).map((head) => ({ layer, head })));

/** All that the lab suggests doing with one of its examples. */
function ofExperiment({
  text,
  query,
  layer,
  head,
  word,
  against,
  trials,
  cuts = [],
}: Experiment): RecordedSentence {
  const linked = text === DRINK.texts[0] ? [WITHOUT_TWO_NAME_MOVERS] : [];
  // Up to the first edited layer, the input is that of the unedited model.
  const inFull = [{ edits: [] }, ...trials, ...linked].map(({ edits }) => ({
    edits,
    layers: LAYERS.filter((each) => edits.length === 0 || each > firstEdited(edits)),
    heads: EVERY_HEAD,
  }));
  const rotations = ROTATIONS.map((degrees) => ({
    edits: [{ layer, head, ...rotateBy(degrees) }],
    heads: [{ layer, head }],
  }));
  const isNew = ({ edits }: Variant): boolean => !inFull.some((variant) => isEqual(variant.edits, edits));
  const cutLinks = cuts.map((cut) => ({ edits: [cut], layers: [firstEdited([cut])] }));
  const words = [word, against].filter((id) => id !== undefined);
  return { text, query, words, variants: [...inFull, ...rotations.filter(isNew), ...cutLinks] };
}

/** The subjects of one figure share a sentence. */
function ofFigure(subjects: readonly (Subject & { change?: Operation })[]): RecordedSentence {
  const layers = [...new Set(subjects.map(({ layer }) => layer))];
  const changes = subjects.flatMap(({ layer, change }): Variant[] =>
    change ? [{ edits: [{ layer, head: '*', ...change }] }] : [],
  );
  return { text: subjects[0].texts[0], variants: [{ edits: [], layers }, ...changes] };
}

const SENTENCES: readonly RecordedSentence[] = [
  ...EXPERIMENTS.map(ofExperiment),
  ...LINKED_TO_THE_LAB.map(ofFigure),
];

/** A cut cannot be carried out on a layer's recorded results, since it needs an earlier head's too. */
export function isCutAt(layer: number, edits: readonly Edit[]): boolean {
  return edits.some((edit) => edit.kind === 'cut' && edit.layer === layer);
}

/** The `run` that holds a sentence's X, Q, K and V at a layer, before that layer's own edits unless one of them is a cut. */
export function layerRequest(text: string, layer: number, edits: readonly Edit[]): RunRequest {
  const below = range(isCutAt(layer, edits) ? layer + 1 : layer).flatMap((lower) =>
    edits.filter((edit) => touches(edit, lower)).map((edit) => ({ ...edit, layer: lower })),
  );
  return { texts: [text], layer, head: 0, edits: below };
}

/** What is wanted together shares a file. */
function sentenceRecordings(
  { text, query, words = [], variants }: RecordedSentence,
  index: number,
): RecordingPlan[] {
  const texts = [text];
  const studies = variants.map(({ edits }) => ({ texts, edits }));
  const files: Record<string, Asked[]> = {
    words: [
      ...each('nextWord', studies),
      ...each('lens', studies),
      ...each(
        'continuation',
        studies.map((study) => ({ ...study, length: CONTINUED })),
      ),
    ],
    queries: [['queries', { texts, layer: GPT2.layers - 1 }]],
  };
  variants.forEach(({ edits, layers = [], heads = [] }, variant) => {
    files[`patterns-${variant}`] = [['patterns', { texts, edits }]];
    for (const layer of layers)
      files[`layer-${variant}-${layer}`] = [['run', layerRequest(text, layer, edits)]];
    if (heads.length > 0)
      files[`attribution-${variant}`] = each(
        'attribution',
        [...new Set([query, undefined])].flatMap((at) =>
          heads.map((head) => ({ texts, edits, ...head, query: at })),
        ),
      );
    for (const rank of range(heads === EVERY_HEAD ? LIKELIEST : 1))
      files[`votes-${variant}-${rank}`] = [['wordVotes', { texts, edits, rank }]];
    if (heads !== EVERY_HEAD && words.length > 0)
      files[`votes-${variant}`] = each(
        'wordVotes',
        words.map((word) => ({ texts, edits, word })),
      );
    if (heads === EVERY_HEAD) files[`ablation-${variant}`] = [['ablation', { texts, edits }]];
  });
  return Object.entries(files).map(([name, asked]) => ({
    name: `${index}/${name}`,
    model: 'gpt2',
    isImported: false,
    asked,
  }));
}

export function allRecordings(): RecordingPlan[] {
  return [
    ...chapterRecordings(),
    { name: 'matrices', model: 'gpt2', isImported: false, asked: [['matrices', SAMPLED_MATRICES]] },
    ...LAYERS.map((layer): RecordingPlan => ({
      name: `composition-${layer}`,
      model: 'gpt2',
      isImported: false,
      asked: each(
        'composition',
        range(GPT2.heads).map((head) => ({ texts: [], layer, head })),
      ),
    })),
    ...SENTENCES.flatMap(sentenceRecordings),
  ];
}
