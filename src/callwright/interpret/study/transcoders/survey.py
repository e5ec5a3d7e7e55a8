"""One transcoder's features at the decision: how active on each side, what they write, and where else they fire."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from callwright.interpret.study.transcoders.quality import measure
from callwright.interpret.study.transcoders.spool import Spool
from callwright.interpret.study.transcoders.transcoder import Transcoder

_CONTEXTS = 12

Sides = tuple[float, float]
"""Mean activations on execution prompts and on analysis prompts."""


@dataclass(frozen=True, slots=True)
class Feature:
    layer: int
    index: int
    fitting: Sides
    held_out: Sides
    projection: float
    """Of its write at activation 1: on the vector in the window, and on the call's logit in the late MLP."""
    top: tuple[tuple[int, float], ...]
    """The corpus rows where it is most active, with the activations."""

    @property
    def on_analysis(self) -> bool:
        """Its side, as the fitting pairs show it."""
        return self.fitting[1] > self.fitting[0]

    @property
    def fitting_kappa(self) -> float:
        return (self.fitting[0] - self.fitting[1]) * self.projection

    @property
    def kappa(self) -> float:
        return (self.held_out[0] - self.held_out[1]) * self.projection


@dataclass(frozen=True, slots=True)
class Rows:
    """One layer's spools. Those of pairs alternate between execution and analysis."""

    corpus: Spool
    fitting: Spool
    held_out: Spool
    prompts: Spool


@dataclass(frozen=True, slots=True)
class Survey:
    features: list[Feature]
    """Those that are active at any decision."""
    masses: Tensor
    """[held-out pair, 2]. The means are K_corrupt and K_clean."""
    write: float
    """The real MLP's share in the same projection, which the sum of all κ should equal."""
    quality: dict[str, Any]


def survey(
    transcoder: Transcoder, layer: int, rows: Rows, context_rows: int, project: Callable[[Tensor], Tensor]
) -> Survey:
    """`project` takes MLP outputs, [row, width], to one number each."""
    fitting, held_out = _means(transcoder, rows.fitting), _means(transcoder, rows.held_out)
    live = (fitting + held_out).any(0).nonzero()[:, 0]
    projections = project(transcoder.decoder[live].cpu())
    top, fired = _top_rows(transcoder, rows.corpus, context_rows, live)
    fired[live] = True
    columns = live.tolist(), fitting[:, live].T.tolist(), held_out[:, live].T.tolist(), projections.tolist(), top
    features = [
        Feature(layer, index, tuple(fit), tuple(held), projection, own)
        for index, fit, held, projection, own in zip(*columns, strict=True)
    ]
    gaps = (held_out[0] - held_out[1])[live].cpu()
    weights = torch.stack((-1.0 * (gaps < 0), 1.0 * (gaps > 0)), dim=1) * projections.abs()[:, None]
    masses, write = [], 0.0
    for inputs, outputs in rows.held_out.chunks():
        activations = transcoder.encode(inputs)[:, live].cpu()
        masses.append((activations[::2] - activations[1::2]) @ weights)
        write += float(project(outputs[::2] - outputs[1::2]).sum())
    quality = {**measure(transcoder, rows.prompts, rows.held_out), "dead": 1 - float(fired.float().mean())}
    return Survey(features, torch.cat(masses), write / (len(rows.held_out) // 2), quality)


def activations_of(transcoder: Transcoder, indices: Sequence[int], spool: Spool, most: int | None = None) -> Tensor:
    """[row, feature]"""
    return torch.cat([transcoder.encode(inputs)[:, list(indices)].cpu() for inputs, _ in spool.chunks(most)])


def _means(transcoder: Transcoder, pairs: Spool) -> Tensor:
    sums = transcoder.encoder.new_zeros((2, len(transcoder)))
    for inputs, _ in pairs.chunks():
        sums += transcoder.encode(inputs).view(-1, 2, len(transcoder)).sum(0)
    return sums / (len(pairs) // 2)


def _top_rows(
    transcoder: Transcoder, corpus: Spool, most: int, live: Tensor
) -> tuple[list[tuple[tuple[int, float], ...]], Tensor]:
    """The top rows of the `live` features, and whether each of all the features ever fired."""
    fired = live.new_zeros(len(transcoder), dtype=torch.bool)
    best, rows, start = transcoder.encoder.new_zeros((_CONTEXTS, len(live))), live.new_zeros((_CONTEXTS, len(live))), 0
    for inputs, _ in corpus.chunks(most):
        activations = transcoder.encode(inputs)
        fired |= activations.any(0)
        best, order = torch.cat((best, activations[:, live])).topk(_CONTEXTS, dim=0)
        own = torch.arange(start, start + len(inputs), device=live.device)[:, None].expand(-1, len(live))
        rows = torch.cat((rows, own)).gather(0, order)
        start += len(inputs)
    top = [
        tuple((row, value) for row, value in zip(own, values, strict=True) if value > 0)
        for own, values in zip(rows.T.tolist(), best.T.tolist(), strict=True)
    ]
    return top, fired
