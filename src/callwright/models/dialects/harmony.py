"""Harmony, the channels of gpt-oss, with its special tokens or after a server has stripped them."""

import re

from callwright.models.dialects.named_json import read_arguments
from callwright.models.dialects.scan import NAME, BrokenError, Dialect, Scan, tag

_CHANNEL = "(?:analysis|commentary|final)"
_HEADER = re.compile(r"(?:<\|(?:start|channel|constrain)\|>|to=)(?:[^<{\n]|<\|(?:channel|constrain)\|>){0,400}")
_MESSAGE = re.compile(r"\s*<\|message\|>")
_RECIPIENT = re.compile(rf"to=({NAME})?")
_MESSAGE_END = re.compile(r"<\|(?:end|start|channel|return|call|eom)\|>")
_TAGGED_CALLS = re.compile(rf"\s*<{tag('function_calls')}>")

_STRIPPED_CALL = rf"(?:assistant)?{_CHANNEL}? ?to=functions\.{NAME}(?: ?{_CHANNEL})?(?: ?(?:json|code))?\s*(?=\{{)"
_STRIPPED_TURN = rf"assistant{_CHANNEL}(?! ?to=)"
_NEXT_HEADER = rf"assistant(?:{_CHANNEL}| to=)|commentary to=functions\."
_STRIPPED_ANALYSIS = rf"\Aanalysis(?! ?to=)(?=[A-Z]|(?s:.*?)(?:{_NEXT_HEADER}))|assistantanalysis(?! ?to=)"
_STRIPPED_HEADER = re.compile(rf"(?P<call>{_STRIPPED_CALL})|(?P<analysis>{_STRIPPED_ANALYSIS})|{_STRIPPED_TURN}")
_STRIPPED_END = re.compile(_NEXT_HEADER)
_GLUED_WORDS = re.compile(rf"{_CHANNEL}?(?:json)?\Z")


def _think_until(scan: Scan, end: re.Pattern[str]) -> None:
    match = scan.find(end)
    start, scan.pos = scan.pos, match.start() if match else len(scan.text)
    scan.reasoning.append(scan.text[start : scan.pos])


def _read_message(scan: Scan) -> bool:
    header = scan.need(_HEADER, "a header")
    recipient = _RECIPIENT.search(header[0])
    has_body = scan.take(_MESSAGE)
    if recipient and has_body and scan.peek(_TAGGED_CALLS):
        return True  # Muse names the tool again in the body, which is read next.
    if recipient and recipient[1] not in ("user", "assistant", "self"):
        if not recipient[1] or recipient[1].rstrip(".") == "functions":
            raise BrokenError("the call names no tool")
        read_arguments(scan, scan.offered.without_prefix(recipient[1], "functions."))
    elif has_body and ("analysis" in header[0] or (recipient and recipient[1] == "self")):
        _think_until(scan, _MESSAGE_END)
    elif not has_body and scan.pos < len(scan.text):
        return False
    return True


def _read_stripped(scan: Scan) -> bool:
    header = scan.need(_STRIPPED_HEADER, "a header")
    if header["analysis"]:
        _think_until(scan, _STRIPPED_END)
    elif recipient := _RECIPIENT.search(header[0]):
        name = scan.offered.without_prefix(recipient[1], "functions.")
        unglued = _GLUED_WORDS.sub("", name)
        read_arguments(scan, unglued if scan.offered.get(unglued) and not scan.offered.get(name) else name)
    return True


MESSAGE = Dialect(
    rf"<\|(?:start|channel)\|>|to={NAME}(?: json)? ?(?=<\|(?:channel|constrain|message)\|>)", _read_message
)
STRIPPED = Dialect(f"{_STRIPPED_CALL}|{_STRIPPED_ANALYSIS}|{_STRIPPED_TURN}", _read_stripped)
