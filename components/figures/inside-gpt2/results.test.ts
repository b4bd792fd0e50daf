// scripts/reference/insights.py makes the PyTorch side.
import { describe, expect, test } from 'vitest';
import { softmax } from '@/lib/attention/head';
import { range, scale } from '@/lib/linalg/matrix';
import { byWeight, rankOf, shareOnJob, weightsInPlane } from '@/lib/model/readouts/attention';
import recording from '@/lib/model/recorded/files/inside-gpt2.json';
import { answerIn } from '@/lib/model/recorded/recording';
import {
  FIRST_LAYER,
  INTERVENTIONS,
  NAMED_HEADS,
  PLANE_HEADS,
  SECOND_SENTENCES,
  headSubject,
  namesOf,
  tourSubject,
  trialSubject,
  wordSubject,
} from '@/lib/model/recorded/subjects';
import pytorch from '@/tests/fixtures/gpt2/insights.json';
import { largestError } from '@/tests/gpt2/reference';

const byName = (question, names, subjectOf) =>
  Object.fromEntries(names.map((name) => [name, answerIn(recording, question, subjectOf(name))]));
const [passage, headScores] = ['passage', 'headScores'].map((question) =>
  answerIn(recording, question, FIRST_LAYER),
);
const word = byName('comparison', namesOf(SECOND_SENTENCES), wordSubject);
const pattern = byName('pattern', Object.values(NAMED_HEADS).flat(), tourSubject);
const trial = byName('trial', namesOf(INTERVENTIONS), trialSubject);
const [plane, spectrum] = ['plane', 'spectrum'].map((question) => byName(question, PLANE_HEADS, headSubject));
/** Half the last recorded place, and a little for float32. */
const [DRAWN, EXACT] = [0.0052, 1.5e-4];
const lastTokenWeights = (divisor) => headScores.scores.map((row) => softmax(scale(row, 1 / divisor)));

describe('the recorded results agree with PyTorch', () => {
  test('c_attn and the twelve heads', () => {
    expect(
      largestError(
        passage.fused.filter((_, at) => at % 16 === 0),
        pytorch.fused,
      ),
    ).toBeLessThan(DRAWN);
    expect(largestError(lastTokenWeights(8), pytorch.lastToken)).toBeLessThan(EXACT);
  });

  test.each(Object.keys(word))('“bank” in %s', (name) => {
    expect(largestError(word[name].chosen.similarity, pytorch.similarity[name])).toBeLessThan(EXACT);
  });

  test.each(Object.keys(pattern))('the pattern of head %s', (name) => {
    expect(largestError(pattern[name].weights, pytorch.pattern[name])).toBeLessThan(EXACT);
  });

  test.each(Object.keys(trial))('the change %s', (name) => {
    const { weights, output } = trial[name].after;
    expect(largestError(weights, pytorch.trial[name].weights)).toBeLessThan(EXACT);
    expect(largestError(output.at(-1), pytorch.trial[name].output)).toBeLessThan(DRAWN);
  });

  test.each(Object.keys(plane))('the plane and the singular values of head %s', (name) => {
    expect(Math.abs(plane[name].share - pytorch.share[name])).toBeLessThan(EXACT);
    expect(largestError(spectrum[name].values, pytorch.spectrum[name])).toBeLessThan(EXACT);
    expect(rankOf(spectrum[name].values)).toBe(64);
  });
});

describe('what the chapter says in words', () => {
  const favourite = (weights, query) => byWeight(weights, query)[0];

  test('head 1 looks at “mat” itself, and √768 makes every head vaguer', () => {
    const [right, wrong] = [8, Math.sqrt(768)].map(lastTokenWeights);
    expect(right[1][5]).toBeGreaterThan(0.995);
    range(12).forEach((head) => expect(Math.max(...wrong[head])).toBeLessThan(Math.max(...right[head])));
  });

  test('the two queries for “bank” are equal at layer 0 only', () => {
    const [river, cash] = word['other-sense'].chosen.sentences;
    expect(river.queries.map((query, layer) => largestError(query, cash.queries[layer]) === 0)).toEqual(
      range(12).map((layer) => layer === 0),
    );
  });

  test('the stream’s bank ends further from the river’s than the savings bank does', () => {
    expect(word.stream.chosen.similarity[11]).toBeLessThan(word.savings.chosen.similarity[11] - 0.1);
  });

  test('5.5 mostly ignores a repeated “the” in prose, and 4.11 loses its way in one word said over and over', () => {
    const { '5.5': prose, '4.11': stutter } = pytorch.exceptions;
    const [first, second, third] = range(prose.ids.length).filter((at) => prose.ids[at] === 262);
    expect(prose.weights[second][first + 1]).toBeLessThan(0.25);
    expect(prose.weights[third][first + 1] + prose.weights[third][second + 1]).toBeLessThan(0.25);
    const onPrevious = range(7).map((key) => stutter.weights[key + 1][key]);
    expect(onPrevious.reduce((a, b) => a + b) / 7).toBeLessThan(0.5);
  });

  test('the named heads keep to their jobs', () => {
    const { labels, weights } = pattern['5.5'];
    expect([labels[9], labels[favourite(weights[9], 9)]]).toEqual(['river', 'seven']);
    expect(range(8).map((query) => favourite(weights[query], query))).toEqual(Array(8).fill(0));
    const repeats = [8, 9, 10, 11, 12];
    expect(shareOnJob('induction', pattern['5.5'])).toBeCloseTo(
      repeats.reduce((total, at) => total + pytorch.pattern['5.5'][at][at - 5], 0) / 5,
      3,
    );
    for (const at of repeats)
      expect(pattern['0.1'].weights[at][at] + pattern['0.1'].weights[at][at - 6]).toBeGreaterThan(0.98);
  });

  test('in the plane, the keys of 4.11 go round in order, and only “sat” picks the wrong one', () => {
    const head = plane['4.11'];
    const angles = head.keys.slice(0, 5).map(([x, y]) => (Math.atan2(y, x) + 2 * Math.PI) % (2 * Math.PI));
    expect(angles).toEqual(angles.toSorted());
    expect([1, 2, 3, 4, 5].map((query) => favourite(weightsInPlane(head, query), query))).toEqual([
      0, 2, 2, 3, 4,
    ]);
  });

  test('only the query and key maps decide who is read, and the key bias decides nothing', () => {
    const onJob = (name) =>
      shareOnJob('previous', { ids: range(trial[name].labels.length), weights: trial[name].after.weights });
    expect(Math.max(onJob('identity-q'), onJob('identity-k'))).toBeLessThan(0.4);
    expect(onJob('identity-v')).toBeGreaterThan(0.99);
    expect(Object.keys(trial).filter((name) => trial[name].changes.output === 0)).toEqual(['no-bias-k']);
    expect(trial['no-bias-k'].changes.scores).toBeGreaterThan(1);
  });
});
