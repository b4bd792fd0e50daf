// A scene as a Python script that works it out again.
import { ROLES, type Role } from '@/lib/attention/head';
import type { Entry } from '@/lib/numbers/entry';
import {
  type MatrixKey,
  type Scene,
  matrixAt,
  maxRowsOf,
  ordered,
  sourceOf,
  symbolOf,
  usedKeys,
} from '../scene';

export type PythonLibrary = 'numpy' | 'torch';

/** Only digits ever reach the code: a simple fraction stays one, and any other formula becomes its value. */
function literal({ text, value }: Entry): string {
  return /^-?[1-9]\d*\/[1-9]\d*$/.test(text) ? text.replace('/', ' / ') : String(value);
}

function definition(scene: Scene, key: MatrixKey, library: PythonLibrary): string {
  const rows = matrixAt(scene, key).map((row) => `[${row.map(literal).join(', ')}]`);
  const list = maxRowsOf(key) === 1 ? rows[0] : `[\n${rows.map((row) => `    ${row},\n`).join('')}]`;
  const array =
    library === 'numpy' ? `np.array(${list}, dtype=float)` : `torch.tensor(${list}, dtype=torch.float64)`;
  return `${symbolOf(key)} = ${array}`;
}

function conventionNote(scene: Scene): string {
  return scene.conv === 'col'
    ? '# Column convention: each matrix is (out, in), as torch.nn.Linear stores it.'
    : '# Row convention: each matrix is (in, out).';
}

function maskLines({ mask }: Scene, module: string): string[] {
  if (mask === 'none') return [];
  if (mask === 'causal')
    return [
      `future = ${module}.triu(${module}.ones_like(scores), 1) > 0`,
      `logits = ${module}.where(future, -${module}.inf, logits)`,
    ];
  return [
    '# 1 lets a query attend to a key.',
    `mask = ${module}.${module === 'np' ? 'array' : 'tensor'}([\n${mask.map((row) => `    [${row.join(', ')}],\n`).join('')}])`,
    `logits = ${module}.where(mask == 0, -${module}.inf, logits)`,
  ];
}

function attentionLines(scene: Scene, library: PythonLibrary): string[] {
  const { heads, mask } = scene;
  const module = library === 'numpy' ? 'np' : 'torch';
  const softmax =
    library === 'numpy'
      ? [
          'powers = np.exp(logits - logits.max(axis=-1, keepdims=True))',
          'weights = powers / powers.sum(axis=-1, keepdims=True)',
        ]
      : ['weights = torch.softmax(logits, dim=-1)'];
  const hasEmptyRow = typeof mask !== 'string' && mask.some((row) => !row.includes(1));
  const splitting = [
    '# [T, h * d] becomes [h, T, d].',
    `Q, K, V = (each.reshape(len(each), ${heads}, -1).swapaxes(0, 1) for each in (Q, K, V))`,
  ];
  return [
    ...(heads > 1 ? [...splitting, 'scores = Q @ K.swapaxes(1, 2)'] : ['scores = Q @ K.T']),
    `logits = scores${scene.scaled ? ' / K.shape[-1] ** 0.5' : ''}`,
    ...maskLines(scene, module),
    ...softmax,
    ...(hasEmptyRow
      ? [`weights = ${module}.nan_to_num(weights)  # A query with no keys gets weights of 0.`]
      : []),
    'output = weights @ V',
    ...(heads > 1
      ? ['output = output.swapaxes(0, 1).reshape(Q.shape[1], -1)  # Concatenate the heads.']
      : []),
    ...(scene.wo ? [`projected = ${affine(scene, 'output', 'o')}`] : []),
  ];
}

function affine(scene: Scene, input: string, name: Role | 'o'): string {
  const bias = scene[`b${name}`] ? ` + ${symbolOf(`b${name}`)}` : '';
  return `${input} @ ${symbolOf(`w${name}`)}${scene.conv === 'col' ? '.T' : ''}${bias}`;
}

function headLines(scene: Scene, library: PythonLibrary): string[] {
  // A JSON string is a Python string too, so a name can never become code.
  const names = (label: string, list: readonly string[]): string[] =>
    list.some(Boolean) ? [`${label} = [${list.map((name) => JSON.stringify(name)).join(', ')}]`] : [];
  const projections = ROLES.map(
    (role) => `${role.toUpperCase()} = ${affine(scene, symbolOf(sourceOf(scene, role)), role)}`,
  );
  return [
    ...(scene.q ? [] : [...names('tokens', scene.names.x), ...names('memory_tokens', scene.names.memory)]),
    '# One token a row.',
    conventionNote(scene),
    ...usedKeys(scene).map((key) => definition(scene, key, library)),
    '',
    ...(scene.q ? [] : [...projections, '']),
    ...attentionLines(scene, library),
    '',
    'print(weights)',
    'print(output)',
    ...(scene.wo ? ['print(projected)'] : []),
  ];
}

function benchLines(scene: Scene, library: PythonLibrary): string[] {
  const letters = scene.chain.map(({ letter }) => letter);
  const times = (map: string, vector: string): string => ordered(scene, vector, map).join(' @ ');
  const steps = scene.chain.flatMap(({ letter, relu }, index) => [
    `y = ${times(symbolOf(letter), index === 0 ? 'x' : 'y')}`,
    ...(relu ? [library === 'numpy' ? 'y = np.maximum(y, 0)' : 'y = torch.relu(y)'] : []),
  ]);
  const factors = (scene.conv === 'col' ? [...letters].reverse() : letters).map(symbolOf);
  return [
    conventionNote(scene),
    ...(['start', ...letters] as const).map((key) => definition(scene, key, library)),
    '',
    ...steps,
    '',
    `product = ${factors.join(' @ ')}`,
    '',
    'print(y)  # step by step',
    `print(${times('product', 'x')})  # by the single product${scene.chain.some(({ relu }) => relu) ? ', which has no ReLU' : ''}`,
  ];
}

/** The part of the scene that is on view. */
export function writePython(scene: Scene, library: PythonLibrary): string {
  const lines = (scene.view === 'head' ? headLines : benchLines)(scene, library);
  return [library === 'numpy' ? 'import numpy as np' : 'import torch', '', ...lines, ''].join('\n');
}
