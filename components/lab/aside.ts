// What an example or another model would have replaced. It is kept with the tab's inputs, and is in no link.
import isEqual from 'react-fast-compare';
import { MODELS, MODEL_IDS, type ModelId } from '@/lib/model/config';
import type { Edit } from '@/lib/model/edits';
import { DEFAULT_INPUTS, type LabInputs, writeLabLink } from '@/lib/model/formats/link';
import { readLabLink } from '@/lib/model/formats/readLink';
import { EXAMPLES } from '@/lib/model/recorded/examples';
import { experimentOn } from '@/lib/model/recorded/experiments';
import type { Opened } from '@/lib/site/address';
import { ASIDE, readFragment } from '@/lib/site/fragment';

export interface LabState extends LabInputs {
  /** The reader's own work from before an example, and the edits, head and words of each model that was left. */
  aside: Partial<Record<'own' | ModelId, LabInputs>>;
}

const ASIDE_KEYS = ['own', ...MODEL_IDS] as const;

export function writeLabState(state: LabState): string {
  const pairs = Object.entries(state.aside).flatMap(([key, inputs]) =>
    inputs ? `&${ASIDE}${key}=${encodeURIComponent(writeLabLink(inputs))}` : [],
  );
  return writeLabLink(state) + pairs.join('');
}

/** A link to hand on. It names the head that is on screen, whether or not the reader chose it. */
export function linkOf(inputs: LabInputs): string {
  return writeLabLink({ ...inputs, isHeadChosen: true });
}

export function readLabState(fragment: string): Opened<LabState> {
  const [link, { inputs, faults }] = [readFragment(fragment), readLabLink(fragment)];
  const aside = ASIDE_KEYS.flatMap((key) => {
    const kept = link.get(ASIDE + key);
    return kept === null ? [] : [[key, readLabLink(kept).inputs] as const];
  });
  return { state: { ...inputs, aside: Object.fromEntries(aside) }, faults };
}

export function isExample(texts: readonly string[]): boolean {
  return Boolean(experimentOn(texts)) || EXAMPLES.some((example) => isEqual(example.texts, texts));
}

export function hasOwnText({ texts }: LabInputs): boolean {
  return !isExample(texts) && texts.some(Boolean);
}

/** A change of the view or the precision is no part of the reader's work. */
export function viewOf({ precision, predict, view, tab, shade, sink }: LabInputs): Partial<LabInputs> {
  return { precision, predict, view, tab, shade, sink };
}

/** Edits of an example count as the reader's work too, but never take the place of their own sentences. */
export function withExample({ aside, ...inputs }: LabState, example: Partial<LabInputs>): LabState {
  const losesEdits = inputs.edits.length > 0 && example.edits !== undefined;
  const isWork = hasOwnText(inputs) || (losesEdits && (!aside.own || isExample(aside.own.texts)));
  return { ...inputs, ...example, aside: isWork ? { ...aside, own: inputs } : aside };
}

/** The head and the words that an example came with say nothing about another sentence. The reader's own choices stay. */
export function leavingExample(inputs: LabInputs): Partial<LabInputs> {
  const example = experimentOn(inputs.texts, inputs.model);
  if (!example || !inputs.predict) return {};
  const isItsHead = example.layer === inputs.layer && example.head === inputs.head;
  const areItsWords = example.word === inputs.word && example.against === inputs.against;
  return {
    ...(isItsHead && { isHeadChosen: false, tab: inputs.tab === 'plane' ? 'votes' : inputs.tab }),
    ...(areItsWords && { word: undefined, against: undefined }),
  };
}

export function withOwnWork(state: LabState): LabState {
  const { own } = state.aside;
  if (!own) return state;
  return { ...own, ...viewOf(state), aside: { ...withModel(state, own.model).aside, own: undefined } };
}

/** The sentences stay. Edits belong to one model, so they wait until it is chosen again. */
export function withModel(state: LabState, model: ModelId): LabState {
  if (model === state.model) return state;
  const { aside, ...inputs } = state;
  const { layers, heads } = MODELS[model];
  const { layer, head, isHeadChosen, edits, word, against } = aside[model] ?? {
    ...DEFAULT_INPUTS,
    layer: Math.min(inputs.layer, layers - 1),
    head: inputs.head === 'all' ? 0 : Math.min(inputs.head, heads - 1),
    // A head of the same number does something else in another model.
    isHeadChosen: false,
  };
  const unchosen = { query: undefined, key: undefined, column: undefined, depth: undefined };
  const hasChoices =
    inputs.edits.length > 0 || inputs.isHeadChosen || (inputs.word ?? inputs.against) !== undefined;
  const left = hasChoices ? { ...inputs, texts: [] } : undefined;
  const nowAside = { ...aside, [model]: undefined, [inputs.model]: left };
  return { ...inputs, ...unchosen, model, layer, head, isHeadChosen, edits, word, against, aside: nowAside };
}

export function editsAside({ aside }: LabState): { model: ModelId; edits: readonly Edit[] }[] {
  return MODEL_IDS.flatMap((model) => aside[model] ?? []).filter(({ edits }) => edits.length > 0);
}
