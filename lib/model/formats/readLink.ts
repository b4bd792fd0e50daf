// Apart from link.ts, because the chapters only write links and need not load this.
import { LinkReader } from '@/lib/site/linkReader';
import { MODELS } from '../config';
import { type Edit, MAX_EDITS } from '../edits';
import { groupSize } from '../heads';
import { countCharacters, lengthFault } from '../limits';
import { DEFAULT_TEXTS } from '../recorded/examples';
import { CHOICES, type Choices, type LabInputs, indicesOf, openingOf } from './link';
import { readEdit } from './readEdit';

/** The inputs that a link gives, and a sentence about each part of it that could not be used. */
export function readLabLink(hash: string): { inputs: LabInputs; faults: string[] } {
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
