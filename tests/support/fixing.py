"""A few tools, and a way to put one request through a strategy."""

import asyncio
from dataclasses import replace

from callwright.core.messages import Message
from callwright.core.model import Request, Usage
from callwright.core.tools import Catalogue, Tool
from callwright.models.backends import ModelOptions, open_model
from callwright.models.dialects import read_reply
from callwright.strategies import Strategy

TEXT = {"type": "string"}


def tool(name, description, required, **properties):
    return Tool(name, description, {"type": "object", "properties": properties, "required": required})


TOOLS = Catalogue(
    [
        tool("files.read_file", "Read a file.", ["path"], path=TEXT, max_lines={"type": "integer"}),
        tool("files.encrypt_file", "Encrypt a file.", ["path"], path=TEXT),
        tool(
            "email.send",
            "Send an email.",
            ["to"],
            to={"type": "array", "items": TEXT},
            body=TEXT,
            priority={"type": "string", "enum": ["low", "very_high"]},
            urgent={"type": "boolean"},
        ),
    ]
)


def asking(prompt="Read notes.txt", *later, **fields):
    return Request((Message("user", prompt), *later), **{"tools": TOOLS, **fields})


def written(text, finish_reason="stop"):
    """The reply that this text is read as."""
    return replace(read_reply({"role": "assistant", "content": text}, finish_reason, TOOLS), usage=Usage(10, 5))


def through(strategy, model, *requests, **options):
    """The reply to the last request. `model` is a model or a spec."""

    async def ask(opened):
        async with Strategy.model_validate(strategy).wrap(opened, ModelOptions(**options)) as wrapped:
            return [await wrapped.complete(request) for request in requests or [asking()]][-1]

    async def open_and_ask():
        async with open_model(model, ModelOptions(retries=0, **options)) as opened:
            return await ask(opened)

    return asyncio.run(open_and_ask() if isinstance(model, str) else ask(model))


def actions(reply):
    return [note.action for note in reply.notes]


def roles(request):
    return [message.role for message in request.messages]
