"""The tags between which models reason, and whether a text ends between them."""

import re

from callwright.models.dialects.scan import tag

_THINK = tag("think(?:ing)?")
# Those that are not spelled like `<think>` and `</think>`.
_CLOSER_OF = {
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|channel>thought": "<channel|>",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|inner_prefix|>": "<|inner_suffix|>",
    "<|open|>think<|sep|>": "<|close|>think<|sep|>",
    "Here are my reasoning steps:\n": "[BEGIN FINAL RESPONSE]",
}

OPENER = "|".join([f"<{_THINK}>", *map(re.escape, _CLOSER_OF)])
CLOSER = "|".join([f"</{_THINK}>", *map(re.escape, _CLOSER_OF.values())])

_EITHER = re.compile(f"({OPENER})|{CLOSER}")
_OPENER_AT_END = re.compile(rf"({OPENER})\s*\Z")
_TAIL = 200


def left_open(prompt: str) -> str:
    """The tag with which a template has begun the model's reasoning for it; empty where it has not."""
    found = _OPENER_AT_END.search(prompt[-_TAIL:])
    return found[1] if found else ""


def closed(prompt: str) -> str:
    """The prompt with an empty reasoning block in place of an open one, so that the answer comes next."""
    if not (opener := left_open(prompt)):
        return prompt
    closer = _CLOSER_OF.get(opener, f"</{opener[1:]}")
    return f"{prompt}\n{closer}\n\n" if prompt.endswith("\n") else prompt + closer


def after_reasoning(reply: str) -> int | None:
    """Where the last reasoning block of a reply ends: 0 if there is none, and None if it is still open."""
    *_, last = None, *_EITHER.finditer(reply)
    return 0 if last is None else None if last[1] else last.end()
