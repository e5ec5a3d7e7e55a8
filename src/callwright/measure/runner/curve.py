"""The catalogue-size curve: the same cases with fewer tools on offer, the right ones always among them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.measure.cases import ReadyCase
from callwright.measure.runner.selection import shuffled

SIZES = (5, 15, 30)


def curve_folders(cases: Sequence[ReadyCase], folder: Path) -> dict[Path, list[ReadyCase]]:
    """One more run for each size, inside the folder of the run with all the tools."""
    if task := next((ready for ready in cases if ready.case.kind == "task"), None):
        raise InputError(
            f"--curve keeps each case's right tools, and the task '{task.case.id}' has no one right set. "
            "Run tasks without --curve."
        )
    largest = max(len(ready.tools) for ready in cases)
    if largest <= SIZES[0]:
        raise InputError(f"--curve needs more than {SIZES[0]} tools, and these cases have at most {largest}.")
    return {folder / f"tools-{size}": with_fewer_tools(cases, size) for size in SIZES if size < largest}


def with_fewer_tools(cases: Sequence[ReadyCase], size: int) -> list[ReadyCase]:
    """Cases share as few subsets as they can, and those of one subset stand together, so prefix caches help."""
    by_catalogue: dict[Catalogue, list[ReadyCase]] = {}
    for ready in cases:
        by_catalogue.setdefault(ready.tools, []).append(ready)
    narrowed = []
    for catalogue, sharing in by_catalogue.items():
        for number, (names, members) in enumerate(_groups(sharing, size)):
            others = (name for name in shuffled(catalogue.names, number) if name not in names)
            offered = names.union(islice(others, max(size - len(names), 0)))
            tools = catalogue.only(name for name in catalogue.names if name in offered)
            narrowed += [replace(ready, tools=tools) for ready in members]
    return narrowed


def _groups(cases: Sequence[ReadyCase], size: int) -> list[tuple[set[str], list[ReadyCase]]]:
    """Each case joins the first group with room for its tools. One that needs more than `size` keeps them all."""
    groups: list[tuple[set[str], list[ReadyCase]]] = []
    homes: dict[frozenset[str], int] = {}
    for ready in cases:
        needed = _needed(ready)
        if needed not in homes:
            fitting = (index for index, (names, _) in enumerate(groups) if len(names | needed) <= size)
            homes[needed] = next(fitting, len(groups))
            if homes[needed] == len(groups):
                groups.append((set(), []))
        names, members = groups[homes[needed]]
        names.update(needed)
        members.append(ready)
    return groups


def _needed(ready: ReadyCase) -> frozenset[str]:
    case = ready.case
    expected = [name for step in case.all_steps for call in step.expect.wanted for name in call.tool]
    earlier = [call.name for message in case.history for call in Message.from_openai(message).calls]
    return frozenset(name for name in (*expected, *earlier, *(g.tool for g in case.given)) if name in ready.tools)
