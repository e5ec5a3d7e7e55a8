"""How far the calls so far have got with the agenda, and the step that comes next. Nothing is remembered."""

import re
from dataclasses import dataclass, field
from typing import Any

from callwright.core.messages import ToolCall
from callwright.core.tools import Tool
from callwright.strategies.finish.agenda import Job
from callwright.strategies.finish.fitting import Fitting
from callwright.strategies.finish.results import (
    best_matches,
    holding,
    is_empty,
    items_for,
    keys_asked,
    only_file,
    tells_more,
)
from callwright.strategies.finish.wording import only_reads, topics
from callwright.strategies.ground.mentions import leaves, mentions, named_in
from callwright.strategies.ground.slots import content_slot, needed, slots_of
from callwright.strategies.turns import Outcome, Turn, suggested_tool

_PASSING = re.compile(r"\b(?:try(?:ing)? (?:it )?again|retry|temporar)", re.I)
_FORBIDDEN = re.compile(r"\b(?:denied|declined|not allow|forbidden|unauthori[sz]ed|refused by)", re.I)
_WANTS_NAMES = re.compile(r"\b(?:paths?|names?|where|list|listing|location)\b", re.I)
_ID = re.compile(r"(?:[A-Z]-|#|\b[Ii][Dd] )\d")
_TELL_ME = re.compile(r"\b(?:and|then) tell me (?:what|the|how|when|who)\b.*", re.I)
_CONDITION = re.compile(r"\b(?:if|unless|otherwise|in case|until)\b", re.I)


@dataclass(frozen=True, slots=True)
class Step:
    words: str
    tool: Tool
    fixed: dict[str, Any] = field(default_factory=dict)
    """Arguments that the model is not asked for."""
    call: ToolCall | None = None
    """The whole call, where it needs no model."""
    source: Outcome | None = None
    """The result that the call works on, cut down to the item in hand."""
    failure: Outcome | None = None
    looks_up: bool = False


class Progress:
    def __init__(self, jobs: list[Job], turn: Turn, fitting: Fitting, retries: int) -> None:
        self._jobs, self._turn, self._fitting, self._retries = list(jobs), turn, fitting, retries
        self._tools = fitting.tools
        self._source: Outcome | None = None
        self._failures: list[Outcome] = []
        """Of the job in hand."""
        self._rounds = 0
        outcomes = [outcome for outcome in turn.outcomes if outcome.call.name in self._tools]
        if outcomes and jobs and jobs[0].implied and self._reads_for_itself(outcomes[0], jobs[0]):
            del self._jobs[0]
        for outcome in outcomes:
            if self._jobs:
                self._record(outcome, self._jobs[0])
        if not self._jobs and outcomes and outcomes[-1] == self._source:
            self._jobs = self._reading_for_answer(outcomes[-1])

    @property
    def done(self) -> bool:
        return not self._jobs

    def next_step(self) -> Step | None:
        """None where the work cannot go on."""
        job, last = self._jobs[0], self._turn.outcomes[-1:]
        if last and last[0] in self._failures:
            return self._after_failure(job, last[0])
        if self._source and is_empty(self._source.value):
            return self._wider(job, self._source)
        return self._step(job)

    @property
    def is_doubtful(self) -> bool:
        """Only the model can tell whether the job in hand is wanted."""
        job = self._jobs[0]
        return not self._failures and (not job.ordered or bool(_CONDITION.search(job.words)))

    def _reads_for_itself(self, first: Outcome, implied: Job) -> bool:
        """The model began with an action that takes the file, such as a conversion, so that none need be read."""
        tool = self._tools[first.call.name]
        return tool != implied.tool and not only_reads(tool) and not content_slot(tool)

    def _reading_for_answer(self, last: Outcome) -> list[Job]:
        """In "find the lease and tell me the rent", the search gives only the file's name."""
        file, asked = only_file(last), _TELL_ME.search(self._turn.words)
        if not file or not asked or _WANTS_NAMES.search(asked[0]) or keys_asked(last.value, asked[0]):
            return []
        reader = self._fitting.file_reader(f"Read {file.text}.", file)
        return [Job(f"Read {file.text}.", reader, file.text, implied=True)] if reader else []

    def _record(self, outcome: Outcome, job: Job) -> None:
        tool = self._tools[outcome.call.name]
        if outcome.failed:
            self._failures.append(outcome)
            return
        if not self._is_detour(outcome, job):
            if not only_reads(tool) and not job.acts:
                self._skip_to(tool)
            elif job.acts != only_reads(tool):
                self._rounds += 1
                if self._rounds < len(self._items(job)):
                    return
                self._advance(1)
                if job.acts:
                    self._pass_covered(outcome.call)
        if only_reads(tool) or tells_more(outcome):
            self._source = outcome

    def _is_detour(self, outcome: Outcome, job: Job) -> bool:
        """A call that only clears the way. Another reader of the same thing takes the failed one's place."""
        if job.acts and outcome.call.name != job.tool.name and only_file(outcome) and tells_more(outcome):
            ends = [m.text for m in mentions(job.words) if m.is_destination or m.kind == "address"]
            if any(end.casefold() not in str(outcome.call.arguments).casefold() for end in ends):
                return True
        if not self._failures or outcome.call.name in (self._failures[0].call.name, job.tool.name):
            return False
        same = {str(v).casefold() for _, v in leaves(outcome.call.arguments)}
        same &= {str(v).casefold() for _, v in leaves(self._failures[0].call.arguments)}
        return job.acts or not (same and only_reads(self._tools[outcome.call.name]))

    def _skip_to(self, tool: Tool) -> None:
        """The model has acted where we would have read."""
        self._advance(next((count for count, job in enumerate(self._jobs, 1) if job.tool == tool), 1))

    def _advance(self, count: int) -> None:
        self._jobs, self._failures, self._rounds = self._jobs[count:], [], 0

    def _pass_covered(self, call: ToolCall) -> None:
        """In "rename it Budget and put it in the Annex", one call may have done both."""
        while self._jobs and self._jobs[0].acts and not mentions(self._jobs[0].words):
            wanted = topics(self._jobs[0].words.partition(" ")[2])
            if not wanted or not wanted <= topics(str(list(call.arguments.values()))):
                return
            self._advance(1)

    def _items(self, job: Job) -> list[Any]:
        return items_for(job, self._source) if self._source and job.acts else []

    def _after_failure(self, job: Job, failure: Outcome) -> Step | None:
        tries = sum(other.call.name == failure.call.name for other in self._failures)
        if tries > self._retries or _FORBIDDEN.search(failure.text):
            return None
        tool = self._tools[failure.call.name]
        if (name := suggested_tool(failure, self._tools)) and name not in (f.call.name for f in self._failures):
            other = self._tools[name]
            paths = [path for path in named_in(failure.call.arguments, "path") if path in failure.text]
            return Step(job.words, other, _path_for(other, paths[0]) if paths else {}, looks_up=only_reads(other))
        if _PASSING.search(failure.text):
            return Step(job.words, tool, call=failure.call)
        if mended := _as_proposed(failure, self._turn.words):
            return Step(job.words, tool, call=mended)
        return self._lookup(job, tool) or Step(job.words, tool, source=self._source, failure=failure)

    def _wider(self, job: Job, empty: Outcome) -> Step | None:
        """Nothing was found. A filter that the user gave stays; a search in the model's words may be too narrow."""
        tool = self._tools[empty.call.name]
        kept = {slot.name for slot in slots_of(tool) if slot.required or slot.name != "query"}
        wider = ToolCall(tool.name, {key: value for key, value in empty.call.arguments.items() if key in kept})
        return None if wider in self._turn.calls or not self._failures else Step(job.words, tool, call=wider)

    def _step(self, job: Job) -> Step:
        tried = self._tools[self._failures[0].call.name] if self._failures else job.tool
        tool, source = tried if only_reads(tried) != job.acts else job.tool, self._source
        if lookup := self._lookup(job, tool):
            return lookup
        if source is None or (job.file and not self._failures):
            return Step(job.words, tool, _path_for(tool, job.file) if job.file else {})
        if items := self._items(job)[self._rounds :]:
            source = holding(source, items[0])
        elif needed(tool, "id") or (needed(tool, "path") and not content_slot(tool)):
            source = self._narrowed(source)
        elif content_slot(tool) and (opening := self._opening(job, source)):
            return opening
        return Step(job.words, tool, self._handed(job, tool, source), source=source)

    def _narrowed(self, source: Outcome) -> Outcome:
        matches = best_matches(source.value, self._turn.words) if isinstance(source.value, list) else []
        return holding(source, matches[0]) if len(matches) == 1 else source

    def _opening(self, job: Job, source: Outcome) -> Step | None:
        """A search gives names and ids, where the job needs what is inside."""
        if keys_asked(source.value, job.words) or _WANTS_NAMES.search(job.words):
            return None
        source = self._narrowed(source)
        if (file := only_file(source)) and not needed(job.tool, "address"):
            reader = self._fitting.file_reader(job.words, file)
            step = Step(f"Read {file.text}.", reader, _path_for(reader, file.text)) if reader else None
        elif len(named_in(source.value, "id")) == 1:
            reader = self._fitting.opener(self._tools[source.call.name])
            step = Step(job.words, reader, self._handed(job, reader, source)) if reader else None
        else:
            return None
        return step if step and step.tool.name not in self._turn.succeeded else None

    def _handed(self, job: Job, tool: Tool, source: Outcome) -> dict[str, Any]:
        """The one id or file that the result names, for the argument that wants one."""
        ids, wanted = named_in(source.value, "id"), needed(tool, "id")
        if len(ids) == 1 and len(wanted) == 1:
            return {wanted[0].name: ids[0]}
        if (file := only_file(source)) is None:
            return {}
        attachments = [slot for slot in slots_of(tool) if slot.kind == "path" and "attach" in slot.name.lower()]
        if attachments and not _WANTS_NAMES.search(job.words):
            return {attachments[0].name: [file.text] if "array" in attachments[0].shape.types else file.text}
        own = [m for m in mentions(job.words) if m.extension and not m.is_destination and m.text not in file.text]
        return _path_for(tool, file.text) if not content_slot(tool) and (not own or self._failures) else {}

    def _lookup(self, job: Job, tool: Tool) -> Step | None:
        """For an id that nobody has given."""
        if not needed(tool, "id") or _ID.search(self._turn.words):
            return None
        if any(named_in(outcome.value, "id") for outcome in self._turn.outcomes if not outcome.failed):
            return None
        reader = self._fitting.lookup(job.words, tool)
        tried = {call.name for call in self._turn.calls}
        return Step(job.words, reader, looks_up=True) if reader and reader.name not in tried else None


def _as_proposed(failure: Outcome, request: str) -> ToolCall | None:
    """The error quotes one argument and lists what it may be, and the request names one of those."""
    error = " ".join(str(leaf) for _, leaf in leaves(failure.value))
    wrong = [
        key for key, value in failure.call.arguments.items() if re.search(rf"['\"]{re.escape(str(value))}['\"]", error)
    ]
    listed = [choice.strip(" .'\"") for choice in error.rpartition(": ")[2].split(",")]
    named = [choice for choice in listed if topics(choice) and topics(choice) <= topics(request)]
    if len(wrong) != 1 or len(listed) < 2 or len(named) != 1:
        return None
    return ToolCall(failure.call.name, failure.call.arguments | {wrong[0]: named[0]})


def _path_for(tool: Tool, path: str) -> dict[str, Any]:
    inputs = [slot for slot in needed(tool, "path") if not slot.is_output]
    return {inputs[0].name: path} if len(inputs) == 1 and "array" not in inputs[0].shape.types else {}
