"""Calls from a server's structured output: first the name, then the arguments under that tool's schema."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from callwright.core.errors import ModelError
from callwright.core.messages import ToolCall
from callwright.core.model import Model, Request, Usage
from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects.prompting import in_prompt
from callwright.models.dialects.scan import BrokenError
from callwright.models.dialects.values import as_arguments
from callwright.strategies.messages import with_user_words
from callwright.strategies.validity import call_fault

MOST_CALLS = 8
_MOST_QUESTIONS = 2 * MOST_CALLS + 1
_LONGEST_QUOTE = 2000
_MOST_REMEMBERED = 1000
_REJECTING = ("bad_request", "tools_unsupported")
# Servers also answer a schema that they cannot compile with a plain 500.
_PERHAPS_REJECTING = ("server_error", "server_parse_failure", "context_overflow")

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class Rejections:
    """What the server has turned down, so that it is not sent again."""

    all: bool = False
    schemas: set[str] = field(default_factory=set)

    def add(self, tool: Tool | None, error: ModelError) -> None:
        if tool is None and not self.all:
            # A list of names is the plainest schema there is.
            self.all = True
            _log.warning("The server takes no schemas, so constrain only holds invalid calls back: %s", error.message)
        elif tool and len(self.schemas) < _MOST_REMEMBERED:
            self.schemas.add(json.dumps(tool.parameters))


class StructuredCalls:
    """The questions for one request. They hold no `tools`, which servers refuse beside a schema."""

    def __init__(self, model: Model, request: Request, rejections: Rejections) -> None:
        self._model = model
        self._tools = request.tools
        self._required = request.tool_choice == "required"
        self._plain = in_prompt(replace(request, tools=Catalogue(), listener=None), "json")
        self._rejections = rejections
        self._asked = 0
        self.spent = Usage()

    async def all_calls(self) -> tuple[ToolCall, ...] | None:
        """None where the server did not follow a schema."""
        listed = {"type": "array", "items": self._names(), "minItems": int(self._required), "maxItems": MOST_CALLS}
        question = 'Reply in JSON with one name for each call to make now: {"tools": [...]}.'
        question += "" if self._required else " Leave the list empty if no tool is needed."
        names = (await self._ask(f"{self._listing()}\n\n{question}", _object("tools", listed)) or {}).get("tools")
        if not isinstance(names, list) or len(names) > MOST_CALLS or (self._required and not names):
            return None
        calls: list[ToolCall] = []
        for name in names:
            if (call := await self._call(name, "", calls)) is None:
                return None
            calls += [] if call in calls else [call]
        return tuple(calls)

    async def redo(self, attempt: str, others: Sequence[ToolCall], name: object = None) -> ToolCall | None:
        """A valid call in place of the attempt, to the same tool if that is a real one."""
        quote = f"This call was not valid: {attempt[:_LONGEST_QUOTE]}\n" if attempt else ""
        if len(self._tools) == 1:
            name = self._tools.names[0]
        if name not in self._tools:
            name = await self.name(quote)
        return await self._call(name, quote, others)

    async def name(self, remark: str = "") -> str | None:
        question = f'{self._listing()}\n\n{remark}Reply in JSON with the tool to call: {{"name": ...}}.'
        name = (await self._ask(question, _object("name", self._names())) or {}).get("name")
        return name if isinstance(name, str) and name in self._tools else None

    async def _call(self, name: object, quote: str, others: Sequence[ToolCall]) -> ToolCall | None:
        tool = self._tools.get(name) if isinstance(name, str) else None
        if tool is None or json.dumps(tool.parameters) in self._rejections.schemas:
            return None
        done = "".join(f"Called already: {call.name} {json.dumps(call.arguments)}\n" for call in others)
        definition = json.dumps(tool.to_openai()["function"], ensure_ascii=False)
        question = f"The tool: {definition}\n{done}{quote}Reply with only the arguments for {tool.name}, in JSON."
        arguments = await self._ask(question, {"type": "object", **tool.parameters}, tool)
        if arguments is None:
            return None
        # A server that ignores the schema may write the whole call, which a tool with no required key would take.
        if arguments.get("name") == tool.name and isinstance(arguments.get("arguments"), dict):
            arguments = arguments["arguments"]
        call = ToolCall(tool.name, arguments)
        return None if call_fault(call, self._tools) else call

    async def _ask(self, question: str, schema: dict[str, Any], tool: Tool | None = None) -> dict[str, Any] | None:
        self._asked += 1
        if self._rejections.all or self._asked > _MOST_QUESTIONS:
            return None
        messages = with_user_words(self._plain.messages, question)
        try:
            reply = await self._model.complete(replace(self._plain, messages=messages, schema=schema))
        except ModelError as error:
            if error.cause in _REJECTING:
                self._rejections.add(tool, error)
            elif error.cause not in _PERHAPS_REJECTING:
                raise
            return None
        self.spent += reply.usage
        if reply.problem:
            return None
        if call := next((call for call in reply.calls if tool is None or call.name == tool.name), None):
            return {"name": call.name, "arguments": call.arguments}
        return _json_object(reply.text)

    def _names(self) -> dict[str, Any]:
        return {"type": "string", "enum": self._tools.names}

    def _listing(self) -> str:
        return "\n".join(["The tools:", *(f"- {tool.name}: {tool.description}" for tool in self._tools)])


def _object(key: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": {key: schema}, "required": [key], "additionalProperties": False}


def _json_object(text: str) -> dict[str, Any] | None:
    start, end = text.find("{"), text.rfind("}")
    try:
        return as_arguments(text[start : end + 1]) if 0 <= start < end else None
    except BrokenError:
        return None
