"""Doing a sweep's work in this process."""

from collections.abc import Sequence

from callwright.core.errors import ModelError
from callwright.measure.runner.session import RunSession
from callwright.measure.sweep.bench import Bench
from callwright.measure.sweep.cells import IN_PROCESS, THIS_MACHINE, Cell


class LocalLane:
    """Works on one cell at a time."""

    width = 1

    def __init__(self) -> None:
        self._bench = Bench()

    async def work(self, cell: Cell, session: RunSession) -> None:
        try:
            model = await self._bench.model_for(cell.settings)
        except ModelError as error:
            raise session.stop_unopened(error) from None
        await session.work(model)

    async def aclose(self) -> None:
        await self._bench.close()


def lanes_of(cells: Sequence[Cell], *, share_machine: bool) -> list[list[Cell]]:
    """Cells that share a place stand in one lane, in their order. Lanes can run at the same time.

    With `share_machine`, everything on this machine is one place, since it competes for one memory and processor.
    """
    lanes: list[tuple[set[str], list[int]]] = []
    for index, cell in enumerate(cells):
        places, members = set(cell.places), [index]
        if share_machine and any(place.startswith((IN_PROCESS, THIS_MACHINE)) for place in places):
            places.add(THIS_MACHINE)
        for lane in [lane for lane in lanes if lane[0] & places]:
            lanes.remove(lane)
            places, members = places | lane[0], members + lane[1]
        lanes.append((places, members))
    return [[cells[index] for index in members] for members in sorted(sorted(members) for _, members in lanes)]
