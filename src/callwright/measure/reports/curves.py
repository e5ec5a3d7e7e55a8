"""A curve that no run holds, such as a training's loss."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from callwright.measure.reports.blocks import Block, Heading, Table

_ROWS = 8


@dataclass(frozen=True, slots=True)
class Curve:
    title: str
    across: str
    lines: dict[str, Sequence[tuple[float, float]]]
    shares: bool = False
    """Both axes run from 0 to 100%."""

    @property
    def reach(self) -> tuple[float, float]:
        points = [point for line in self.lines.values() for point in line]
        # The axis is marked in quarters, and steps are whole.
        across = 4 * math.ceil((max(x for x, _ in points) or 1) / 4)
        return (1, 1) if self.shares else (across, max(y for _, y in points) or 1)

    def shown(self, value: float) -> str:
        return f"{value:.0%}" if self.shares else f"{value:,.0f}" if value >= 10 else f"{value:.2g}"

    def blocks(self) -> Iterator[Block]:
        yield Heading(self.title)
        for name, line in self.lines.items():
            few = dict([*line[:: len(line) // _ROWS + 1], *line[-1:]])
            yield Table([self.across, name], [[self.shown(x), self.shown(y)] for x, y in few.items()], labels=0)
