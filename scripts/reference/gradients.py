"""Writes tests/fixtures/gradients.json: PyTorch's gradients of the next word's loss, in GPT-2 and SmolLM2.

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
            "ofSecondToken": [float(f"{entry:.6g}") for entry in stream[0, 1].tolist()],
        }
    return {"text": TEXT, "word": word, "loss": loss.item(), "layers": found}


torch.set_grad_enabled(True)
gpt2 = load_model(weights_path(__doc__))
smollm2 = LlamaModel.from_pretrained(
    SMOLLM2, dtype=torch.float32, attn_implementation="eager"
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
(FIXTURES.parent / "gradients.json").write_text(json.dumps(cases) + "\n")
