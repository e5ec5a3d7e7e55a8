"""A direction for a tiny model, and what plain transformers makes of it."""

import torch

from callwright.files.direction import Direction
from callwright.models.engine.fingerprint import fingerprint
from support.tiny import SPECIAL, tiny_model, tiny_tokenizer

CALL = 256 + SPECIAL.index("<tool_call>")
LAYER = 1


def tiny_direction(**changes):
    """Along the call token's own row of the output layer, so that enough of it opens a call."""
    model = tiny_model()
    vector = model.lm_head.weight[CALL].detach().numpy() * 20
    facts = {"execution": 3.0, "analysis": -1.0, "layers": 2, "fingerprint": fingerprint(model)}
    return Direction(**{"model": "tiny", "layer": LAYER, "vector": vector, **facts, **changes})


def prompt_tokens(request):
    messages = [message.to_openai(encode_arguments=False) for message in request.messages]
    shown = tiny_tokenizer().apply_chat_template(messages, tools=request.tools.to_openai(), add_generation_prompt=True)
    return shown["input_ids"]


@torch.inference_mode()
def plain_run(tokens, position, added=0.0, kind="llama"):
    """Every position's logits with `added` in the layer's input at `position`, and that state before the addition."""
    model, seen = tiny_model(kind), []

    def add(_, args):
        states = args[0].clone()
        seen.append(args[0][0, position])
        states[0, position] += torch.as_tensor(added)
        return (states, *args[1:])

    model.model.layers[LAYER].register_forward_pre_hook(add)
    return model(torch.tensor([tokens]), use_cache=False).logits[0], seen[0]


def plain_decision(request, added=0.0):
    """The call token's log-probability and margin."""
    logits = plain_run(prompt_tokens(request), -1, added)[0][-1]
    others = torch.cat((logits[:CALL], logits[CALL + 1 :]))
    return float(logits.log_softmax(0)[CALL]), float(logits[CALL] - others.max())
