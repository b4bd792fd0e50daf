"""Writes tests/fixtures/configs.json: the attention of the models that transformers and peft build from some configs.

python scripts/reference/configs.py
"""

import copy
import json
import re
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from peft import LoraConfig, get_peft_model
from transformers import AutoConfig, AutoModel, DynamicCache, PretrainedConfig

ROOT = Path(__file__).resolve().parents[2]
RANK = 3
SMALL = {"hidden_size": 48, "num_attention_heads": 6, "num_hidden_layers": 2}
GROUPED = {**SMALL, "num_key_value_heads": 2}
WIDE = {**GROUPED, "head_dim": 20}

configs = json.loads((ROOT / "lib/config/presets.json").read_text())
for name in ["openai-community/gpt2", "HuggingFaceTB/SmolLM2-135M"]:
    configs[name] = json.loads(Path(hf_hub_download(name, "config.json")).read_text())
configs["bare llama"] = {"model_type": "llama", **SMALL}
configs["llava"] = {
    "model_type": "llava",
    "text_config": {"model_type": "mistral", **GROUPED},
}
configs |= json.loads((ROOT / "tests/fixtures/published-configs.json").read_text())

WINDOWED = {**WIDE, "num_hidden_layers": 13, "sliding_window": 5}
LATENT = {
    **SMALL,
    "num_key_value_heads": 6,
    "kv_lora_rank": 10,
    "qk_nope_head_dim": 12,
    "qk_rope_head_dim": 4,
    "v_head_dim": 14,
}
QWEN_WINDOW = {**WINDOWED, "use_sliding_window": True, "max_window_layers": 4}
VARIANTS = {
    "bert": [SMALL],
    "deepseek_v2": [LATENT, {**LATENT, "q_lora_rank": None}],
    "deepseek_v3": [{**LATENT, "q_lora_rank": 7}],
    "gemma": [WIDE],
    "gemma2": [WIDE, WINDOWED],
    "gemma3_text": [WIDE, WINDOWED, {**WINDOWED, "sliding_window_pattern": 3}],
    "gpt_neox": [SMALL],
    "gpt_oss": [WIDE, {**WIDE, "layer_types": ["sliding_attention"] * 2}],
    "llama": [WIDE],
    "llama4_text": [
        {**WIDE, "num_hidden_layers": 9, "no_rope_layers": []},
        {**WIDE, "no_rope_layers": [0, 1], "attention_chunk_size": 7},
    ],
    "mistral": [WIDE, WINDOWED, {**WIDE, "sliding_window": None}],
    "mixtral": [GROUPED, WINDOWED],
    "phi3": [SMALL, {**GROUPED, "sliding_window": 5}],
    "qwen2": [WINDOWED, QWEN_WINDOW],
    "qwen3": [WINDOWED, QWEN_WINDOW],
    "qwen3_moe": [GROUPED, WINDOWED, QWEN_WINDOW],
    "qwen3_vl_text": [{**WIDE, "head_dim": 128}],
    "qwen3_vl_moe_text": [{**WIDE, "head_dim": 128}],
}
for family, variants in VARIANTS.items():
    for number, fields in enumerate(variants):
        configs[f"{family} {number}"] = {"model_type": family, **fields}
    for bias in [True, False]:
        configs[f"{family}, attention_bias {bias}"] = {
            **configs[f"{family} 0"],
            "attention_bias": bias,
        }

# Enough to run one layer, with all but its attention made tiny.
ONE_SMALL_LAYER = {
    "num_hidden_layers": 1,
    "intermediate_size": 8,
    "intermediate_size_mlp": 8,
    "moe_intermediate_size": 8,
    "first_k_dense_replace": 1,
    "vocab_size": 8,
    "pad_token_id": 0,
}
IN_ATTENTION = re.compile(
    r"\.(\d+)\.(?:self_attn|attn|attention)\.(?!output.Layer)(.+)"
)


def text_config(fields: dict, **changes: int) -> PretrainedConfig:
    fields = copy.deepcopy(fields)
    fields.get("text_config", fields).update(changes)
    return AutoConfig.for_model(**fields).get_text_config()


def cached_per_layer(fields: dict) -> int:
    """Runs one token through one layer, and counts what it keeps."""
    per_layer = ["layer_types", "no_rope_layers"]
    fields = {name: value for name, value in fields.items() if name not in per_layer}
    model = AutoModel.from_config(text_config(fields, **ONE_SMALL_LAYER))
    with torch.no_grad():
        cache = model(torch.tensor([[3]]), use_cache=True).past_key_values
    return (
        sum(kept.keys.numel() + kept.values.numel() for kept in cache.layers)
        if cache
        else 0
    )


def describe(fields: dict) -> dict:
    config = text_config(fields)
    with torch.device("meta"):
        model = AutoModel.from_config(config)
    attention = {
        found.groups(): tensor
        for name, tensor in model.named_parameters()
        if (found := IN_ATTENTION.search(name))
    }
    first = {
        name: list(tensor.shape)
        for (layer, name), tensor in attention.items()
        if layer == "0"
    }
    matrices = [
        name.removesuffix(".weight") for name, shape in first.items() if len(shape) == 2
    ]
    output_table = (
        0
        if getattr(config, "tie_word_embeddings", False)
        else config.vocab_size * config.hidden_size
    )
    whole = model.num_parameters() + output_table
    targets = f".*(attn|attention)\\.({'|'.join(matrices)})"
    adapted = get_peft_model(model, LoraConfig(r=RANK, target_modules=targets))
    return {
        "config": fields,
        "shapes": first,
        "attention": sum(tensor.numel() for tensor in attention.values()),
        "whole": whole,
        "lora": adapted.get_nb_trainable_parameters()[0],
        "cachedPerLayer": cached_per_layer(fields),
        "windows": [
            getattr(layer, "sliding_window", 0)
            for layer in DynamicCache(config=config).layers
        ],
    }


models = {name: describe(fields) for name, fields in configs.items()}
(ROOT / "tests/fixtures/configs.json").write_text(
    json.dumps({"rank": RANK, "models": models}) + "\n"
)
