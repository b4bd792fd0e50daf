import { describe, expect, test } from 'vitest';
import { largestError, pytorchHeads } from '@/tests/gpt2/reference';
import guess from './guess.recorded.json';
import turns from './turns.recorded.json';

const { labels, word, heads, silenced, withoutBoth } = guess;
const mary = labels.indexOf('Mary');

test('the recording agrees with PyTorch', () => {
  const [pytorch] = pytorchHeads;
  const chances = silenced.flat().map(({ chance }) => chance);
  expect(largestError(chances, pytorch.silenced)).toBeLessThan(2e-4);
  expect(heads['9.9'].favoured.map(({ id }) => id)).toEqual(pytorch.writing.ids);
  expect(heads['10.7'].weights[mary]).toBeCloseTo(pytorch.lastReadsSecond[12 * 10 + 7], 3);
  expect([word.probability, turns.probabilities[180]]).toEqual(
    [0.446, 0.2371].map((p) => expect.closeTo(p, 3)),
  );
});

describe('what the chapter says in words', () => {
  test('three heads vote for Mary, and 10.7 reads her most and votes against', () => {
    for (const name of ['9.9', '9.6', '10.0']) {
      expect(heads[name].favoured[0].label).toBe('Mary');
      expect(heads['10.7'].weights[mary]).toBeGreaterThan(heads[name].weights[mary]);
    }
    expect(heads['10.7'].opposed[0].id).toBe(word.id);
  });

  test('no one head decides, and a later head stands in for two', () => {
    expect([...silenced.flat(), withoutBoth].every(({ isFirst }) => isFirst)).toBe(true);
    expect(withoutBoth.standIn.vote).toBeGreaterThan(heads['10.0'].vote + 0.5);
  });

  test('only turns of 1° to 68° help Mary, and 45° is close to the best', () => {
    const { probabilities } = turns;
    const helping = probabilities.flatMap((each, degrees) => (each > probabilities[0] ? degrees : []));
    expect([helping[0], helping.at(-1), helping.length]).toEqual([1, 68, 68]);
    expect(probabilities[45]).toBeCloseTo(Math.max(...probabilities), 3);
  });
});
