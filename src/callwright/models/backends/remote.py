"""Opening a model on a server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from callwright.core.model import Model
from callwright.models.backends.cutting import UncutModel
from callwright.models.backends.endpoint import Endpoint
from callwright.models.backends.ollama import OllamaModel
from callwright.models.backends.openai import HostedOpenAIModel, LlamaCppModel, OpenAIModel, OpenRouterModel, VllmModel
from callwright.models.backends.options import ModelOptions
from callwright.models.backends.server import ServerModel
from callwright.models.backends.spec import ModelSpec
from callwright.models.backends.weights import count_parameters

_AZURE = (".openai.azure.com", ".cognitiveservices.azure.com")
_KINDS: dict[str, type[ServerModel]] = {
    "openai": OpenAIModel,
    "llamacpp": LlamaCppModel,
    "vllm": VllmModel,
    "openrouter": OpenRouterModel,
    "ollama": OllamaModel,
}


@asynccontextmanager
async def open_remote(spec: ModelSpec, options: ModelOptions) -> AsyncIterator[Model]:
    hosted = spec.kind == "openai" and (spec.host == "api.openai.com" or spec.host.endswith(_AZURE))
    endpoint = Endpoint(spec, options)
    try:
        model = (HostedOpenAIModel if hosted else _KINDS[spec.kind])(spec, options, endpoint)
        yield UncutModel(model, await count_parameters(spec, endpoint))
    finally:
        await endpoint.close()
