import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { toMatrix } from '@/lib/linalg/grid';
import { sum } from '@/lib/linalg/matrix';
import { editsOf } from '@/tests/gpt2/edits';
import { expectHeadsToAgree } from '@/tests/gpt2/heads';
import { largestError, pytorchHeads } from '@/tests/gpt2/reference';
import pytorch from '@/tests/fixtures/votes.json';
import { rotateBy, rotationMatrix } from '../edits';
import { withDerived } from '../questions/ask';
import { weightsUnder } from '../readouts/attention';
import { CONTINUED, EXPERIMENTS, ROTATIONS } from './experiments';
import edition from './files/edition.json';
import { NotRecorded, replayer } from './replay';

const replay = withDerived(
  replayer(async (name) => JSON.parse(await readFile(`public/recorded/${edition}/${name}.json`, 'utf8'))),
);
const [DRINK] = pytorchHeads;
const texts = [DRINK.text];

test('the first example’s rankings agree with PyTorch', () => expectHeadsToAgree(replay, DRINK));

test('the recorded votes, lens and composition agree with PyTorch', async () => {
  const [{ word, against, lens, ...expected }] = pytorch.gpt2.votes;
  const votes = await replay('votes', { texts, word, against });
  for (const part of ['heads', 'mlps', 'embedding', 'biases', 'total'])
    expect(largestError([votes[part]], [expected[part]]), part).toBeLessThan(1e-3);
  expect((await replay('lens', { texts })).guesses.map(({ id }) => id)).toEqual(lens.ids);
  for (const { scores, ...head } of pytorch.gpt2.composition) {
    const recorded = await replay('composition', { texts: [], ...head });
    expect(largestError(Object.values(recorded.scores), Object.values(scores))).toBeLessThan(1e-4);
  }
});

test('a drag’s pattern, worked out in the plane, is the one that the whole model gave for that turn', async () => {
  const data = await replay('plane', { texts, layer: 9, head: 9 });
  const edits = editsOf('9.9:q:plane:0,1;-1,0');
  const recorded = toMatrix((await replay('patterns', { texts, edits })).heads[9][9].pattern);
  expect(largestError(weightsUnder(rotationMatrix(90), data, 13), recorded[13])).toBeLessThan(1e-4);
  const [{ weights }] = (await replay('run', { texts, layer: 9, head: 9, edits })).sentences;
  expect(largestError(toMatrix(weights), recorded)).toBeLessThan(1e-4);
});

test.each(EXPERIMENTS)('every ring and trial of “$name” is answered in full', async (experiment) => {
  const { text, layer, head, word, against, trials } = experiment;
  const rings = ROTATIONS.map((degrees) => [{ layer, head, ...rotateBy(degrees) }]);
  for (const edits of [...rings, ...trials.map((trial) => trial.edits)]) {
    const study = { texts: [text], edits };
    const { heads } = await replay('patterns', study);
    expect((await replay('nextWord', study)).isEdited).toBe(true);
    const {
      heads: ofHeads,
      mlps,
      embedding,
      biases,
      total,
    } = await replay('votes', { ...study, word, against });
    expect(sum([...ofHeads.flat(), ...mlps, embedding, biases])).toBeCloseTo(total, 2);
    expect((await replay('lens', study)).guesses).toHaveLength(12);
    expect(await replay('continuation', { ...study, length: CONTINUED })).toBeDefined();
    expect(await replay('attribution', { ...study, layer, head, query: experiment.query })).toBeDefined();
    if (!rings.includes(edits))
      expect(Object.keys((await replay('ablation', study)).probabilities)).toHaveLength(144);
    // The patterns are the whole model's, and a run makes the layer's own edits here.
    for (const at of rings.includes(edits) ? [layer] : heads.keys()) {
      const [{ weights }] = (await replay('run', { ...study, layer: at, head })).sentences;
      expect(largestError(toMatrix(weights), toMatrix(heads[at][head].pattern))).toBeLessThan(1e-3);
    }
  }
});

test.each([
  ['nextWord', { texts: [`${DRINK.text} `] }],
  ['nextWord', { texts: ['A', DRINK.text] }],
  ['nextWord', { texts, edits: editsOf('9.9:q:plane:-1,0;0,-0.99') }],
  ['run', { texts, layer: 10, head: 0, edits: editsOf('9.9:q:plane:0,1;-1,0') }],
  ['votes', { texts, word: 25996 }],
  ['attribution', { texts, layer: 9, head: 9, query: 3 }],
  ['ablation', { texts, edits: editsOf('9.9:q:plane:0,1;-1,0') }],
])('%s of %j is not recorded, and gets no answer', async (question, request) => {
  await expect(replay(question, request)).rejects.toThrow(NotRecorded);
});
