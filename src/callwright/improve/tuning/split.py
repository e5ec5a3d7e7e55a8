"""Dividing cases so that no request stands on both sides."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.measure.cases import ReadyCase
from callwright.measure.runner.selection import shuffled

_SHORT_ANSWER = 30

Group = list[ReadyCase]
"""Cases that share a prompt, and so are one piece of evidence."""


@dataclass(frozen=True, slots=True)
class Split:
    tuning: list[Group]
    """In random order, so that any first few are a fair sample."""
    held_out: list[Group]


def split(cases: Sequence[ReadyCase], share: float, seed: int) -> Split:
    """Holds about `share` of the cases out: of each suite, of the no-call cases, of each category and of each tool."""
    groups = {f"{group[0].suite}:{group[0].case.id}": group for group in _groups(cases)}
    if len(groups) < 2:
        raise InputError(
            "The cases are too few to tune on: it takes at least two with different prompts, and about 60 to tell "
            "a gain from chance. `callwright draft` writes more."
        )
    order = shuffled(list(groups), seed)
    held: set[str] = set()
    owed = 0.0
    # Neighbours are alike, so dealing them out in turn shares every stratum to within a group.
    for name in sorted(order, key=lambda name: _stratum(groups[name][0])):
        size = len(groups[name])
        owed += share * size
        if owed >= size / 2:
            held.add(name)
            owed -= size
    if len(held) in (0, len(groups)):
        held ^= {order[0]}
    return Split([groups[name] for name in order if name not in held], [g for n, g in groups.items() if n in held])


def cases_in(groups: Sequence[Group]) -> list[ReadyCase]:
    return [ready for group in groups for ready in group]


def wants_no_call(ready: ReadyCase) -> bool:
    return ready.case.expect is not None and ready.case.expect.no_call


def _stratum(ready: ReadyCase) -> tuple[bool, str, str, str, list[str]]:
    tools = [call.tool[0] for step in ready.case.all_steps[:1] for call in step.expect.wanted]
    return wants_no_call(ready), ready.suite, ready.case.kind, ready.case.category or "", tools


def _groups(cases: Sequence[ReadyCase]) -> list[Group]:
    leaders = list(range(len(cases)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    first_use: dict[str, int] = {}
    for index, ready in enumerate(cases):
        # A later turn belongs with the conversation that it continues, and "yes" is the same in all of them.
        said = [Message.from_openai(message) for message in ready.case.history if message.get("role") == "user"]
        opening = max((message.content for message in said[:2]), key=len, default=ready.case.prompt)
        own = [ready.case.prompt] if len(ready.case.prompt or "") > _SHORT_ANSWER else []
        for prompt in filter(None, [opening, *own, *(step.prompt for step in ready.case.steps)]):
            leaders[leader(index)] = leader(first_use.setdefault(_wording(prompt), index))
    groups: dict[int, Group] = {}
    for index, ready in enumerate(cases):
        groups.setdefault(leader(index), []).append(ready)
    return list(groups.values())


def _wording(prompt: str) -> str:
    """Capitals, spacing and punctuation make no new request."""
    return " ".join(re.findall(r"\w+", unicodedata.normalize("NFKC", prompt).casefold())) or prompt
