"""What the nodes of the graph compute from their inputs."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from callwright.interpret.study.circuits.graph import Graph, Tier
from callwright.interpret.study.circuits.mixers import Context, head_writes, splits, whole_write
from callwright.interpret.study.lab import Lab, Prompt

_MIXER_NORMS = ("input_layernorm", "operator_norm")
_MLP_NORMS = ("pre_feedforward_layernorm", "post_attention_layernorm", "ffn_norm")


def graph_of(lab: Lab) -> Graph:
    heads = map(lab.anatomy.heads, range(lab.anatomy.depth))
    return Graph([count * splits(parts, count) for parts, count in zip(lab.anatomy.blocks, heads, strict=True)])


class Nodes:
    """Behind some pairs' prompts. States are float32, [pair, trial, node, position, width].

    The positions are the prompt's last token and all but the last of the opener.
    """

    def __init__(self, lab: Lab, prompts: Sequence[Prompt], caches: Sequence[Any]) -> None:
        """Each pair's analysis prompt, then its execution prompt. The model must be plain."""
        self._anatomy = lab.anatomy
        self._opener = lab.prompter.opener
        embeddings, arguments = _observe(lab, prompts)
        self.embeddings = embeddings[::2].float()
        self._contexts = [
            [
                [Context(caches[row], layer, _row(given, row)) for row in (first, first + 1)]
                for first in range(0, len(prompts), 2)
            ]
            for layer, given in enumerate(arguments)
        ]

    def writes(self, tier: Tier, inputs: Tensor, shares: Tensor, pairs: slice) -> Tensor:
        """`shares`, [trial, node], is how far each context is the execution prompt's."""
        parts, contexts = self._anatomy.blocks[tier.layer], self._contexts[tier.layer][pairs]
        names = _MIXER_NORMS if tier.has_context else _MLP_NORMS
        norm = next((getattr(parts.block, name) for name in names if hasattr(parts.block, name)), nn.Identity())
        normal = norm(inputs.to(self._anatomy.model.dtype))
        if tier.kind == "head":
            write = head_writes(parts, normal, contexts, shares)
        elif tier.kind == "attention":
            write = whole_write(parts, normal, contexts, shares)
        else:
            outputs = [mlp(normal.flatten(0, 2)) for mlp in parts.mlps]
            write = torch.stack([own[0] if isinstance(own, tuple) else own for own in outputs]).sum(0).view_as(normal)
            write = parts.mlp_norm(write) if parts.mlp_norm else write
        return write.float() * parts.scale

    def logit(self, inputs: Tensor) -> Tensor:
        """`PassResult.logit`, as [pair, trial] on the CPU."""
        states, (first, *further) = inputs[:, :, 0], self._opener
        logit = self._anatomy.logit(states[:, :, 0], first)
        if further:
            logprobs = self._anatomy.logits(states[:, :, 1:]).log_softmax(-1)
            logit = logit + logprobs[:, :, range(len(further)), further].sum(-1)
        return logit


def _observe(lab: Lab, prompts: Sequence[Prompt]) -> tuple[Tensor, list[dict[str, Any]]]:
    """The embeddings at the graph's positions, and what each mixer is passed there. Neither depends on the past."""
    opener, device = lab.prompter.opener, lab.model.device
    tokens = torch.tensor([[prompt.tokens[-1], *opener[:-1]] for prompt in prompts], device=device)
    positions = torch.tensor([len(prompt.tokens) - 1 for prompt in prompts])[:, None] + torch.arange(len(opener))
    embeddings: list[Tensor] = []
    arguments: list[dict[str, Any]] = [{} for _ in lab.anatomy.blocks]

    def entering(_: nn.Module, args: tuple[Any, ...], named: dict[str, Any]) -> None:
        embeddings.append(args[0] if args else named["hidden_states"])

    def mixing(kept: dict[str, Any], _: nn.Module, args: tuple[Any, ...], named: dict[str, Any]) -> None:
        kept.update(named, attention_mask=None)
        kept.pop("hidden_states", None)

    with ExitStack() as stack:
        stack.enter_context(lab.anatomy.entrance(0).register_forward_pre_hook(entering, with_kwargs=True))
        for parts, kept in zip(lab.anatomy.blocks, arguments, strict=True):
            assert parts.mixer is not None
            stack.enter_context(parts.mixer.register_forward_pre_hook(partial(mixing, kept), with_kwargs=True))
        lab.model(input_ids=tokens, position_ids=positions.to(device), use_cache=True, logits_to_keep=1)
    return embeddings[0], arguments


def _row(value: Any, row: int) -> Any:
    if isinstance(value, dict):
        return {name: _row(own, row) for name, own in value.items()}
    if isinstance(value, tuple):
        return tuple(_row(own, row) for own in value)
    return value[row : row + 1] if isinstance(value, Tensor) else value
