import { expect, it } from 'vitest';
import released from '@/tests/fixtures/worksheet-v1.json';
import long from '@/tests/fixtures/worksheet-v1-long.json';
import { readSheet, worksheet } from './worksheet';

const numbersIn = (text) =>
  text
    .replace(/_\w/g, '')
    .replaceAll('−', '-')
    .match(/-?\d+(\.\d+)?/g)
    .map(Number);

const answersOf = (sheet) => worksheet(sheet).map(({ answerText }) => numbersIn(answerText));

it('has an answer key that follows from the printed questions', () => {
  for (let seed = 0; seed < 300; seed++) {
    const [first, second, third] = worksheet({ seed, length: 8 });
    const given = numbersIn(first.statement);
    const times = (at, [x, y]) => [
      given[at] * x + given[at + 1] * y + 0,
      given[at + 2] * x + given[at + 3] * y + 0,
    ];
    const [x1, x2] = [given.slice(12), numbersIn(second.statement)];
    const [q, k1, k2, v1, v2] = [times(0, x1), times(4, x1), times(4, x2), times(8, x1), times(8, x2)];
    const [s1, s2] = [k1, k2].map((k) => q[0] * k[0] + q[1] * k[1] + 0);
    const w = 1 / (1 + Math.exp(s2 - s1));

    expect(numbersIn(first.answerText)).toEqual([...q, ...k1, ...v1]);
    expect(numbersIn(second.answerText)).toEqual([...k2, s1, s2, s1 > s2 ? 1 : 2]);
    expect(s1).not.toBe(s2);
    const last = [w, 1 - w, w * v1[0] + (1 - w) * v2[0], w * v1[1] + (1 - w) * v2[1]];
    expect(numbersIn(third.answerText)).toEqual(last.map((value) => expect.closeTo(value, 2)));
  }
});

it('gives a released link the same sheet again', () => {
  for (const [seed, answers] of Object.entries(released)) {
    const { state } = readSheet(`#v=1&seed=${seed}`, { seed: 0, length: 12 });
    expect(answersOf(state)).toEqual(answers);
    expect(answersOf({ ...state, length: 12 }).slice(0, 8)).toEqual(answers);
  }
});

it('gives a link to a long sheet the same sheet again', () => {
  for (const [link, answers] of Object.entries(long))
    expect(answersOf(readSheet(link, { seed: 0, length: 8 }).state).slice(8)).toEqual(answers);
});
