// What the chapter says in words about the recorded runs.
import { expect, test } from 'vitest';
import { hasLearned } from '@/components/model/training/wording';
import { runOf } from './lessons';

const wordsAfter = (word, role) => runOf(word, role).effects.map(({ after }) => after.label);

test.each(['banana', 'pizza'])('only W_V teaches “%s”, which is not in its sentence', (word) => {
  expect(hasLearned(runOf(word, 'v').probabilities)).toBe(true);
  for (const role of 'qk') expect(Math.max(...runOf(word, role).probabilities)).toBeLessThan(0.001);
});

test('every map teaches “John”', () => {
  for (const role of 'qkv') expect(hasLearned(runOf('John', role).probabilities)).toBe(true);
});

test('an update changes a similar sentence, and leaves the days of the week', () => {
  expect(runOf('banana', 'v').effects[0].before.label).toBe('Anna');
  expect(wordsAfter('banana', 'v').slice(0, 2)).toEqual(['banana', 'Thursday']);
  expect(wordsAfter('John', 'q')[0]).toBe('Tom');
});
