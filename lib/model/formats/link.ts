import { ROLES } from '@/lib/attention/head';
import { writeFragment } from '@/lib/site/fragment';
import { MODELS, MODEL_IDS, type ModelConfig } from '../config';
import { writeEdit } from '../edits';
import { MAX_SENTENCES, MAX_TOKENS } from '../limits';
import type { RunRequest } from '../questions/run';
import { BEHAVIOURS } from '../readouts/behaviours';
import { DEFAULT_TEXTS } from '../recorded/examples';

/** What the lab shows of a result: each key's options, of which the first is the default unless `openingOf` says otherwise. */
export const CHOICES = {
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
export const indicesOf = ({ width, vocabulary, layers }: ModelConfig): Record<Index, number> => ({
  sentence: MAX_SENTENCES,
  query: MAX_TOKENS,
  key: MAX_TOKENS,
  column: width,
  word: vocabulary,
  against: vocabulary,
  depth: layers,
});

type Index = 'sentence' | 'query' | 'key' | 'column' | 'word' | 'against' | 'depth';
export type Choices = { -readonly [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };
export type LabView = Choices & Partial<Record<Index, number>>;

export interface LabInputs extends Required<RunRequest>, LabView {
  /** Otherwise `layer` and `head` follow the strongest vote, and a link leaves them out. */
  isHeadChosen: boolean;
}

/** A link that names a head and no more opens on that head's plane, beside every head's pattern. */
export function openingOf({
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
