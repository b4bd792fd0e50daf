"""Writes tests/fixtures/gpt2/heads.json: what the lab measures of all 144 heads, made with PyTorch.

python scripts/reference/heads.py [--from model.safetensors]
"""

import json

import torch
from gpt2 import FIXTURES, MODEL, load_model, weights_path
from torch import Tensor
from transformers import AutoTokenizer

# Each with the head whose writing is checked. The first is recorded, and the second is not.
CASES = [
    ("When Mary and John went to the store, John gave a drink to", 9, 9),
    ("red green blue red green", 5, 5),
]
CONTINUED = 6

torch.set_grad_enabled(False)
model = load_model(weights_path(__doc__))
tokenizer = AutoTokenizer.from_pretrained(MODEL)


def listed(values: Tensor) -> list:
    return values.double().round(decimals=6).flatten().tolist()


def next_logits(ids: list[int]) -> Tensor:
    last = model(torch.tensor([ids])).last_hidden_state[0, -1]
    return last @ model.wte.weight.T


def habits(ids: list[int], weights: Tensor) -> dict:
    tokens = torch.tensor(ids)
    copies = (tokens[:, None] == tokens).tril(-1)
    masks = {
        "previous": torch.ones(len(ids) - 1).diag(-1).bool(),
        "duplicate": copies,
        "induction": copies.roll(1, dims=1),
    }
    return {
        name: listed((weights * mask).sum((-1, -2)) / mask.any(1).sum())
        for name, mask in masks.items()
    }


def ablated(ids: list[int], layer: int, head: int) -> Tensor:
    columns = model.h[layer].attn.c_attn.weight.view(768, 3, 12, 64)[:, 2, head]
    saved = columns.clone()
    columns.zero_()
    result = next_logits(ids)
    columns.copy_(saved)
    return result


def writing(ids: list[int], layer: int, head: int) -> dict:
    seen = {}
    c_proj = model.h[layer].attn.c_proj
    hooks = [
        module.register_forward_pre_hook(
            lambda module, inputs: seen.update({module: inputs[0][0, -1]})
        )
        for module in (c_proj, model.ln_f)
    ]
    next_logits(ids)
    for hook in hooks:
        hook.remove()
    own = slice(64 * head, 64 * (head + 1))
    written = seen[c_proj][own] @ c_proj.weight[own]
    spread = (seen[model.ln_f].var(correction=0) + 1e-5).sqrt()
    logits = (
        (written - written.mean()) / spread * model.ln_f.weight @ model.wte.weight.T
    )
    top = (logits - logits.mean()).topk(6)
    return {"ids": top.indices.tolist(), "logits": listed(top.values)}


def study(text: str, layer: int, head: int) -> dict:
    ids = tokenizer(text).input_ids
    weights = torch.cat(model(torch.tensor([ids]), output_attentions=True).attentions)
    longer = list(ids)
    for _ in range(CONTINUED):
        longer.append(next_logits(longer).argmax().item())
    word = longer[len(ids)]
    places = torch.cartesian_prod(torch.arange(12), torch.arange(12)).tolist()
    without = torch.stack([ablated(ids, *at) for at in places])
    return {
        "text": text,
        "place": {"layer": layer, "head": head},
        "word": word,
        "continuation": tokenizer.decode(longer[len(ids) :]),
        "lastReadsSecond": listed(weights[:, :, -1, 1]),
        "habits": habits(ids, weights),
        "silenced": listed(without.softmax(-1)[:, word]),
        "wholeLogit": round(float(next_logits(ids)[word] - next_logits(ids).mean()), 6),
        "ablatedLogits": listed(without[:, word] - without.mean(-1)),
        "writing": writing(ids, layer, head),
    }


(FIXTURES / "heads.json").write_text(
    json.dumps([study(*case) for case in CASES], separators=(",", ":")) + "\n"
)
