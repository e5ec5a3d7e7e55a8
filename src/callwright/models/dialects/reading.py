"""From an assistant's message to a Reply: its calls, its prose, and what is wrong with it."""

from collections.abc import Mapping
from typing import Any

from callwright.core.messages import is_reasoning, reasoning_of
from callwright.core.model import Problem, Reply, Request
from callwright.core.tools import Catalogue
from callwright.models.dialects.native import read_native
from callwright.models.dialects.quoting import read_issued
from callwright.models.dialects.scan import Offered, Scan
from callwright.models.dialects.text import prose_of, read_text

_CUT_OFF = ("length", "max_tokens", "model_length")


def read_reply(
    message: dict[str, Any],
    finish_reason: str,
    tools: Catalogue,
    *,
    aliases: Mapping[str, str] | None = None,
    expect_native: bool = True,
    request: Request | None = None,
) -> Reply:
    """Reads a message in OpenAI's shape. `aliases` maps the spellings that were sent to the tools' own names.

    Where `request` is `delivering`, a call that the model only quotes stays text.
    """
    offered, cut = Offered(tools, aliases or {}), finish_reason in _CUT_OFF
    native, broken = read_native(message, offered, cut=cut)
    delivered = bool(native or broken)
    scan = _scan(message, offered, request, cut=cut)
    broken += scan.broken
    # Some servers deliver a call and leave it in the text as well.
    delivered_calls = {repr((call.name, sorted(call.arguments.items()))) for call in native} if scan.calls else ()
    written = [call for call in scan.calls if repr((call.name, sorted(call.arguments.items()))) not in delivered_calls]
    text, reasoning = prose_of(scan), "\n".join(filter(None, map(str.strip, [reasoning_of(message), *scan.reasoning])))

    problem: Problem | None = None
    detail = ""
    if cut:
        where = " inside a call" if broken else " during the reasoning" if reasoning and not (text or written) else ""
        problem, detail = "truncated", f"the token limit cut the reply off{where}"
    elif broken:
        problem, detail = "malformed", f"a call cannot be read: {broken[0].reason}"
    elif not (native or written or text.strip() or scan.declined):
        problem, detail = "empty", _why_empty(reasoning, offered)
    return Reply(
        text=text,
        calls=(*native, *written),
        reasoning=reasoning,
        problem=problem,
        detail=detail,
        leaked=expect_native and bool(written) and not delivered,
        raw=message,
        finish_reason=finish_reason,
    )


def broken_payloads(
    reply: Reply, tools: Catalogue, *, aliases: Mapping[str, str] | None = None, request: Request | None = None
) -> list[str]:
    """The text of each call that made a reply malformed. A cut-off reply has none: it is never to be repaired."""
    if reply.problem != "malformed":
        return []
    offered = Offered(tools, aliases or {})
    broken = read_native(reply.raw, offered)[1] + _scan(reply.raw, offered, request).broken
    return [payload.text for payload in broken]


def _scan(message: Mapping[str, Any], offered: Offered, request: Request | None, *, cut: bool = False) -> Scan:
    text, thought = _content(message), bool(reasoning_of(message))
    if request and request.delivering:
        return read_issued(text, offered, request.messages, cut=cut, thought=thought)
    return read_text(text, offered, cut=cut, thought=thought)


def _why_empty(reasoning: str, offered: Offered) -> str:
    if not reasoning:
        return "the reply holds no text and no call"
    if drafted := read_text(reasoning, offered).calls:
        return f"a complete call to {drafted[0].name} stands only in the reasoning, and the reply itself is empty"
    return "the model stopped after its reasoning, with no answer and no call"


def _content(message: Mapping[str, Any]) -> str:
    return _text(message.get("content")) or _text(message.get("refusal"))


def _text(content: object) -> str:
    if not isinstance(content, list):
        return content if isinstance(content, str) else ""
    parts = (part.get("text") if isinstance(part, dict) else part for part in content if not is_reasoning(part))
    return "".join(part for part in parts if isinstance(part, str))
