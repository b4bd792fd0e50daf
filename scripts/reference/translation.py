"""Records T5-small's cross-attention as it translates a few sentences.

python scripts/reference/translation.py

The figure gets the scores. The queries, keys and attention weights behind them go to a test's fixture.
"""

import json
from pathlib import Path

import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

ROOT = Path(__file__).resolve().parents[2]
MODEL = "google-t5/t5-small"
TASK = "translate English to French: "
SENTENCES = [
    "She bought a red car yesterday.",
    "I have a black cat.",
    "We like this small house.",
]
HEADS = [(4, 5), (3, 1), (0, 1), (3, 5)]

torch.set_grad_enabled(False)
tokenizer = AutoTokenizer.from_pretrained(MODEL)
model = T5ForConditionalGeneration.from_pretrained(MODEL, attn_implementation="eager")

projected = {}
for layer, block in enumerate(model.decoder.block):
    for role in "qk":
        getattr(block.layer[1].EncDecAttention, role).register_forward_hook(
            lambda _, __, output, key=(layer, role): projected.update({key: output[0]})
        )


def rounded(tensor: torch.Tensor, decimals: int) -> list:
    return tensor.double().round(decimals=decimals).tolist()


shown, evidence = [], []
for sentence in SENTENCES:
    source = tokenizer(TASK + sentence, return_tensors="pt").input_ids
    written = model.generate(source, max_new_tokens=30, do_sample=False, num_beams=1)
    # The step that writes a token has the token before it as its input.
    result = model(source, decoder_input_ids=written[:, :-1], output_attentions=True)
    scores, heads = {}, {}
    for layer, head in HEADS:
        q, k = (
            projected[layer, role].split(model.config.d_kv, dim=1)[head]
            for role in "qk"
        )
        scores[f"{layer}.{head}"] = rounded(q @ k.T, 3)
        heads[f"{layer}.{head}"] = {
            "q": rounded(q, 5),
            "k": rounded(k, 5),
            "weights": rounded(result.cross_attentions[layer][0, head], 5),
        }
    shown.append(
        {
            "sentence": sentence,
            "translation": tokenizer.decode(written[0], skip_special_tokens=True),
            "source": tokenizer.convert_ids_to_tokens(source[0]),
            "written": tokenizer.convert_ids_to_tokens(written[0, 1:]),
            "scores": scores,
        }
    )
    evidence.append(heads)

for path, value in [
    ("components/figures/who-reads-whom/translations.recorded.json", shown),
    ("tests/fixtures/translations.json", evidence),
]:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    (ROOT / path).write_text(text + "\n", encoding="utf-8")
