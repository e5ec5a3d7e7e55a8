"""Adding to the residual, or reading it, at one position of one job in a pass."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor

from callwright.core.model import LayerVector
from callwright.models.engine.anatomy import Anatomy


class Tap:
    """Adds the vector to its block's input at this position, or else only projects that input on it."""

    def __init__(self, vector: LayerVector, position: int, *, adds: bool) -> None:
        self.layer = vector.layer
        self.position = position
        self.adds = adds
        self.projection = 0.0
        self._values = torch.tensor(vector.values, dtype=torch.float32)
        self._identity = int.from_bytes(hashlib.sha256(repr(vector).encode()).digest()[:12])

    def keys(self, tokens: list[int]) -> list[int]:
        """Caches go by tokens. An edited position gets a number that is no token, so only the same edit finds it."""
        if not self.adds or len(tokens) <= self.position:
            return tokens
        edited = -1 - (self._identity << 32 | tokens[self.position])
        return [*tokens[: self.position], edited, *tokens[self.position + 1 :]]

    def apply(self, state: Tensor) -> None:
        if self.adds:
            state += self._values.to(state)
        else:
            self.projection = float(state.float().cpu() @ self._values)


@contextmanager
def tapping(model: Any, pieces: Sequence[tuple[Tap | None, int, int]]) -> Iterator[None]:
    """For one pass over pieces that stand side by side: each is its job's tap, its first position and its length."""
    rows: dict[int, list[tuple[int, Tap]]] = {}
    offset = 0
    for tap, start, length in pieces:
        if tap and start <= tap.position < start + length:
            rows.setdefault(tap.layer, []).append((offset + tap.position - start, tap))
        offset += length
    with ExitStack() as hooks:
        for layer, taps in rows.items():
            block = Anatomy(model).entrance(layer)
            hooks.enter_context(block.register_forward_pre_hook(partial(_hook, taps), with_kwargs=True))
        yield


def _hook(
    taps: Sequence[tuple[int, Tap]], _: object, args: tuple[Any, ...], options: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    states = (args[0] if args else options["hidden_states"]).clone()
    for row, tap in taps:
        tap.apply(states[0, row])
    return ((states, *args[1:]), options) if args else (args, {**options, "hidden_states": states})
