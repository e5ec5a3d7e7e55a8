"""A tiny model with a planted decision: it calls after an execution verb, and not after an analysis verb.

The verb's embedding holds its kind in one coordinate. One head copies that to a second coordinate of every later
token, the MLPs from then on add a little to it, and the call token's logit reads it.
"""

import json

import torch
import transformers

from callwright.interpret.study.settings import ANALYSIS_VERBS, PAPER_EXECUTION_VERBS
from support.tiny import PACKABLE, SIZES, TEMPLATE, tiny_tokenizer

KIND, DECISION = 0, 1
LAYERS, COPYING_LAYER, COPYING_HEAD = 4, 1, 0
STUBBORN_VERB = "discuss"
"""An analysis verb that the model treats as an order."""


def planted_tokenizer(template=TEMPLATE):
    tokenizer = tiny_tokenizer(template)
    tokenizer.add_tokens([verb.title() for verb in (*PAPER_EXECUTION_VERBS, *ANALYSIS_VERBS)])
    return tokenizer


@torch.no_grad()
def planted_model(kind="llama", strength=1.0):
    """With `strength` 0 it never calls."""
    tokenizer = planted_tokenizer()
    torch.manual_seed(0)
    sizes = {**SIZES, **PACKABLE[kind], "vocab_size": len(tokenizer), "num_hidden_layers": LAYERS}
    config = transformers.AutoConfig.for_model(kind, **sizes | {"initializer_range": 0.1, "sliding_window": None})
    model = transformers.AutoModelForCausalLM.from_config(config).eval()
    embeddings = model.get_input_embeddings().weight
    embeddings[:, [KIND, DECISION]] = 0
    for verb in (*PAPER_EXECUTION_VERBS, *ANALYSIS_VERBS):
        order = verb in (*PAPER_EXECUTION_VERBS, STUBBORN_VERB)
        embeddings[tokenizer.convert_tokens_to_ids(verb.title()), KIND] = 10 if order else -10
    for layer, block in enumerate(model.model.layers):
        block.self_attn.o_proj.weight[[KIND, DECISION]] = 0
        block.mlp.down_proj.weight[[KIND] if layer >= COPYING_LAYER else [KIND, DECISION]] = 0
    attention = model.model.layers[COPYING_LAYER].self_attn
    attention.q_proj.weight[: attention.head_dim] = 0
    attention.v_proj.weight[0] = 0
    attention.v_proj.weight[0, KIND] = 10
    attention.o_proj.weight[:, :: attention.head_dim] = 0
    attention.o_proj.weight[DECISION, 0] = 20 / getattr(config, "residual_multiplier", 1)
    call = model.lm_head.weight[tokenizer.convert_tokens_to_ids("<tool_call>")]
    call[:] = 0
    call[DECISION] = 2 * strength
    return model


def save_planted(folder, kind="llama", strength=1.0):
    planted_model(kind, strength).save_pretrained(folder)
    planted_tokenizer().save_pretrained(folder)
    return f"hf:{folder}"


def write_tasks(path, count=10):
    """Short tasks in HumanEval form."""
    tasks = [{"task_id": f"HumanEval/{n}", "prompt": f'def times_{n}(x):\n    """x * {n}"""\n'} for n in range(count)]
    path.write_text("\n".join(map(json.dumps, tasks)))
    return path
