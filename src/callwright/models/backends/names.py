"""Spelling tool names as strict providers demand: at most 64 letters, digits, `_` and `-`."""

import hashlib
import re
from collections import Counter
from functools import lru_cache

from callwright.core.tools import Catalogue
from callwright.models.backends.options import ModelOptions

_LONGEST = 64


def sends_safe_names(kind: str, options: ModelOptions) -> bool:
    if kind == "hf" or options.tool_format != "native":
        return False
    return options.tool_names == "safe" or (options.tool_names == "auto" and kind in ("openai", "openrouter"))


def safe_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:_LONGEST] or "_"


@lru_cache(maxsize=64)
def safe_names(tools: Catalogue) -> dict[str, str]:
    """Own name to sent name. A safe name stays as it is, and no two tools share a spelling."""
    sent = {name: safe_name(name) for name in tools.names}
    claims = Counter(sent.values())
    for name in sorted(sent):
        spelling = plain = sent[name]
        while spelling != name and claims[spelling] > (spelling == plain):
            digest = hashlib.sha256(ascii((name, spelling)).encode()).hexdigest()[:6]
            spelling = f"{plain[: _LONGEST - 7]}_{digest}"
        claims[spelling] += spelling != plain
        sent[name] = spelling
    return sent


@lru_cache(maxsize=64)
def own_names(tools: Catalogue) -> dict[str, str]:
    """Sent name to own name, where they differ."""
    return {sent: own for own, sent in safe_names(tools).items() if sent != own}
