import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '@/lib/linalg/matrix';
import edition from '@/lib/model/recorded/files/edition.json';
import recording from '@/lib/model/recorded/files/maps-to-words.json';
import rotation from '@/lib/model/recorded/files/rotation.json';
import { answerIn } from '@/lib/model/recorded/recording';
import {
  BACKUP_HEAD,
  DRINK,
  NAME_HEADS,
  ROTATED_HEAD,
  WITHOUT_TWO_NAME_MOVERS,
  namesOf,
} from '@/lib/model/recorded/subjects';
import { largestError, pytorchHeads } from '@/tests/gpt2/reference';
import { ABLATED, WORD as word, headAtWork } from './facts';

const everyCandidate = JSON.parse(readFileSync(`public/recorded/${edition}/0/ablation-0.json`, 'utf8'));
const turns = answerIn(rotation, 'rotationSweep', ROTATED_HEAD);
const heads = Object.fromEntries(
  namesOf(NAME_HEADS).map((name) => [name, headAtWork({ ...DRINK, ...NAME_HEADS[name] })]),
);
const mary = heads['9.9'].labels.indexOf('Mary');

test('the recording agrees with PyTorch', () => {
  const [pytorch] = pytorchHeads;
  const probabilities = range(12).map((layer) => range(12).map((head) => ABLATED[`${layer}.${head}`]));
  expect(largestError(probabilities, pytorch.silenced)).toBeLessThan(2e-4);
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
    const { probabilities } = answerIn(everyCandidate, 'ablation', DRINK);
    expect(Object.values(probabilities).every((each) => each[0] === Math.max(...each))).toBe(true);
    expect(answerIn(recording, 'nextWord', WITHOUT_TWO_NAME_MOVERS).candidates[0].id).toBe(word.id);
    expect(headAtWork(BACKUP_HEAD).favoured[0]).toMatchObject({ id: word.id });
    expect(headAtWork(BACKUP_HEAD).favoured[0].logit).toBeGreaterThan(heads['10.0'].favoured[0].logit + 0.5);
  });

  test('only turns of 1° to 68° help Mary, and 45° is close to the best', () => {
    const { probabilities } = turns;
    const helping = probabilities.flatMap((each, degrees) => (each > probabilities[0] ? degrees : []));
    expect([helping[0], helping.at(-1), helping.length]).toEqual([1, 68, 68]);
    expect(probabilities[45]).toBeCloseTo(Math.max(...probabilities), 3);
  });
});
