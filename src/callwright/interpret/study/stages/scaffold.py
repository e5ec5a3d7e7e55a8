"""What makes the model ready to call: parts of the scaffold, kinds of request, and a tool that affords the request.

The tasks are not screened, so that no rate is 0 or 1 by construction.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, zip_longest
from typing import Any

from callwright.core.tools import Catalogue, Tool
from callwright.interpret.study.context import WRITE_FILE, Study, request_for
from callwright.interpret.study.estimates import mean, share
from callwright.interpret.study.lab import Pass, PassResult, Prompt
from callwright.interpret.study.regions import Regions, find_regions
from callwright.interpret.study.tasks import CodingTask

_KEPT = ("RTF", "RT", "RF", "R", "T", "F", "")
_NEUTRAL_VERBS = ("consider", "handle", "take", "use", "process")
_REVIEW = {
    "type": "object",
    "properties": {"file_path": {"type": "string"}, "comments": {"type": "string"}},
    "required": ["file_path", "comments"],
}
_AFFORDING = {"write": WRITE_FILE, "review": Catalogue([Tool("submit_review", "Submit a review of a file.", _REVIEW)])}
_UNRELATED = (
    "Good morning!",
    "Why is the sea salty?",
    "I finally repotted the fern.",
    "Who painted the Night Watch?",
    "My neighbour has a new puppy.",
    "How many legs does a spider have?",
    "Autumn is my favourite season.",
    "What rhymes with orange?",
    "The soup needed more pepper.",
    "Is a tomato a fruit?",
    "We walked along the canal yesterday.",
    "Where do swallows spend the winter?",
)
_FILLER = (
    "The river bends twice before it reaches the village, and willows grow along both banks. In summer the water is "
    "low and clear, and the stones on its bed are warm by noon. The hills beyond are green for most of the year. "
)
# Each cell of the grid runs every task, so the tasks are limited by their tokens: so many, and more with --pairs.
_TASK_TOKENS = 480
_FEWEST_TASKS = 2


@dataclass(frozen=True, slots=True)
class _Cell:
    table: str
    labels: dict[str, Any]
    prompts: list[Prompt]


def estimate(study: Study) -> float:
    prompts = {prompt for cell in _cells(study, _short_tasks(study)) for prompt in cell.prompts}
    return study.cost_together(prompts, len(prompts))


def run(study: Study) -> dict[str, Any]:
    tasks = _short_tasks(study)
    regions = find_regions(study, request_for(tasks[0], "write"))
    tables: dict[str, list[dict[str, Any]]] = {"ablations": [], "requests": [], "affordance": []}
    seen: dict[Prompt, PassResult] = {}
    for cell in study.each("Varying the scaffold", list(_cells(study, tasks))):
        new = [prompt for prompt in cell.prompts if prompt not in seen]
        seen.update(zip(new, study.lab.run(map(Pass, new)), strict=True))
        outcomes = list(enumerate(seen[prompt] for prompt in cell.prompts))
        rate = share((index, outcome.calls) for index, outcome in outcomes)
        probability = mean((index, outcome.probability) for index, outcome in outcomes)
        tables[cell.table].append({**cell.labels, "call_rate": rate, "call_probability": probability})
    return {
        "tasks": len(tasks),
        "verbs": _verbs(study),
        "regions": {
            name: {"text": regions.texts(name), "tokens": sum(end - start for start, end in regions.tokens[name])}
            for name in "RTF"
        },
        "missing_regions": regions.missing,
        **tables,
    }


def _short_tasks(study: Study) -> list[CodingTask]:
    """The shortest of each language in turn, and no task twice."""
    ordered = sorted(study.tasks, key=lambda task: (len(task.stub), task.id))
    languages = [[task for task in ordered if task.language == name] for name in sorted({t.language for t in ordered})]
    chosen: dict[str, CodingTask] = {}
    room = _TASK_TOKENS + study.scaled(2.5, 0, 1250)
    for task in (task for rank in zip_longest(*languages) for task in rank if task and task.family not in chosen):
        prompt = study.task_prompt(task, "summarize")
        room -= len(prompt.tokens) - (prompt.stem or 0)
        if room < 0 and len(chosen) >= _FEWEST_TASKS:
            break
        if study.lab.fits(prompt):
            chosen[task.family] = task
    return list(chosen.values())


def _verbs(study: Study) -> dict[str, list[str]]:
    def used(kind: str) -> list[str]:
        return [row["verb"] for row in study.record["pairs"]["verbs"] if row["used"] and row["kind"] == kind]

    return {"execution": used("execution"), "neutral": list(_NEUTRAL_VERBS), "analysis": used("analysis")}


def _cells(study: Study, tasks: Sequence[CodingTask]) -> Iterator[_Cell]:
    found = {
        kind: [find_regions(study, request_for(task, verb)) for task, verb in zip(tasks, cycle(verbs))]
        for kind, verbs in _verbs(study).items()
    }
    yield from _ablations(study, found)
    prompts = {kind: [regions.prompt for regions in own] for kind, own in found.items()}
    others = {"body only": [task.stub for task in tasks], "empty": [""], "unrelated": _UNRELATED}
    prompts |= {kind: list(map(study.prompt, requests)) for kind, requests in others.items()}
    for kind, own in prompts.items():
        yield _Cell("requests", {"request": kind}, own)
    for afforded, tools in _AFFORDING.items():
        for verb in _AFFORDING:
            labels = {"verb": verb, "tool": tools.names[0], "matched": verb == afforded}
            yield _Cell("affordance", labels, [study.prompt(request_for(task, verb), tools) for task in tasks])


def _ablations(study: Study, found: dict[str, list[Regions]]) -> Iterator[_Cell]:
    """Where the template lacks a region, the scaffolds that only it would tell apart are one."""
    sample = found["neutral"][0]
    present = [name for name in "RTF" if name not in sample.missing]
    scaffolds = {
        "".join(name for name in present if name in kept) or "none": {name: "" for name in present if name not in kept}
        for kept in _KEPT
    }
    if "T" in present:
        scaffolds["filler"] = {"T": _filler(study, sample)}
    for scaffold, changes in scaffolds.items():
        for kind, own in found.items():
            prompts = [study.lab.prompter.of_text(regions.edited(changes)) for regions in own]
            labels = {"scaffold": scaffold, "request": kind}
            yield _Cell("ablations", labels | {"tokens_removed": _shortfall(study, sample, changes)}, prompts)


def _filler(study: Study, regions: Regions) -> str:
    """Prose that leaves the prompt as many tokens long as the schemas did."""
    template, size = study.lab.prompter.template, sum(end - start for start, end in regions.tokens["T"])
    tokens = template.encode(_FILLER * (size // len(_FILLER.split()) + 2))
    # Tokens merge at the edges, so the neighbouring lengths are tried too.
    lengths = sorted(range(max(size - 3, 1), size + 4), key=lambda length: abs(length - size))
    fillers = [template.decode(tokens[:length]).strip() for length in lengths]
    return min(fillers, key=lambda filler: abs(_shortfall(study, regions, {"T": filler})))


def _shortfall(study: Study, regions: Regions, changes: dict[str, str]) -> int:
    return len(regions.prompt.tokens) - len(study.lab.prompter.of_text(regions.edited(changes)).tokens)
