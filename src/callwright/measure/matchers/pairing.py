"""Pairing expected things with actual ones, in any order."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Wanted = TypeVar("Wanted")
Found = TypeVar("Found")


def pair_up(wanted: Sequence[Wanted], found: Sequence[Found], fits: Callable[[Wanted, Found], bool]) -> dict[int, int]:
    """As many one-to-one pairs as there can be, from positions in `wanted` to positions in `found`.

    Kuhn's augmenting paths: taking the first fit would fail a right answer whose loosest item came first.
    """
    options = [[place for place, thing in enumerate(found) if fits(want, thing)] for want in wanted]
    holders: dict[int, int] = {}

    def seat(want: int, tried: set[int]) -> bool:
        for place in sorted(options[want], key=holders.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in holders or seat(holders[place], tried):
                    holders[place] = want
                    return True
        return False

    for want in range(len(wanted)):
        seat(want, set())
    return {want: place for place, want in holders.items()}
