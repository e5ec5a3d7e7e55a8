"""The regions of a rendered prompt: role instructions (R), tool schemas (T), call format (F) and the request.

They are found by watching what the template does, so no model is named. Turn markers belong to no region.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.interpret.study.context import WRITE_FILE, Study
from callwright.interpret.study.lab import Prompt
from callwright.interpret.study.lab.prompts import Prompter
from callwright.models.engine.jobs import common_length

Span = tuple[int, int]

_PROBE = "Probe words"
_SCHEMA = {"type": "object", "properties": {"key": {"type": "string", "description": "A key."}}}
# Named to stay first and last in a template that sorts its tools.
_FIRST, _LAST = Tool("aaa_probe", "A probe.", _SCHEMA), Tool("zzz_probe", "A probe.", _SCHEMA)
_ROLE = r"(?:#+ )?(?i:system|developer|user|assistant):|(?:system|developer|user|assistant|model|\w*tools?)(?=\n|{}|\Z)"
_OPENING = re.compile(r"(?:<[^<>\s/]+>|\[[A-Z_]+\]|\[)\s*\Z")
_CLOSING = re.compile(r"\s*(?:<\|?(?:/|end)[^<>\s]+>|\[/[A-Z_]+\]|\])")
_TAG = re.compile(r"<[^<>\s]+>")
_CALL_SHAPE = r"""["']name["']\s*:[^\n]*["'](?:arguments|parameters)["']"""


@dataclass(frozen=True, slots=True)
class Regions:
    prompt: Prompt
    characters: dict[str, list[Span]]
    """Spans by region, in order, each from its start to before its end. A region that the template lacks has none."""
    tokens: dict[str, list[Span]]
    """The same as token indexes. No token is in two regions."""

    @property
    def missing(self) -> list[str]:
        return [name for name, spans in self.characters.items() if not spans]

    def texts(self, name: str) -> list[str]:
        return [self.prompt.text[start:end] for start, end in self.characters[name]]

    def edited(self, changes: dict[str, str]) -> str:
        """The prompt's text with regions replaced. Empty text removes a region, and the blank that set it apart."""
        text = self.prompt.text
        ends = [end for spans in self.characters.values() for _, end in spans]
        edits = [(span, new) for name, new in changes.items() for span in self.characters[name]]
        for (start, end), new in sorted(edits, reverse=True):
            before, after = text[:start], text[end:]
            if not new and after[:1].isspace():
                after = after.lstrip()
            elif not new and len(before.rstrip()) in ends:
                before = before.rstrip()
            text = before + new + after
        return text


def find_regions(study: Study, request: str, tools: Catalogue = WRITE_FILE) -> Regions:
    """Of `study.prompt(request, tools)`, without running the model. The study's system prompt counts as R."""
    prompter, prompt = study.lab.prompter, study.prompt(request, tools)
    characters = _spans(study, request, tools)

    def in_tokens(start: int, end: int) -> Span:
        # A line's last token often holds its line feeds too.
        feeds = len(prompt.text[end:]) - len(prompt.text[end:].lstrip("\n"))
        return prompter.position(prompt, start), prompter.position(prompt, end + feeds)

    tokens = {name: [in_tokens(*span) for span in spans] for name, spans in characters.items()}
    return Regions(prompt, characters, tokens)


def _spans(study: Study, request: str, tools: Catalogue) -> dict[str, list[Span]]:
    def render(words: str, *offered: Tool) -> str:
        return study.prompt(words, Catalogue(offered)).text

    prompter, special = study.lab.prompter, study.lab.tokenizer.get_added_vocab()
    text = render(request, *tools)
    before, _, after = render(_PROBE, *tools).partition(_PROBE)
    asked = (len(before), len(text) - len(after))
    plain = _without_tools(prompter)
    reply_starts = len(text) - _common_end(after, plain)
    frame = _frame(text, [token for token in special if token in plain and token.strip()])
    stretches = _without(text, [(0, reply_starts)], [*frame, asked])
    listed = _schemas(text, render(request, _FIRST, *tools), render(request, *tools, _LAST))
    schemas = [_with_wrapper(text, span, stretches) for span in listed]
    instructions = _without(text, stretches, schemas)
    sign = re.compile(f"{_CALL_SHAPE}|{re.escape(prompter.opener_text.strip())}")
    formats = [span for stretch in instructions if (span := _format(text, stretch, sign, schemas))]
    return {
        "R": _without(text, instructions, formats),
        "T": schemas,
        "F": formats,
        "request": _without(text, [asked], []),
    }


def _without_tools(prompter: Prompter) -> str:
    """A conversation that shows the turn markers, and nothing about tools."""
    try:
        return prompter.prompt([Message("system", _PROBE), Message("user", _PROBE)], Catalogue()).text
    except ModelError:
        return prompter.prompt([Message("user", _PROBE)], Catalogue()).text


def _frame(text: str, markers: list[str]) -> list[Span]:
    """The turn markers, with the names of roles that follow them or start a line."""
    marker = "|".join(map(re.escape, sorted(markers, key=len, reverse=True))) or "(?!)"
    role = _ROLE.format(marker)
    return [found.span() for found in re.finditer(f"(?:{marker})(?:{role})?|(?m:^)(?:{role})", text)]


def _schemas(text: str, one_more_before: str, one_more_after: str) -> list[Span]:
    """The list of tools starts where another could be put first, and ends where another could be put last."""
    start, end = len(text) - _common_end(text, one_more_before), common_length(text, one_more_after)
    return [_trimmed(text, (start, end))] if start < end and text != one_more_after else []


def _with_wrapper(text: str, span: Span, stretches: list[Span]) -> Span:
    """Takes in the tags and brackets around the list."""
    start, end = span
    for tag in _TAG.finditer(text):
        start = tag.start() if tag.start() < start < tag.end() else start
        end = tag.end() if tag.start() < end < tag.end() else end
    touched = [(low, high) for low, high in stretches if low < end and high > start] or [span]
    low, high = touched[0][0], touched[-1][1]
    while opening := _OPENING.search(text, low, start):
        start = opening.start()
    while closing := _CLOSING.match(text, end, high):
        end = closing.end()
    return max(start, low), min(end, high)


def _format(text: str, stretch: Span, sign: re.Pattern[str], schemas: list[Span]) -> Span | None:
    """From the sentence that first shows a call to the end of the paragraph that last does."""
    low, high = stretch
    signs = list(sign.finditer(text, low, high))
    if not signs:
        return None
    # Words between the schemas and the example lead up to the example.
    follows_schemas = any(end <= low and not text[end:low].strip() for _, end in schemas)
    stops = [] if follows_schemas else re.finditer(r"[.!?]\s+", text[low : signs[0].start()])
    end = text.find("\n\n", signs[-1].end(), high)
    return low + max((stop.end() for stop in stops), default=0), high if end < 0 else end


def _without(text: str, spans: Iterable[Span], holes: Sequence[Span]) -> list[Span]:
    """What is left of the spans, less blanks at the edges."""
    pieces = []
    for start, end in spans:
        for low, high in sorted(holes):
            if low < end and high >= start:
                pieces.append((start, low))
                start = max(start, high)
        pieces.append((start, end))
    return [_trimmed(text, piece) for piece in pieces if text[slice(*piece)].strip()]


def _trimmed(text: str, span: Span) -> Span:
    part = text[slice(*span)]
    return span[1] - len(part.lstrip()), span[0] + len(part.rstrip())


def _common_end(first: str, second: str) -> int:
    return common_length(first[::-1], second[::-1])
