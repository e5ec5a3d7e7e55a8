"""Putting one request to a model by its spec."""

import asyncio

import pytest

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import Request
from callwright.core.tools import Catalogue, Tool
from callwright.models.backends import ModelOptions, open_model

PATH = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
FILE_TOOLS = Catalogue([Tool("files.read", "Read a file.", PATH), Tool("files.delete", "Delete a file.", PATH)])


def request(prompt="Read notes.txt", tools=FILE_TOOLS, **fields):
    return Request((Message("user", prompt),), tools, **fields)


def ask_each(spec, requests, **options):
    async def converse():
        async with open_model(spec, ModelOptions(**options)) as model:
            return [await model.complete(each) for each in requests]

    return asyncio.run(converse())


def ask(spec, asked=None, **options):
    return ask_each(spec, [asked or request()], **options)[0]


def refusal(spec, asked=None, **options):
    with pytest.raises(ModelError) as caught:
        ask(spec, asked, **options)
    return caught.value
