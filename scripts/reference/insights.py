"""Writes tests/fixtures/gpt2/insights.json: chapter 8's measurements, made with PyTorch.

    python scripts/reference/insights.py [--from model.safetensors]

Where the site takes a short cut, this does not: it edits the weights, and decomposes whole matrices.
"""

import json

import torch
from gpt2 import FIXTURES, MODEL, load_model, weights_path
from torch import Tensor
from transformers import AutoTokenizer

CAT = "The cat sat on the mat"
MICE = "The old cat chased grey mice"
LIST = "Say: lamp river seven cloud tiger, lamp river seven cloud tiger"
RIVER = "She sat by the river bank"
SECOND_SENTENCES = {
    "other-sense": "She paid cash into the bank",
    "same-sense": "He stood on the river bank",
    "other-place": "The river bank",
    "stream": "The stream had burst its bank",
    "savings": "She sat by the savings bank",
}
# Sentences on which a named head does not do its job.
EXCEPTIONS = {
    "5.5": "The dog ran to the park and the boy went to the shop",
    "4.11": "the the the the the the the the",
}
NAMED_HEADS = ["4.11", "2.2", "0.1", "0.10", "3.0", "5.5", "5.8", "5.9", "6.9"]
PLANE_HEADS = ["0.2", "4.11", "2.2"]
CHANGES = [
    "swap",
    *(f"{kind}-{role}" for kind in ("identity", "no-bias") for role in "qkv"),
]

torch.set_grad_enabled(False)
model = load_model(weights_path(__doc__))
tokenizer = AutoTokenizer.from_pretrained(MODEL)


def listed(tensor: Tensor) -> list | float:
    return tensor.double().round(decimals=5).tolist()


def run(text: str) -> tuple[list[Tensor], list[Tensor]]:
    """For each layer: c_attn's output [T, 2304], and attention weights [12, T, T]."""
    result = model(
        **tokenizer(text, return_tensors="pt"),
        output_attentions=True,
        output_hidden_states=True,
    )
    fused = [
        block.attn.c_attn(block.ln_1(hidden[0]))
        for block, hidden in zip(model.h, result.hidden_states)
    ]
    return fused, [weights[0] for weights in result.attentions]


def place(name: str) -> tuple[int, int]:
    layer, head = name.split(".")
    return int(layer), int(head)


def of_head(fused: Tensor, head: int) -> tuple[Tensor, ...]:
    return fused.double().unflatten(-1, (3, 12, 64))[:, :, head].unbind(1)


def share(name: str) -> float:
    layer, head = place(name)
    q, k, _ = of_head(run(CAT)[0][layer], head)
    squares = torch.linalg.svdvals(q @ (k - k.mean(0)).T) ** 2
    return listed(squares[:2].sum() / squares.sum())


def spectrum(name: str) -> list:
    layer, head = place(name)
    w_q, w_k, _ = of_head(model.h[layer].attn.c_attn.weight, head)
    return listed(torch.linalg.svdvals(w_q @ w_k.T)[:96])


def similarity(second: str) -> list:
    layers = zip(run(RIVER)[0], run(second)[0])
    return [
        listed(torch.cosine_similarity(a[-1, :768], b[-1, :768], dim=0))
        for a, b in layers
    ]


def trial(change: str) -> dict:
    """Head 4.11 after a change: its attention weights, and the last token's output."""
    layer = model.h[4].attn.c_attn
    saved = {name: tensor.clone() for name, tensor in layer.state_dict().items()}
    weight, bias = layer.weight.view(768, 3, 768), layer.bias.view(3, 768)
    if change == "swap":
        weight[:, [0, 1]], bias[[0, 1]] = weight[:, [1, 0]], bias[[1, 0]]
    elif change.startswith("identity"):
        weight[:, "qkv".index(change[-1])] = torch.eye(768)
    else:
        bias["qkv".index(change[-1])] = 0
    fused, weights = run(MICE)
    layer.load_state_dict(saved)
    output = weights[4][11].double() @ of_head(fused[4], 11)[2]
    return {"weights": listed(weights[4][11]), "output": listed(output[-1])}


def exception(name: str) -> dict:
    layer, head = place(name)
    text = EXCEPTIONS[name]
    return {
        "ids": tokenizer(text).input_ids,
        "weights": listed(run(text)[1][layer][head]),
    }


patterns = run(LIST)[1]
cat_fused, cat_weights = run(CAT)
results = {
    "fused": listed(cat_fused[0][-1, ::16]),
    "lastToken": listed(cat_weights[0][:, -1]),
    "similarity": {name: similarity(text) for name, text in SECOND_SENTENCES.items()},
    "pattern": {
        name: listed(patterns[place(name)[0]][place(name)[1]]) for name in NAMED_HEADS
    },
    "exceptions": {name: exception(name) for name in EXCEPTIONS},
    "trial": {change: trial(change) for change in CHANGES},
    "share": {name: share(name) for name in PLANE_HEADS},
    "spectrum": {name: spectrum(name) for name in PLANE_HEADS},
}
(FIXTURES / "insights.json").write_text(
    json.dumps(results, separators=(",", ":")) + "\n"
)
