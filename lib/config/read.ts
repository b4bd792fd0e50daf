// Reads the attention of a model from its Hugging Face config.json. docs/configs.md has the rules.
import { LARGEST_SIZE } from '@/lib/attention/projectionShapes';
import { range } from '@/lib/linalg/matrix';
import { formatCount } from '@/lib/numbers/format';
import { Refusal, orRefusal } from '@/lib/paste/account';
import { listed, quoted } from '@/lib/site/words';
import { FAMILIES, type Fields } from './families';
import type { Latent, PublishedAttention } from './sizes';

/** A config.json, as it was understood. */
export interface ConfigReading {
  family: string;
  config: PublishedAttention;
  /** What was taken from the family's rule because the file is silent, and what the figures leave out. */
  notes: string[];
}

export const LONGEST_CONFIG = 1_000_000;
export const TOO_LONG = `A config may have up to ${formatCount(LONGEST_CONFIG)} characters. This is longer: is it another of the model’s files?`;
const MOST_HEADS = 1024;
const LONGEST_WINDOW = 1e9;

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
  const fields = { ...(isNested ? (config.text_config as Fields) : config) };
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

  const { storage = 'separate', extra, slides, windowField = 'sliding_window' } = family;
  for (const [name, value] of Object.entries(family.defaults ?? {})) {
    if (name in fields) continue;
    fields[name] = value;
    notes.push(`There is no ${name}, so ${family.name}’s default of ${value} is used.`);
  }
  const isFused = storage === 'gpt2';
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
    if (fields[name] == null) notes.push(`There is no ${name}. In ${family?.name}, that means ${rule}.`);
    return fields[name] != null;
  }
  function biasAsGiven(): PublishedAttention['bias'] {
    const has = isGiven('attention_bias', 'no bias') && fields.attention_bias;
    if (typeof has !== 'boolean') throw new Refusal('attention_bias must be true or false, with no quotes.');
    return { qkv: has, output: has };
  }

  function latentAsGiven(): Latent {
    return {
      rank: size('kv_lora_rank'),
      queryRank: fields.q_lora_rank === null ? undefined : size('q_lora_rank'),
      rotatedWidth: size('qk_rope_head_dim'),
      valueWidth: size('v_head_dim'),
    };
  }
  function windowAsGiven(layers: number): PublishedAttention['window'] {
    const types = fields.layer_types;
    if (!slides || fields[windowField] == null) return undefined;
    if (Array.isArray(types) && types.length !== layers)
      throw new Refusal(`layer_types has ${types.length} entries, but there are ${layers} layers.`);
    const sliding = range(layers).filter((layer) =>
      Array.isArray(types) ? types[layer] !== 'full_attention' : slides(layer, fields),
    );
    return sliding.length > 0
      ? { layers: sliding.length, tokens: size(windowField, LONGEST_WINDOW) }
      : undefined;
  }

  const [layers, heads] = [size(layersName), size(headsName, MOST_HEADS)];
  const latent = storage === 'latent' ? latentAsGiven() : undefined;
  // The other families ignore these two fields.
  const choosesHeadSizes = storage === 'separate' || storage === 'phi';
  const group =
    choosesHeadSizes && isGiven('num_key_value_heads', 'a key head for each query head')
      ? share(headsName, 'num_key_value_heads')
      : 1;
  const headWidth = latent
    ? size('qk_nope_head_dim') + latent.rotatedWidth
    : choosesHeadSizes && isGiven('head_dim', `${widthName} ÷ ${headsName}`)
      ? size('head_dim')
      : share(widthName, headsName);
  if (config.quantization_config ?? config.quantization)
    notes.push('The model is quantised. These are its matrices before they were packed.');
  if (config.auto_map)
    notes.push('The model brings its own code (auto_map), which may differ from its family’s.');
  return {
    family: family.name,
    config: {
      width: size(widthName),
      ...{ layers, heads, keyHeads: heads / group, headWidth, isFused, storage, extra, latent },
      bias: family.bias ?? biasAsGiven(),
      window: windowAsGiven(layers),
      hasCache: storage !== 'bert' || Boolean(fields.is_decoder),
    },
    notes,
  };
}

export function readConfig(text: string): ConfigReading | { refusal: string } {
  return orRefusal(() => readingOf(parse(text)));
}
