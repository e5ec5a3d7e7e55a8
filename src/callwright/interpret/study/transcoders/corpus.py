"""The text that transcoders learn from and are described by: prose, everyday requests, and coding prompts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from callwright import measure
from callwright.files import read_data, read_text
from callwright.interpret.study.context import WRITE_FILE, Study, request_for
from callwright.interpret.study.domains import load_domains
from callwright.interpret.study.lab import Prompt
from callwright.models.engine.jobs import common_length

Part = Literal["text", "scaffold", "request", "reply opening"]

_TEXT = Path(__file__).parents[1] / "data" / "mixed.txt"
_SUITES = ("abstain-dev", "selection-dev", "arguments-dev", "instructions-dev")
# Of the tokens: text, requests and coding prompts.
_SHARES = (0.25, 0.25, 0.5)
# The first token's state is far larger than any other's, and would swamp the loss.
_FIRST = 1


@dataclass(frozen=True, slots=True)
class Passage:
    prompt: Prompt
    start: int
    """The tokens before it are in an earlier passage."""
    request: str | None = None
    span: tuple[int, int] = (0, 0)
    """The request's tokens."""

    def __len__(self) -> int:
        return len(self.prompt.tokens) - self.start

    def part(self, position: int) -> Part:
        if self.request is None:
            return "text"
        return "scaffold" if position < self.span[0] else "request" if position < self.span[1] else "reply opening"


def passages(study: Study, tokens: int) -> list[Passage]:
    """About so many tokens, or all that there are. A shorter list is the start of a longer one."""
    streams = dict(enumerate((_text(study), _requests(study), _coding(study))))
    taken, found = [0] * len(streams), []
    while streams and sum(taken) < tokens:
        # Coding prompts come first, so that the smallest budget still meets the study's scaffold.
        behind = min(streams, key=lambda stream: (taken[stream] / _SHARES[stream], -stream))
        if (passage := next(streams[behind], None)) is None:
            del streams[behind]
        elif study.lab.fits(passage.prompt):
            found.append(passage)
            taken[behind] += len(passage)
    return found


def _text(study: Study) -> Iterator[Passage]:
    _, *paragraphs = read_text(_TEXT).strip().split("\n\n")
    # A model that begins every prompt with a special token is lost without it.
    first = study.lab.tokenizer.bos_token or ""
    lead = first if study.fitting[0].execution.text.startswith(first) else ""
    for paragraph in study.random("transcoder text").sample(paragraphs, len(paragraphs)):
        yield Passage(study.lab.prompter.of_text(lead + paragraph), _FIRST)


def _requests(study: Study) -> Iterator[Passage]:
    suites = (read_data(Path(measure.__file__).parent / "suites" / f"{name}.yaml") for name in _SUITES)
    asked = [(case["prompt"], WRITE_FILE) for suite in suites for case in suite["cases"] if "prompt" in case]
    random = study.random("transcoder requests")
    for domain in load_domains():
        verbs = [*domain.execution, *domain.analysis]
        asked += [(domain.request(random.choice(verbs), subject), domain.tools) for subject in domain.subjects]
    random.shuffle(asked)
    return _unrepeated(study, ((request, study.prompt(request, tools)) for request, tools in asked))


def _coding(study: Study) -> Iterator[Passage]:
    """Every task with one verb before any with a second. No held-out task comes, in any language."""
    held_out, random = {pair.family for pair in study.held_out}, study.random("transcoder tasks")
    tasks = [task for task in study.tasks if task.family not in held_out]
    verbs = [*study.settings.execution_verbs, *study.settings.analysis_verbs]
    turns = [(task, random.sample(verbs, len(verbs))) for task in random.sample(tasks, len(tasks))]
    asked = (request_for(task, own[turn]) for turn in range(len(verbs)) for task, own in turns)
    return _unrepeated(study, ((request, study.prompt(request)) for request in asked))


def _unrepeated(study: Study, prompts: Iterable[tuple[str, Prompt]]) -> Iterator[Passage]:
    """Each scaffold is read once."""
    scaffolds: list[Sequence[int]] = []
    for request, prompt in prompts:
        begin = max(prompt.text.rfind(request.strip()), 0)
        first, last = (study.lab.prompter.position(prompt, at) for at in (begin, begin + len(request.strip())))
        scaffold = prompt.tokens[:first]
        known = max((common_length(scaffold, other) for other in scaffolds), default=0)
        if known < first:
            scaffolds.append(scaffold)
        yield Passage(prompt, max(known, _FIRST), request, (first, last))
