"""Writes tests/fixtures/gpt2/induction.json: what “Heads that work together” shows of GPT-2, made with PyTorch.

    python scripts/reference/induction_gpt2.py [--from model.safetensors]

Every product is formed at its full size of 768×768, which the site avoids.
"""

import json

import torch
from gpt2 import FIXTURES, MODEL, load_model, weights_path
from torch import Tensor
from transformers import AutoTokenizer

TEXT = "Say: lamp river seven cloud tiger lamp river seven cloud"
LAYER, HEADS = 5, (1, 5)
SOURCE_LAYER, SOURCE_HEAD = 4, 11

torch.set_grad_enabled(False)
model = load_model(weights_path(__doc__))
tokenizer = AutoTokenizer.from_pretrained(MODEL)
ids = torch.tensor([tokenizer.encode(TEXT)])


def columns(head: int, role: int = 0) -> slice:
    return slice(768 * role + 64 * head, 768 * role + 64 * (head + 1))


def products(layer: int, head: int) -> dict[str, Tensor]:
    attention = model.h[layer].attn
    q, k, v = (attention.c_attn.weight[:, columns(head, role)] for role in range(3))
    return {"q": q @ k.T, "k": k @ q.T, "v": v @ attention.c_proj.weight[columns(head)]}


def scores(read: Tensor) -> list[float]:
    written = (
        products(layer, head)["v"] for layer in range(LAYER) for head in range(12)
    )
    return [
        round(((ov @ read).norm() / ov.norm() / read.norm()).item(), 6)
        for ov in written
    ]


def run(head: int, role: int | None) -> dict:
    """The last token's attention weights and the next word, with one map cut from the source head."""
    seen = {}
    block, c_proj = model.h[LAYER], model.h[SOURCE_LAYER].attn.c_proj

    def cut(module: torch.nn.Module, _: tuple, results: Tensor) -> None:
        if role is None:
            return
        part = (
            seen["sums"][..., columns(SOURCE_HEAD)]
            @ c_proj.weight[columns(SOURCE_HEAD)]
        )
        divisor = (
            seen["stream"].var(-1, keepdim=True, correction=0) + block.ln_1.eps
        ).sqrt()
        x = (part - part.mean(-1, keepdim=True)) / divisor * block.ln_1.weight
        results[..., columns(head, role)] -= x @ module.weight[:, columns(head, role)]

    hooks = [
        c_proj.register_forward_pre_hook(lambda _, given: seen.update(sums=given[0])),
        block.ln_1.register_forward_pre_hook(
            lambda _, given: seen.update(stream=given[0])
        ),
        block.attn.c_attn.register_forward_hook(cut),
    ]
    result = model(ids, output_attentions=True)
    for hook in hooks:
        hook.remove()
    probabilities = (result.last_hidden_state[0, -1] @ model.wte.weight.T).softmax(-1)
    return {
        "weights": result.attentions[LAYER][0, head, -1]
        .double()
        .round(decimals=6)
        .tolist(),
        "word": tokenizer.decode(probabilities.argmax()),
        "probability": round(probabilities.max().item(), 6),
    }


cases = {
    f"{LAYER}.{head}": {
        "scores": {role: scores(read) for role, read in products(LAYER, head).items()},
        "cuts": {
            name: run(head, role)
            for name, role in zip(("none", "q", "k", "v"), (None, 0, 1, 2))
        },
    }
    for head in HEADS
}
(FIXTURES / "induction.json").write_text(json.dumps(cases) + "\n")
