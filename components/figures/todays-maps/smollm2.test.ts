import { expect, test } from 'vitest';
import recording from '@/lib/model/recorded/files/todays-maps.json';
import { answerIn } from '@/lib/model/recorded/recording';
import { EIFFEL } from '@/lib/model/recorded/subjects';
import { reference } from '@/tests/smollm2/reference';

test('the recording agrees with PyTorch', () => {
  const [trained, mixed, reordered] = ['trained', 'mixed', 'reordered'].map((port) =>
    answerIn(recording, 'pairing', { ...EIFFEL, port }),
  );
  for (const paris of [trained, reordered])
    expect(paris).toMatchObject({ word: { id: 7042 }, probability: expect.closeTo(0.7924, 3) });
  expect(mixed).toMatchObject({
    word: { id: reference.mispaired.id },
    probability: expect.closeTo(reference.mispaired.probability, 3),
  });
  expect(mixed.probability).toBeLessThan(trained.probability / 4);
  expect([...answerIn(recording, 'attentionRow', EIFFEL).layers[23].data]).toEqual(
    reference.lastReadsAt23.map((weight) => expect.closeTo(weight, 3)),
  );
});
