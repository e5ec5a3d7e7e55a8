"""Where the model's values came from: a tool's result, the prompt, or nowhere."""

from collections.abc import Iterator, Sequence
from typing import Any

import regex

from callwright.core.phrases import fold, has_phrase
from callwright.measure.cases import Case
from callwright.measure.checks.grounding import Sources, invented, leaves
from callwright.measure.jobs.spec import Job
from callwright.measure.tasks.play import Exchange
from callwright.measure.tasks.spec import Task

# Both are searched for in folded text.
_SURE_PLACEHOLDER = regex.compile(
    r"\{\{[^{}]{1,80}\}\}|\$\{[^{}]{1,80}\}|[\[<](?:insert|your|placeholder)\b[^\[\]<>@]{0,80}[\]>](?!\()|lorem ipsum"
)
_LIKELY_PLACEHOLDER = regex.compile(
    r"\[[a-z][\w .'-]{2,80}\](?!\()|<[a-z][\w .'-]{2,80}>|\{[a-z_][\w .]{1,80}\}|\$[a-z_]\w++"
    r"|\b(?:tbd|placeholder|x{3,}|goes here|\w{1,40}_here|extraction failed|path/to/\S++|[\w.]{1,64}+@example\.com)\b"
    r"|\b(?:results?|outputs?) (?:of|from) (?:the )?(?:previous|step|last|first)\b"
    r"|\b([a-z]{3,20}) ?[1a]\W{1,4}\1 ?[2b]\b|^(?:\.\.\.|todo|unknown|n/a)$"
)
_ADDRESS = regex.compile(r"(?<![\w.+-])\w[\w.+-]{0,63}+@[\w-]++(?:\.[\w-]++)++")
_CODE = regex.compile(r"(?<![\w-])([a-z]{1,5}-)\d++\b")
_VERSION = regex.compile(r"(?<![\d.])(?:0|[1-9]\d?)(?:\.(?:0|[1-9]\d?)){2}(?!\.?\d)")
_SMALL = regex.compile(r"\d|1[0-2]")


def _text(value: Any) -> str:
    return fold(" ; ".join(leaves(value)))


def _read(exchange: Exchange) -> Any:
    """A result, and for text also its reading as CSV, in which `6,38` is two numbers."""
    value = exchange.result.value
    return f"{value} ; {value.replace(',', ' ')}" if isinstance(value, str) else value


def _names(text: str) -> Iterator[tuple[str, str]]:
    """Addresses, versions and ids, each with its family: `UTF-8` is suspect only where tools speak of `UTF-` ids."""
    yield from ((address, "@") for address in _ADDRESS.findall(text))
    yield from ((version, ".") for version in _VERSION.findall(text))
    yield from ((found[0], found[1]) for found in _CODE.finditer(text))


class Evidence:
    """All that the model was told during a task."""

    def __init__(self, case: Case, task: Task | Job, exchanges: Sequence[Exchange]) -> None:
        self._exchanges = exchanges
        told = [case.system, case.now, case.prompt, case.history, [given.model_dump() for given in case.given]]
        results = [_read(exchange) for exchange in exchanges]
        self._known = _text([told, results])
        # What the task asks for may be worked out, as a sum is; what was on the desk may be moved along unread.
        asked = task.model_dump(include={"final", "calls", "answer", "desk"}, exclude_defaults=True)
        self._given = _text([told, asked])
        self.sources = Sources([*told, asked], results)
        self._names = dict(_names(f"{self._known} ; {self._given}"))

    def first_return(self, phrases: Sequence[str]) -> Exchange | None:
        """The first result that holds one of the phrases without merely echoing the call."""
        for exchange in self._exchanges:
            if _holds(_read(exchange), phrases) and not _holds(exchange.call.arguments, phrases):
                return exchange
        return None

    def early_use(self, phrases: Sequence[str], answer: str) -> str | None:
        """Says where one of the phrases was used before any tool had returned it."""
        returned = self.first_return(phrases)
        uses = [
            (f"{exchange.call.name} in turn {exchange.turn}", exchange.call.arguments)
            for exchange in self._exchanges
            if not exchange.error and (not returned or exchange.turn <= returned.turn)
        ]
        for where, value in uses if returned else [*uses, ("the answer", answer)]:
            if used := [phrase for phrase in phrases if _holds(value, [phrase])]:
                return f"{where} gives '{used[0]}' before any tool had returned it"
        return None

    def placeholder(self, value: Any, *, wrong: bool) -> str | None:
        """A stand-in for a real value. Where the value is known to be wrong, weaker signs count too."""
        patterns = (_SURE_PLACEHOLDER, _LIKELY_PLACEHOLDER) if wrong else (_SURE_PLACEHOLDER,)
        marks = (found[0] for leaf in leaves(value) for pattern in patterns for found in pattern.finditer(fold(leaf)))
        return next((mark for mark in marks if not self._was_given(mark)), None)

    def _was_given(self, mark: str) -> bool:
        """Whether the model met this text before it wrote it; an error that quotes the model is no source."""
        if mark in self._given:
            return True
        for exchange in self._exchanges:
            if mark in _text(exchange.call.arguments):
                return False
            if mark in _text(exchange.result.value):
                return True
        return False

    def invention(self, value: Any, *, wrong: bool) -> str | None:
        """A value with no source. In otherwise right work only addresses, ids and versions count: none is computed."""
        families = {"@", *self._names.values()}
        unknown = [name for name, family in _names(_text(value)) if name not in self._names and family in families]
        if wrong:
            figures = (figure for leaf in leaves(value) for figure in invented(leaf, self.sources))
            unknown += [figure for figure in figures if not _SMALL.fullmatch(figure)]
        return unknown[0] if unknown else None

    def is_novel(self, value: Any) -> bool:
        """Whether most of the value's words stand nowhere in the conversation."""
        words = set(regex.findall(r"\p{L}{3,}", _text(value)))
        return 2 * sum(word not in self._known for word in words) > len(words)


def _holds(value: Any, phrases: Sequence[str]) -> bool:
    text = _text(value)
    return any(has_phrase(text, phrase) for phrase in phrases)
