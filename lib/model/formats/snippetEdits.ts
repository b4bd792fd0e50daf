// The part of the PyTorch snippet that makes the reader's edits. It changes the weights themselves.
import { range } from '@/lib/linalg/matrix';
import type { ModelConfig } from '../config';
import { type Edit, NEGLIGIBLE, type Operation, cutsFirst, headsOf } from '../edits';
import { groupSize } from '../heads';
import { nameOfEdit, vectorsOf } from '../updates';
import { MODULES } from '../weights/layout';

function definitions(config: ModelConfig): Record<Operation['kind'] | 'part', string> {
  const { width, headWidth } = config;
  const owner = groupSize(config) > 1 ? `head if role == "q" else head // ${groupSize(config)}` : 'head';
  const { blocks, attention, attentionNorm } = MODULES[config.architecture];
  const ofFused = `    start = ("qkv".index(role) * ${config.heads} + head) * ${headWidth}
    c_attn = model.${blocks}[layer].${attention}.c_attn
    return c_attn.weight[:, start : start + ${headWidth}], c_attn.bias[start : start + ${headWidth}]`;
  const ofSeparate = `    start = (${owner}) * ${headWidth}
    stored = getattr(model.${blocks}[layer].${attention}, role + "_proj").weight
    return (stored.T[:, start : start + ${headWidth}],)`;
  return {
    part: `def part(layer, head, role):
    """One head's columns of W_Q, W_K or W_V and of any bias. Changing these views changes the model."""
${config.isFused ? ofFused : ofSeparate}`,
    identity: `def identity(layer, head, role):
    part(layer, head, role)[0].copy_(torch.eye(${width}).split(${headWidth}, dim=1)[${owner}])`,
    scale: `def scale(layer, head, role, factor):
    part(layer, head, role)[0].mul_(factor)`,
    nobias: `def nobias(layer, head, role):
    part(layer, head, role)[1].zero_()`,
    update: `def update(layer, head, role, factor, a, b):
    """Adds a matrix of rank 1, so that x W gains factor (x . a) b. If b spans several heads, each takes its part."""
    parts = torch.tensor(b).split(${headWidth})
    own = parts[${owner}] if len(parts) > 1 else parts[0]
    part(layer, head, role)[0].add_(factor * torch.outer(torch.tensor(a), own))`,
    swap: `def swap(layer, head):
    for of_query, of_key in zip(part(layer, head, "q"), part(layer, head, "k")):
        former = of_query.clone()
        of_query.copy_(of_key)
        of_key.copy_(former)`,
    plane: `def plane(layer, head, matrix):
    """Moves the queries by a 2 x 2 matrix, in the plane that best keeps the first sentence's scores."""
    ids = tokenizer(next(filter(None, texts)), return_tensors="pt").input_ids
    x = model.h[layer].ln_1(model(ids, output_hidden_states=True).hidden_states[layer][0])
    q, k, _ = model.h[layer].attn.c_attn(x).double().unflatten(-1, (3, -1, ${headWidth}))[:, :, head].unbind(1)
    k = k - k.mean(dim=0)
    u, sigma, r = torch.linalg.svd(q @ k.T)
    axes = int((sigma[:2] > ${NEGLIGIBLE.toExponential()} * sigma[0]).sum())
    u, sigma, r = u[:, :axes], sigma[:axes], r[:axes].T
    stretch = r[r.abs().argmax(dim=0), range(axes)].sign() / sigma.sqrt()
    move = (torch.tensor(matrix).double() - torch.eye(2))[:axes, :axes]
    shift = (k.T @ r * stretch) @ move @ (q.T @ u * stretch).T
    for learned in part(layer, head, "q"):
        learned += (learned.double() @ shift).float()`,
    cut: `def cut(layer, head, role, from_layer, from_head):
    """Takes what an earlier head wrote out of the input of one map. The norm's divisor stays."""
    seen, own = {}, slice(from_head * ${headWidth}, (from_head + 1) * ${headWidth})
    w_o = model.${blocks}[from_layer].${attention}.${config.isFused ? 'c_proj' : 'o_proj'}
    norm = model.${blocks}[layer].${attentionNorm}
    w_o.register_forward_pre_hook(lambda _, inputs: seen.update(written=inputs[0][0, :, own] @ w_o.weight${config.isFused ? '' : '.T'}[own]))
    norm.register_forward_pre_hook(lambda _, inputs: seen.update(stream=inputs[0]))

    def subtract(_, inputs, result):
        written, stream = ${config.architecture === 'gpt2' ? '(seen[name] - seen[name].mean(-1, keepdim=True) for name in ("written", "stream"))' : 'seen["written"], seen["stream"]'}
        x = written / (stream.square().mean(-1, keepdim=True) + 1e-5).sqrt() * norm.weight
        start = ${config.isFused ? `("qkv".index(role) * ${config.heads} + head)` : `(${owner})`} * ${headWidth}
        result[..., start : start + ${headWidth}] -= x @ part(layer, head, role)[0]

    getattr(model.${blocks}[layer].${attention}, ${config.isFused ? '"c_attn"' : 'role + "_proj"'}).register_forward_hook(subtract)`,
  };
}

function lineOf(edit: Edit, config: ModelConfig): string {
  const among = (indices: number[]): string =>
    indices.length > 1 && indices.every((index, place) => index === place)
      ? `range(${indices.length})`
      : `[${indices.join(', ')}]`;
  const layers = edit.layer === '*' ? range(config.layers) : [edit.layer];
  const details = [
    ...('role' in edit ? [edit.role] : []),
    ...('factor' in edit ? [edit.factor] : []),
    ...('from' in edit ? [edit.from.layer, edit.from.head] : []),
    ...('matrix' in edit ? [edit.matrix] : []),
    ...('packed' in edit ? Object.values(vectorsOf({ ...edit, factor: 1 })) : []),
  ].map((detail) => JSON.stringify(detail));
  const parts = [among(layers), among(headsOf(edit, config)), edit.kind, ...details];
  return `    (${parts.join(', ')}),  # ${nameOfEdit(edit)}`;
}

export function editingCode(edits: readonly Edit[], config: ModelConfig): string {
  if (edits.length === 0) return '';
  const used = ['part' as const, ...new Set(edits.map(({ kind }) => kind))];
  return `

${used.map((name) => definitions(config)[name]).join('\n\n\n')}


edits = [
${cutsFirst(edits)
  .map((edit) => lineOf(edit, config))
  .join('\n')}
]
for edited_layer in range(${config.layers}):
    for layers, heads, change, *details in edits:
        for head in heads if edited_layer in layers else []:
            change(edited_layer, head, *details)
`;
}
