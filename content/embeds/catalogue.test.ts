import { expect, it } from 'vitest';
import released from '@/tests/fixtures/figures-v1.json';
import { EMBEDS, FIGURES } from './catalogue';

it('still has every released embed', () => {
  expect(EMBEDS.map(({ id }) => id)).toEqual(expect.arrayContaining(released.embeds));
});

// A link holds only what differs from a figure's start, so the start is part of the promise.
it('keeps every released figure in its chapter, with its keys and starting values', () => {
  const starts = Object.entries(FIGURES).map(([chapter, figures]) => [
    chapter,
    Object.fromEntries(Object.values(figures).map(({ id, store }) => [id, store.initial])),
  ]);
  expect(JSON.parse(JSON.stringify(Object.fromEntries(starts)))).toMatchObject(released.starts);
});
