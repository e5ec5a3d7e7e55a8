"""Narrowing the cases of a run."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from callwright.core.errors import InputError, did_you_mean
from callwright.measure.cases import ReadyCase
from callwright.measure.store import load_run


@dataclass(frozen=True, slots=True)
class Selection:
    """Filters, which all apply; then the sample and the limit, to each suite."""

    categories: Sequence[str] = ()
    ids: Sequence[str] = ()
    """Ids, or patterns with `*` and `?`."""
    failed_in: Path | None = None
    sample: int | None = None
    sample_seed: int = 0
    limit: int | None = None


def select(cases: Sequence[ReadyCase], selection: Selection) -> list[ReadyCase]:
    kept = list(cases)
    if selection.categories:
        categories = _known_categories(cases, selection.categories)
        kept = [ready for ready in kept if (ready.case.category or "").casefold() in categories]
    if selection.ids:
        ids = _matching_ids(cases, selection.ids)
        kept = [ready for ready in kept if ready.case.id in ids]
    if selection.failed_in:
        failed = _failed(cases, selection.failed_in)
        kept = [ready for ready in kept if (ready.suite, ready.case.id) in failed]
    if not kept:
        raise InputError("No case passes all of the filters together. Drop one of --category, --id and --failed-in.")
    suites: dict[str, list[ReadyCase]] = {}
    for ready in kept:
        suites.setdefault(ready.suite, []).append(ready)
    return [ready for suite in suites.values() for ready in _sampled(suite, selection)[: selection.limit]]


def _known_categories(cases: Sequence[ReadyCase], wanted: Sequence[str]) -> set[str]:
    known = {ready.case.category.casefold(): ready.case.category for ready in cases if ready.case.category}
    for name in wanted:
        if name.casefold() not in known:
            listed = f"The categories are {', '.join(list(known.values())[:30])}." if known else "The cases have none."
            raise InputError(f"No case has the category '{name}'.{did_you_mean(name, known.values())} {listed}")
    return {name.casefold() for name in wanted}


def _matching_ids(cases: Sequence[ReadyCase], patterns: Sequence[str]) -> set[str]:
    known = {ready.case.id for ready in cases}
    matched: set[str] = set()
    for pattern in patterns:
        found = [pattern] if pattern in known else [name for name in known if fnmatchcase(name, pattern)]
        if not found:
            raise InputError(f"No case has the id '{pattern}'.{did_you_mean(pattern, known)}")
        matched.update(found)
    return matched


def _failed(cases: Sequence[ReadyCase], folder: Path) -> set[tuple[str, str]]:
    trials = load_run(folder).trials
    failed = {(trial.suite, trial.case) for trial in trials if trial.outcome != "pass"}
    if not failed:
        raise InputError(f"No case failed in {folder}, so there is nothing to run.")
    if failed.isdisjoint((ready.suite, ready.case.id) for ready in cases):
        suites = ", ".join(sorted({suite for suite, _ in failed}))
        raise InputError(f"None of these cases failed in {folder}. Its failures are in {suites}: name that to run.")
    return failed


def _sampled(suite: list[ReadyCase], selection: Selection) -> list[ReadyCase]:
    if selection.sample is None:
        return suite
    chosen = set(shuffled([ready.case.id for ready in suite], selection.sample_seed)[: selection.sample])
    return [ready for ready in suite if ready.case.id in chosen]


def shuffled(names: Sequence[str], seed: int) -> list[str]:
    """Ordered by a hash, so the order is the same on every Python, and a new name moves no other."""
    return sorted(names, key=lambda name: hashlib.sha256(f"{seed}:{name}".encode(errors="replace")).digest())
