"""Keeping the secrets in a tool source out of messages and run folders."""

import re
from collections.abc import Collection, Iterable
from typing import Any
from urllib.parse import unquote

MASK = "***"
SECRET_NAME = re.compile(r"key|token|secret|passw|passphrase|credential|auth(?!or(?!iz))|cookie|(?:^|[-_])pat$", re.I)

_VALUE = r"""("[^"]*"|'[^']*'|\S+)"""
_SECRET_FLAG = r"--?[\w-]*(?:key|token|secret|password|passwd|credentials?|auth|bearer)"
# Each has one group: the secret.
_PLACES = [
    re.compile(pattern, re.I)
    for pattern in (
        r"://([^/\s]+)@",
        r"""[?&][^=&\s]+=([^&\s"']+)""",
        r"""(?:bearer|basic) ([^\s"']+)""",
        rf"(?<!\S){_SECRET_FLAG}(?:=|\s+){_VALUE}",
        r"""(?:--header|-H)[= ]+"[\w-]+: *([^"]+)""",
        r"""(?:--header|-H)[= ]+'[\w-]+: *([^']+)""",
        r"""(?:--header|-H)[= ]+[\w-]+:(\S+)""",
        rf"(?:^mcp:|\s)['\"]?[a-z_]\w*={_VALUE}",
    )
]
_URL_PATH = re.compile(r"""https?://[^/\s]+(/[^\s?"']*)""")
# Some services put the key in the path, where only its look gives it away.
_TOKEN = re.compile(r"(?<=/)(?=[^/]*\d)[\w=.~-]{20,}")


def shown(source: str) -> str:
    """A tool source that is safe to print and to store."""
    if not source.startswith("mcp:") and "://" not in source:
        return source
    pieces, end = [], 0
    for start, stop in _spans(source):
        if start >= end:
            pieces += [source[end:start], MASK]
        end = max(end, stop)
    return "".join(pieces) + source[end:]


def secrets_in(text: str) -> list[str]:
    """The secrets in a command line or URL, also as a server might echo them."""
    found = [text[start:stop].strip("\"'") for start, stop in _spans(text)]
    found += [secret.partition(":")[2] for secret in found]
    return [*found, *map(unquote, found)]


def masked(text: str, secrets: Iterable[str]) -> str:
    # Masking `1` or `true` would hide nothing, and ruin the message.
    for secret in sorted({secret for secret in secrets if len(secret) > 4}, key=len, reverse=True):
        text = text.replace(secret, MASK)
    return text


def masked_data(value: Any, secrets: Collection[str]) -> Any:
    if isinstance(value, dict):
        return {masked_data(key, secrets): masked_data(item, secrets) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [masked_data(item, secrets) for item in value]
    return masked(value, secrets) if isinstance(value, str) else value


def _spans(text: str) -> list[tuple[int, int]]:
    spans = [found.span(1) for place in _PLACES for found in place.finditer(text)]
    for path in _URL_PATH.finditer(text):
        spans += [token.span() for token in _TOKEN.finditer(text, *path.span(1))]
    return sorted(spans)
