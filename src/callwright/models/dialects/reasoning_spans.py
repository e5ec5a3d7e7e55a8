"""Reasoning and code, in which a call is only talked about."""

import re

from callwright.models.dialects import reasoning_tags
from callwright.models.dialects.scan import NAME, Dialect, Scan

_THINK_OPENERS = re.compile(reasoning_tags.OPENER)
_THINK_CLOSERS = re.compile(reasoning_tags.CLOSER)
_NEAR = 200
"""Characters on each side of a marker that show whether it is part of a sentence."""
_SENTENCE_GOES_ON = re.compile(r"[.,;:)。，、]| +[a-zà-ÿа-я]")
_OPEN_SENTENCE = re.compile(r"""(?:[\w,:] +|(?:^|\s)["'“‘«(*]+)\Z""")

_FENCE = re.compile(r"`{3,}([\w+#-]*)\s*")
_FENCE_END = re.compile(r"`{3,}")
_DATA_LANGUAGES = {"", "json", "jsonc", "json5", "jsonl", "xml", "text", "txt", "plaintext", "tool", "function"}
_PAYLOAD_START = re.compile(r"[\[{<]")
_CALL_LIST = re.compile(rf"\[\s*({NAME})\(")
_SPAN = re.compile(r"``[^\n]{1,2000}?``|`[^`\n]+`|`+")
_TEXT_END = re.compile(r"\s*\Z")


def _read_thought(scan: Scan) -> bool:
    opener = scan.need(_THINK_OPENERS, "a marker")
    closer = scan.find(_THINK_CLOSERS)
    if (not closer and not scan.starts_line(opener.start())) or _is_mentioned(scan, opener):
        # Its closer is then mentioned too.
        scan.reasoning += [""] * (closer is not None and not scan.reasoning)
        return False
    scan.reasoning.append(scan.text[scan.pos : closer.start() if closer else None])
    scan.pos = closer.end() if closer else len(scan.text)
    return True


def _read_thought_end(scan: Scan) -> bool:
    """Where the template opened the block, only its closer shows, and all before it was reasoning."""
    closer = scan.need(_THINK_CLOSERS, "a marker")
    if _is_mentioned(scan, closer):
        return False
    if scan.reasoning:
        return not any(map(str.strip, scan.prose))  # A stray one before the answer; any later one is text.
    scan.reasoning.append(scan.text[: closer.start()])
    scan.calls, scan.broken, scan.prose, scan.declined = [], [], [], False
    scan.in_fence = False
    return True


def _is_mentioned(scan: Scan, marker: re.Match[str]) -> bool:
    """Whether a marker is part of a sentence, or is shown after a colon or in a fence."""
    before, after = scan.text[max(0, marker.start() - _NEAR) : marker.start()], scan.text[scan.pos : scan.pos + _NEAR]
    if scan.in_fence and (end := scan.find(_FENCE)) and not end[1]:
        return True
    if before.rstrip().endswith((":", "：")) and not _PAYLOAD_START.match(after.lstrip()):
        return True
    # Scripts without capitals mostly have no spaces either.
    between_letters = before[-1:].isalpha() and after[:1].isalpha() and after[0].upper() == after[0].lower()
    if _OPEN_SENTENCE.search(before) or between_letters:
        return True
    opens_block = marker.re is _THINK_OPENERS and (scan.cut or scan.find(_THINK_CLOSERS))
    return bool(_SENTENCE_GOES_ON.match(after)) and not opens_block


def _read_fence(scan: Scan) -> bool:
    """Passes over ordinary code. A fence that opens with a payload is a wrapper, and its inside is read."""
    if scan.in_fence:
        scan.in_fence = False
        scan.take(_FENCE_END)
        return False
    language = scan.need(_FENCE, "a fence")[1].lower()
    closer = scan.find(_FENCE_END)
    if language in _DATA_LANGUAGES:
        holds_payload = bool(scan.peek(_PAYLOAD_START))
    else:
        listed = scan.peek(_CALL_LIST)
        body = scan.text[scan.pos : closer.start() if closer else None].rstrip()
        holds_payload = bool(listed and scan.offered.get(listed[1])) and body.endswith(")]")
    if holds_payload:
        scan.in_fence = True
    elif closer:
        scan.pos = closer.end()
    elif scan.cut:
        scan.pos = len(scan.text)
    return False


def _read_span(scan: Scan) -> bool:
    """Code inside a sentence is a mention. Where it is the whole reply, the backticks are only a wrapper."""
    span = scan.need(_SPAN, "a backtick")
    if span.start() == 0 and scan.peek(_TEXT_END) and _PAYLOAD_START.match(scan.text, 1):
        scan.pos = 1
    return False


THOUGHT = Dialect(reasoning_tags.OPENER, _read_thought)
THOUGHT_END = Dialect(reasoning_tags.CLOSER, _read_thought_end)
FENCE = Dialect("```", _read_fence, marked=False)
SPAN = Dialect("`", _read_span, marked=False)
