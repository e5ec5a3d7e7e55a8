"""Values in JSON, Python and Gemma syntax. Nothing is evaluated, coerced or mended.

`json` alone will not do inside a reply: each of its errors counts the lines before it, which is quadratic over many.
"""

import ast
import json
import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from callwright.models.dialects.scan import BrokenError, Scan, TooMuchError

MAX_DEPTH = 64

_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"', re.DOTALL)
_JSON_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_JSON_WORDS = {"true": True, "false": False, "null": None}
_PYTHON_QUOTE = re.compile(r"""([rRuU]?)("{3}|'{3}|"|')""")
_PYTHON_BODIES = {
    quote: re.compile(rf"((?:[^\\{quote[0]}]|\\.|(?!{quote}){quote[0]})*){quote}", re.DOTALL)
    for quote in ('"', "'", '"""', "'''")
}
_PYTHON_ESCAPE = re.compile(r"""\\(?:[\n\\'"abfnrtv]|[0-3]?[0-7]{1,2}|x\w\w|u\w{4}|U\w{8}|N\{[\w -]{1,90}\})""")
_PYTHON_NUMBER = re.compile(
    r"[-+]?(?:(?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eE]))(?:[eE][-+]?[0-9]+)?|[1-9](?:_?[0-9])*|0)"
)
_GEMMA_QUOTES = {quote: re.compile(re.escape(quote)) for quote in ("<escape>", '<|"|>')}
_WORD = re.compile(r"[A-Za-z]+\b")
_BARE_KEY = re.compile(r"[\w$@][\w.\-$@ ]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_NEEDS_CARE = re.compile(r"\\u[dD]|[0-9][eE]|[0-9]{300}|NaN|Infinity")


def _whole_characters(text: str) -> str:
    """Joins escaped surrogate pairs. Half a pair could not be stored or sent on."""
    try:
        return text.encode("utf-16", "surrogatepass").decode("utf-16") if _SURROGATE.search(text) else text
    except UnicodeError:
        raise BrokenError("a string holds half a Unicode character") from None


def _unclosed() -> BrokenError:
    return BrokenError("a string is never closed", ran_out=True)


def _json_string(scan: Scan) -> str | None:
    if not scan.text.startswith('"', scan.pos):
        return None
    match = scan.take(_JSON_STRING)
    if not match:
        raise _unclosed()
    scan.last_string = match.span()
    try:
        return _whole_characters(json.loads(match[0]))
    except ValueError:
        raise BrokenError("a JSON string holds a raw line break, a control character or a bad escape") from None


def _python_string(scan: Scan) -> str | None:
    opener = scan.take(_PYTHON_QUOTE)
    if not opener:
        return None
    # Raw line breaks are allowed: templates of this dialect write strings without escaping them.
    body = scan.take(_PYTHON_BODIES[opener[2]])
    if not body:
        raise _unclosed()
    scan.last_string = body.span()
    if opener[1] in ("r", "R"):
        return body[1]
    try:
        return _whole_characters(_PYTHON_ESCAPE.sub(lambda escape: ast.literal_eval(f'"{escape[0]}"'), body[1]))
    except (SyntaxError, ValueError):
        raise BrokenError("a string holds a bad escape") from None


def _gemma_string(scan: Scan) -> str | None:
    for quote in _GEMMA_QUOTES.values():
        if scan.take(quote):
            closer = scan.find(quote)
            if not closer:
                raise _unclosed()
            start, scan.pos = scan.pos, closer.end()
            scan.last_string = (start, scan.pos)
            return scan.text[start : closer.start()]
    return _json_string(scan)


@dataclass(frozen=True, slots=True)
class Syntax:
    string: Callable[[Scan], str | None]
    number: re.Pattern[str]
    words: Mapping[str, bool | None]
    bare_keys: bool = False
    tuples: bool = False
    trailing_commas: bool = False


JSON = Syntax(_json_string, _JSON_NUMBER, _JSON_WORDS)
_ALL_WORDS = {**_JSON_WORDS, "True": True, "False": False, "None": None}
PYTHON = Syntax(_python_string, _PYTHON_NUMBER, _ALL_WORDS, tuples=True, trailing_commas=True)
GEMMA = Syntax(_gemma_string, _JSON_NUMBER, _ALL_WORDS, bare_keys=True)


def read_value(scan: Scan, syntax: Syntax, depth: int = 0) -> Any:
    if depth > MAX_DEPTH:
        raise BrokenError(f"the value nests more than {MAX_DEPTH} levels deep")
    if scan.accept("{"):
        return {_key(scan, syntax): read_value(scan, syntax, depth + 1) for _ in items(scan, "}", syntax)}
    if scan.accept("["):
        return [read_value(scan, syntax, depth + 1) for _ in items(scan, "]", syntax)]
    if syntax.tuples and scan.accept("("):
        values = [read_value(scan, syntax, depth + 1) for _ in items(scan, ")", syntax)]
        only_brackets = len(values) == 1 and not scan.text[max(0, scan.pos - 40) : scan.pos - 1].rstrip().endswith(",")
        return values[0] if only_brackets else values
    return _scalar(scan, syntax)


def items(scan: Scan, closer: str, syntax: Syntax) -> Iterator[None]:
    """Stops before each item of a comma-separated list, for the caller to read it, and passes the closer."""
    if scan.accept(closer):
        return
    while True:
        scan.count_value()
        yield
        if scan.accept(closer):
            return
        if not scan.accept(","):
            raise scan.missing(f"',' or '{closer}'")
        if syntax.trailing_commas and scan.accept(closer):
            return


def _key(scan: Scan, syntax: Syntax) -> str:
    scan.skip_space()
    key = syntax.string(scan)
    if key is None:
        if not syntax.bare_keys:
            raise scan.missing("a quoted key")
        key = scan.need(_BARE_KEY, "a key")[0].rstrip()
    if not scan.accept(":"):
        raise scan.missing("':'")
    return key


def _scalar(scan: Scan, syntax: Syntax) -> Any:
    if (string := syntax.string(scan)) is not None:
        return string
    if number := scan.take(syntax.number):
        if len(number[0]) > 4000 or not math.isfinite(float(number[0])):
            raise BrokenError("a number is too large")
        return float(number[0]) if number[0].strip("+-0123456789_") else int(number[0])
    word = scan.peek(_WORD)
    if not word or word[0] not in syntax.words:
        raise scan.missing("a value")
    scan.pos = word.end()
    return syntax.words[word[0]]


def parse(text: str, syntax: Syntax = JSON) -> Any:
    """The one value that `text` holds."""
    if syntax is JSON and text.count("{") + text.count("[") <= MAX_DEPTH and not _NEEDS_CARE.search(text):
        try:
            return json.loads(text)
        except ValueError:
            pass  # Read again below, for the reason.
    scan = Scan(text)
    try:
        value = read_value(scan, syntax)
    except TooMuchError as error:
        raise BrokenError(str(error)) from None
    scan.skip_space()
    if scan.pos < len(text):
        raise scan.missing("nothing more")
    return value


def as_arguments(value: object) -> dict[str, Any]:
    """Arguments come as an object or as its JSON text, which some servers encode twice."""
    for _ in range(2):
        if isinstance(value, str):
            value = parse(value) if value.strip() else None
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise BrokenError("the arguments are not an object")
    return value
