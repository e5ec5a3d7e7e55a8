"""Pairs of prompts that differ in one verb, where the model calls on the first and not on the second."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from typing import Any

from callwright.interpret.study.context import Study
from callwright.interpret.study.estimates import share
from callwright.interpret.study.lab import Pass
from callwright.interpret.study.tasks import CodingTask

_JOURNAL = "screening.jsonl"
_FITTING_SHARE = 0.6
_FEWEST = 2
# A verb is reliable if the model treats it as its kind on at least this share of the screening tasks.
_RELIABLE = 0.5
_WAVE = 8
_VISITS_A_PAIR = 5
_USUAL_WASTE = 1.3


@dataclass(frozen=True, slots=True)
class _Decision:
    calls: bool
    probability: float
    top: int


class _Screen:
    """The model's decision on each prompt, written down as it comes, so that an interrupted stage goes on."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._path = study.folder / _JOURNAL
        self.seen: dict[tuple[str, str], _Decision] = {}
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with suppress(ValueError, TypeError):  # A line that a crash cut short.
                task, verb, *decision = json.loads(line)
                self.seen[task, verb] = _Decision(*decision)

    def decide(self, asked: Sequence[tuple[CodingTask, str]]) -> list[_Decision]:
        if new := [(task, verb) for task, verb in dict.fromkeys(asked) if (task.id, verb) not in self.seen]:
            outcomes = self._study.lab.run(Pass(self._study.task_prompt(task, verb)) for task, verb in new)
            with self._path.open("a", encoding="utf-8") as journal:
                for (task, verb), outcome in zip(new, outcomes, strict=True):
                    decision = outcome.calls, outcome.probability, outcome.top
                    self.seen[task.id, verb] = _Decision(*decision)
                    journal.write("\n" + json.dumps([task.id, verb, *decision]))
        return [self.seen[task.id, verb] for task, verb in asked]


@dataclass(frozen=True, slots=True)
class _Verbs:
    """The verbs of one kind. The reliable ones take turns, so that the vector is not about any one word."""

    reliable: list[str]
    reserve: list[str]
    """For a task that has used up the reliable ones."""
    uses: Counter[str] = field(default_factory=Counter)

    def drawn(self, random: Random) -> list[str]:
        return [*random.sample(self.reliable, len(self.reliable)), *self.reserve]

    def take_least_used(self, untried: list[str]) -> str:
        verb = min(untried, key=lambda verb: (verb in self.reserve, self.uses[verb]))
        untried.remove(verb)
        self.uses[verb] += 1
        return verb


@dataclass(slots=True)
class _Candidate:
    """A task's untried verbs of each kind, and the one of each that behaved and waits for a partner."""

    task: CodingTask
    untried: list[list[str]]
    waiting: list[str | None] = field(default_factory=lambda: [None, None])

    @property
    def open(self) -> bool:
        return all(verb or left for verb, left in zip(self.waiting, self.untried, strict=True))


def estimate(study: Study) -> float:
    sample = [study.task_prompt(task, "write") for task in study.tasks[:: len(study.tasks) // 20 + 1]]
    tokens = sum(len(prompt.tokens) - (prompt.stem or 0) for prompt in sample) / len(sample)
    verbs = len(study.settings.execution_verbs) + len(study.settings.analysis_verbs)
    prompts = verbs * _screening_size(study) + 2 * study.settings.pairs * _USUAL_WASTE
    return tokens * max(prompts - len(_Screen(study).seen), 0)


def run(study: Study) -> dict[str, Any]:
    settings, screen = study.settings, _Screen(study)
    usable = [task for task in study.tasks if study.lab.fits(study.task_prompt(task, "summarize"))]
    sides = _split(study, usable)
    sample = sides["fitting"][: _screening_size(study)]
    verbs = _rate_verbs(study, screen, sample)
    chosen = _choose_verbs(verbs, "execution"), _choose_verbs(verbs, "analysis")
    fitting = round(settings.pairs * _FITTING_SHARE)
    quotas = {"fitting": fitting, "held_out": settings.pairs - fitting}
    kept = {side: _collect(study, screen, side, sides[side], chosen, quotas[side]) for side in sides}
    languages = {task.id: task.language for task in usable}
    openings = Counter(decision.top for decision in screen.seen.values())
    return {
        "opener": study.lab.prompter.opener_text,
        "opener_tokens": study.lab.prompter.opener,
        "native_tools": study.lab.prompter.native,
        "tasks": len(usable),
        "tasks_too_long": len(study.tasks) - len(usable),
        "screening_tasks": len(sample),
        "verbs": [{**verb, "used": verb["verb"] in chosen[0].reliable + chosen[1].reliable} for verb in verbs],
        "openings": [[study.lab.tokenizer.decode([token]), count] for token, count in openings.most_common(5)],
        "prompts_tried": len(screen.seen),
        "asked": settings.pairs,
        "fitting": len(kept["fitting"]),
        "held_out": len(kept["held_out"]),
        "languages": dict(Counter(languages[pair[0]] for pairs in kept.values() for pair in pairs)),
        "enough": min(map(len, kept.values())) >= _FEWEST,
        "finding": _finding(study, verbs, kept),
        "example": study.task_prompt(sample[0], settings.execution_verbs[0]).text if sample else None,
        "kept": kept,
    }


def _screening_size(study: Study) -> int:
    return study.scaled(1 / 4, 4, 16)


def _split(study: Study, tasks: Sequence[CodingTask]) -> dict[str, list[CodingTask]]:
    random = study.random("split")
    families = sorted({task.family for task in tasks})
    fitting = set(random.sample(families, round(len(families) * _FITTING_SHARE)))
    shuffled = random.sample(sorted(tasks, key=lambda task: task.id), len(tasks))
    return {
        "fitting": [task for task in shuffled if task.family in fitting],
        "held_out": [task for task in shuffled if task.family not in fitting],
    }


def _rate_verbs(study: Study, screen: _Screen, tasks: Sequence[CodingTask]) -> list[dict[str, Any]]:
    kinds = dict.fromkeys(study.settings.execution_verbs, "execution")
    kinds |= dict.fromkeys(study.settings.analysis_verbs, "analysis")
    rated = []
    for verb in study.each("Screening verbs", list(kinds) if tasks else []):
        decisions = screen.decide([(task, verb) for task in tasks])
        rate = share((task.family, decision.calls) for task, decision in zip(tasks, decisions, strict=True))
        probability = sum(decision.probability for decision in decisions) / len(tasks)
        rated.append({"verb": verb, "kind": kinds[verb], "call_rate": rate, "call_probability": probability})
    return rated


def _choose_verbs(verbs: Sequence[dict[str, Any]], kind: str) -> _Verbs:
    wanted = float(kind == "execution")
    rates = {verb["verb"]: 1 - abs(verb["call_rate"]["value"] - wanted) for verb in verbs if verb["kind"] == kind}
    ranked = sorted((verb for verb in rates if rates[verb]), key=lambda verb: -rates[verb])
    reliable = [verb for verb in ranked if rates[verb] >= _RELIABLE] or ranked[:1]
    return _Verbs(reliable, ranked[len(reliable) :])


def _collect(
    study: Study, screen: _Screen, side: str, tasks: Sequence[CodingTask], verbs: Sequence[_Verbs], quota: int
) -> list[tuple[str, str, str]]:
    """Goes round the tasks, so that each gives a pair before any gives a second. No prompt is in two pairs."""
    random, label = study.random(side), f"Finding {side.replace('_', '-')} pairs"
    candidates = [_Candidate(task, [kind.drawn(random) for kind in verbs]) for task in tasks]
    kept: list[tuple[str, str, str]] = []
    turns, visits = cycle(candidates), 0
    while len(kept) < quota and visits < quota * _VISITS_A_PAIR and (left := sum(c.open for c in candidates)):
        study.progress(label, len(kept), quota)
        wave = list(islice((c for c in turns if c.open), min(_WAVE, quota - len(kept), left)))
        visits += len(wave)
        # Analysis verbs fail more often, and a failure saves running the other prompt.
        _try_verbs(screen, [c for c in wave if not c.waiting[1]], verbs[1], 1)
        _try_verbs(screen, [c for c in wave if c.waiting[1] and not c.waiting[0]], verbs[0], 0)
        for candidate in wave:
            first, second = candidate.waiting
            if first and second:
                kept.append((candidate.task.id, first, second))
                candidate.waiting = [None, None]
    if visits:
        study.progress(label, quota, quota)
    return kept


def _try_verbs(screen: _Screen, candidates: Sequence[_Candidate], verbs: _Verbs, kind: int) -> None:
    asked = [(candidate.task, verbs.take_least_used(candidate.untried[kind])) for candidate in candidates]
    for candidate, (_, verb), decision in zip(candidates, asked, screen.decide(asked), strict=True):
        if decision.calls == (kind == 0):
            candidate.waiting[kind] = verb
        else:
            verbs.uses[verb] -= 1


def _finding(study: Study, verbs: Sequence[dict[str, Any]], kept: dict[str, list[tuple[str, str, str]]]) -> str | None:
    """Why there are fewer pairs than were asked for."""
    found = sum(map(len, kept.values()))
    if found == study.settings.pairs:
        return None
    if not verbs:
        return "No task fits into the model's context, so there are no pairs. Give shorter --tasks."
    if not any(verb["call_rate"]["value"] for verb in verbs if verb["kind"] == "execution"):
        return (
            f"The model never flips: it opened no call with {study.lab.prompter.opener_text!r} for any execution verb. "
            "If it begins its calls in another way, give --opener; otherwise try --system or --execution-verbs."
        )
    if all(verb["call_rate"]["value"] == 1 for verb in verbs if verb["kind"] == "analysis"):
        return "The model never flips: it called for every analysis verb too. Try other --analysis-verbs, or --system."
    few = "" if min(map(len, kept.values())) >= _FEWEST else ", which is too few to fit and test a vector"
    return f"Only {found} of {study.settings.pairs} pairs flip the decision{few}. Give more --tasks, or other verbs."
