"""Writes tests/fixtures/playground/multi-head.json: seeded scenes, and what nn.MultiheadAttention makes of them.

python scripts/reference/multi_head.py
"""

import json
from itertools import product
from pathlib import Path

import torch
from torch import nn

torch.manual_seed(0)
torch.set_grad_enabled(False)
torch.set_default_dtype(torch.float64)


def draw(*shape: int) -> torch.Tensor:
    return torch.randint(-12, 13, shape) / 10


cases = []
for (heads, width), has_bias, masking, is_cross in product(
    [(1, 3), (2, 4), (3, 6)], [False, True], ["none", "causal", "matrix"], [False, True]
):
    layer = nn.MultiheadAttention(width, heads, bias=has_bias)
    for parameter in layer.parameters():
        parameter.copy_(draw(*parameter.shape))
    x = draw(3, width)
    memory = draw(4, width) if is_cross else x
    allowed = torch.ones(3, len(memory))
    if masking == "causal":
        allowed = allowed.tril()
    if masking == "matrix":
        allowed = torch.randint(0, 2, allowed.shape)
        # PyTorch's layer gives NaN for a row with no keys.
        allowed[:, 1] = 1
    projected, weights = layer(
        x, memory, memory, attn_mask=allowed == 0, average_attn_weights=False
    )

    matrices = {"x": x, "wo": layer.out_proj.weight}
    matrices |= dict(
        zip(["wq", "wk", "wv"], layer.in_proj_weight.chunk(3), strict=True)
    )
    if has_bias:
        matrices |= dict(
            zip(["bq", "bk", "bv"], layer.in_proj_bias.chunk(3), strict=True)
        )
        matrices["bo"] = layer.out_proj.bias
    if is_cross:
        matrices["memory"] = memory
    scene = {
        "version": 1,
        "conv": "col",
        "heads": heads,
        "mask": allowed.tolist() if masking == "matrix" else masking,
    }
    cases.append(
        {
            "scene": scene
            | {name: matrix.tolist() for name, matrix in matrices.items()},
            "weights": weights.round(decimals=9).tolist(),
            "projected": projected.round(decimals=9).tolist(),
        }
    )

path = Path(__file__).resolve().parents[2] / "tests/fixtures/playground/multi-head.json"
path.write_text(json.dumps(cases, separators=(",", ":")) + "\n", encoding="utf-8")
