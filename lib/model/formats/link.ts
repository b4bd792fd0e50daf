import { ROLES } from '@/lib/attention/head';
import { writeFragment } from '@/lib/site/fragment';
import { LinkReader } from '@/lib/site/linkReader';
import { MODELS, MODEL_IDS, type ModelConfig } from '../config';
import { type Edit, MAX_EDITS, writeEdit } from '../edits';
import { groupSize } from '../heads';
import { MAX_SENTENCES, MAX_TOKENS, countCharacters, lengthFault } from '../limits';
import type { RunRequest } from '../questions/run';
import { BEHAVIOURS } from '../readouts/behaviours';
import { DEFAULT_TEXTS } from '../recorded/examples';
import type { EditReader } from './readEdit';

/** What the lab shows of a result: each key's options, of which the first is the default unless `openingOf` says otherwise. */
const CHOICES = {
  model: MODEL_IDS,
  view: ['main', 'compare'],
  tab: ['plane', 'votes', 'composition', 'pattern', 'score', 'entry', 'weights', 'writes'],
  shade: ['votes', 'pattern', 'reading', ...BEHAVIOURS, 'ablation', 'silence'],
  sink: ['shown', 'hidden'],
  step: ['scores', 'scaled', 'weights'],
  role: ROLES,
  rotation: ['before', 'after'],
} as const;

/** And how many values each index has. Where one is missing, the view makes its own choice. */
const indicesOf = ({ width, vocabulary, layers }: ModelConfig): Record<Index, number> => ({
  sentence: MAX_SENTENCES,
  query: MAX_TOKENS,
  key: MAX_TOKENS,
  column: width,
  word: vocabulary,
  against: vocabulary,
  depth: layers,
});

type Index = 'sentence' | 'query' | 'key' | 'column' | 'word' | 'against' | 'depth';
type Choices = { -readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };
export type LabView = Choices & Partial<Record<Index, number>>;

export interface LabInputs extends Required<RunRequest>, LabView {
  /** Otherwise `layer` and `head` follow the strongest vote, and a link leaves them out. */
  isHeadChosen: boolean;
}

/** A link that names a head and no more opens on that head's plane, beside every head's pattern. */
function openingOf({
  predict,
  isHeadChosen = true,
  against,
}: Partial<LabInputs>): Pick<Choices, 'tab' | 'shade'> {
  return {
    tab: predict && !isHeadChosen ? 'votes' : 'plane',
    shade: predict && isHeadChosen && against === undefined ? 'pattern' : 'votes',
  };
}

const DEFAULT_VIEW = Object.fromEntries(
  Object.entries(CHOICES).map(([key, [first]]) => [key, first]),
) as Choices;

export const DEFAULT_INPUTS: LabInputs = {
  texts: DEFAULT_TEXTS,
  layer: 0,
  head: 0,
  predict: false,
  edits: [],
  precision: 'exact',
  isHeadChosen: false,
  ...DEFAULT_VIEW,
};

/** The inputs that a link gives, and a sentence about each part of it that could not be used. */
export function readLabLink(hash: string, readEdit: EditReader): { inputs: LabInputs; faults: string[] } {
  const link = new LinkReader(hash);
  const choices = Object.fromEntries(
    Object.entries(CHOICES).map(([key, options]) => [key, link.choice(key, options)]),
  ) as Choices;
  const config = MODELS[choices.model];

  const texts = link.keys.getAll('text');
  const tooLong = lengthFault(countCharacters(texts));
  if (tooLong) link.faults.push(`The link’s text was left out. ${tooLong}`);
  function readEdits(): Edit[] {
    return link.atMost('list', link.keys.getAll('edit'), MAX_EDITS, 'edits').flatMap((text) => {
      const edit = readEdit(text, config);
      if ('fault' in edit) link.refuse('edit', text, `but ${edit.fault}`);
      return 'fault' in edit ? [] : edit;
    });
  }
  const named: Omit<LabInputs, 'isHeadChosen'> = {
    texts: tooLong || texts.length === 0 ? DEFAULT_TEXTS : texts,
    layer: link.whole('layer', 0, config.layers - 1, 0),
    head:
      link.keys.get('head') === 'all' && groupSize(config) === 1
        ? 'all'
        : link.whole('head', 0, config.heads - 1, 0),
    predict: link.flag('predict'),
    edits: readEdits(),
    precision: link.choice('precision', ['exact', 'light']),
    ...choices,
    ...Object.fromEntries(
      Object.entries(indicesOf(config)).map(([key, count]) => [
        key,
        link.whole(key, 0, count - 1, undefined),
      ]),
    ),
  };
  // Any other view has to show some head, so there the first one is no choice.
  const isHeadChosen = named.predict
    ? link.keys.has('layer') || link.keys.has('head')
    : named.layer !== 0 || named.head !== 0;
  const unnamed = Object.entries(openingOf({ ...named, isHeadChosen })).filter(
    ([key]) => !link.keys.has(key),
  );
  return { inputs: { ...named, isHeadChosen, ...Object.fromEntries(unnamed) }, faults: link.faults };
}

/** The fragment of /gpt2/ that opens these inputs. */
export function writeLabLink(inputs: RunRequest & Partial<LabInputs>): string {
  const { texts, layer, head, predict, edits = [], precision, isHeadChosen = true } = inputs;
  const defaults = { ...DEFAULT_INPUTS, ...openingOf(inputs) };
  const viewed = (Object.keys({ ...CHOICES, ...indicesOf(MODELS.gpt2) }) as (keyof LabView)[]).filter(
    (key) => inputs[key] !== undefined && inputs[key] !== defaults[key],
  );
  return writeFragment([
    ...texts.map((text) => ['text', text] as const),
    ...(isHeadChosen || !predict
      ? ([
          ['layer', String(layer)],
          ['head', String(head)],
        ] as const)
      : []),
    ...(predict ? [['predict', '1'] as const] : []),
    ...edits.map((edit) => ['edit', writeEdit(edit)] as const),
    ...(precision === 'light' ? [['precision', precision] as const] : []),
    ...viewed.map((key) => [key, String(inputs[key])] as const),
  ]);
}
