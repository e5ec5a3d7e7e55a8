"""What the drafting model is asked. Each question is small and follows worked examples, so a tiny model can answer."""

import json
from typing import Any

from callwright.core.messages import Message
from callwright.core.tools import Tool

_WRITE_REQUESTS = (
    "You write test data for an assistant. Given an action, invent realistic values for its arguments, then write "
    "the request that a person would type to have it done. The request is in everyday words and states every value. "
    'Reply with JSON only: {"arguments": {...}, "request": "..."}'
)
_STYLES = ("a short command", "a polite question", "a reason, then the request")


def _sample(description: str, **types: str) -> Tool:
    properties = {name: {"type": kind} for name, kind in types.items()}
    return Tool("", description, {"properties": properties, "required": list(types)})


# From trades that few catalogues cover, so that a copied example is easy to tell.
_WORKED: tuple[tuple[Tool, dict[str, Any], str], ...] = (
    (
        _sample("Waters one bed of the greenhouse", bed="string", minutes="integer"),
        {"bed": "tomatoes", "minutes": 12},
        "Give the tomatoes 12 minutes of water.",
    ),
    (
        _sample("Lists the firings that are recorded in a kiln's log", log_path="string"),
        {"log_path": "/studio/kiln2"},
        "Could you tell me what has been fired lately, going by /studio/kiln2?",
    ),
    (
        _sample("Reserves a berth in a marina", marina="string", boat="string"),
        {"marina": "Port Ellen", "boat": "Kittiwake"},
        "A storm is coming, so get Kittiwake a place at Port Ellen.",
    ),
)

_WRITE_TALK = "You write test data for an assistant. Reply with one short message that a person might type."
_WORKED_TALK = (
    ("a greeting", "Morning! Hope your day is going well."),
    ("a general question about music", "How many strings does a cello have?"),
)
_TALK = (
    "thanks for help that is finished",
    "a general question about nature",
    "a goodbye",
    "a general question about the meaning of a word",
    "a wish for a joke",
    "a general question about history",
)

_WRITE_RESULT = "You imitate a tool. Reply with one short, realistic line that it might return, and nothing else."
_WORKED_RESULT = "Watered the tomatoes for 12 minutes; 31 litres used."

EXAMPLE_TEXTS = (*(request for _, _, request in _WORKED), *(message for _, message in _WORKED_TALK))
EXAMPLE_VALUES = tuple(value for _, values, _ in _WORKED for value in values.values() if isinstance(value, str))


def _conversation(system: str, worked: list[tuple[str, str]], question: str) -> tuple[Message, ...]:
    turns = (message for asked, answer in worked for message in (Message("user", asked), Message("assistant", answer)))
    return (Message("system", system), *turns, Message("user", question))


def _action(tool: Tool) -> str:
    """The name is left out where there is a description: a model that sees it repeats it."""
    schema = {key: value for key, value in tool.parameters.items() if key not in ("type", "title", "$schema")}
    return f"Action: {tool.description.strip() or tool.name}\nArguments: {json.dumps(schema, ensure_ascii=False)}"


def _request_question(tool: Tool, number: int, earlier: str = "") -> str:
    context = f"\nThe request follows on from this exchange:\n{earlier}" if earlier else ""
    return f"{_action(tool)}{context}\nStyle: {_STYLES[number % len(_STYLES)]}"


def for_request(tool: Tool, number: int, earlier: str = "", seeds: tuple[str, ...] = ()) -> tuple[Message, ...]:
    """`seeds` are real requests for the tool, of which one is shown to be varied."""
    worked = [
        (_request_question(sample, index), json.dumps({"arguments": arguments, "request": request}))
        for index, (sample, arguments, request) in enumerate(_WORKED)
    ]
    like = f"\nA real request, to put in other words with other values: {seeds[number % len(seeds)]}" if seeds else ""
    return _conversation(_WRITE_REQUESTS, worked, _request_question(tool, number, earlier) + like)


def request_schema(tool: Tool) -> dict[str, Any]:
    """Arguments come first, so that the request can quote them. Definitions move to the root, where `$ref` looks."""
    arguments = {"additionalProperties": False, **tool.parameters, "type": "object"}
    at_root = {key: arguments.pop(key) for key in ("$schema", "$defs", "definitions") if key in arguments}
    return at_root | {
        "type": "object",
        "properties": {"arguments": arguments, "request": {"type": "string"}},
        "required": ["arguments", "request"],
        "additionalProperties": False,
    }


def for_talk(number: int) -> tuple[Message, ...]:
    worked = [(f"Write {kind}.", message) for kind, message in _WORKED_TALK]
    return _conversation(_WRITE_TALK, worked, f"Write {_TALK[number % len(_TALK)]}.")


def for_result(tool: Tool, request: str) -> tuple[Message, ...]:
    sample, _, asked = _WORKED[0]
    worked = [(f"Tool: {sample.description}\nRequest: {asked}", _WORKED_RESULT)]
    return _conversation(_WRITE_RESULT, worked, f"Tool: {tool.description or tool.name}\nRequest: {request}")
