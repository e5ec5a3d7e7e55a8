"""Saying how one run's configuration differs from another's."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from callwright.core.tools import Catalogue
from callwright.measure.cases import ReadyCase


def setting_differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    for name in dict.fromkeys([*old, *new]):
        before, after = old.get(name), new.get(name)
        if isinstance(before, Mapping) and isinstance(after, Mapping):
            yield from (f"{name}.{difference}" for difference in setting_differences(before, after))
        elif before != after and name == "format":
            yield "format: it began under a release in which this strategy did something else"
        elif before != after:
            yield f"{name} was {_shown(before)} and is now {_shown(after)}"


def in_same_format(old: Mapping[str, Any], new: Mapping[str, Any]) -> Mapping[str, Any]:
    """For finished work, which asks the model nothing more: that its strategy has changed meaning is then harmless."""
    if not isinstance(strategy := old.get("strategy"), Mapping):
        return old
    return {**old, "strategy": {**strategy, "format": new["strategy"]["format"]}}


def weight_difference(old: Mapping[str, str], new: Mapping[str, str]) -> str:
    """Empty where the facts that both sides know agree. A server that is down tells nothing, which is no change."""
    changed = (name for name in old if name in new and new[name] != old[name])
    return "; ".join(f"{name} was {old[name]} and is now {new[name]}" for name in changed)


def _shown(value: object) -> str:
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)


def case_difference(old: Sequence[ReadyCase], new: Sequence[ReadyCase]) -> str:
    """The first difference between two lists of cases that are known to differ."""
    before = {(ready.suite, ready.case.id): ready for ready in old}
    for ready in new:
        earlier = before.pop((ready.suite, ready.case.id), None)
        if earlier is None:
            return f"the case '{ready.case.id}' of {ready.suite} is new"
        if earlier.tools != ready.tools:
            return f"the tools changed: {_tool_difference(earlier.tools, ready.tools)}"
        then, now = earlier.case.model_dump(mode="json"), ready.case.model_dump(mode="json")
        if changed := [name for name in now if then[name] != now[name]]:
            return f"the case '{ready.case.id}' changed its {' and '.join(changed)}"
    if before:
        suite, case = next(iter(before))
        return f"the case '{case}' of {suite} is gone"
    return "the cases, or the keys inside them, are in another order"


def _tool_difference(old: Catalogue, new: Catalogue) -> str:
    for name in [*old.names, *new.names]:
        if old.get(name) != new.get(name):
            return f"{name} is {'new' if name not in old else 'gone' if name not in new else 'defined differently'}"
    return "they are in another order"
