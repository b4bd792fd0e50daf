import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeFragment } from '@/lib/site/fragment';
import { choiceField, flagField, integerField, matrixField, textField } from './fields';
import { defineFigure } from './figure';

const make = () =>
  defineFigure('sample', 'Sample', {
    w: matrixField([
      [1, 0],
      [0, 1],
    ]),
    seed: integerField(1, 0, 99),
    mask: choiceField(['none', 'causal']),
    on: flagField(false),
    text: textField('cat', 50),
  });

it('reopens any state from its link', async () => {
  const entry = fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((value) => value + 0);
  const row = fc.tuple(entry, entry);
  const state = fc.record({
    w: fc.tuple(row, row),
    seed: fc.nat(99),
    mask: fc.constantFrom('none', 'causal'),
    on: fc.boolean(),
    text: fc.string({ unit: 'grapheme-composite' }),
  });
  await fc.assert(
    fc.asyncProperty(state, async (inputs) => {
      const figure = make();
      figure.update(inputs);
      expect(await figure.read(writeFragment(figure.toEntries()))).toEqual({ state: inputs, faults: [] });
    }),
  );
});

it('writes a readable link of only what changed', () => {
  const figure = make();
  figure.update({
    w: [
      [1, -2],
      [0.5, 1],
    ],
    text: 'a+b & c',
  });
  expect(writeFragment(figure.toEntries())).toBe('#v=1&w=1,-2;0.5,1&text=a%2Bb%20%26%20c');
});

it('opens what it can of a damaged link, and names the rest', async () => {
  const { state, faults } = await make().read('#v=2&w=1/2,sqrt(4);0,1&seed=1.5&mask=%zz&on=1&later=7');
  expect(faults).toEqual([
    expect.stringContaining('version “2”'),
    expect.stringContaining('seed is “1.5”'),
    expect.stringContaining('mask is “%zz”'),
  ]);
  expect(state).toEqual({
    w: [
      [0.5, 2],
      [0, 1],
    ],
    seed: 1,
    mask: 'none',
    on: true,
    text: 'cat',
  });
});
