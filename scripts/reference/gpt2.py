"""Writes tests/fixtures/gpt2/reference.*, what Hugging Face transformers computes for a padded batch,
and hub-*.bin, the real bytes that the tests' mock hub serves.

    python scripts/reference/gpt2.py [--from model.safetensors]

Needs torch and transformers. The tokenizer and configuration come from the hub; so do the weights, unless given.
"""

import argparse
import json
from pathlib import Path

import torch
import transformers
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from transformers import AutoTokenizer, GPT2Config, GPT2Model

MODEL = "openai-community/gpt2"
FIXTURES = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "gpt2"
LAYERS = [0, 1, 5, 11]
TEXTS = ["Data visualization empowers users to", "hello world", "She sat by the"]
# The runs of 16 embedding rows that hold " elephant" (20950) and " volcano" (32410).
RARE_PIECES = [1309, 2025]
AWKWARD_TEXTS = [
    "",
    "   ",
    "café 🙂 你好",
    "Привет, мир! مرحبا",
    "a<|endoftext|> b <|endoftext|><|endoftext|>",
    "It's  two\tspaces,\n\nisn't it? ",
    "👩‍👩‍👧 e\u0301 \ufeffx\u00a0y",
]


def weights_path(description: str) -> str:
    """The file given with --from, or else the hub's."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--from", dest="path", help="a model.safetensors on disk")
    return parser.parse_args().path or hf_hub_download(MODEL, "model.safetensors")


def load_model(path: str) -> GPT2Model:
    model = GPT2Model(GPT2Config.from_pretrained(MODEL, attn_implementation="eager"))
    assert not model.load_state_dict(load_file(path), strict=False).missing_keys
    return model.eval()


def write_hub_fixtures(path: str, model: GPT2Model) -> None:
    with open(path, "rb") as file:
        length = file.read(8)
        (FIXTURES / "hub-header.bin").write_bytes(
            length + file.read(int.from_bytes(length, "little"))
        )
    for piece in RARE_PIECES:
        rows = model.wte.weight[16 * piece : 16 * (piece + 1)]
        rows.detach().numpy().astype("<f4").tofile(FIXTURES / f"hub-wte-{piece}.bin")


def main() -> None:
    path = weights_path(__doc__)
    model = load_model(path)
    write_hub_fixtures(path, model)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    tokenizer.pad_token = tokenizer.eos_token

    fused: dict[int, torch.Tensor] = {}
    for layer in LAYERS:
        model.h[layer].attn.c_attn.register_forward_hook(
            lambda _module, _inputs, output, layer=layer: fused.update({layer: output})
        )
    batch = tokenizer(TEXTS, padding=True, return_tensors="pt")
    with torch.no_grad():
        attentions = model(**batch, output_attentions=True).attentions

    # For each layer and then each sentence: c_attn's output [T, 2304], then attention weights [12, T, T].
    arrays = [
        array.flatten()
        for layer in LAYERS
        for index, length in enumerate(batch["attention_mask"].sum(1).tolist())
        for array in (
            fused[layer][index, :length],
            attentions[layer][index, :, :length, :length],
        )
    ]
    torch.cat(arrays).numpy().astype("<f4").tofile(FIXTURES / "reference.bin")
    description = {
        "madeWith": {
            "torch": torch.__version__,
            "transformers": transformers.__version__,
        },
        "layers": LAYERS,
        "texts": TEXTS,
        "tokenIds": tokenizer(TEXTS)["input_ids"],
        "awkwardTexts": [
            {"text": text, "ids": tokenizer(text)["input_ids"]}
            for text in AWKWARD_TEXTS
        ],
    }
    (FIXTURES / "reference.json").write_text(json.dumps(description) + "\n")


if __name__ == "__main__":
    main()
