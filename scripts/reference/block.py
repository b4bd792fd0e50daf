"""Writes tests/fixtures/block.json: the figures of chapter 7, computed by PyTorch and transformers.

python scripts/reference/block.py
"""

import json
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional
from torch.utils.flop_counter import FlopCounterMode
from transformers import AutoTokenizer, GPT2Config, GPT2LMHeadModel
from transformers.models.distilbert.modeling_distilbert import (
    create_sinusoidal_embeddings,
)
from transformers.models.gpt2.modeling_gpt2 import GPT2Block

torch.set_grad_enabled(False)


def tensor(rows: list) -> torch.Tensor:
    return torch.tensor(rows, dtype=torch.float64)


def rounded(values: torch.Tensor) -> list:
    return values.double().round(decimals=6).tolist()


def sinusoids(positions: int, dimension: int) -> torch.Tensor:
    table = torch.empty(positions, dimension)
    create_sinusoidal_embeddings(positions, dimension, table)
    return table.double()


attention = functional.scaled_dot_product_attention
words = tensor([[2, 0], [-1, -1], [0, 2]])
keys = tensor([[[-2, 1], [0, -2], [2, 1]], [[-1, -2], [2, 0], [-1, 2]]])
queries = tensor([[[-2.5, 0]], [[0, 2.5]]])
self_wq = tensor([[0.5, 1], [-1, 0.5]])
shuffled = words.flip(0) + sinusoids(3, 2)
first, second = (
    tensor([[1, 0, -1, 1], [0, 1, -1, -1]]),
    tensor([[1, 1], [-1, 0.5], [0.5, -1], [0, -0.5]]),
)
weak = tensor([[-0.05, 0.25], [-0.25, -0.05]])
numbered = torch.arange(12).view(3, 4)
padded_keys = tensor([[-1, 0.2], [0, 2.2], [1, -1], [1, 1], [1, 1]])


def padded(mask: torch.Tensor | None) -> list:
    return rounded(
        attention(
            tensor([[1.6, 0.9]]), padded_keys, torch.eye(5).double(), attn_mask=mask
        )[0]
    )


def parameters(layers: int, dimension: int) -> int:
    with torch.device("meta"):
        model = GPT2LMHeadModel(
            GPT2Config(n_layer=layers, n_embd=dimension, n_head=dimension // 64)
        )
    return model.num_parameters()


def multiplications(tokens: int) -> int:
    block = GPT2Block(GPT2Config(attn_implementation="eager"), layer_idx=0)
    with FlopCounterMode(display=False) as counter:
        block(torch.zeros(1, tokens, 768))
    # The counter counts each addition too.
    return counter.get_total_flops() // 2


def stages(text: str) -> dict:
    model = GPT2LMHeadModel.from_pretrained("openai-community/gpt2")
    ids = AutoTokenizer.from_pretrained("openai-community/gpt2")(
        text, return_tensors="pt"
    ).input_ids
    added = {"attention": [], "mlp": []}
    for block in model.transformer.h:
        for name, module in [("attention", block.attn.c_proj), ("mlp", block.mlp)]:
            module.register_forward_hook(
                lambda _, __, out, name=name: added[name].append(out[0, -1, :8])
            )
    result = model(ids, output_hidden_states=True)
    logits = result.logits[0, -1]
    top = logits.topk(5).indices
    return {
        "ids": ids[0].tolist(),
        # The last hidden state that transformers returns has been normalised.
        "stream": rounded(
            torch.stack([state[0, -1, :8] for state in result.hidden_states[:-1]])
        ),
        **{name: rounded(torch.stack(rows)) for name, rows in added.items()},
        "top": top.tolist(),
        "logits": rounded(logits[top]),
        "probabilities": {
            t: rounded((logits / t).softmax(0)[top]) for t in (0.25, 1, 2)
        },
    }


reference = {
    "twoHeads": rounded(attention(queries, keys, words.expand(2, 3, 2)).flatten()),
    "shuffledWithPositions": rounded(attention(shuffled @ self_wq, shuffled, shuffled)),
    "rightSplit": numbered.view(3, 2, 2).transpose(0, 1).tolist(),
    "wrongSplit": numbered.view(2, 3, 2).tolist(),
    "residual": rounded(
        tensor([3, 0]) @ torch.linalg.matrix_power(torch.eye(2) + weak, 6)
    ),
    "noResidual": rounded(tensor([3, 0]) @ torch.linalg.matrix_power(weak, 2)),
    "layerNorm": rounded(nn.LayerNorm(4)(torch.tensor([2.0, -1, 0, 3]))),
    "mlp": rounded(functional.relu(words @ first) @ second),
    "sinusoids": {
        position: rounded(sinusoids(32, 16)[position]) for position in (0, 5, 31)
    },
    "padding": {
        "open": padded(None),
        "masked": padded(torch.tensor([[True] * 3 + [False] * 2])),
    },
    "parameters": {
        "small": parameters(12, 768),
        "medium": parameters(24, 1024),
        "large": parameters(36, 1280),
        "XL": parameters(48, 1600),
    },
    "multiplications": {tokens: multiplications(tokens) for tokens in (16, 1024)},
    "stages": stages("The cat sat on the"),
}
path = Path(__file__).resolve().parents[2] / "tests/fixtures/block.json"
path.write_text(json.dumps(reference, separators=(",", ":")) + "\n", encoding="utf-8")
