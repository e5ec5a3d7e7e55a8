"""Whether a call can be executed, and how a reply holds back those that cannot."""

from collections.abc import Collection
from dataclasses import replace

from callwright.core.errors import did_you_mean
from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.layer import noted

_MOST_VIOLATIONS = 3
_LONGEST_NAME = 200


def call_fault(call: ToolCall, tools: Catalogue) -> str | None:
    """What is wrong with the call, in words that a model can act on."""
    if (tool := tools.get(call.name)) is None:
        name = call.name[:_LONGEST_NAME]
        return f"There is no tool '{name}'.{did_you_mean(name, tools.names)}"
    violations = schema_violations(tool, call.arguments)[:_MOST_VIOLATIONS]
    return f"The arguments of {call.name} are invalid: {'; '.join(violations)}." if violations else None


def is_sound(reply: Reply, tools: Catalogue) -> bool:
    return reply.problem != "malformed" and not any(call_fault(call, tools) for call in reply.calls)


def refused(reply: Reply, tools: Catalogue, why: str) -> Reply:
    """The reply without its invalid calls. It is malformed, so that it cannot pass for an abstention."""
    faults = [call_fault(call, tools) for call in reply.calls]
    held = replace(
        reply,
        calls=tuple(call for call, fault in zip(reply.calls, faults, strict=True) if not fault),
        problem=reply.problem or "malformed",
        detail=reply.detail or " ".join(filter(None, faults)),
    )
    written = [{"name": call.name, "arguments": call.arguments} for call in reply.calls]
    return noted(held, "constrain", "refused", why=why, calls=written, readable=reply.problem is None)


def as_written(reply: Reply) -> Reply:
    """The reply as it was before `refused`, so that an outer layer can try its own remedy."""
    refusals = [note.data for note in reply.notes if (note.strategy, note.action) == ("constrain", "refused")]
    if reply.problem != "malformed" or not refusals:
        return reply
    written = [ToolCall(**call) for call in refusals[-1]["calls"]]
    # A layer in between may have gathered further calls from other requests.
    whole = replace(reply, calls=(*(call for call in reply.calls if call not in written), *written))
    return replace(whole, problem=None, detail="") if refusals[-1]["readable"] else whole


def without_parameters(tool: Tool, names: Collection[str]) -> Tool:
    """Spares a model the arguments that are known, or unwanted."""
    schema = dict(tool.parameters)
    if isinstance(schema.get("properties"), dict):
        schema["properties"] = {key: about for key, about in schema["properties"].items() if key not in names}
    if isinstance(schema.get("required"), list):
        schema["required"] = [key for key in schema["required"] if key not in names]
    return replace(tool, parameters=schema)
