import { expect, test } from 'vitest';
import { sum } from '@/lib/linalg/matrix';
import built from '@/tests/fixtures/configs.json';
import presets from './presets.json';
import { readConfig } from './read';
import { cachedNumbers, loraOf, parametersOf, storedModules } from './sizes';

const read = (config) => readConfig(JSON.stringify(config));
const llama = presets['Llama 3 8B'];

test.each(Object.entries(built.models))(
  '%s is what transformers and peft build',
  (_, { config, ...model }) => {
    const design = read(config).config;
    const tensors = storedModules(design);
    const shapes = tensors.flatMap(({ name, shape, bias }) => [
      [name === 'sinks' ? name : `${name}.weight`, shape],
      ...(bias ? [[`${name}.bias`, [bias]]] : []),
    ]);
    expect(Object.fromEntries(shapes)).toEqual(model.shapes);
    expect(design.layers * sum(tensors.map(parametersOf))).toBe(model.attention);
    expect(design.layers * sum(tensors.map((tensor) => loraOf(tensor, built.rank)))).toBe(model.lora);
    for (const tokens of [1, 6, 100_000]) {
      const kept = sum(model.windows.map((window) => Math.min(tokens, window || Infinity)));
      expect(cachedNumbers(design, tokens)).toBe(model.cachedPerLayer * kept);
    }
  },
);

test('each preset builds a model of the size that its makers give, in billions', () => {
  const published = {
    'SmolLM2 135M': 0.135,
    'GPT-2': 0.124,
    'Llama 2 7B': 6.74,
    'Llama 3 8B': 8.03,
    'Mistral 7B v0.1': 7.24,
    'Qwen2.5 7B': 7.62,
    'Qwen3 0.6B': 0.596,
    'Gemma 2 9B': 9.24,
    'Gemma 3 4B': 3.88,
    'Gemma 3 27B': 27,
    'DeepSeek V3': 671,
    'BERT base': 0.109,
  };
  for (const [name, config] of Object.entries(presets)) {
    expect(built.models[name].config).toEqual(config);
    expect(Number((built.models[name].whole / 1e9).toPrecision(3)), name).toBe(published[name]);
  }
});

test('a config reads the same as people copy it', () => {
  const text = JSON.stringify(llama, null, 2);
  const copies = [
    `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
    `LlamaConfig ${text}`,
    `\`\`\`json\n${text}\n\`\`\``,
    text.replaceAll(' ', '\u00a0'),
  ];
  for (const copy of copies) expect(readConfig(copy)).toEqual(read(llama));
});

test('Gemma 3 27B caches 1.11 GB at 8,192 tokens, since five layers in six slide', () => {
  expect((2 * cachedNumbers(read(presets['Gemma 3 27B']).config, 8192)) / 1e9).toBeCloseTo(1.11, 2);
});

test.each([
  ['deepseek-v3', 35_136],
  ['gpt-oss', 24_576],
  ['mixtral', 65_536],
  ['phi3', 196_608],
  ['qwen3-moe', 49_152],
])('%s caches %i numbers for a token', (name, numbers) => {
  expect(cachedNumbers(read(built.models[name].config).config, 1)).toBe(numbers);
});

test('what is taken from a family’s rule or defaults is said', () => {
  expect(read(built.models['bare llama'].config).notes.join()).toMatch(
    /num_key_value_heads.*head_dim.*attention_bias/,
  );
  expect(read({ ...llama, quantization_config: { bits: 4 } }).notes.join()).toContain('quantised');
  expect(read(presets['Gemma 3 4B']).notes.join()).toContain(
    'no head_dim, so Gemma 3’s default of 256 is used',
  );
});

test.each([
  [{ ...llama, hidden_size: undefined }, 'lacks hidden_size'],
  [{ ...llama, model_type: 'gemma' }, 'lacks head_dim'],
  [{ ...llama, model_type: 'mistral', num_key_value_heads: undefined }, 'lacks num_key_value_heads'],
  [
    { model_type: 'gemma3', text_config: { model_type: 'gemma3_text' } },
    'text_config lacks hidden_size and num_hidden_layers',
  ],
  [{ ...llama, model_type: 'deepseek_v3' }, 'lacks kv_lora_rank'],
  [
    { ...presets['Gemma 2 9B'], layer_types: ['full_attention'] },
    'layer_types has 1 entries, but there are 42',
  ],
  [{ ...presets['Gemma 2 9B'], sliding_window: '4096' }, 'sliding_window must be a whole number'],
  [{ ...llama, model_type: 't5' }, '“t5” is not covered'],
  [{ ...llama, model_type: 'constructor' }, 'not covered'],
  [{ ...presets['GPT-2'], add_cross_attention: true }, 'add_cross_attention'],
  [{ r: 8, peft_type: 'LORA' }, 'no model_type'],
  [{ ...llama, hidden_size: '4096' }, 'hidden_size must be a whole number'],
  [{ ...llama, head_dim: 0 }, 'head_dim must be'],
  [{ ...llama, num_attention_heads: 4096 }, 'from 1 to 1,024'],
  [{ ...llama, attention_bias: 'false' }, 'true or false'],
  [{ ...llama, num_key_value_heads: 5 }, '(32) is not a multiple of num_key_value_heads (5)'],
  [{ ...llama, hidden_size: 100 }, 'hidden_size (100) is not a multiple'],
  ["{'model_type': 'llama'}", 'double quotes'],
  ['{"model_type": "llama", "rope": {}, "hid', 'not complete JSON'],
  ['meta-llama/Llama-3', 'starts with “{”'],
  [' '.repeat(1_000_001), 'up to 1,000,000'],
])('fault %# is named', (config, fault) => {
  expect((typeof config === 'string' ? readConfig(config) : read(config)).refusal).toContain(fault);
});
