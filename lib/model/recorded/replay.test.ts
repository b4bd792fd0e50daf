import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { toMatrix } from '@/lib/linalg/grid';
import { editsOf } from '@/tests/gpt2/edits';
import { expectHeadsToAgree } from '@/tests/gpt2/heads';
import { largestError, pytorchHeads } from '@/tests/gpt2/reference';
import { decompose } from '../insights/decompose';
import { measure } from '../insights/measure';
import { weightsUnder } from '../insights/reading';
import { turnBy, turnMatrix } from '../edits';
import edition from './edition.recorded.json';
import { CONTINUED, EXPERIMENTS, TURNS } from './experiments';
import { replayer } from './replay';

const replay = replayer(
  async (path) => new Uint8Array(await readFile(`public/recorded/${edition}/${path}`)).buffer,
);
const [DRINK] = pytorchHeads;
const texts = [DRINK.text];

test('the first example’s rankings agree with PyTorch', () => expectHeadsToAgree(replay, DRINK));

test('a drag’s pattern, worked out in the plane, is the one that the whole model gave for that turn', async () => {
  const { data } = await measure('plane', { ask: replay, decompose }, { texts, layer: 9, head: 9 });
  const edits = editsOf('9.9:q:plane:0,1;-1,0');
  const recorded = toMatrix((await replay('survey', { texts, edits })).heads[9][9].pattern);
  expect(largestError(weightsUnder(turnMatrix(90), data, 13), recorded[13])).toBeLessThan(1e-4);
  const [{ weights }] = (await replay('run', { texts, layer: 9, head: 9, edits })).sentences;
  expect(largestError(toMatrix(weights), recorded)).toBeLessThan(1e-4);
});

test.each(EXPERIMENTS)('every ring and trial of “$name” is answered in full', async (experiment) => {
  const { text, layer, head, trials } = experiment;
  const rings = TURNS.map((degrees) => [{ layer, head, ...turnBy(degrees) }]);
  for (const edits of [...rings, ...trials.map((trial) => trial.edits)]) {
    const study = { texts: [text], edits };
    const { tokens, heads } = await replay('survey', study);
    const { query = tokens.length - 1 } = experiment;
    const words = (await replay('next', study)).candidates.map(({ id }) => id);
    expect(await replay('continuation', { ...study, length: CONTINUED })).toBeDefined();
    expect(await replay('writing', { ...study, layer, head, query })).toBeDefined();
    expect(await replay('silenced', { ...study, layer, head, words })).toBeDefined();
    // The survey is the whole model's, and a run makes the layer's own edits here.
    for (const at of rings.includes(edits) ? [layer] : heads.keys()) {
      const [{ weights }] = (await replay('run', { ...study, layer: at, head, predict: true })).sentences;
      expect(largestError(toMatrix(weights), toMatrix(heads[at][head].pattern))).toBeLessThan(1e-3);
    }
  }
});

test.each([
  ['next', { texts: [`${DRINK.text} `] }],
  ['next', { texts: ['A', DRINK.text] }],
  ['next', { texts, edits: editsOf('9.9:q:plane:-1,0;0,-0.99') }],
  ['run', { texts, layer: 10, head: 0, edits: editsOf('9.9:q:plane:0,1;-1,0') }],
  ['writing', { texts, layer: 9, head: 9, query: 3 }],
  ['silenced', { texts, layer: 9, head: 9, words: [0] }],
])('%s of %j is not recorded, and gets no answer', async (question, request) => {
  expect(await replay(question, request)).toBeUndefined();
});
