"""A server's model is as small as the server says, which decides how far `choose` narrows."""

import asyncio

import pytest
from support.server import MockServer, Response

from callwright.models.backends import ModelOptions, open_model


def tags(size):
    return {"models": [{"name": "m:latest", "details": {"parameter_size": size}}]}


@pytest.mark.parametrize(
    ("kind", "path", "page", "parameters"),
    [
        ("llamacpp", "/v1/models", {"data": [{"id": "x.gguf", "meta": {"n_params": 352_379_904}}]}, 352_379_904),
        ("llamacpp", "/v1/models", {"data": [{"id": "x.gguf", "meta": None}]}, None),
        ("ollama", "/api/tags", tags("352.38M"), 352_380_000),
        ("ollama", "/api/tags", tags("8.0B"), 8_000_000_000),
        ("ollama", "/api/tags", tags(""), None),
        ("ollama", "/elsewhere", {}, None),
    ],
)
def test_the_size_is_the_servers_word_or_unknown(kind, path, page, parameters):
    async def size(spec):
        async with open_model(spec, ModelOptions()) as model:
            return model.capabilities.parameters

    with MockServer([]) as server:
        server.pages[path] = Response(page)
        assert asyncio.run(size(f"{kind}:m@{server.url}")) == parameters
