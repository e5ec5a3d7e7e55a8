"""The fixed coding vector on other tools, on requests without a verb, and inside long conversations.

It is removed on the turns where the model calls, and added on those where it does not, beside random vectors.
"""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

import torch
from torch import Tensor

from callwright.core.errors import ModelError
from callwright.interpret.study.context import Study
from callwright.interpret.study.conversations import Source, built_in_chains, read_sources
from callwright.interpret.study.domains import Domain, load_domains
from callwright.interpret.study.estimates import mean, ratio, share
from callwright.interpret.study.lab import Pass, PassResult, Prompt, add
from callwright.interpret.study.settings import StudySettings
from callwright.measure.reports.words import counted

_log = logging.getLogger(__name__)

_GAINS = (1.0, 1.5)
_CONTROLS = 4
_CHUNK = 8
_MOST_NOTES = 10


@dataclass(frozen=True, slots=True)
class _Turn:
    unit: str
    """Turns of one subject or conversation rise and fall together."""
    prompt: Prompt


@dataclass(frozen=True, slots=True)
class _Group:
    name: str
    kind: str
    turns: list[_Turn]
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class _Tested:
    unit: str
    plain: PassResult
    edited: dict[float, list[PassResult]]
    """By gain: with the vector first, and then with each random one."""


def check(settings: StudySettings) -> None:
    for source in read_sources(settings.conversations, settings.tools):
        for note in _skips(source):
            _log.warning("%s", note)


def estimate(study: Study) -> float:
    turns = [turn.prompt for group in _fixed_groups(study) for turn in group.turns]
    screened: list[Prompt] = []
    for domain in load_domains():
        fitting, scored = _subjects(study, domain)
        screened += (p for verb in domain.execution + domain.analysis for p in _prompts(study, domain, verb, fitting))
        turns += (
            p for verb in (domain.execution[0], domain.analysis[0]) for p in _prompts(study, domain, verb, scored)
        )
    passes = len(screened) + len(turns) * (1 + len(_GAINS) * (1 + _CONTROLS))
    return study.cost_together(screened + turns, passes)


def run(study: Study) -> dict[str, Any]:
    groups, norm = [_domain(study, domain) for domain in load_domains()], float(study.vector.norm())
    groups += (_summary(group, _test(study, group, norm)) for group in _fixed_groups(study))
    return {"layer": study.layer, "norm": norm, "random_controls": _CONTROLS, "groups": groups}


def _domain(study: Study, domain: Domain) -> dict[str, Any]:
    """Some subjects choose the verbs and give the norm; the others are scored."""
    fitting, scored = _subjects(study, domain)
    verbs, own = _own_difference(study, domain, fitting)
    turns = [
        _Turn(subject, prompt)
        for verb in verbs
        for subject, prompt in zip(scored, _prompts(study, domain, verb, scored), strict=True)
    ]
    group = _Group(domain.name, "domain", turns)
    tested = _test(study, group, float(own.norm()))
    sides = zip(tested[: len(scored)], tested[len(scored) :], strict=True)
    gap = mean((execution.unit, execution.plain.logit - analysis.plain.logit) for execution, analysis in sides)
    return {
        **_summary(group, tested, gap["value"] if gap else 0),
        "verbs": verbs,
        "fitting": len(fitting),
        "gap": gap,
        "norm": float(own.norm()),
        "cosine": float(torch.cosine_similarity(own, study.vector, dim=0)),
    }


def _subjects(study: Study, domain: Domain) -> tuple[list[str], list[str]]:
    drawn = study.random(domain.name).sample(domain.subjects, study.scaled(0.6, 3, len(domain.subjects)))
    return drawn[: len(drawn) // 3], drawn[len(drawn) // 3 :]


def _prompts(study: Study, domain: Domain, verb: str, subjects: Sequence[str]) -> list[Prompt]:
    return [study.prompt(domain.request(verb, subject), domain.tools) for subject in subjects]


def _own_difference(study: Study, domain: Domain, subjects: Sequence[str]) -> tuple[list[str], Tensor]:
    """The two verbs that the model tells apart best, and the mean difference between their states."""
    margins, states = {}, {}
    for verb in study.each(f"Screening {domain.name} verbs", domain.execution + domain.analysis):
        outcomes = list(study.lab.run(Pass(p, reads=[study.site]) for p in _prompts(study, domain, verb, subjects)))
        margins[verb] = fmean(outcome.margin for outcome in outcomes)
        states[verb] = torch.stack([outcome.reads[study.site] for outcome in outcomes]).mean(0)
    first, second = max(domain.execution, key=margins.__getitem__), min(domain.analysis, key=margins.__getitem__)
    return [first, second], states[first] - states[second]


def _fixed_groups(study: Study) -> Iterator[_Group]:
    """Those on which the vector keeps its own norm."""
    random = study.random("verb-free")
    turns = [
        _Turn(request, study.prompt(request, domain.tools))
        for domain in load_domains()
        for request in random.sample(domain.verb_free, study.scaled(0.8, 2, len(domain.verb_free)))
    ]
    yield _Group("verb-free", "verb-free", turns)
    yield _conversations(study, built_in_chains(), study.scaled(2.5, 8, 260))
    sources = read_sources(study.settings.conversations, study.settings.tools)
    for source in sources:
        yield _conversations(study, source, study.scaled(1 / len(sources), 24, 200))


def _conversations(study: Study, source: Source, most: int) -> _Group:
    """Whole conversations, in a seeded order, since a later turn costs only what it adds to the one before."""
    turns: dict[str, _Turn] = {}
    left_out: Counter[str] = Counter()
    dialogues = study.random(source.kind).sample(source.dialogues, len(source.dialogues))
    for dialogue, messages in ((one, turn) for one in dialogues for turn in one.turns()):
        if len(turns) == most:
            break
        try:
            prompt = study.lab.prompter.prompt(messages, dialogue.tools)
        except ModelError:
            left_out["that the chat template refused"] += 1
            continue
        if study.lab.fits(prompt):
            turns.setdefault(prompt.text, _Turn(dialogue.opening, prompt))
        else:
            left_out["too long for the model's context"] += 1
    notes = [f"Left out {counted(count, 'turn')} {why}." for why, count in left_out.items()]
    return _Group(source.name, source.kind, list(turns.values()), notes + _skips(source))


def _skips(source: Source) -> list[str]:
    more = [f"{len(source.skipped) - _MOST_NOTES} more"] if len(source.skipped) > _MOST_NOTES else []
    return [f"Skipped {reason}." for reason in source.skipped[:_MOST_NOTES] + more]


def _test(study: Study, group: _Group, norm: float) -> list[_Tested]:
    tested = []
    chunks = [group.turns[start : start + _CHUNK] for start in range(0, len(group.turns), _CHUNK)]
    for index, chunk in enumerate(study.each(f"Transfer: {group.name}", chunks)):
        # Drawn anew each time, so that the control does not rest on the luck of a few directions.
        controls = study.random_vectors(f"transfer {group.kind} {index}", study.unit, _CONTROLS)
        vectors = [norm * unit for unit in (study.unit, *controls)]
        plain = list(study.lab.run(Pass(turn.prompt) for turn in chunk))
        edited = study.lab.run(
            Pass(turn.prompt, [add(study.site, (-gain if outcome.calls else gain) * change)])
            for turn, outcome in zip(chunk, plain, strict=True)
            for gain in _GAINS
            for change in vectors
        )
        for turn, outcome in zip(chunk, plain, strict=True):
            tested.append(_Tested(turn.unit, outcome, {gain: [next(edited) for _ in vectors] for gain in _GAINS}))
    return tested


def _summary(group: _Group, tested: Sequence[_Tested], gap: float = 0) -> dict[str, Any]:
    sides = {"removal": [t for t in tested if t.plain.calls], "addition": [t for t in tested if not t.plain.calls]}
    sizes = [len(turn.prompt.tokens) for turn in group.turns]
    return {
        "name": group.name,
        "kind": group.kind,
        "turns": len(tested),
        "units": len({turn.unit for turn in tested}),
        "calling": len(sides["removal"]),
        "mean_tokens": fmean(sizes) if sizes else None,
        "notes": group.notes,
        **{
            action: [
                {
                    "gain": gain,
                    **_effect(turns, gain, slice(1), gap),
                    "random": _effect(turns, gain, slice(1, None), gap),
                }
                for gain in _GAINS
            ]
            for action, turns in sides.items()
        },
    }


def _effect(turns: Sequence[_Tested], gain: float, vectors: slice, gap: float) -> dict[str, Any]:
    """A shift is positive in the intended direction: down where the model called, and up where it did not."""
    flips, shifts = [], []
    for turn in turns:
        outcomes = turn.edited[gain][vectors]
        rise = fmean(outcome.logit for outcome in outcomes) - turn.plain.logit
        flips.append((turn.unit, fmean(outcome.calls != turn.plain.calls for outcome in outcomes)))
        shifts.append((turn.unit, -rise if turn.plain.calls else rise))
    of_gap = ratio((unit, shift, gap) for unit, shift in shifts) if gap > 0 else None
    return {"flipped": share(flips), "shift": mean(shifts), "shift_of_gap": of_gap}
