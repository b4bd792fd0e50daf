"""Writes tests/fixtures/induction.json: the induction circuit in the plane, run by PyTorch.

    python scripts/reference/induction.py

The site keeps three separate planes. This is an ordinary two-layer model with a residual stream of 6 numbers, whose
maps are 6×2 and 2×6.
"""

import json
import math
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

torch.set_default_dtype(torch.float64)

WORDS = {
    "lamp": (1.5, 1.5),
    "river": (-1.5, 1.5),
    "cloud": (-1.5, -1.5),
    "tiger": (1.5, -1.5),
}
PLANES = dict(zip(("word", "position", "note"), torch.eye(6).split(2, dim=1)))
WORD, POSITION, NOTE = PLANES.values()


def rotation(degrees: float) -> Tensor:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return torch.tensor([[cos, sin], [-sin, cos]])


def attention(x: Tensor, wq: Tensor, wk: Tensor, wv: Tensor) -> tuple[Tensor, Tensor]:
    """The attention weights, and the weighted sums of the values."""
    weights, output = (
        scaled_dot_product_attention(x @ wq, x @ wk, values, is_causal=True)
        for values in (torch.eye(len(x)), x @ wv)
    )
    return weights, output


def score(written: Tensor, read: Tensor) -> float:
    return ((written @ read).norm() / (written.norm() * read.norm())).item()


def run(text: str, keys_read: str = "note", **changed: Tensor) -> dict:
    maps = {"wq": rotation(-60), "wv": torch.eye(2), "wk": torch.eye(2)} | changed
    words = torch.tensor([(0, 0)] + [WORDS[word] for word in text.split()])
    positions = torch.stack([3 * rotation(60 * at)[0] for at in range(len(words))])
    x = words @ WORD.T + positions @ POSITION.T

    wv, wk = WORD @ maps["wv"], PLANES[keys_read] @ maps["wk"]
    first, notes = attention(x, POSITION @ maps["wq"], POSITION, wv)
    second, output = attention(x + notes @ NOTE.T, WORD, wk, WORD)
    logits = output[-1] @ torch.tensor(list(WORDS.values())).T
    reads = {"q": WORD @ wk.T, "k": wk @ WORD.T, "v": WORD @ WORD.T}
    return {
        "words": text.split(),
        "changes": {"keysRead": keys_read}
        | {name: matrix.tolist() for name, matrix in changed.items()},
        "first": first.tolist(),
        "second": second[-1].tolist(),
        "probabilities": logits.softmax(-1).tolist(),
        "scores": {role: score(wv @ NOTE.T, read) for role, read in reads.items()},
    }


torch.manual_seed(0)
TEXT = "lamp river cloud tiger lamp"
cases = {
    "working": run(TEXT),
    "keys read the word": run(TEXT, "word"),
    "rotated": run(TEXT, wv=rotation(90)),
    "repaired": run(TEXT, wv=rotation(90), wk=rotation(-90)),
    "another order": run("cloud lamp tiger river tiger"),
    "random maps": run(
        "tiger lamp river cloud lamp",
        **{name: torch.randn(2, 2) for name in ("wq", "wv", "wk")},
    ),
}
(Path(__file__).parents[2] / "tests/fixtures/induction.json").write_text(
    json.dumps(cases) + "\n"
)
