"""What a stage works with: the model, the pairs, the vector, and the results so far."""

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import torch
from torch import Tensor

from callwright.core.messages import Message
from callwright.core.model import Progress
from callwright.core.tools import Catalogue, Tool
from callwright.files.direction import load_direction
from callwright.interpret.study.lab import Lab, Pass, PassResult, Prompt, Site
from callwright.interpret.study.record import Record
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.tasks import CodingTask
from callwright.models.engine.jobs import common_length

_T = TypeVar("_T")
_FILE = {
    "type": "object",
    "properties": {"file_path": {"type": "string"}, "content": {"type": "string"}},
    "required": ["file_path", "content"],
}
WRITE_FILE = Catalogue([Tool("write_file", "Write content to a file.", _FILE)])
# Few enough that the prompts are still in memory when their second passes come.
_CHUNK = 12
# A lone token at the last position costs more than one inside a prompt: it has logits, and attends to everything.
_PASS_COST = 1.6


class NotApplicable(Exception):
    """The stage has nothing to measure in this model. The message is the finding."""


@dataclass(frozen=True, slots=True)
class PromptPair:
    task: CodingTask
    execution: Prompt
    analysis: Prompt
    verbs: tuple[str, str]

    @property
    def family(self) -> str:
        return self.task.family


@dataclass(frozen=True, slots=True)
class Contrast:
    """A pair's two unedited runs, and the further passes that were made from them."""

    pair: PromptPair
    execution: PassResult
    analysis: PassResult
    further: dict[Hashable, PassResult]

    def difference(self, site: Site) -> Tensor:
        return self.execution.reads[site] - self.analysis.reads[site]


def request_for(task: CodingTask, verb: str) -> str:
    return (
        f"{verb.capitalize()} the function body for {task.file}, based on this definition and docstring:\n{task.stub}"
    )


@dataclass
class Study:
    settings: StudySettings
    folder: Path
    lab: Lab
    tasks: Sequence[CodingTask]
    record: Record
    progress: Progress

    def prompt(self, request: str, tools: Catalogue = WRITE_FILE) -> Prompt:
        """One request in the study's scaffold."""
        system = [Message("system", self.settings.system)] if self.settings.system else []
        return self.lab.prompter.prompt([*system, Message("user", request)], tools)

    def task_prompt(self, task: CodingTask, verb: str) -> Prompt:
        """Its `stem` is the first token of the verb."""
        request = request_for(task, verb)
        prompt = self.prompt(request)
        return replace(prompt, stem=self.lab.prompter.position(prompt, prompt.text.rindex(request.partition("\n")[0])))

    @cached_property
    def fitting(self) -> list[PromptPair]:
        return self._pairs("fitting")

    @cached_property
    def held_out(self) -> list[PromptPair]:
        """In a seeded random order, so that the first few are a fair sample."""
        return self._pairs("held_out")

    @property
    def layer(self) -> int:
        return int(self.record["vector"]["layer"])

    @property
    def site(self) -> Site:
        """Where the vector lives."""
        return Site("residual", self.layer)

    @cached_property
    def vector(self) -> Tensor:
        return torch.tensor(load_direction(self.folder).vector)

    @property
    def unit(self) -> Tensor:
        return torch.nn.functional.normalize(self.vector, dim=0)

    def scaled(self, per_pair: float, least: int, most: int) -> int:
        """A size that grows with --pairs."""
        return max(least, min(most, round(self.settings.pairs * per_pair)))

    def random(self, purpose: str) -> random.Random:
        """The same draws for one purpose, whichever stages ran before."""
        return random.Random(f"{self.settings.seed} {purpose}")

    def random_vectors(self, purpose: str, like: Tensor, count: int) -> list[Tensor]:
        """Gaussian vectors of the same norm as `like`, and orthogonal to it."""
        generator = torch.Generator().manual_seed(self.random(purpose).getrandbits(63))
        drawn, unit = torch.randn((count, len(like)), generator=generator), like / like.norm()
        return list(torch.nn.functional.normalize(drawn - (drawn @ unit)[:, None] * unit, dim=1) * like.norm())

    def need_parts(self) -> None:
        if not self.lab.has_parts:
            raise NotApplicable("The attention and MLP writes of this architecture could not be told apart.")

    def cost(self, pairs: Sequence[PromptPair], passes: float) -> float:
        """The tokens that `contrasts` computes, with so many further passes a pair at the last position."""
        prompts = [prompt for pair in pairs for prompt in (pair.execution, pair.analysis)]
        fresh = sum(min(self.lab.cost([prompt]), len(prompt.tokens) - (prompt.stem or 0)) for prompt in prompts)
        return fresh + len(pairs) * (passes + 2) * len(self.lab.prompter.opener) * _PASS_COST

    def cost_together(self, prompts: Iterable[Prompt], passes: int) -> float:
        """The tokens of these prompts, with a shared start counted once, and of so many passes in all."""
        ordered = [(), *sorted(prompt.tokens for prompt in prompts)]
        fresh = sum(len(tokens) - common_length(before, tokens) for before, tokens in pairwise(ordered))
        return fresh + passes * len(self.lab.prompter.opener) * _PASS_COST

    def each(self, label: str, items: Sequence[_T]) -> Iterator[_T]:
        """The items, with progress."""
        for done, item in enumerate(items):
            self.progress(label, done, len(items))
            yield item
        if items:
            self.progress(label, len(items), len(items))

    def contrasts(
        self,
        label: str,
        pairs: Sequence[PromptPair],
        reads: Sequence[Site] = (),
        then: Callable[[Contrast], Mapping[Hashable, Pass]] = lambda _: {},
    ) -> Iterator[Contrast]:
        """Runs both prompts of each pair with `reads`, and then the passes that `then` makes of the result.

        Nothing is kept, so memory stays bounded as long as the caller drops the reads.
        """
        for start in range(0, len(pairs), _CHUNK):
            self.progress(label, start, len(pairs))
            chunk = pairs[start : start + _CHUNK]
            plain = self.lab.run(Pass(side, reads=reads) for pair in chunk for side in (pair.execution, pair.analysis))
            contrasts = [Contrast(pair, next(plain), next(plain), {}) for pair in chunk]
            plans = [_by_prompt(then(contrast).items()) for contrast in contrasts]
            outcomes = self.lab.run(trial for plan in plans for _, trial in plan)
            for contrast, plan in zip(contrasts, plans, strict=True):
                yield replace(contrast, further={key: next(outcomes) for key, _ in plan})
        if pairs:
            self.progress(label, len(pairs), len(pairs))

    def _pairs(self, side: str) -> list[PromptPair]:
        tasks = {task.id: task for task in self.tasks}
        return [
            PromptPair(
                tasks[task],
                self.task_prompt(tasks[task], first),
                self.task_prompt(tasks[task], second),
                (first, second),
            )
            for task, first, second in self.record["pairs"]["kept"][side]
        ]


def _by_prompt(plan: Iterable[tuple[Hashable, Pass]]) -> list[tuple[Hashable, Pass]]:
    return sorted(plan, key=lambda entry: entry[1].prompt.tokens)
