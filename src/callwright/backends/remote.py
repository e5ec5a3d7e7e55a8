"""Opening a model on a server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from callwright.backends.cutting import UncutModel
from callwright.backends.endpoint import Endpoint
from callwright.backends.ollama import OllamaModel
from callwright.backends.openai import HostedOpenAIModel, LlamaCppModel, OpenAIModel, OpenRouterModel, VllmModel
from callwright.backends.options import ModelOptions
from callwright.backends.server import ServerModel
from callwright.backends.spec import ModelSpec
from callwright.core.model import Model

_KINDS: dict[str, type[ServerModel]] = {
    "openai": OpenAIModel,
    "llamacpp": LlamaCppModel,
    "vllm": VllmModel,
    "openrouter": OpenRouterModel,
    "ollama": OllamaModel,
}


@asynccontextmanager
async def open_remote(spec: ModelSpec, options: ModelOptions) -> AsyncIterator[Model]:
    hosted = spec.kind == "openai" and (spec.host == "api.openai.com" or spec.host.endswith(".openai.azure.com"))
    endpoint = Endpoint(spec, options)
    try:
        yield UncutModel((HostedOpenAIModel if hosted else _KINDS[spec.kind])(spec, options, endpoint))
    finally:
        await endpoint.close()
