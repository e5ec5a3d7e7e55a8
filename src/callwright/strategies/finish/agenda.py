"""A request as the jobs that it takes, with the reading that its writing needs."""

import re
from dataclasses import dataclass, replace

from callwright.core.tools import Tool
from callwright.strategies.finish.fitting import Fitting
from callwright.strategies.finish.wording import (
    ACTING,
    ACTING_NOUNS,
    EACH,
    MAKING,
    READING,
    VERBS,
    before_dictation,
    only_reads,
    topics,
    verb_of,
    verbs_by_place,
)
from callwright.strategies.ground.mentions import Mention, mentions
from callwright.strategies.ground.slots import content_slot, needed, slots_of
from callwright.strategies.matching.errands import errands
from callwright.strategies.matching.evidence import call_odds
from callwright.strategies.matching.matcher import Matcher

# A verb of action outweighs this much of retrieval's lead for a reader, which the thing to be written earns.
_ACTION_MARGIN = 10.0
_INSIDE = re.compile(r"\b(?:in|from|of|on|what|inside)(?: (?:the|my))?(?: \w+)?$")
_SAVES_RESULT = re.compile(r"\W*sav(?:e|ing) (?:it|them|the (?:result|copy|\w+ed \w+)) (?:as|to|into|in)\b", re.I)
_REFERS_BACK = re.compile(r"\b(?:it|its|them|their|that|those|there)\b", re.I)
_PLACE = re.compile(r"\b(?:(?:on|in|from) (?:my|the)|[Mm]y) [a-z-]+")
_SENTENCE = re.compile(r"(?<=[.?!])\s+")


@dataclass(frozen=True, slots=True)
class Job:
    words: str
    tool: Tool
    file: str = ""
    """The file to read, where the request only implies the reading."""
    implied: bool = False
    ordered: bool = True
    """It is worded as an order or a question. Otherwise its tool is only a guess."""

    @property
    def acts(self) -> bool:
        return not only_reads(self.tool)


def agenda(request: str, matcher: Matcher, fitting: Fitting) -> list[Job]:
    jobs: list[Job] = []
    file: Mention | None = None
    verbs = matcher.phrasebook.verbs | ACTING | verbs_by_place(request)
    for errand in errands(request, verbs):
        words, named = errand.words, mentions(errand.words)
        file = next((mention for mention in named if mention.extension), file)
        if (tool := _tool_for(words, request, file, fitting)) is None:
            continue
        # A request's first word may only look like a verb: "Legal sent it back".
        job = Job(words, tool, ordered=bool(verb_of(words, verbs | VERBS if jobs or EACH.search(words) else VERBS)))
        idle = verb_of(words) not in VERBS and not named and call_odds(matcher, words, fitting.tools) < 0
        if jobs and (idle or _continues(jobs[-1], job, named)):
            jobs[-1] = replace(jobs[-1], words=f"{jobs[-1].words}, {words}")
        else:
            jobs += filter(None, (_source(job, fitting, first=not jobs), job))
    return jobs


def _tool_for(words: str, request: str, file: Mention | None, fitting: Fitting) -> Tool | None:
    verb, scores = verb_of(words), fitting.scores(words)
    reader, writer = fitting.reader(words, file, request=request), fitting.writer(words, request)
    if reader is None or writer is None:
        return reader or writer
    addressed = any(mention.is_destination or mention.kind == "address" for mention in mentions(words))
    orders = verb in ACTING | ACTING_NOUNS or (verb in MAKING and addressed)
    if orders and (addressed or scores[writer.name] + _ACTION_MARGIN >= scores[reader.name]):
        return writer
    # In "reword what is on the clipboard", the place has more words than the work.
    plain = " ".join(word for word in _without(words, reader).split() if not mentions(word))
    if not content_slot(reader) and topics(plain) and (transformer := fitting.transformer(plain)):
        return transformer
    return writer if verb not in READING and scores[writer.name] > scores[reader.name] else reader


def _continues(last: Job, job: Job, named: list[Mention]) -> bool:
    """Whether one call does both."""
    if _SAVES_RESULT.match(job.words) and any(slot.is_output for slot in slots_of(last.tool)):
        return True
    return last.tool == job.tool and not named


def _source(job: Job, fitting: Fitting, *, first: bool) -> Job | None:
    """The reading that gives the job its content, where the request names the place but not the words."""
    if (slot := content_slot(job.tool)) is None or (job.acts and not verb_of(job.words)):
        return None
    words = before_dictation(job.words)
    if file := _file_to_read(job):
        sentence = next((part for part in _SENTENCE.split(job.words) if file.text in part), job.words)
        reader = fitting.file_reader(_without(sentence, job.tool), file)
        return Job(f"Read {file.text}.", reader, file.text, implied=True) if reader else None
    if not first or slot.name == "title" or (job.acts and not mentions(job.words) and needed(job.tool, "address")):
        return None
    rest = " ".join(word for word in _without(words, job.tool).split() if not mentions(word))
    if not job.acts:
        rest = " ".join(_PLACE.findall(words))
    reader = fitting.source(rest, job.tool) if topics(rest) else None
    return Job(job.words, reader, implied=True) if reader else None


def _file_to_read(job: Job) -> Mention | None:
    files = [mention for mention in mentions(job.words) if mention.extension]
    for _ in needed(job.tool, "path"):
        if files:
            files.remove(_own_file(job.tool, files))
    if re.search(r"\b(?:attach|path|name of)", job.words, re.I):
        return None
    for file in files:
        opens = not file.lead and _REFERS_BACK.search(job.words)
        told = file.text in before_dictation(job.words) or (job.acts and needed(job.tool, "path"))
        if told and not file.is_destination and (opens or _INSIDE.search(file.lead) or not job.acts):
            return file
    return None


def _own_file(tool: Tool, files: list[Mention]) -> Mention:
    """The one that the tool itself takes: of the type that it names, or else the destination, or else the last."""
    about = tool.description.lower()
    return max(reversed(files), key=lambda file: (file.extension in about.split(), file.is_destination))


def _without(words: str, tool: Tool) -> str:
    """The words that are not about this tool or its destination."""
    own = topics(tool.name) | topics(" ".join(ACTING | ACTING_NOUNS | MAKING))
    others = {mention.text for mention in mentions(words) if mention.kind == "address" or mention.is_destination}
    kept = (word for word in words.split() if not topics(word) & own or mentions(word))
    return " ".join(word for word in kept if word.strip(".,;:?!") not in others)
