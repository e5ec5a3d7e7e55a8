"""MLP inputs and outputs kept on disk, so that memory does not grow with the tokens or the pairs."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from callwright.core.errors import CallwrightError
from callwright.interpret.study.lab import Site
from callwright.models.engine.anatomy import Anatomy

# Even, so that the two rows of a pair stay together.
_CHUNK = 256


class Spool:
    """One layer's rows. The file has no name, and goes with the process."""

    def __init__(self, stack: ExitStack, folder: Path, width: int) -> None:
        self._folder = folder
        self._file = stack.enter_context(tempfile.TemporaryFile(dir=folder))  # noqa: SIM115
        self.width = width
        self._row_bytes = 2 * width * 4
        self._rows = 0

    def __len__(self) -> int:
        return self._rows

    def add(self, inputs: Tensor, outputs: Tensor) -> None:
        rows = torch.stack((inputs, outputs), dim=-2).reshape(-1, 2, self.width).float()
        try:
            self._file.seek(self._rows * self._row_bytes)
            self._file.write(rows.numpy().data)
            self._file.flush()
        except OSError as error:
            raise CallwrightError(
                f"{self._folder}: cannot keep activations: {error.strerror}. Free some disk, or lower --train-tokens."
            ) from None
        self._rows += len(rows)

    def take(self, rows: Sequence[int]) -> tuple[Tensor, Tensor]:
        """The inputs and the outputs."""
        found = np.empty((len(rows), 2, self.width), dtype=np.float32)
        for row, target in zip(rows, found, strict=True):
            self._file.seek(row * self._row_bytes)
            self._file.readinto(target.data)
        both = torch.from_numpy(found)
        return both[:, 0], both[:, 1]

    def chunks(self, most: int | None = None) -> Iterator[tuple[Tensor, Tensor]]:
        end = self._rows if most is None else min(most, self._rows)
        return (self.take(range(start, min(start + _CHUNK, end))) for start in range(0, end, _CHUNK))


class Spools(dict[int, Spool]):
    """A spool for each layer. Outputs are stored without the model's residual scaling, as transcoders predict them."""

    def __init__(self, stack: ExitStack, folder: Path, anatomy: Anatomy, layers: Iterable[int]) -> None:
        super().__init__({layer: Spool(stack, folder, anatomy.width) for layer in layers})
        self._anatomy = anatomy

    def sites(self, start: int | None = None) -> list[Site]:
        """What a pass must read: at the last position, or from `start` on."""
        return [site for layer in self for site in _ends(layer, start)]

    def add(self, reads: Mapping[Site, Tensor], start: int | None = None) -> None:
        for layer, spool in self.items():
            entrance, write = _ends(layer, start)
            spool.add(reads[entrance], reads[write] / self._anatomy.blocks[layer].scale)


def _ends(layer: int, start: int | None) -> tuple[Site, Site]:
    position, onward = (-1, False) if start is None else (start, True)
    return Site("mlp_input", layer, None, position, onward), Site("mlp", layer, None, position, onward)
