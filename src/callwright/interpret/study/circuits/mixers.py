"""A layer's attention, or what stands in its place, run for many trials behind one prompt.

The model's own module does the work, so that its rotations, norms and gates are the real ones.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy, deepcopy
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, Cache

from callwright.models.engine.anatomy import BlockParts

IMPLEMENTATION = "callwright_trials"

_PROJECTIONS = ("q_proj", "k_proj", "v_proj")


@dataclass(frozen=True, slots=True)
class Context:
    """What one layer's mixer knows of one prompt."""

    cache: Any
    layer: int
    arguments: dict[str, Any]
    """As the block passes them to the mixer: positions, rotations, and a place for the cache."""


def splits(parts: BlockParts, heads: int) -> bool:
    """Whether each head can have an input and a write of its own: no fused projection, no norm across heads."""
    if not parts.mixer or not parts.projection or parts.mixer_norm:
        return False
    joining: Any = parts.projection
    others: dict[str, Any] = {name: own for name, own in parts.mixer.named_children() if own is not joining}
    weights = {name: own.weight for name, own in others.items() if hasattr(own, "weight")}
    gains = [weight for name, weight in weights.items() if name not in _PROJECTIONS]
    within_a_head = all(gain.ndim == 1 and len(gain) <= joining.weight.shape[1] // heads for gain in gains)
    return within_a_head and weights.keys() >= set(_PROJECTIONS)


def head_writes(parts: BlockParts, inputs: Tensor, contexts: list[list[Context]], shares: Tensor) -> Tensor:
    """From and to [pair, trial, head, position, width]. `shares` is [trial, head]: see `_blend`."""
    mixer: Any = parts.mixer
    joining: Any = parts.projection
    heads = inputs.shape[2]
    width = joining.weight.shape[1] // heads
    groups = (heads, *[len(mixer.k_proj.weight) // width] * 2)
    projected = [_project(getattr(mixer, name), inputs, n) for name, n in zip(_PROJECTIONS, groups, strict=True)]
    outputs = []
    with _without_projections(mixer, joining) as given:
        for pair, sides in enumerate(contexts):
            for stand_in, values in zip(given, projected, strict=True):
                stand_in.value = values[pair]
            both = [torch.unflatten(_attend(mixer, inputs[pair, :, 0], side), -1, (heads, -1)) for side in sides]
            outputs.append(_blend(both, shares[:, None, :, None]))
    weight, bias = torch.unflatten(joining.weight, 1, (heads, -1)), joining.bias
    writes = torch.einsum("prthe,dhe->prhtd", torch.stack(outputs), weight)
    return writes if bias is None else writes + bias / heads


def whole_write(parts: BlockParts, inputs: Tensor, contexts: list[list[Context]], shares: Tensor) -> Tensor:
    """As `head_writes`, for a mixer that is one node."""
    run = _attend if parts.attends else _recur
    outputs = [
        _blend([run(parts.mixer, own[:, 0], side) for side in sides], shares[:, None])
        for own, sides in zip(inputs, contexts, strict=True)
    ]
    write = torch.stack(outputs)[:, :, None]
    return parts.mixer_norm(write) if parts.mixer_norm else write


def _blend(outputs: list[Tensor], shares: Tensor) -> Tensor:
    """Share 0 is the output behind the analysis prompt, 1 behind the execution prompt.

    The prompts may differ in length, so it is outputs that are blended, and not keys and values.
    """
    return torch.lerp(outputs[0], outputs[1], shares.to(outputs[0].dtype))


def _project(linear: Any, inputs: Tensor, groups: int) -> Tensor:
    """Each head's rows of the projection on that head's input. Heads that share a key get a copy each."""
    weight = torch.unflatten(linear.weight, 0, (groups, -1))
    values = torch.einsum("prkgtd,ked->prtkge", torch.unflatten(inputs, 2, (groups, -1)), weight)
    return (values if linear.bias is None else values + linear.bias.view(groups, 1, -1)).flatten(3).contiguous()


class _Given(nn.Module):
    value: Tensor

    def forward(self, _: Tensor) -> Tensor:
        return self.value


@contextmanager
def _without_projections(mixer: nn.Module, joining: nn.Module) -> Iterator[list[_Given]]:
    names = [*_PROJECTIONS, *(name for name, own in mixer.named_children() if own is joining)]
    real, given = [getattr(mixer, name) for name in names], [_Given() for _ in _PROJECTIONS]
    try:
        for name, module in zip(names, [*given, nn.Identity()], strict=True):
            setattr(mixer, name, module)
        yield given
    finally:
        for name, module in zip(names, real, strict=True):
            setattr(mixer, name, module)


def _attend(mixer: Any, states: Tensor, context: Context) -> Tensor:
    past = context.cache.layers[context.layer]
    return _call(mixer, states, context, None, earlier=(past.keys[0], past.values[0]))


def _recur(mixer: Any, states: Tensor, context: Context) -> Tensor:
    """A recurrent layer goes on from its state one token at a time, and overwrites it."""
    cache = copy(context.cache)
    cache.layers = list(cache.layers)
    state = cache.layers[context.layer] = deepcopy(cache.layers[context.layer])
    state.reorder_cache(torch.zeros(len(states), dtype=torch.long))
    with torch.autograd.graph.saved_tensors_hooks(_kept_safe, lambda tensor: tensor):
        return torch.cat([_call(mixer, step, context, cache) for step in states.unsqueeze(2).unbind(1)], dim=1)


def _kept_safe(tensor: Tensor) -> Tensor:
    """The gradient needs the state as it was before it was overwritten. Weights need no copy."""
    return tensor if isinstance(tensor, nn.Parameter) or isinstance(tensor._base, nn.Parameter) else tensor.clone()


def _call(mixer: Any, states: Tensor, context: Context, cache: Any, **more: Any) -> Tensor:
    arguments = {name: cache if isinstance(value, Cache) else value for name, value in context.arguments.items()}
    output = mixer(states, **arguments, **more)
    write: Tensor = output[0] if isinstance(output, tuple) else output
    return write


def _attention(
    _: nn.Module, query: Tensor, key: Tensor, value: Tensor, attention_mask: None, **options: Any
) -> tuple[Tensor, None]:
    """Every trial, [trial, head, position, width], against one copy of the earlier keys and values and then its own."""
    keys, values = options["earlier"]
    heads, new, old = query.shape[1], query.shape[2], keys.shape[1]
    key, value = (own.repeat_interleave(heads // own.shape[1], 1) for own in (key, value))
    query = query * (options.get("scaling") or query.shape[-1] ** -0.5)
    before = torch.einsum("rkgte,kse->rkgts", torch.unflatten(query, 1, (len(keys), -1)), keys).flatten(1, 2)
    scores = torch.cat((before, query @ key.mT), dim=-1).float()
    if cap := options.get("softcap"):
        scores = (scores / cap).tanh() * cap
    window = options.get("sliding_window") or old + new
    if new > 1 or window < old + new:
        places = torch.arange(old + new, device=query.device)
        distance = places[old:, None] - places
        scores = scores.masked_fill((distance < 0) | (distance >= window), -torch.inf)
    if (sinks := options.get("s_aux")) is not None:
        scores = torch.cat((scores, sinks.view(-1, 1, 1).expand(len(query), -1, new, 1)), dim=-1)
    weights = scores.softmax(-1).to(value.dtype)
    read = torch.einsum("rkgts,kse->rkgte", torch.unflatten(weights[..., :old], 1, (len(keys), -1)), values)
    return (read.flatten(1, 2) + weights[..., old : old + new] @ value).transpose(1, 2), None


AttentionInterface.register(IMPLEMENTATION, _attention)
