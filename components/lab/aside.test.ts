import { expect, test } from 'vitest';
import { EXPERIMENTS } from '@/lib/model/recorded/experiments';
import { withoutAside } from '@/lib/site/fragment';
import {
  leavingExample,
  linkOf,
  readLabState,
  withExample,
  withModel,
  withOwnWork,
  writeLabState,
} from './aside';

const OWN =
  '#v=1&text=Tea%20%26%20100%25%2B%20caf%C3%A9&layer=3&head=11&predict=1&edit=3.11:v:-1&edit=*.*:qk:swap';
const opened = (link) => readLabState(link).state;
const reloaded = (state) => opened(writeLabState(state));
const example = (index) => ({ texts: [EXPERIMENTS[index].text], layer: 9, head: 9, edits: [] });
const turned = (state) => ({ ...state, edits: opened('#edit=9.9:q:plane:0,1;-1,0').edits });

test.each([
  ['an example', (state) => withExample(state, example(0))],
  [
    'two examples, the first of them edited',
    (state) => withExample(turned(withExample(state, example(0))), example(1)),
  ],
  ['an example and another model', (state) => withModel(withExample(state, example(0)), 'smollm2')],
])('sentences, edits and head come back after %s and a reload', (_, wander) => {
  const away = writeLabState(wander(opened(OWN)));
  expect(withoutAside(away)).not.toContain('Tea');
  expect(writeLabState(withOwnWork(opened(away)))).toBe(OWN);
});

test('edits of an example come back too, and an untouched example is no work', () => {
  const first = { ...opened(OWN), ...example(0) };
  expect(withExample(first, example(1)).aside.own).toBeUndefined();
  expect(withOwnWork(withExample(turned(first), example(1)))).toMatchObject({
    texts: first.texts,
    edits: turned(first).edits,
  });
});

test('an example’s head and words are left with it, but the reader’s own stay', () => {
  const drink = opened(`#text=${EXPERIMENTS[0].text}&layer=9&head=9&predict=1&word=5335&against=1757`);
  expect(leavingExample(drink)).toStrictEqual({
    isHeadChosen: false,
    tab: 'votes',
    word: undefined,
    against: undefined,
  });
  expect(leavingExample({ ...drink, head: 6, against: 13 })).toEqual({});
  expect(leavingExample(opened(OWN))).toEqual({});
});

test('a shared link shows the head and the view that are on screen, though nobody chose them', () => {
  const followed = { ...opened('#text=Tea&predict=1'), layer: 10, head: 7 };
  expect(opened(linkOf(followed))).toEqual({ ...followed, isHeadChosen: true });
});

test('typed words come back with their model, whose token ids they are', () => {
  const away = reloaded(withModel(opened('#text=Tea&predict=1&word=7&against=8'), 'smollm2'));
  expect(away).toMatchObject({ word: undefined, against: undefined });
  expect(withModel(away, 'gpt2')).toMatchObject({ word: 7, against: 8 });
});

test('each model keeps its own edits and head', () => {
  const other = opened('#model=smollm2&layer=29&head=8&edit=29.8:v:0');
  const { layer, head, edits } = other;
  const away = reloaded(withModel(opened(OWN), 'smollm2'));
  expect(away).toMatchObject({ texts: opened(OWN).texts, isHeadChosen: false, edits: [] });
  const back = reloaded(withModel({ ...away, layer, head, isHeadChosen: true, edits }, 'gpt2'));
  expect(withoutAside(writeLabState(back))).toBe(OWN);
  expect(withModel(back, 'smollm2')).toMatchObject({ layer, head, edits });
});
