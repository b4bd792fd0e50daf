"""Writes tests/fixtures/votes.json: votes, the logit lens, composition scores and cut links, made with PyTorch.

    python scripts/reference/votes.py [--from model.safetensors]

The file that is given is GPT-2's. SmolLM2 comes from the hub. Each part of the residual stream is taken forward whole,
and each product of weights is made at full size. The site does neither.
"""

import copy
import json

import torch
from gpt2 import FIXTURES, MODEL, load_model, weights_path
from torch import Tensor
from torch.nn import Module
from transformers import AutoTokenizer, LlamaModel

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M"
DRINK = "When Mary and John went to the store, John gave a drink to"
LIST = "Say: lamp river seven cloud tiger lamp river seven cloud"


def listed(values: Tensor) -> list:
    return values.double().round(decimals=5).tolist()


class Study:
    """One model, by names that fit both architectures."""

    def __init__(self, name: str, model: Module) -> None:
        self.model, self.tokenizer = model, AutoTokenizer.from_pretrained(name)
        self.is_gpt2 = hasattr(model, "h")
        self.blocks = model.h if self.is_gpt2 else model.layers
        self.final_norm = model.ln_f if self.is_gpt2 else model.norm
        self.heads = model.config.num_attention_heads

    def norm(self, layer: int) -> Module:
        block = self.blocks[layer]
        return block.ln_1 if self.is_gpt2 else block.input_layernorm

    def module(self, layer: int, role: str) -> Module:
        if self.is_gpt2:
            attention = self.blocks[layer].attn
            return attention.c_proj if role == "o" else attention.c_attn
        return getattr(self.blocks[layer].self_attn, f"{role}_proj")

    def columns(self, head: int, role: str) -> slice:
        if self.is_gpt2:
            index = head + {"k": 12, "v": 24}.get(role, 0)
        else:
            index = head // 3 if role in "kv" else head
        return slice(64 * index, 64 * (index + 1))

    def map(self, layer: int, head: int, role: str) -> Tensor:
        """A view, stored (in, out)."""
        weight = self.module(layer, role).weight
        weight = weight if self.is_gpt2 else weight.T
        own = self.columns(head, role)
        return weight[own] if role == "o" else weight[:, own]

    def through_norm(self, part: Tensor, stream: Tensor, norm: Module) -> Tensor:
        if self.is_gpt2:
            part, stream = (x - x.mean(-1, keepdim=True) for x in (part, stream))
        divisor = (stream.square().mean(-1, keepdim=True) + 1e-5).sqrt()
        return part / divisor * norm.weight

    def watch(self) -> tuple[dict, dict]:
        """From now on, every module's latest input and output."""
        inputs, outputs = {}, {}

        def note(module: Module, given: tuple, result: Tensor) -> None:
            inputs[module], outputs[module] = given and given[0], result

        for module in self.model.modules():
            module.register_forward_hook(note)
        return inputs, outputs

    def written(self, inputs: dict, layer: int, head: int) -> Tensor:
        sums = inputs[self.module(layer, "o")][0, :, self.columns(head, "o")]
        return sums @ self.map(layer, head, "o")

    def edit(self, text: str, inputs: dict) -> None:
        place, role, change, *source = text.split(":")
        layer, head = map(int, place.split("."))
        if change != "cut":
            self.map(layer, head, role).mul_(float(change))
            return

        def without_source(_: Module, given: tuple, result: Tensor) -> None:
            written = self.written(inputs, *map(int, source[0].split(".")))
            norm = self.norm(layer)
            part = self.through_norm(written, inputs[norm], norm)
            result[..., self.columns(head, role)] -= part @ self.map(layer, head, role)

        self.module(layer, role).register_forward_hook(without_source)

    def votes(self, text: str, words: list[str], edits: list[str]) -> dict:
        study = copy.deepcopy(self)
        inputs, outputs = study.watch()
        for edit in edits:
            study.edit(edit, inputs)
        ids = self.tokenizer(text, return_tensors="pt").input_ids
        word, *against = (self.tokenizer(each).input_ids[0] for each in words)
        table = study.model.get_input_embeddings().weight
        result = study.model(ids, output_attentions=True)
        logits = result.last_hidden_state[0, -1] @ table.T
        stream = inputs[study.final_norm][0, -1]
        row = table[word] - (table[against[0]] if against else table.mean(0))

        def vote(part: Tensor) -> Tensor:
            return study.through_norm(part, stream, study.final_norm) @ row

        layers = range(len(self.blocks))
        heads = [
            [study.written(inputs, layer, head)[-1] for head in range(self.heads)]
            for layer in layers
        ]
        mlps = [outputs[block.mlp][0, -1] for block in study.blocks]
        biases = torch.tensor(0)
        if self.is_gpt2:
            biases = study.final_norm.bias @ row
            biases += vote(sum(study.module(layer, "o").bias for layer in layers))
        streams = [inputs[study.norm(layer)][0, -1] for layer in layers]
        guesses = study.final_norm(torch.stack([*streams[1:], stream])) @ table.T
        probabilities, guessed = guesses.softmax(-1).max(-1)
        return {
            "text": text,
            "edits": edits,
            "word": word,
            "against": against[0] if against else None,
            "heads": [listed(vote(torch.stack(row))) for row in heads],
            "mlps": listed(vote(torch.stack(mlps))),
            "embedding": listed(vote(streams[0])),
            "biases": listed(biases),
            "total": listed(logits[word] - logits[against or slice(None)].mean()),
            "lastLayerWeights": listed(result.attentions[-1][0, :, -1]),
            "lens": {"ids": guessed.tolist(), "probabilities": listed(probabilities)},
        }

    def composition(self, layer: int, head: int) -> dict:
        def product(layer: int, head: int, first: str, second: str) -> Tensor:
            left, right = (self.map(layer, head, role) for role in (first, second))
            return left @ (right if second == "o" else right.T)

        def score(writes: Tensor, reads: Tensor) -> float:
            return round(
                float((writes @ reads).norm() / writes.norm() / reads.norm()), 6
            )

        scores = {}
        for role, other in ("qk", "kq", "vo"):
            reads = product(layer, head, role, other)
            scores[role] = [
                [score(product(at, of, "v", "o"), reads) for of in range(self.heads)]
                for at in range(layer)
            ]
        return {"layer": layer, "head": head, "scores": scores}


torch.set_grad_enabled(False)
gpt2 = Study(MODEL, load_model(weights_path(__doc__)))
smollm2 = Study(
    SMOLLM2,
    LlamaModel.from_pretrained(
        SMOLLM2, dtype=torch.float32, attn_implementation="eager"
    ),
)
NAMES = [" Mary", " John"]
found = {
    "gpt2": {
        "votes": [
            gpt2.votes(DRINK, NAMES, []),
            gpt2.votes(DRINK, [" banana"], ["9.6:v:-1", "3.2:k:2"]),
            gpt2.votes("The keys to the cabinet", [" are", " is"], []),
            gpt2.votes(
                LIST, [" tiger"], ["5.1:k:1.5", "5.1:k:cut:4.11", "9.6:q:cut:2.2"]
            ),
        ],
        "composition": [gpt2.composition(5, 5), gpt2.composition(11, 0)],
    },
    "smollm2": {
        "votes": [
            smollm2.votes(DRINK, NAMES, []),
            smollm2.votes(
                LIST, [" tiger"], ["25.7:v:-1", "18.4:k:cut:12.2", "20.1:v:cut:19.8"]
            ),
        ],
        "composition": [smollm2.composition(12, 4)],
    },
}
(FIXTURES.parent / "votes.json").write_text(
    json.dumps(found, separators=(",", ":")) + "\n"
)
