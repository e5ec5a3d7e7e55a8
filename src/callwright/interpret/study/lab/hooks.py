"""Reads and edits sites during one forward pass, in which the rows of many passes may stand side by side."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.hooks import RemovableHandle

from callwright.interpret.study.lab.sites import Kind, Pass, Site
from callwright.models.engine.anatomy import Anatomy

_Visit = Callable[[Tensor], Tensor]


@dataclass(frozen=True, slots=True)
class Placed:
    """A pass within a forward."""

    trial: Pass
    offset: int
    """A prompt position plus this is its row."""
    reads: dict[Site, Tensor] = field(default_factory=dict)

    def index(self, site: Site) -> tuple[int | slice, ...]:
        size = len(self.trial.prompt.tokens)
        first = self.offset + (site.position or 0) % size
        rows = slice(first, self.offset + size) if site.position is None or site.onward else first
        return (rows,) if site.head is None else (rows, site.head)


@dataclass(slots=True)
class _Work:
    edits: list[tuple[Placed, Site, _Visit]] = field(default_factory=list)
    reads: list[tuple[Placed, Site]] = field(default_factory=list)

    def visit(self, tensor: Tensor, heads: int = 0, scale: float = 1.0) -> Tensor:
        shape = (-1, heads, tensor.shape[-1] // heads) if heads else (-1, tensor.shape[-1])
        rows = tensor.reshape(shape).clone() if self.edits else tensor.reshape(shape)
        for placed, site, change in self.edits:
            index = placed.index(site)
            rows[index] = (change(rows[index].float().cpu() * scale) / scale).to(rows)
        for placed, site in self.reads:
            placed.reads[site] = rows[placed.index(site)].float().cpu() * scale
        return rows.view(tensor.shape)


@contextmanager
def hooked(anatomy: Anatomy, passes: Sequence[Placed]) -> Iterator[None]:
    plan: dict[tuple[Kind, int], _Work] = defaultdict(_Work)
    for placed in passes:
        for edit in placed.trial.edits:
            plan[edit.site.kind, edit.site.layer].edits.append((placed, edit.site, edit.change))
        for site in placed.trial.reads:
            if site.kind != "pattern":
                plan[site.kind, site.layer].reads.append((placed, site))
    with ExitStack() as stack:
        for (kind, layer), work in plan.items():
            for handle in _attach(anatomy, kind, layer, work):
                stack.enter_context(handle)
        yield


def _attach(anatomy: Anatomy, kind: Kind, layer: int, work: _Work) -> list[RemovableHandle]:
    if kind == "residual":
        return [_on_input(anatomy.entrance(layer), work.visit)]
    parts = anatomy.blocks[layer]
    write = partial(work.visit, scale=parts.scale)
    if kind == "head" and parts.projection:
        return [_on_input(parts.projection, partial(work.visit, heads=anatomy.heads(layer)))]
    if kind == "attention" and parts.mixer:
        return _on_sum([parts.mixer_norm or parts.mixer], write)
    if kind == "mlp" and parts.mlps:
        return _on_sum([parts.mlp_norm] if parts.mlp_norm else parts.mlps, write)
    if kind == "mlp_input" and parts.mlps:
        return [_on_input(mlp, work.visit) for mlp in parts.mlps]
    raise ValueError(f"Layer {layer} has no {kind} site that can be used so.")


def _on_input(module: nn.Module, visit: _Visit) -> RemovableHandle:
    def hook(_: nn.Module, args: tuple[Any, ...], named: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        if args:
            return (visit(args[0]), *args[1:]), named
        return args, {**named, "hidden_states": visit(named["hidden_states"])}

    return module.register_forward_pre_hook(hook, with_kwargs=True)


def _on_sum(modules: Sequence[nn.Module], visit: _Visit) -> list[RemovableHandle]:
    """Visits the sum of the modules' outputs. The last to run makes up for any change."""
    earlier: list[Tensor] = []

    def hook(_: nn.Module, args: Any, output: Any) -> Any:
        own = output[0] if isinstance(output, tuple) else output
        if len(earlier) + 1 < len(modules):
            earlier.append(own)
            return output
        rest = torch.stack(earlier).sum(0) if earlier else 0
        earlier.clear()
        new = visit(own + rest) - rest
        return (new, *output[1:]) if isinstance(output, tuple) else new

    return [module.register_forward_hook(hook) for module in modules]
