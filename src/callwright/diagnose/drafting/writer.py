"""Asking the drafting model, many questions at once, and making what can be made of its answers."""

import asyncio
import re
from collections.abc import Coroutine, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import Model, Request, Sampling
from callwright.models.dialects.scan import BrokenError
from callwright.models.dialects.values import parse

SAMPLING = Sampling(temperature=0.8, top_p=0.95, seed=0, max_tokens=300)

_REQUEST_KEYS = ("request", "prompt")
_FENCED = re.compile(r"```\w*(.*?)```", re.DOTALL)
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+|^\s*(?:request|user|message):\s*", re.IGNORECASE)

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class DraftedRequest:
    prompt: str
    arguments: dict[str, Any] | None = None
    """None where the model gave none."""
    unsaid: dict[str, Any] = field(default_factory=dict)
    """Required arguments that the prompt leaves out, so that asking back is the right reply."""


class Writer:
    def __init__(self, model: Model, sampling: Sampling = SAMPLING, concurrency: int | None = None) -> None:
        self._model = model
        self._sampling = sampling
        self._slots = asyncio.Semaphore(concurrency or model.capabilities.concurrency)
        self.answered = 0
        self.cut_off = 0
        self.errors: list[ModelError] = []

    async def ask(self, messages: tuple[Message, ...], number: int, schema: dict[str, Any] | None = None) -> str:
        """The answer, or nothing where this one request failed. `number` varies the seed."""
        schema = schema if self._model.capabilities.grammar else None
        sampling = replace(self._sampling, seed=(self._sampling.seed or 0) * 10_000 + number)
        try:
            async with self._slots:
                reply = await self._model.complete(Request(messages, sampling=sampling, schema=schema))
        except ModelError as error:
            if schema and error.cause in ("bad_request", "server_error", "server_parse_failure"):
                return await self.ask(messages, number)  # Not every schema can be made a grammar.
            if error.fatal:
                raise
            self.errors.append(error)
            return ""
        self.answered += 1
        self.cut_off += reply.problem == "truncated"
        return "" if reply.problem else reply.text

    def raise_if_never_answered(self) -> None:
        if self.errors and not self.answered:
            raise self.errors[0]


async def together(work: Iterable[Coroutine[Any, Any, _T]]) -> list[_T]:
    """Like `gather`, but the first error ends the rest."""
    tasks = [asyncio.create_task(part) for part in work]
    try:
        return await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def examples_in(answer: str) -> list[DraftedRequest]:
    """Takes the JSON that was asked for, other JSON that holds requests, or plain lines."""
    text = fenced[1] if (fenced := _FENCED.search(answer)) else answer
    braces = text[text.find("{") : text.rfind("}") + 1]
    for candidate in (text, braces):
        try:
            if examples := list(_in_data(parse(candidate))):
                return examples
        except BrokenError:
            continue
    if fenced or re.search(r'\{\s*["\'\n]', text):
        return []
    lines = (_unquoted(_BULLET.sub("", line).strip()) for line in text.splitlines())
    return [DraftedRequest(line) for line in lines if line and not line.endswith(":")]


def _unquoted(line: str) -> str:
    return line[1:-1] if line[:1] in '"“' and line[-1:] in '"”' and '"' not in line[1:-1] else line


def _in_data(data: object) -> Iterator[DraftedRequest]:
    if isinstance(data, str):
        yield DraftedRequest(data.strip())
    elif isinstance(data, list):
        yield from (example for item in data for example in _in_data(item))
    elif isinstance(data, dict):
        prompt = next((data[key] for key in _REQUEST_KEYS if isinstance(data.get(key), str)), None)
        arguments = data.get("arguments", data.get("args"))
        if prompt is not None:
            yield DraftedRequest(prompt.strip(), arguments if isinstance(arguments, dict) else None)
        else:
            yield from _in_data([value for value in data.values() if isinstance(value, list)])
