import { expect, test } from 'vitest';
import { worded } from '@/tests/exercise-cases';
import { knownMistake } from '../verdict';
import { gradeCode } from './code';

const grade = (...statuses) =>
  worded(
    gradeCode(
      { insight: 'Done.' },
      { checklist: statuses.map((status, step) => ({ status, finding: knownMistake(`Step ${step}`) })) },
    ),
  );

test('a checklist passes only when every step has', () => {
  expect(grade('passed', 'passed')).toMatchObject({ status: 'correct', message: 'Done.' });
  expect(grade('passed', 'waiting')).toMatchObject({ status: 'unfinished', message: 'Step 1' });
  expect(grade('passed', 'failed', 'failed', 'waiting')).toMatchObject({
    status: 'wrong',
    message: 'Step 1',
  });
  expect(grade().status).toBe('unfinished');
});

test('an error is the verdict, even after every step has passed', () => {
  const result = {
    checklist: [{ status: 'passed', finding: { code: 'values-agree' } }],
    error: 'Line 4: `$` is not defined',
  };
  expect(worded(gradeCode({ insight: 'Done.' }, result))).toMatchObject({
    status: 'wrong',
    message: 'The code stopped. Line 4: ‘＄‘ is not defined',
  });
});
