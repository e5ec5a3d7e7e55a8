"""The heads and MLPs of some layers, and what each writes to the residual stream."""

from collections.abc import Iterable

import torch
from torch import Tensor

from callwright.interpret.study.lab import PassResult, Site
from callwright.models.engine.anatomy import Anatomy


class Components:
    """A layer without heads, such as a convolution, has its mixer as one component."""

    def __init__(self, anatomy: Anatomy, layers: Iterable[int]) -> None:
        self._anatomy = anatomy
        self.sites: list[Site] = []
        self.reads: list[Site] = []
        """What a pass must read for `writes` and `value`."""
        for layer in layers:
            heads = [Site("head", layer, head) for head in range(anatomy.heads(layer))]
            self.sites += [*(heads or [Site("attention", layer)]), Site("mlp", layer)]
            self.reads += [Site("head" if heads else "attention", layer), Site("mlp", layer)]

    def writes(self, outcome: PassResult) -> Tensor:
        """[component, width]"""
        values = [(site, outcome.reads[site]) for site in self.reads]
        return torch.cat([self._anatomy.head_writes(s.layer, v) if s.kind == "head" else v[None] for s, v in values])


def value(site: Site, outcome: PassResult) -> Tensor:
    """A component's activation, to patch into another run."""
    whole = outcome.reads[Site(site.kind, site.layer)]
    return whole if site.head is None else whole[site.head]


def described(site: Site) -> dict[str, object]:
    """As study.json stores it, with the paper's names: L24H3, MLP23."""
    names = {"head": f"L{site.layer}H{site.head}", "mlp": f"MLP{site.layer}", "attention": f"Mixer{site.layer}"}
    return {"name": names[site.kind], "kind": site.kind, "layer": site.layer, "head": site.head}
