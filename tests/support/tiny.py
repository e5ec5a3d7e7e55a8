"""Tiny random models of real architectures, and a byte-level tokenizer with a tool-calling template."""

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

SPECIAL = ["<|end|>", "<|role|>", "<tool_call>", "</tool_call>"]
VOCABULARY = 256 + len(SPECIAL)
END = 256

SIZES = {
    "vocab_size": VOCABULARY,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 4096,
    "initializer_range": 0.2,
    "bos_token_id": END,
    "eos_token_id": END,
    "pad_token_id": None,
}
MIXED = ["sliding_attention", "full_attention"]
LONGROPE = {"rope_type": "longrope", "short_factor": [1.0] * 4, "long_factor": [3.0] * 4, "rope_theta": 1e4}

PACKABLE = {
    "llama": {},
    "qwen3": {"head_dim": 16},
    "qwen3_moe": {"head_dim": 8, "num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
    "mistral": {"sliding_window": 24},
    "granite": {"attention_multiplier": 0.2, "residual_multiplier": 0.3, "logits_scaling": 2.0},
    "gemma2": {"head_dim": 8, "sliding_window": 24, "attn_logit_softcapping": 2.0, "layer_types": MIXED},
    "gemma3_text": {"head_dim": 8, "sliding_window": 24, "layer_types": MIXED},
    "gpt_oss": {"head_dim": 8, "sliding_window": 24, "num_local_experts": 4, "num_experts_per_tok": 2},
}
UNPACKABLE = {
    "lfm2": {"layer_types": ["conv", "full_attention"]},
    "granitemoehybrid": {
        "layer_types": ["mamba", "attention"],
        "mamba_n_heads": 4,
        "mamba_d_state": 8,
        "mamba_chunk_size": 16,
        "num_local_experts": 0,
        "shared_intermediate_size": 48,
    },
    "qwen3_5_text": {
        "layer_types": ["linear_attention", "full_attention"],
        "head_dim": 16,
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 4,
    },
    "phi3": {"rope_parameters": LONGROPE, "original_max_position_embeddings": 64},
}

TEMPLATE = (
    "{% if tools %}<|role|>tools\n{% for tool in tools %}{{ tool | tojson }}\n{% endfor %}<|end|>{% endif %}"
    "{% for message in messages %}<|role|>{{ message.role }}:{{ message.content }}"
    "{% for call in message.tool_calls or [] %}{{ '' if loop.first else '\n' }}"
    '<tool_call>{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}</tool_call>'
    "{% endfor %}<|end|>{% endfor %}{% if add_generation_prompt %}<|role|>assistant:{% endif %}"
)


def tiny_model(kind="llama"):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **{**SIZES, **(PACKABLE | UNPACKABLE)[kind]})
    return transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()


def tiny_tokenizer(template=TEMPLATE):
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({symbol: index for index, symbol in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(SPECIAL)
    return transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="<|end|>", chat_template=template)


def save_tiny(folder, kind="llama", template=TEMPLATE):
    tiny_model(kind).save_pretrained(folder)
    tiny_tokenizer(template).save_pretrained(folder)
    return f"hf:{folder}"
