"""Exports GPT-2 for the benchmark's race: gpt2.onnx in float32, and gpt2.int8.onnx after onnxruntime's own quantisation.

    python scripts/bench/export_onnx.py FOLDER model.safetensors

Needs torch, transformers, onnx and onnxruntime. Like the site, the graph computes the logits of the last token only.
"""

import sys
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from safetensors.torch import load_file
from transformers import GPT2Config, GPT2Model

TOKENS = 16


class NextWord(torch.nn.Module):
    def __init__(self, model: GPT2Model) -> None:
        super().__init__()
        self.model = model
        self.unembedding = torch.nn.Parameter(model.wte.weight.T.contiguous())

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        hidden = self.model.wte(ids) + self.model.wpe.weight[:TOKENS]
        mask = torch.full((1, 1, TOKENS, TOKENS), -torch.inf).triu(1)
        for block in self.model.h:
            hidden = block(hidden, attention_mask=mask)
        return self.model.ln_f(hidden[:, -1]) @ self.unembedding


folder, weights = Path(sys.argv[1]), sys.argv[2]
gpt2 = GPT2Model(GPT2Config(attn_implementation="eager"))
assert not gpt2.load_state_dict(load_file(weights), strict=False).missing_keys
folder.mkdir(parents=True, exist_ok=True)
example = (torch.zeros(1, TOKENS, dtype=torch.int64),)
torch.onnx.export(
    NextWord(gpt2).eval(),
    example,
    folder / "gpt2.onnx",
    input_names=["ids"],
    output_names=["logits"],
    dynamo=False,
)
quantize_dynamic(
    folder / "gpt2.onnx",
    folder / "gpt2.int8.onnx",
    op_types_to_quantize=["MatMul", "Gather"],
)
