"""Writes tests/fixtures/gradients.json: PyTorch's gradients of the next word's loss, in GPT-2 and SmolLM2.
They are for the three maps, the residual stream, and the two vectors of a rank-1 update.

    python scripts/reference/gradients.py [--from model.safetensors]

The file that is given is GPT-2's. SmolLM2 comes from the hub.
"""

import json

import torch
from gpt2 import FIXTURES, MODEL, load_model, weights_path
from torch import Tensor
from transformers import AutoTokenizer, LlamaModel

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M"
TEXT = "When Mary and John went to the store, John gave a drink to"
WORD = " John"

# The layer, head and role of an update, and its word. " pomegranate" has several tokens.
UPDATES = {
    "gpt2": [
        (9, "*", "v", " banana"),
        (9, 9, "q", " John"),
        (0, "*", "k", " John"),
        (5, 3, "v", " pomegranate"),
    ],
    "smollm2": [
        (20, 4, "k", " John"),
        (20, "*", "v", " pomegranate"),
        (0, 7, "q", " John"),
    ],
}
HEAD_WIDTH = 64


def rounded(entries: Tensor) -> list[float]:
    return [float(f"{entry:.6g}") for entry in entries.tolist()]


def of_update(
    name: str, model: torch.nn.Module, layer: int, head: int | str, role: str, word: str
) -> dict:
    """The gradients for a and b, where a_i = sin(i) / 30 and b_j = cos(j) / 3."""
    width = model.config.hidden_size
    if name == MODEL:
        module, start = model.h[layer].attn.c_attn, "qkv".index(role) * width
        length, sharers = width, 1
    else:
        module, start = getattr(model.layers[layer].self_attn, f"{role}_proj"), 0
        length, sharers = module.out_features, width // module.out_features
    if head != "*":
        start, length = start + head // sharers * HEAD_WIDTH, HEAD_WIDTH
    a = (torch.arange(width, dtype=model.dtype).sin() / 30).requires_grad_()
    b = (torch.arange(length, dtype=model.dtype).cos() / 3).requires_grad_()

    def add_update(_: torch.nn.Module, inputs: tuple[Tensor], result: Tensor) -> Tensor:
        margins = (start, result.shape[-1] - start - length)
        return result + torch.nn.functional.pad((inputs[0] @ a)[..., None] * b, margins)

    tokenizer = AutoTokenizer.from_pretrained(name)
    wanted = tokenizer(word).input_ids
    with module.register_forward_hook(add_update):
        states = model(torch.tensor([tokenizer(TEXT).input_ids + wanted[:-1]]))
    last = states.last_hidden_state[0, -len(wanted) :]
    loss = torch.nn.functional.cross_entropy(
        last @ model.get_input_embeddings().weight.T,
        torch.tensor(wanted),
        reduction="sum",
    )
    of_a, of_b = torch.autograd.grad(loss, [a, b])
    return {
        "map": {"layer": layer, "head": head, "role": role},
        "word": word,
        "loss": loss.item(),
        "a": rounded(of_a),
        "b": rounded(of_b),
    }


def case(name: str, model: torch.nn.Module, layers: dict[int, list[Tensor]]) -> dict:
    """`layers` gives the tensors that hold each layer's W_Q, W_K and W_V."""
    tokenizer = AutoTokenizer.from_pretrained(name)
    ids, [word] = (
        tokenizer(TEXT, return_tensors="pt").input_ids,
        tokenizer(WORD).input_ids,
    )
    states = model(ids, output_hidden_states=True)
    logits = states.last_hidden_state[0, -1] @ model.get_input_embeddings().weight.T
    loss = -logits.log_softmax(dim=-1)[word]
    found = {}
    for layer, matrices in layers.items():
        stream, *of_matrices = torch.autograd.grad(
            loss, [states.hidden_states[layer], *matrices], retain_graph=True
        )
        maps = of_matrices[0].chunk(3, dim=1) if len(matrices) == 1 else of_matrices
        found[layer] = {
            "norms": [each.norm().item() for each in maps],
            "ofSecondToken": rounded(stream[0, 1]),
        }
    return {"text": TEXT, "word": word, "loss": loss.item(), "layers": found}


torch.set_grad_enabled(True)
# In float32, PyTorch's own gradients are off by up to 1.3e-3 of their norm.
gpt2 = load_model(weights_path(__doc__)).double()
smollm2 = LlamaModel.from_pretrained(
    SMOLLM2, dtype=torch.float64, attn_implementation="eager"
)
fused = {layer: [gpt2.h[layer].attn.c_attn.weight] for layer in (0, 9)}
separate = {
    layer: [
        getattr(smollm2.layers[layer].self_attn, f"{role}_proj").weight
        for role in "qkv"
    ]
    for layer in (0, 20)
}
cases = {"gpt2": case(MODEL, gpt2, fused), "smollm2": case(SMOLLM2, smollm2, separate)}
for key, name, model in ("gpt2", MODEL, gpt2), ("smollm2", SMOLLM2, smollm2):
    cases[key]["updates"] = [of_update(name, model, *each) for each in UPDATES[key]]
(FIXTURES.parent / "gradients.json").write_text(json.dumps(cases) + "\n")
