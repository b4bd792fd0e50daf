"""Writes tests/fixtures/plane-model.json: the model in the plane, run by a NumPy copy.

    python scripts/reference/plane_model.py

The site works in columns and computes only the last token. This works in rows, and runs the whole causal head.
"""

import json
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

WORDS = {
    "cat": (1, 3),
    "dog": (3, 1),
    "cow": (3, -1),
    "duck": (1, -3),
    "says": (-1, -1),
    "pond": (-1, -3),
    "barn": (-1, 3),
    "the": (-3, 1),
    "by": (-3, -1),
    "old": (-1, 1),
    "small": (-2, 2),
}
MAPS = {
    "wq": np.array([[-1.0, -1], [1, -1]]),
    "wk": np.array([[0.0, 1], [-1, 0]]),
    "wv": np.array([[1.0, 1], [-1, 1]]),
}
ENDINGS = ["meow", "woof", "moo", "quack", "nothing"]
U = np.array([[-2.0, 1, 3, 2, -2], [2, 3, 1, -2, -2]])


def softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)


def run(adjective: str, animal: str, place: str, changed: dict[str, Array]) -> dict:
    maps = MAPS | changed
    x = np.array(
        [
            WORDS[word]
            for word in f"the {adjective} {animal} by the {place} says".split()
        ]
    )
    q, k, v = (x @ maps[name] for name in ("wq", "wk", "wv"))
    weights = softmax(np.where(np.tri(len(x)), q @ k.T / np.sqrt(2), -np.inf))
    hidden = x + weights @ v
    probabilities = softmax(hidden @ U)[-1]
    return {
        "sentence": {"adjective": adjective, "animal": animal, "place": place},
        "changed": {name: matrix.T.tolist() for name, matrix in changed.items()},
        "weights": weights[-1].round(12).tolist(),
        "hidden": hidden[-1].round(12).tolist(),
        "probabilities": probabilities.round(12).tolist(),
        "ending": ENDINGS[probabilities.argmax()],
    }


random = np.random.default_rng(0)
cases = [
    run(*sentence, changed)
    for sentence in product(
        ("old", "small"), ("cow", "cat", "dog", "duck"), ("pond", "barn")
    )
    for changed in ({}, {name: random.normal(size=(2, 2)).round(2) for name in MAPS})
] + [run("old", "cow", "pond", {name: np.eye(2)}) for name in MAPS]
(Path(__file__).parents[2] / "tests/fixtures/plane-model.json").write_text(
    json.dumps(cases) + "\n"
)
