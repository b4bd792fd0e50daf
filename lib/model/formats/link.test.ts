import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rotateBy, rotationOf } from '../edits';
import { DEFAULT_INPUTS, writeLabLink } from './link';
import { readLabLink } from './readLink';

test('a version 1 link keeps its meaning', () => {
  const link = '#v=1&text=The%20cat%20sat&text=A%20second%20sentence&layer=5&head=3';
  const inputs = {
    ...DEFAULT_INPUTS,
    texts: ['The cat sat', 'A second sentence'],
    layer: 5,
    head: 3,
    isHeadChosen: true,
  };
  expect(readLabLink(`${link}&unknown=1`)).toEqual({ inputs, faults: [] });
  expect(writeLabLink(inputs)).toBe(link);
  expect(readLabLink('')).toEqual({ inputs: DEFAULT_INPUTS, faults: [] });
});

test('a released link to a head opens on its plane, beside the patterns', () => {
  expect(readLabLink('#v=1&text=Monday&layer=0&head=0&predict=1').inputs).toMatchObject({
    isHeadChosen: true,
    tab: 'plane',
    shade: 'pattern',
  });
  expect(
    readLabLink('#v=1&text=Monday&layer=9&head=1&predict=1&shade=silence&word=7&tab=writes').inputs,
  ).toMatchObject({ layer: 9, head: 1, tab: 'writes', shade: 'silence', word: 7 });
});

test('a link that names no head opens on the votes, and leaves the head to them', () => {
  const link = '#v=1&text=Monday&predict=1';
  const { inputs } = readLabLink(link);
  expect(inputs).toMatchObject({ isHeadChosen: false, tab: 'votes', shade: 'votes' });
  expect(writeLabLink({ ...inputs, layer: 9, head: 1 })).toBe(link);
  expect(readLabLink('#v=1&text=Monday&layer=9&head=1&predict=1&word=7&against=8').inputs).toMatchObject({
    shade: 'votes',
    word: 7,
    against: 8,
  });
});

test('any inputs survive a link', () => {
  const index = fc.integer({ min: 0, max: 11 });
  const texts = fc.array(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), { minLength: 1 });
  const place = fc.oneof(index, fc.constant('*'));
  const [role, number] = [
    fc.constantFrom(...'qkv'),
    fc.double({ min: -1000, max: 1000, noNaN: true }).map((value) => value + 0),
  ];
  const change = fc.oneof(
    fc.record({ kind: fc.constantFrom('identity', 'nobias'), role }),
    fc.record({ kind: fc.constant('scale'), role, factor: number }),
    fc.constant({ kind: 'swap' }),
    fc.record({
      kind: fc.constant('plane'),
      matrix: fc.tuple(fc.tuple(number, number), fc.tuple(number, number)),
    }),
  );
  const edit = fc.tuple(place, place, change).map(([layer, head, rest]) => ({ layer, head, ...rest }));
  fc.assert(
    fc.property(
      fc.record({
        texts,
        layer: index,
        head: fc.oneof(index, fc.constant('all')),
        predict: fc.boolean(),
        precision: fc.constantFrom('exact', 'light'),
        edits: fc.array(edit),
        model: fc.constant('gpt2'),
        rotation: fc.constantFrom('before', 'after'),
        view: fc.constantFrom('main', 'compare'),
        tab: fc.constantFrom('plane', 'votes', 'composition', 'score', 'writes'),
        shade: fc.constantFrom('votes', 'pattern', 'induction', 'ablation', 'silence'),
        sink: fc.constantFrom('shown', 'hidden'),
        step: fc.constantFrom('scores', 'weights'),
        role,
        ...Object.fromEntries(
          ['query', 'key', 'column', 'word', 'against', 'depth'].map((key) => [
            key,
            fc.option(index, { nil: undefined }),
          ]),
        ),
      }),
      (inputs) => {
        expect(readLabLink(writeLabLink(inputs)).inputs).toEqual({
          ...inputs,
          isHeadChosen: inputs.predict || inputs.layer !== 0 || inputs.head !== 0,
        });
      },
    ),
  );
});

test('a bad layer or head is named, and the text is kept', () => {
  const { inputs, faults } = readLabLink('#v=1&text=kept&layer=12&head=two');
  expect(inputs).toEqual({ ...DEFAULT_INPUTS, texts: ['kept'] });
  expect(faults).toEqual([
    expect.stringMatching(/layer is “12”.*0 to 11/),
    expect.stringMatching(/head is “two”/),
  ]);
});

test('edits, the next word and the light model are in a link', () => {
  const link =
    '#v=1&text=Monday,%20Tuesday,&layer=9&head=1&predict=1&edit=9.1:v:-1&edit=*.*:q:identity&edit=9.10:q:plane:0,1;-1,0&precision=light';
  const { inputs, faults } = readLabLink(link);
  expect(faults).toEqual([]);
  expect(inputs).toMatchObject({
    predict: true,
    precision: 'light',
    edits: [
      { layer: 9, head: 1, kind: 'scale', role: 'v', factor: -1 },
      { layer: '*', head: '*', kind: 'identity', role: 'q' },
      { layer: 9, head: 10, ...rotateBy(90) },
    ],
  });
  expect(writeLabLink(inputs)).toBe(link);
  expect(
    [
      [
        [0, 1],
        [-1, 0],
      ],
      [
        [2, 0],
        [0, 2],
      ],
    ].map(rotationOf),
  ).toEqual([90, undefined]);
});

test.each([
  ['edit=12.0:q:0', /layers run from 0 to 11/],
  ['edit=0.12:q:0', /heads run from 0 to 11/],
  ['edit=0:q:0', /layer\.head:map:change/],
  ['edit=0.0:o:0', /“o” is not q, k or v/],
  ['edit=0.0:q:', /is not a number/],
  ['edit=0.0:q:0,5', /“0,5” is not a number/],
  ['edit=0.0:q:1e999', /at most 1,000/],
  ['edit=0.0:q:swap', /qk:swap/],
  ['edit=0.0:k:plane:1,0;0,1', /q:plane:a,b;c,d/],
  ['edit=0.0:q:plane:1,0;0', /q:plane:a,b;c,d/],
  ['precision=half', /“half”, not exact or light/],
  ['predict=yes', /“yes”, not 0 or 1/],
  ['tab=help', /“help”, not plane, votes/],
  ['query=1024', /0 to 1023/],
  ['model=gpt5', /“gpt5”, not gpt2/],
])('%s is named and left out, and the rest is kept', (part, message) => {
  const { inputs, faults } = readLabLink(`#v=1&${part}&edit=1.2:K:−0.5`);
  expect(inputs).toEqual({
    ...DEFAULT_INPUTS,
    edits: [{ layer: 1, head: 2, kind: 'scale', role: 'k', factor: -0.5 }],
  });
  expect(faults).toEqual([expect.stringMatching(message)]);
});

test('a link is read against its own model', () => {
  const { inputs, faults } = readLabLink(
    '#v=1&model=smollm2&layer=29&head=all&edit=29.8:k:2&edit=0.9:q:0&edit=0.0:q:nobias&edit=0.0:q:plane:0,1;1,0&edit=0.*:qk:swap',
  );
  expect(inputs).toMatchObject({ model: 'smollm2', layer: 29, head: 0, edits: [{ layer: 29, head: 8 }] });
  expect(faults).toEqual(
    [/head is “all”/, /0 to 8/, /no biases/, /by its position/, /share each key map/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  expect(writeLabLink(inputs)).toContain('model=smollm2');
});

test('a text far past the limit is left out', () => {
  expect(readLabLink(`#text=${'a'.repeat(1e6)}`)).toEqual({
    inputs: DEFAULT_INPUTS,
    faults: [expect.stringMatching(/1,000,000 characters/)],
  });
});
