"""What an experiment asks for: places in the network, edits to them, and what came out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from torch import Tensor

from callwright.interpret.study.lab.prompts import Prompt

Kind = Literal["residual", "attention", "head", "pattern", "mlp_input", "mlp"]


@dataclass(frozen=True, slots=True)
class Site:
    """A place to read or edit.

    residual   the input of block `layer`; `layer` = depth is the state before the last norm
    attention  what the block's attention, or whatever stands in its place, adds to the residual stream
    head       a head's output before the projection; [head, head width] without `head`
    pattern    the attention weights, [head, prompt token]; to be read only, at the last position
    mlp_input  the normalised state that the MLP reads
    mlp        what the MLP adds to the residual stream

    Writes include the model's scaling, so that residual + attention + mlp is the next residual.
    """

    kind: Kind
    layer: int
    head: int | None = None
    position: int | None = -1
    """A token of the prompt, counted as Python does. None is all of them, which adds a first dimension."""
    onward: bool = False
    """The later tokens too, which also adds a first dimension."""


@dataclass(frozen=True, slots=True)
class Edit:
    site: Site
    change: Callable[[Tensor], Tensor]
    """From the site's value to its new one, both float32 on the CPU."""


def add(site: Site, vector: Tensor) -> Edit:
    return Edit(site, lambda value: value + vector)


def put(site: Site, value: Tensor) -> Edit:
    return Edit(site, lambda _: value)


@dataclass(frozen=True, slots=True)
class Pass:
    """One run of one prompt. It costs the tokens from its earliest site on; a read sees the edits at its site."""

    prompt: Prompt
    edits: Sequence[Edit] = ()
    reads: Sequence[Site] = ()

    @property
    def start(self) -> int:
        size = len(self.prompt.tokens)
        sites = [*self.reads, *(edit.site for edit in self.edits)]
        return min((0 if site.position is None else site.position % size for site in sites), default=size - 1)


@dataclass(frozen=True, slots=True)
class PassResult:
    logit: float
    """The raw logit of the opener's first token, plus the log-probabilities of any further ones."""
    margin: float
    """The opener's lead over the best other token, at the token where it is least."""
    probability: float
    """Of the whole opener."""
    top: int
    """The likeliest first token."""
    reads: dict[Site, Tensor]

    @property
    def calls(self) -> bool:
        return self.margin > 0
