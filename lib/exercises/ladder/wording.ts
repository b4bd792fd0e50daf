// The checklist's findings as sentences. They are apart from ../findings.ts, which every chapter loads.
import { type CodeStep, type Finding, wordsOf } from '../findings';

type Own = Exclude<CodeStep['code'], 'known-mistake'>;

const sizes = (shape: readonly number[]): string => `[${shape.join(', ')}]`;

const WORDING: { [Code in Own]: string | ((finding: CodeStep & { code: Code }) => string) } = {
  'layer-next': 'Make the layer, apply it to `x`, and call the result `qkv`.',
  'no-tensor': ({ name, found }) => `\`${name}\` should be a tensor, but it is ${found}.`,
  'layer-fits': '768 numbers in, 2304 out.',
  'layer-width': ({ width, isOfOnePart }) =>
    `The layer gives ${width} numbers a token${isOfOnePart ? ', which is room for only one of `q`, `k` and `v`' : ''}. It needs 3 × 768.`,
  'bias-added': 'GPT-2’s own bias is added, once.',
  'bias-twice': 'The bias is added twice. A dense layer adds its own.',
  'bias-missing':
    'A zero input gives a zero output, so the bias is missing. Add `bias`, or load it into the layer.',
  'bias-differs':
    'A zero input should give `bias`, and does not. Use the `x` and `bias` that you were given, with no activation.',
  'tokens-kept': 'Every sentence and token is kept.',
  'tokens-lost': ({ shape, wanted }) =>
    `\`qkv\` is ${sizes(shape)}. It should keep the batch and the tokens: ${sizes(wanted)}.`,
  'part-shape': ({ name, shape, wanted }) =>
    `The numbers are GPT-2’s, but \`${name}\` is ${sizes(shape)}. Reshape it to ${sizes(wanted)}: sentences, tokens, features.`,
  'split-next': 'Now split `qkv` into `q`, `k` and `v`.',
  'parts-equal': '`q`, `k` and `v` have one shape.',
  'parts-differ': ({ shapes }) => `The parts differ: ${shapes.map(sizes).join(', ')}.`,
  'last-axis-cut': ({ shape, wanted }) =>
    `The last axis is cut: each is ${sizes(shape)}.${shape.length === 2 ? ` The sentences are stacked: ${sizes(wanted)} is more usual.` : ''}`,
  'tokens-cut': ({ shape }) =>
    `Each part is ${sizes(shape)}: you have shared out the tokens. Cut the last axis, so that every token has all three.`,
  'part-width': ({ shape, wanted }) =>
    `Each part is ${sizes(shape)}: it should be ${sizes(wanted)}. In \`tf.split\`, the number says how many parts, not how wide.`,
  'values-agree': 'All three agree with GPT-2.',
  'parts-swapped': ({ name, held }) =>
    `Your \`${name}\` holds GPT-2’s \`${held}\`. The order is queries, keys, values.`,
  'other-columns': ({ name, first, last }) =>
    `\`qkv\` is right, but \`${name}\` should be its columns ${first} to ${last}, unchanged.`,
  'other-numbers': ({ shape }) =>
    `The shapes are right and the numbers are not. A new layer starts at random: use \`weight\`, ${sizes(shape)}, as it is.`,
  'result-next': ({ name }) => `Compute the next result, and call it \`${name}\`.`,
  'result-shape': ({ name, shape, wanted }) =>
    `\`${name}\` is ${sizes(shape)}, but it should be ${sizes(wanted)}.`,
  'result-agrees': ({ name }) => `\`${name}\` has the right shape and numbers.`,
  'result-differs': ({ name }) =>
    `\`${name}\` has the right shape, but other numbers. Compare the two tables.`,
  'result-not-finite': ({ name }) =>
    `\`${name}\` holds NaN. Note that 0 × −∞ is NaN, so add or select a mask, and do not multiply by it.`,
  'sizes-free': 'It also works for other sizes.',
  'sizes-fixed': 'It works for these sizes, but not for others. Take each size from the `shape` of a tensor.',
};

/** One paragraph, for any finding. */
export function codeWordsOf(finding: Finding): string {
  const wording = WORDING[finding.code as Own] as string | ((finding: Finding) => string) | undefined;
  return typeof wording === 'function' ? wording(finding) : (wording ?? wordsOf(finding));
}
