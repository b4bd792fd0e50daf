import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { tidy } from '@tensorflow/tfjs-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { project } from '@/lib/attention/head';
import { rowOf, toMatrix } from '@/lib/linalg/grid';
import { installWeights } from '@/scripts/weights/install';
import { openWholeModel, wholeModelPath } from '@/scripts/weights/whole-model';
import { accepting, memoryCache, startSite, visit } from '@/tests/gpt2/library';
import { startHub } from '@/tests/gpt2/mockHub';
import { lightError } from '@/tests/gpt2/prose';
import { largestError } from '@/tests/gpt2/reference';
import { pytorch, reference } from '@/tests/smollm2/reference';
import { SMOLLM2 } from '../../config';
import { readEdit } from '../../formats/readEdit';
import * as llama from '../../forward/llama';
import { probabilitiesOf } from '../../questions/logits';
import { SMOLLM2_MODEL } from './model';

const { texts } = reference;
const editsOf = (edits) => edits.map((edit) => readEdit(edit, SMOLLM2));
let ask, engine;
beforeAll(async () => {
  ({ ask, engine } = await openWholeModel('smollm2'));
});

test.each(reference.layers)(
  'layer %i agrees with PyTorch on an unequal batch, in every head',
  async (layer) => {
    let [projections, weights] = [0, 0];
    for (let head = 0; head < 9; head++) {
      const { sentences } = await ask('run', { texts: [...texts, ''], layer, head });
      pytorch.forEach(({ [layer]: expected }, index) => {
        for (const role of 'qkv')
          projections = Math.max(projections, largestError(toMatrix(sentences[index][role]), expected[role]));
        weights = Math.max(weights, largestError(toMatrix(sentences[index].weights), expected.weights[head]));
      });
    }
    console.log(
      `SmolLM2, layer ${layer}: q, k, v within ${projections.toExponential(1)}, weights within ${weights.toExponential(1)}`,
    );
    expect(projections).toBeLessThan(1e-3);
    expect(weights).toBeLessThan(1e-4);
  },
);

test.each(reference.nextWords)(
  'the next token agrees with PyTorch under $edits (%#)',
  async ({ text, edits, ids, probabilities }) => {
    const { candidates } = await ask('nextWord', { texts: [text], edits: editsOf(edits) });
    const ours = candidates.slice(0, ids.length);
    expect(ours.map(({ id }) => id)).toEqual(ids);
    const error = largestError(
      ours.map(({ probability }) => probability),
      probabilities,
    );
    console.log(`SmolLM2 [${edits}]: within ${error.toExponential(1)}`);
    expect(error).toBeLessThan(1e-4);
  },
);

test('the plain forward pass gives Paris 0.7924, as transformers does', async () => {
  await ask('nextWord', { texts: [texts[0]] });
  const logits = tidy(() => llama.forward(reference.tokenIds[0], engine.parameters.of('exact')).dataSync());
  expect(probabilitiesOf(logits.slice(-SMOLLM2.vocabulary))[7042]).toBeCloseTo(0.7924, 3);
});

test.each(['exact', 'light'])('the %s weights, as edited, give the edited results', async (precision) => {
  const request = { layer: 1, precision, edits: editsOf(['1.*:v:2', '1.4:qk:swap', '1.8:k:identity']) };
  const [sentence] = (await ask('run', { ...request, texts, head: 0 })).sentences;
  const { weight } = await ask('matrices', { ...request, texts: [] });
  const [fused] = project([[...rowOf(sentence.x, 4)]], toMatrix(weight));
  expect(
    largestError(
      fused,
      [...'qkv'].map((role) => [...rowOf(sentence[role], 4)]),
    ),
  ).toBeLessThan(1e-3);
});

test('the light model stays close to the exact one on prose', async () => {
  const { positions, divergence, change } = await lightError({ ask, engine });
  expect(positions).toBeGreaterThanOrEqual(300);
  expect(divergence).toBeGreaterThan(0);
  expect(divergence).toBeLessThan(1e-2);
  expect(change).toBeLessThan(0.06);
});

test('it comes from the hub in few requests, or from a site’s own copy in none', async () => {
  const from = await wholeModelPath('smollm2');
  const directory = mkdtempSync(join(tmpdir(), 'qkv-weights-'));
  const { inventory } = SMOLLM2_MODEL;
  const [hub, site] = [await startHub(from, inventory.published.name), await startSite(directory)];
  onTestFinished(() => Promise.all([hub.close(), site.close(), rmSync(directory, { recursive: true })]));

  async function predict(precision) {
    hub.requests.length = 0;
    const reader = visit(site, hub, memoryCache(), undefined, SMOLLM2_MODEL);
    const { result } = await accepting(reader, {
      texts: [texts[0]],
      layer: 0,
      head: 0,
      predict: true,
      precision,
    });
    expect([result.precision, result.sentences[0].next.candidates[0].text]).toEqual([precision, ' Paris']);
    return result.origins;
  }
  expect(await predict('light')).toEqual(['hub']);
  expect(hub.requests.length).toBeLessThan(300);
  await installWeights({ inventory, from, directory });
  for (const precision of ['light', 'exact'])
    expect([await predict(precision), hub.requests]).toEqual([['site'], []]);
});
