"""The part of a result that a request is about."""

import json
import re
from dataclasses import replace
from typing import Any

from callwright.strategies.finish.agenda import Job
from callwright.strategies.finish.wording import EACH, topics
from callwright.strategies.ground.mentions import Mention, leaves, named_in
from callwright.strategies.ground.slots import content_slot, needed
from callwright.strategies.turns import Outcome

_PLURAL = re.compile(r"\b(?:each|every|all|them|those|both|any)\b", re.I)
SELECTIVE = re.compile(
    r"\b(?:than|except|not|but|only|before|after|over|under|above|below|first|last|top|most|least|which|who|how many"
    r"|number of|count|(?!test|rest|request|guest|interest|invest|suggest|digest)\w{2,}est)\b",
    re.I,
)
"""With one of these, only the model can tell which items are meant."""
_MOST_ITEMS = 20
_PROSE = 40


def is_empty(value: Any) -> bool:
    return value in ([], {})


def tells_more(outcome: Outcome) -> bool:
    """Whether an action's result holds something to go on with, and not just a receipt."""
    given = str(outcome.call.arguments)
    new_paths = any(path not in given for path in named_in(outcome.value, "path"))
    return new_paths or any(len(str(leaf)) > _PROSE for key, leaf in leaves(outcome.value) if key)


def only_file(outcome: Outcome) -> Mention | None:
    """The file that the result names, where it names one and says little else."""
    paths = named_in(outcome.value, "path")
    brief = all(len(str(leaf)) <= _PROSE or leaf in paths for _, leaf in leaves(outcome.value))
    return Mention(paths[0], "path", "") if len(paths) == 1 and brief else None


def holding(outcome: Outcome, item: Any) -> Outcome:
    return replace(outcome, text=json.dumps([item], ensure_ascii=False))


def best_matches(items: list[Any], words: str) -> list[Any]:
    """The items that share the most words with the request: all, where none stands out."""
    wanted = topics(words)
    shared = [len(wanted & topics(" ".join(str(leaf) for _, leaf in leaves(item)))) for item in items]
    most = max(shared, default=0)
    return [item for item, count in zip(items, shared, strict=True) if count == most]


def keys_asked(value: Any, words: str) -> set[str]:
    wanted = topics(words)
    return {key for key, _ in leaves(value) if topics(key) & wanted}


def items_for(job: Job, source: Outcome) -> list[Any]:
    """One for each call, where the job is to be done for all that a result lists."""
    items = source.value
    if isinstance(items, str) and re.search(r"\b(?:each|every) line\b", job.words):
        items = [line.strip(" -*") for line in items.splitlines() if line.strip(" -*")]
    if not isinstance(items, list) or len(items) > _MOST_ITEMS or SELECTIVE.search(job.words):
        return []
    if content_slot(job.tool):
        return items if EACH.search(job.words) and not needed(job.tool, "path") else []
    single = [slot for slot in needed(job.tool, "id") or needed(job.tool, "path") if not slot.is_output]
    if not _PLURAL.search(job.words) or not single or "array" in single[0].shape.types:
        return []
    # A result may list one thing several times, as a scan does with each finding in a file.
    by_name = {names[0]: item for item in items if (names := named_in(item, single[0].kind))}
    chosen = list(by_name.values())
    return best_matches(chosen, job.words)
