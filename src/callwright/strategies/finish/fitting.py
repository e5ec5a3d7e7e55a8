"""The tool for a step: the one that retrieval ranks first among those that can take what the step names."""

import re
from collections.abc import Iterable, Sequence

from callwright.core.tools import Catalogue, Tool
from callwright.strategies.finish.wording import READING, only_reads, topics, verb_of
from callwright.strategies.ground.file_types import file_fit
from callwright.strategies.ground.mentions import Mention, mentions
from callwright.strategies.ground.slots import content_slot, needed, slots_of
from callwright.strategies.matching.evidence import tool_scores
from callwright.strategies.matching.matcher import Matcher

_FIT = 4.0
"""On retrieval's scale, where the right tool is seldom further than this behind the first."""
_LIKELY, _SURE = 5.5, 8.0
"""How far a tool stands above the plainly wrong ones."""
_CONTEXT = 0.4
_PLACE = re.compile(r"\b(?:on|onto|to|into|in) (?:my|the) ([a-z-]+)\W*$")
_CONVERTS = re.compile(r"transcri|\b(?:into|to) text\b", re.I)
_FROM_FILE = re.compile(r"\b(?:from|(?:noted|written|stored|given|listed|kept|is|are) in) \S+\.\w+")


class Fitting:
    def __init__(self, matcher: Matcher, tools: Catalogue) -> None:
        self._matcher, self.tools = matcher, tools
        self.readers = [tool for tool in tools if only_reads(tool)]
        self.writers = [tool for tool in tools if not only_reads(tool)]

    def scores(self, words: str) -> dict[str, float]:
        return dict(zip(self.tools.names, tool_scores(self._matcher, words, (), self.tools).tolist(), strict=True))

    def reader(
        self, words: str, file: Mention | None, among: Iterable[Tool] | None = None, request: str = ""
    ) -> Tool | None:
        own, whole = self.scores(words), self.scores(request or words)

        def fit(tool: Tool) -> float:
            takes = file_fit(tool, file) if file else -bool(needed(tool, "path")) / 2
            return own[tool.name] + _CONTEXT * (whole[tool.name] - own[tool.name]) + _FIT * takes

        return max(self.readers if among is None else among, key=fit, default=None)

    def file_reader(self, words: str, file: Mention) -> Tool | None:
        """Where no reader is for this type of file, a tool that turns it into something else may be."""
        able = [tool for tool in self.tools if len(needed(tool, "path")) == 1 and not content_slot(tool)]
        own = [tool for tool in able if file_fit(tool, file) > 0]
        if own and not any(map(only_reads, own)):
            return self.reader(words, file, [tool for tool in own if _CONVERTS.search(tool.description)])
        return self.reader(words, file, [tool for tool in able if only_reads(tool) and file_fit(tool, file) >= 0])

    def writer(self, words: str, request: str) -> Tool | None:
        """The whole request counts a little, since "book it" says little."""
        named, place = mentions(words), topics(" ".join(_PLACE.findall(words)[-1:]))
        own, whole = (self.scores(_FROM_FILE.sub("", text)) for text in (words, request))
        creates = verb_of(words) in ("book", "schedule", "create", "draft")

        def fit(tool: Tool) -> float:
            takes = _takes(tool, named) + (bool(place & topics(tool.name)) and not any(m.is_destination for m in named))
            takes += len(name := topics(tool.name.rpartition(".")[2])) > 1 and name <= topics(words)
            takes -= creates and bool(needed(tool, "id"))
            return own[tool.name] + _CONTEXT * whole[tool.name] + _FIT * takes

        return max(self.writers, key=fit, default=None)

    def transformer(self, words: str) -> Tool | None:
        """A reader that works on a text that it is given, where the words fit no tool better."""
        scores = self.scores(words)
        best = self.tools[max(scores, key=scores.__getitem__)]
        return best if best in self.readers and content_slot(best) and _height(best, scores) >= _LIKELY else None

    def lookup(self, words: str, tool: Tool) -> Tool | None:
        """The reader that lists the things whose id the tool wants."""
        things = topics(" ".join(slot.name for slot in needed(tool, "id"))) - {"id"} or topics(tool.name)
        able = [other for other in self.readers if not needed(other, "id") and things & _title(other)]
        return self.reader(words, None, able)

    def opener(self, lister: Tool) -> Tool | None:
        """The reader that gives the whole of a thing that the lister only names."""
        able = (tool for tool in self.readers if tool != lister and (ids := needed(tool, "id")) and len(ids) == 1)
        return next((t for t in able if (topics(needed(t, "id")[0].name) - {"id"}) & _title(lister)), None)

    def source(self, words: str, tool: Tool) -> Tool | None:
        """A reader that needs nothing but the words, and that they name by its subject."""
        scores = self.scores(words)
        able = [r for r in self.readers if not (needed(r, "path") or needed(r, "id") or content_slot(r))]
        best = max(able, key=lambda reader: scores[reader.name], default=None)
        if best is None or best == tool:
            return None
        behind, height = max(scores.values()) - scores[best.name], _height(best, scores)
        if (topics(words) - topics(" ".join(READING))) & _title(best):
            return best if behind <= _FIT / 2 and height >= _LIKELY else None
        return best if not behind and height >= _SURE else None


def _height(tool: Tool, scores: dict[str, float]) -> float:
    return scores[tool.name] - sorted(scores.values())[len(scores) // 4]


def _title(tool: Tool) -> set[str]:
    return topics(f"{tool.name} {tool.description}")


def _takes(tool: Tool, named: Sequence[Mention]) -> int:
    kinds = {slot.kind for slot in slots_of(tool)}
    fit = 0
    if any(m.kind == "address" and not m.lead.endswith(("with", "invite", "from")) for m in named):
        fit += 1 if needed(tool, "address") else 0 if "address" in kinds else -1
    paths = [mention for mention in named if mention.kind == "path"]
    if last := next((m for m in reversed(paths) if m.is_destination), None):
        return fit + (file_fit(tool, last) if "path" in kinds else -1)
    return fit + (file_fit(tool, paths[-1]) if paths and content_slot(tool) and paths[-1].is_place else 0)
