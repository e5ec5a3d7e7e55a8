"""Telling a call that a model issues from one that it only shows. This is for callers that execute calls.

The evidence is structure alone: markup, quotation, position in the reply, and whether the call stood in the
conversation before. No word of the prose is read, so the rules hold in any language.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from callwright.core.messages import Message
from callwright.models.dialects.scan import Offered, Scan
from callwright.models.dialects.text import Markup, read_markup

_PLACE = "\ufffc"
"""Stands in the prose for a block of markup."""
_WRAPPER = re.compile(rf"(?:`+|~~~+)(?:[\w+#-]+(?=\s))?|</?\w+>|[\s,;{_PLACE}]")
_FENCE = re.compile(r"`{3,}|~{3,}")
_QUOTES = [*zip('"“„«「『', '"”“»」』', strict=True), ("<!--", "-->")]
_QUOTES += [(f"<{tag}", f"</{tag}>") for tag in ("code", "pre", "blockquote")]
_QUOTED_LINE = re.compile(r" {0,3}>| {4}|\t")
_SENTENCE_END = re.compile(r"(?<!\w\.\w)(?<!^\d)[.!…。！]\s*\Z")
_QUESTION_MARKS = ("?", "？", "؟")
_LAYOUT = re.compile(r"""[\s\\"'`]""")
_TRAILING_WORDS = re.compile(r"""[}\])]([^}\])<"]*\w[^}\])<"]*)\Z""")
_MOST_BLOCKS = 256
"""Each block is compared with all of the prose, so more than this would be slow. They then stay text."""


def read_issued(text: str, offered: Offered, conversation: Sequence[Message], *, cut: bool, thought: bool) -> Scan:
    """As `read_text`, but a call that is only quoted is prose, and so is a marker that is only mentioned."""
    scan, markup = read_markup(text, offered, cut=cut, thought=thought)
    if not markup:
        return scan
    blocks = _joined(text, markup)
    edges = [0, *(edge for block in blocks for edge in (block.start, block.end)), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    outline = [gap + _PLACE * block.has_payload for gap, block in zip(gaps, blocks, strict=False)] + gaps[-1:]
    issued = replace(scan, calls=[], broken=[], prose=gaps[:1])
    for index, block in enumerate(blocks):
        if block.is_reasoning:
            is_prose = False
        elif len(blocks) > _MOST_BLOCKS:
            is_prose = True
        else:
            before, after = (
                "".join(outline[:index]) + gaps[index],
                _overrun(block, scan) + "".join(outline[index + 1 :]),
            )
            if block.has_payload:
                is_prose = _is_shown(block, before, after) or _is_copied(block, scan, before, conversation)
            else:
                is_prose = _is_mentioned(before, after)
        if is_prose:
            issued.prose.append(text[block.start : block.end])
        else:
            issued.calls += block.calls
            issued.broken += block.broken
        issued.prose.append(gaps[index + 1])
    return issued


def _joined(text: str, markup: Sequence[Markup]) -> list[Markup]:
    """Neighbours make one block, so that a call and its closing marker share a fate."""
    blocks = [markup[0]]
    for piece in markup[1:]:
        last = blocks[-1]
        if last.is_reasoning or piece.is_reasoning or text[last.end : piece.start].strip():
            blocks.append(piece)
            continue
        calls, broken = last.calls + piece.calls, last.broken + piece.broken
        # A call's closer shows that it had markup. The token that ends a turn does not.
        marked = last.marked or (
            piece.marked and (piece.has_payload or "call" in text[piece.start : piece.end].lower())
        )
        blocks[-1] = replace(last, end=piece.end, marked=marked, calls=calls, broken=broken)
    return blocks


def _overrun(block: Markup, scan: Scan) -> str:
    """The end of a block that is not markup: space that its reader passed over, or the words behind a broken call."""
    written = scan.text[block.start : block.end]
    words = _TRAILING_WORDS.search(written[-2000:]) if block.broken and not scan.cut else None
    return words[1] if words else written[len(written.rstrip()) :]


def _is_shown(block: Markup, before: str, after: str) -> bool:
    if not _WRAPPER.sub("", before + after):
        return False  # The call is the reply itself.
    lead, trail = before.rpartition("\n")[2], after.partition("\n")[0]
    if not block.marked:
        # LFM2 calls first and speaks after. Where a server strips its markers, the sentence touches the call.
        return bool(before.strip()) or not trail[:1].isupper()
    if _is_enclosed(before, after) or _QUOTED_LINE.match(lead):
        return True
    lead, trail = lead.rpartition(_PLACE)[2], trail.partition(_PLACE)[0].strip()
    if lead.strip() and (trail or (lead[-1].isspace() and not _SENTENCE_END.search(lead))):
        return True  # It is part of a sentence.
    if trail and not trail[0].isupper():
        return True
    introduction, closing = before.rstrip("*_ \t\r\n"), after.rpartition(_PLACE)[2].strip()
    if introduction.endswith(_QUESTION_MARKS) or any(mark in closing for mark in _QUESTION_MARKS):
        return True  # The model is waiting for an answer.
    return _presents(before) and bool(closing)


def _is_mentioned(before: str, after: str) -> bool:
    """For a marker without a call. A real one touches its neighbour or has a line to itself."""
    lead, trail = before.rpartition("\n")[2], after.partition("\n")[0]
    in_sentence = bool(lead.strip()) and (lead[-1] == " " or bool(trail)) and not _SENTENCE_END.search(lead)
    return in_sentence or (trail[:1] == " " and bool(trail.strip())) or _is_enclosed(before, after)


def _presents(before: str) -> bool:
    return before.rstrip("*_ \t\r\n").endswith((":", "："))


def _is_enclosed(before: str, after: str) -> bool:
    """In a fence, in inline code or between quotation marks."""
    fence = ""
    for run in _FENCE.findall(before):
        fence = "" if fence and run.startswith(fence) else fence or run
    if fence or (before.endswith(("`", "'", "‘")) and after.startswith(("`", "'", "’"))):
        return True
    return any(
        closer in after
        and (before.count(opener) % 2 if opener == closer else before.rfind(opener) > before.rfind(closer))
        for opener, closer in _QUOTES
    )


def _is_copied(block: Markup, scan: Scan, before: str, conversation: Sequence[Message]) -> bool:
    """A model that puts a suggested call into its own markup has chosen it, unless it is presenting it."""
    presents = _presents(before)
    needs_markup = block.marked and not presents
    written = _LAYOUT.sub("", scan.text[block.start : block.end])
    for message in conversation:
        if message.role != "tool" and not (presents and message.role == "user"):
            continue
        if not block.broken and not any(_stem(call.name) in message.content for call in block.calls):
            continue
        for source in _texts(message.content):
            if written in _LAYOUT.sub("", source):
                return True
            # Without backticks, since the reader passes over code.
            found = (
                _joined(source, markup) if (markup := read_markup(source.replace("`", " "), scan.offered)[1]) else []
            )
            if any(call in block.calls for other in found if other.marked or not needs_markup for call in other.calls):
                return True
    return False


def _stem(name: str) -> str:
    """A part of the name that survives its respelling for a strict provider."""
    return max(re.split(r"\W", name), key=len)


def _texts(content: str) -> Iterator[str]:
    """A result, and where it is JSON, each text inside it."""
    yield content
    try:
        waiting = [json.loads(content)]
    except (ValueError, RecursionError):
        return
    while waiting:
        value = waiting.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict):
            yield json.dumps(value) if "name" in value else ""
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value
