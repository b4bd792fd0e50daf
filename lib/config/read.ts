// Reads the attention of a model from its Hugging Face config.json. docs/configs.md has the rules.
import { LARGEST_SIZE } from '@/lib/attention/projectionShapes';
import type { AttentionConfig } from '@/lib/model/config';
import { formatCount } from '@/lib/numbers/format';
import { listed, quoted } from '@/lib/site/words';

/** A config.json, as it was understood. */
export interface ConfigReading {
  family: string;
  config: AttentionConfig;
  /** What was taken from the family's rule because the file is silent, and what the figures leave out. */
  notes: string[];
}

export const LONGEST_CONFIG = 1_000_000;
export const TOO_LONG = `A config may have up to ${formatCount(LONGEST_CONFIG)} characters. This is longer: is it another of the model’s files?`;
const MOST_HEADS = 1024;

interface Family {
  name: string;
  /** Fields that have no rule here. transformers would fill in one particular model's value. */
  needs?: readonly string[];
  /** Without it, `attention_bias` decides. */
  bias?: AttentionConfig['bias'];
  hasHeadNorms?: boolean;
}

const BOTH = ['num_key_value_heads', 'head_dim'];
const FAMILIES = new Map<string, Family>([
  ['gpt2', { name: 'GPT-2', bias: { qkv: true, output: true } }],
  ['llama', { name: 'Llama' }],
  ['mistral', { name: 'Mistral', needs: ['num_key_value_heads'], bias: { qkv: false, output: false } }],
  ['qwen2', { name: 'Qwen 2', needs: ['num_key_value_heads'], bias: { qkv: true, output: false } }],
  ['qwen3', { name: 'Qwen 3', needs: BOTH, hasHeadNorms: true }],
  ['gemma', { name: 'Gemma', needs: BOTH }],
  ['gemma2', { name: 'Gemma 2', needs: BOTH }],
  ['gemma3_text', { name: 'Gemma 3', needs: BOTH, hasHeadNorms: true }],
]);

type Fields = Record<string, unknown>;
class Refusal extends Error {}

/** What stands round the braces is left: a code fence, or the class's name that `print(config)` gives. */
function parse(text: string): Fields {
  if (text.length > LONGEST_CONFIG) throw new Refusal(TOO_LONG);
  const [start, end] = [text.indexOf('{'), text.lastIndexOf('}')];
  if (start < 0) throw new Refusal('A config.json starts with “{”, and this text has none.');
  try {
    return JSON.parse(text.slice(start, end < start ? undefined : end + 1).replaceAll('\u00a0', ' '));
  } catch (error) {
    throw new Refusal(`This is not complete JSON, with straight double quotes: ${(error as Error).message}`);
  }
}

function readingOf(config: Fields): ConfigReading {
  const isNested = typeof config.text_config === 'object' && config.text_config !== null;
  const fields = isNested ? (config.text_config as Fields) : config;
  const place = isNested ? 'The text_config' : 'The config';
  const notes = isNested
    ? ['This is the language model in text_config. Its other parts are not counted.']
    : [];

  if (typeof fields.model_type !== 'string')
    throw new Refusal(`${place} has no model_type. Is it a model’s config.json?`);
  const family = FAMILIES.get(fields.model_type);
  if (!family)
    throw new Refusal(
      `The model_type ${quoted(fields.model_type)} is not covered. Those that are: ${listed(FAMILIES.keys())}.`,
    );
  if (fields.add_cross_attention) throw new Refusal('A model with add_cross_attention is not covered.');

  const isFused = fields.model_type === 'gpt2';
  const [widthName, headsName, layersName] = isFused
    ? ['n_embd', 'n_head', 'n_layer']
    : ['hidden_size', 'num_attention_heads', 'num_hidden_layers'];
  const missing = [widthName, headsName, layersName, ...(family.needs ?? [])].filter(
    (name) => fields[name] == null,
  );
  if (missing.length > 0)
    throw new Refusal(
      `${place} lacks ${listed(missing)}. Add what is missing, or paste the full config that transformers gives for config.to_json_string(use_diff=False).`,
    );

  function size(name: string, largest = LARGEST_SIZE): number {
    const value = fields[name];
    if (typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= largest) return value;
    throw new Refusal(
      `${name} must be a whole number from 1 to ${formatCount(largest)}, with no quotes. It is ${JSON.stringify(value).slice(0, 30)}.`,
    );
  }
  function share(wholeName: string, partsName: string): number {
    const [whole, parts] = [size(wholeName), size(partsName)];
    if (whole % parts === 0) return whole / parts;
    throw new Refusal(`${wholeName} (${whole}) is not a multiple of ${partsName} (${parts}).`);
  }
  function isGiven(name: string, rule: string): boolean {
    if (isFused) return false;
    if (fields[name] == null) notes.push(`There is no ${name}. In ${family?.name}, that means ${rule}.`);
    return fields[name] != null;
  }
  function biasAsGiven(): AttentionConfig['bias'] {
    const has = isGiven('attention_bias', 'no bias') && fields.attention_bias;
    if (typeof has !== 'boolean') throw new Refusal('attention_bias must be true or false, with no quotes.');
    return { qkv: has, output: has };
  }

  const heads = size(headsName, MOST_HEADS);
  const group = isGiven('num_key_value_heads', 'a key head for each query head')
    ? share(headsName, 'num_key_value_heads')
    : 1;
  const headWidth = isGiven('head_dim', `${widthName} ÷ ${headsName}`)
    ? size('head_dim')
    : share(widthName, headsName);
  const slides = family.name.startsWith('Qwen') ? fields.use_sliding_window : true;
  if (config.quantization_config ?? config.quantization)
    notes.push('The model is quantised. These are its matrices before they were packed.');
  if (config.auto_map)
    notes.push('The model brings its own code (auto_map), which may differ from its family’s.');
  return {
    family: family.name,
    config: {
      layers: size(layersName),
      width: size(widthName),
      ...{ heads, keyHeads: heads / group, headWidth, isFused },
      bias: family.bias ?? biasAsGiven(),
      hasHeadNorms: family.hasHeadNorms ?? false,
      window: slides && typeof fields.sliding_window === 'number' ? fields.sliding_window : undefined,
    },
    notes,
  };
}

export function readConfig(text: string): ConfigReading | { fault: string } {
  try {
    return readingOf(parse(text));
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}
