"""Whether a call can be executed, and how a reply holds back those that cannot."""

from collections.abc import Collection
from dataclasses import replace

from callwright.core.errors import did_you_mean
from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue, Tool

_MOST_VIOLATIONS = 3
_LONGEST_NAME = 200


def call_fault(call: ToolCall, tools: Catalogue) -> str | None:
    """What is wrong with the call, in words that a model can act on."""
    if (tool := tools.get(call.name)) is None:
        name = call.name[:_LONGEST_NAME]
        return f"There is no tool '{name}'.{did_you_mean(name, tools.names)}"
    violations = schema_violations(tool, call.arguments)[:_MOST_VIOLATIONS]
    return f"The arguments of {call.name} are invalid: {'; '.join(violations)}." if violations else None


def reply_fault(reply: Reply, tools: Catalogue) -> str:
    return reply.detail or " ".join(filter(None, (call_fault(call, tools) for call in reply.calls)))


def is_valid(reply: Reply, tools: Catalogue) -> bool:
    return reply.problem != "malformed" and not any(call_fault(call, tools) for call in reply.calls)


def valid_calls(reply: Reply, tools: Catalogue) -> tuple[ToolCall, ...]:
    return tuple(call for call in reply.calls if not call_fault(call, tools))


def without_invalid_calls(reply: Reply, tools: Catalogue) -> Reply:
    """It is malformed, so that it cannot pass for an abstention."""
    problem, detail = reply.problem or "malformed", reply_fault(reply, tools)
    return replace(reply, calls=valid_calls(reply, tools), problem=problem, detail=detail, withheld=True)


def without_parameters(tool: Tool, names: Collection[str]) -> Tool:
    """Spares a model the arguments that are known."""
    schema = dict(tool.parameters)
    if isinstance(schema.get("properties"), dict):
        schema["properties"] = {key: about for key, about in schema["properties"].items() if key not in names}
    if isinstance(schema.get("required"), list):
        schema["required"] = [key for key in schema["required"] if key not in names]
    return replace(tool, parameters=schema)
