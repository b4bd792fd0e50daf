import type { ModelConfig } from '../config';
import { headSpan } from '../heads';
import { LIKELIEST } from '../limits';
import type { RunResult } from '../questions/run';
import { MODULES } from '../weights/layout';
import { editingCode } from './snippetEdits';

/** JSON's escapes are all Python's too. */
function pythonString(text: string): string {
  return JSON.stringify(text.toWellFormed());
}

const PRECISION_NOTES = {
  exact: '# The lab used the exact weights in float32, as this does.',
  light:
    '# The lab used light weights, rounded to 8 bits. This uses the exact ones, so its numbers differ a little.',
};

const predictionCode = (
  table: string,
): string => `    probabilities = (states.last_hidden_state[0, -1] @ model.${table}.weight.T).softmax(dim=-1)
    results[-1]["probabilities"] = probabilities
    for probability, token_id in zip(*probabilities.topk(${LIKELIEST})):
        print(repr(tokenizer.decode(token_id)), f"{probability:.4f}")
`;

/** From `states` to `x`, `q`, `k`, `v` and `scores`. */
function projectionCode({ architecture, width, headWidth, isFused, rotaryBase }: ModelConfig): string {
  const { attentionNorm, attention } = MODULES[architecture];
  const maps = isFused
    ? `block.${attention}.c_attn(x).split(${width}, dim=-1)  # [T, ${width}] each`
    : `(getattr(block.${attention}, role + "_proj")(x) for role in "qkv")`;
  const rotation = `    cos, sin = (wave[0] for wave in model.rotary_emb(x, torch.arange(len(x))[None]))
    query, key = (  # RoPE; q and k stay as they were before it
        rows * cos + torch.cat([-rows[:, ${headWidth / 2}:], rows[:, :${headWidth / 2}]], dim=-1) * sin
        for rows in (q[:, columns], k[:, key_columns])
    )
    scores = query @ key.T  # [T, T]`;
  return `    x = block.${attentionNorm}(states.hidden_states[layer][0])  # [T, ${width}]
    q, k, v = ${maps}
${rotaryBase ? rotation : '    scores = q[:, columns] @ k[:, key_columns].T  # [T, T]'}`;
}

/** A program that computes, with Hugging Face transformers, what the lab shows. */
export function pytorchSnippet({
  model,
  precision,
  request,
}: Pick<RunResult, 'model' | 'precision' | 'request'>): string {
  const { texts, layer, head, predict, edits = [] } = request;
  const { width } = model.config;
  const { start, length } = headSpan(model.config, 'q', head);
  const keys = headSpan(model.config, 'k', head);
  const { className, blocks, tokenTable } = MODULES[model.config.architecture];
  const isOnHub = model.name.includes('/');
  const source = isOnHub
    ? `${pythonString(model.name)}, dtype=torch.float32).eval()`
    : '".", dtype=torch.float32).eval()  # your file’s folder, with its config.json';
  const which = head === 'all' ? `all ${width} as one head: a simplification` : `head ${head}`;
  return `${PRECISION_NOTES[precision]}
import torch
from transformers import AutoTokenizer, ${className}

texts = [
${texts.map((text) => `    ${pythonString(text)},`).join('\n')}
]
layer = ${layer}
columns = slice(${start}, ${start + length})  # ${which}
key_columns = slice(${keys.start}, ${keys.start + keys.length})  # its keys and values

torch.set_grad_enabled(False)
tokenizer = AutoTokenizer.from_pretrained("${model.config.repository}")
model = ${className}.from_pretrained(${source}
block = model.${blocks}[layer]
${editingCode(edits, model.config)}
results = []
for text in filter(None, texts):
    ids = tokenizer(text, return_tensors="pt").input_ids
    states = model(ids, output_hidden_states=True)
${projectionCode(model.config)}
    later = torch.ones_like(scores, dtype=torch.bool).triu(1)
    weights = (scores / ${length}**0.5).masked_fill(later, -torch.inf).softmax(dim=-1)
    output = weights @ v[:, key_columns]
    results.append(dict(x=x, q=q, k=k, v=v, scores=scores, weights=weights, output=output))
    print(ids[0].tolist(), q[:, columns], weights, sep="\\n")
${predict ? predictionCode(tokenTable) : ''}`;
}
