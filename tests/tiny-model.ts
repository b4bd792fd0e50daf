// Three blocks of each architecture, with made-up weights.
import * as tf from '@tensorflow/tfjs-core';
import { range } from '@/lib/linalg/matrix';
import { GPT2, SMOLLM2 } from '@/lib/model/config';
import { readEdit } from '@/lib/model/formats/readEdit';
import { layerEdits } from '@/lib/model/forward/editing';
import * as gpt2 from '@/lib/model/forward/gpt2';
import * as llama from '@/lib/model/forward/llama';
import { MODULES, blockModules } from '@/lib/model/weights/layout';
import { seededRandom } from '@/lib/site/random';

const SIZES = { layers: 3, width: 8, heads: 2, headWidth: 4, mlpWidth: 16, positions: 400, vocabulary: 11 };

function tinyModel(config) {
  const modules = range(config.layers).flatMap((layer) => Object.values(blockModules(config, layer)).flat());
  const tensors = new Map();
  function learned(name, shape) {
    if (!tensors.has(name)) {
      const { fraction } = seededRandom(tensors.size);
      tensors.set(
        name,
        tf.keep(
          tf.tensor(
            range(shape.reduce((a, b) => a * b)).map(() => fraction() - 0.5),
            shape,
          ),
        ),
      );
    }
    return tensors.get(name);
  }
  const moduleOf = (name) => modules.find((module) => name.startsWith(module.name));
  const vector = (name) => learned(name, [(name.endsWith('bias') && moduleOf(name)?.bias) || config.width]);
  const table = (name) =>
    learned(name, [name === 'wpe' ? config.positions : config.vocabulary, config.width]);
  return {
    config,
    vector,
    lookUp: (name, rows) => tf.gather(table(name), rows),
    unembed: (x) => tf.matMul(x, tf.transpose(table(MODULES[config.architecture].tokenTable))),
    linear(x, name) {
      const { shape, bias } = moduleOf(name);
      const product = tf.matMul(x, learned(`${name}.weight`, config.isFused ? shape : shape.toReversed()));
      return bias ? tf.add(product, vector(`${name}.bias`)) : product;
    },
  };
}

/** `edits` are all the kinds that it can take. */
export const TINY_MODELS = [
  {
    name: 'GPT-2',
    architecture: gpt2,
    model: tinyModel({ ...GPT2, ...SIZES, keyHeads: 2 }),
    edits: ['0.0:q:identity', '1.*:v:-1', '*.1:qk:swap', '1.0:q:plane:0,2;-1,0', '2.1:k:nobias'],
  },
  {
    name: 'Llama',
    architecture: llama,
    model: tinyModel({ ...SMOLLM2, ...SIZES, keyHeads: 1, rotaryBase: 100 }),
    edits: ['0.0:q:identity', '1.*:v:-1', '*.1:qk:swap', '2.1:k:2'],
  },
];

/** A sentence under some edits, as a link writes them. */
export async function inputOf(runner, ids, texts = [], keys = ids) {
  const { config } = runner.model;
  const look = (layer, edits) => runner.projected({ ids, keys, edits }, layer, {});
  const edits = texts.map((text) => readEdit(text, config));
  return {
    ids,
    keys,
    edits: await layerEdits(edits, range(config.layers), config, { name: String(keys), look }),
  };
}
