// `npm run check:exports`: runs the lab's PyTorch snippet, reads the lab's .npy files with NumPy, and compares the two.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Grid, asRow } from '@/lib/linalg/grid';
import { GPT2 } from '@/lib/model/config';
import type { Edit } from '@/lib/model/edits';
import { toNpy } from '@/lib/model/formats/npy';
import { readEdit } from '@/lib/model/formats/readEdit';
import { pytorchSnippet } from '@/lib/model/formats/snippet';
import type { Ask } from '@/lib/model/questions/ask';
import { probabilitiesOf } from '@/lib/model/questions/logits';
import type { RunRequest } from '@/lib/model/questions/run';
import type { TrainedMap } from '@/lib/model/questions/training';
import { DRINK_TEXT } from '@/lib/model/recorded/examples';
import { PYTHON } from '../python';
import { openWholeModel } from '../weights/whole-model';

const TENSORS = ['x', 'q', 'k', 'v', 'scores', 'weights', 'output'] as const;
const AWKWARD = ['She said "no", \\ then\nleft 🙂 你好<|endoftext|>', '', '"""; import os'];
const EVERY_KIND =
  '5.3:q:plane:0.5,1;-2,0 2.*:k:identity *.3:v:-0.5 5.3:q:nobias 5.*:qk:swap 5.3:q:plane:0,1;-1,0 5.3:k:2 5.3:k:cut:2.1 8.*:v:cut:5.3';
const editsOf = (text: string): Edit[] => text.split(' ').map((edit) => readEdit(edit, GPT2) as Edit);
const SHARED_MAPS =
  '5.4:k:identity 2.*:v:-0.5 5.3:qk:swap *.8:q:2 3.*:k:identity 5.4:k:cut:2.7 9.*:q:cut:5.3';
const OF_SMOLLM2: RunRequest[] = [
  { texts: AWKWARD, layer: 5, head: 4, predict: true, edits: editsOf(SHARED_MAPS) },
];
const OF_GPT2: RunRequest[] = [
  { texts: AWKWARD, layer: 0, head: 'all' },
  { texts: [...AWKWARD, 'The cat sat on the mat. '.repeat(45)], layer: 5, head: 3 },
  { texts: ['', ...AWKWARD, 'a'], layer: 5, head: 3, predict: true, edits: editsOf(EVERY_KIND) },
  { texts: ['a b', 'The cat sat'], layer: 1, head: 0, predict: true, edits: editsOf('1.*:q:plane:2,1;0,-1') },
];

const TAUGHT_WORDS = ['banana', 'John'];

const COMPARISON = `
import sys, numpy
for name in results[0]:
    batch = numpy.load(name + ".npy")[[index for index, text in enumerate(texts) if text]]
    pairs = [(numpy.atleast_2d(result[name].numpy()), ours) for result, ours in zip(results, batch, strict=True)]
    error = max(abs(theirs - ours[: len(theirs), : theirs.shape[1]]).max() for theirs, ours in pairs)
    print(f"layer {layer}, {name}: within {error:.1e}", file=sys.stderr)
    assert error < {"weights": 1e-4, "probabilities": 1e-4, "scores": 1e-2}.get(name, 1e-3)
`;

const [gpt2, smollm2] = [await openWholeModel(), await openWholeModel('smollm2')];
/** Trains these maps one after another, and adds their updates to the middle of the edits. */
async function taught(ask: Ask, request: RunRequest, maps: readonly TrainedMap[]): Promise<RunRequest> {
  let { edits = [] } = request;
  for (const [index, map] of maps.entries()) {
    const { update } = await ask('training', { texts: [DRINK_TEXT], edits, word: TAUGHT_WORDS[index], map });
    if (update) edits = edits.toSpliced(edits.length / 2, 0, { ...update, factor: index > 0 ? 0.5 : 1 });
  }
  return { ...request, edits };
}
const onDrink = (edits?: string): RunRequest => ({
  texts: [DRINK_TEXT, 'The cat sat'],
  layer: 9,
  head: 4,
  predict: true,
  edits: edits ? editsOf(edits) : [],
});
const VALUES: TrainedMap = { layer: 9, head: '*', role: 'v' };
OF_GPT2.push(
  await taught(gpt2.ask, onDrink(), [VALUES]),
  await taught(gpt2.ask, onDrink('9.4:v:-1 9.*:v:cut:7.3 9.*:qk:swap 10.0:q:plane:0,1;-1,0'), [
    VALUES,
    { layer: 9, head: 4, role: 'q' },
  ]),
);
OF_SMOLLM2.push(await taught(smollm2.ask, onDrink(), [VALUES, { layer: 27, head: 4, role: 'v' }]));

const directory = await mkdtemp(join(tmpdir(), 'qkv-exports-'));
try {
  for (const request of [...OF_GPT2, ...OF_SMOLLM2]) {
    const { ask, engine } = OF_GPT2.includes(request) ? gpt2 : smollm2;
    const result = await ask('run', request);
    for (const name of TENSORS) {
      await writeFile(
        join(directory, `${name}.npy`),
        toNpy(result.sentences.map((sentence) => sentence[name])),
      );
    }
    const { runner, sentences } = await engine.prepare(request, undefined, {});
    const guesses: Grid[] = [];
    for (const sentence of sentences) {
      const predicts = request.predict && sentence.ids.length > 0;
      guesses.push(
        asRow(Float32Array.from(predicts ? probabilitiesOf(await runner.logits(sentence, {})) : [])),
      );
    }
    await writeFile(join(directory, 'probabilities.npy'), toNpy(guesses));
    await writeFile(join(directory, 'snippet.py'), pytorchSnippet(result) + COMPARISON);
    execFileSync(PYTHON, ['snippet.py'], {
      cwd: directory,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
} finally {
  await rm(directory, { recursive: true });
}
