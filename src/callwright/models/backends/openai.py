"""OpenAI's chat completions, with the particulars of llama-server, vLLM and OpenRouter."""

import re
from functools import cached_property
from typing import Any

from callwright.core.errors import ModelError
from callwright.core.model import Capabilities, Reply, Request, Sampling, Usage
from callwright.core.tools import Catalogue
from callwright.models.backends.endpoint import UnusableReplyError
from callwright.models.backends.plain_schemas import plain_tools
from callwright.models.backends.server import RawReply, ServerModel, count
from callwright.models.backends.streams import OpenAIJoiner

_CHAT_PATH = "/v1/chat/completions"
_OLLAMA_PORT = 11434
_NEED_TOOLS = ("tool_choice", "parallel_tool_calls")
_REFUSED = re.compile(r"unsupported|not supported|does not support|deprecated|only the default|only 1 is allowed", re.I)
_NO_PROVIDER = "can handle the requested parameters"


class OpenAIModel(ServerModel):
    """Any compatible server, of which nothing is known beyond the protocol."""

    joiner = OpenAIJoiner
    _is_ollama = False
    _ollama_context: int | None = None

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(concurrency=1 if self.spec.on_this_machine else 4, left_out=tuple(sorted(self._refused)))

    @cached_property
    def _refused(self) -> set[str]:
        """Our own defaults that this model has turned down."""
        return set()

    async def complete(self, request: Request) -> Reply:
        """Reasoning models refuse `temperature` and `max_tokens`, and no name or host tells which models those are."""
        while True:
            known = set(self._refused)
            try:
                return await super().complete(request)
            except ModelError as error:
                if (setting := _refused_default(error, request, known)) is None:
                    raise
            self._refused.add(setting)
            instead = "max_completion_tokens is sent instead" if setting == "max_tokens" else "it is left out"
            self.warn_once(f"This model refuses {setting}, so {instead}.")

    def readable(self, tools: Catalogue) -> Catalogue:
        return plain_tools(tools) if self._is_ollama or self.endpoint.url.port == _OLLAMA_PORT else tools

    def write(self, request: Request) -> dict[str, Any]:
        if self.options.context:
            self.warn_once("--context has no effect on this kind of model: set the context where the server starts.")
        sampling = request.sampling
        body: dict[str, Any] = {
            "messages": [message.to_wire() for message in request.messages],
            "temperature": sampling.temperature,
            **self.settings(sampling),
        }
        if "temperature" in self._refused and not sampling.temperature:
            del body["temperature"]
        if sampling.seed is not None:
            body["seed"] = sampling.seed
        if request.listener:
            body["stream_options"] = {"include_usage": True}
        body |= _client_fields(request)
        if "max_tokens" in self._refused or "max_completion_tokens" in body:
            body["max_completion_tokens"] = sampling.max_tokens
        if "max_tokens" in self._refused:  # Otherwise it stays, since some local servers know no other limit.
            body.pop("max_tokens", None)
        if request.tools and (request.tool_choice != "auto" or "tool_choice" in body):
            body["tool_choice"] = request.tool_choice
        return body

    def settings(self, sampling: Sampling) -> dict[str, Any]:
        """The sampling settings on which servers differ."""
        extras = _extras(sampling)
        if "repetition_penalty" in extras:
            extras["repeat_penalty"] = sampling.repetition_penalty
        extras |= _template_thinking(sampling)
        if extras:
            self.warn_once(
                "--top-k, --repetition-penalty and --thinking are outside OpenAI's protocol, so this server may "
                "ignore them. If it is one of them, write llamacpp:, vllm: or ollama: in place of openai:."
            )
        return {"max_tokens": sampling.max_tokens, **_top_p(sampling), **extras}

    def read(self, document: dict[str, Any]) -> RawReply:
        choices = document.get("choices")
        if not (isinstance(choices, list) and choices and isinstance(choice := choices[0], dict)):
            raise UnusableReplyError
        reason = str(choice.get("finish_reason") or "stop")
        if choice.get("error") or reason in ("error", "abort", "content_filter"):
            raise UnusableReplyError(choice.get("error") or f"the reply ended with finish_reason {reason}")
        if not isinstance(choice.get("message"), dict):
            raise UnusableReplyError
        if document.get("system_fingerprint") == "fp_ollama":
            self._is_ollama = True
        return RawReply(choice["message"], reason, _usage(document), document)

    async def cutting_context(self) -> int | None:
        if self._is_ollama and self._ollama_context is None:
            loaded = await self.endpoint.look_up(self.endpoint.url.path.removesuffix(_CHAT_PATH) + "/api/ps")
            models = loaded.get("models") if isinstance(loaded, dict) else None
            names = (self.spec.name.casefold(), f"{self.spec.name}:latest".casefold())
            listed = [model for model in models if isinstance(model, dict)] if isinstance(models, list) else []
            ours = next((model for model in listed if str(model.get("name")).casefold() in names), None)
            self._ollama_context = count(ours, "context_length")
        return self._ollama_context or None


class HostedOpenAIModel(OpenAIModel):
    """OpenAI's own service, which refuses any setting that it does not know."""

    def settings(self, sampling: Sampling) -> dict[str, Any]:
        if _extras(sampling):
            self.warn_once("OpenAI has no --top-k or --repetition-penalty: they are left out.")
        effort = {} if sampling.thinking is None else {"reasoning_effort": "medium" if sampling.thinking else "none"}
        return {"max_completion_tokens": sampling.max_tokens, **_top_p(sampling), **effort}


class LlamaCppModel(OpenAIModel):
    @property
    def capabilities(self) -> Capabilities:
        # Each further slot would compute the catalogue again.
        return Capabilities(grammar=True, concurrency=1)

    def settings(self, sampling: Sampling) -> dict[str, Any]:
        return {**_explicit(sampling), "top_k": sampling.top_k, "repeat_penalty": sampling.repetition_penalty}


class VllmModel(OpenAIModel):
    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(grammar=True, concurrency=8)

    def settings(self, sampling: Sampling) -> dict[str, Any]:
        return {**_explicit(sampling), "top_k": sampling.top_k or -1, "repetition_penalty": sampling.repetition_penalty}


class OpenRouterModel(OpenAIModel):
    def settings(self, sampling: Sampling) -> dict[str, Any]:
        return {
            "max_tokens": sampling.max_tokens,
            **_top_p(sampling),
            **_extras(sampling),
            **({} if sampling.thinking is None else {"reasoning": {"enabled": sampling.thinking}}),
            # Otherwise a provider may drop settings, and OpenRouter the prompt's middle, without a word.
            "provider": {"require_parameters": True},
            "transforms": [],
            "plugins": [{"id": "context-compression", "enabled": False}],
            "usage": {"include": True},
        }


def _client_fields(request: Request) -> dict[str, Any]:
    """What the client sent, without what a strategy has made meaningless by taking the tools or the schema away."""
    unsent = {"ollama", "response_format", *(() if request.tools else _NEED_TOOLS)}
    fields = {name: value for name, value in request.extra.items() if name not in unsent}
    given = request.extra.get("response_format", {})
    if request.schema is None:
        return fields | ({"response_format": given} if given.get("type") == "text" else {})
    if not given or request.schema != given.get("json_schema", {}).get("schema", {"type": "object"}):
        given = {"type": "json_schema", "json_schema": {"name": "reply", "schema": request.schema}}
    return fields | {"response_format": given}


def _refused_default(error: ModelError, request: Request, known: set[str]) -> str | None:
    """A temperature that somebody chose is never dropped: the refusal then reaches them."""
    ours = [] if request.sampling.temperature or "temperature" in request.extra else ["temperature"]
    untried = [setting for setting in (*ours, "max_tokens") if setting not in known]
    if error.cause != "bad_request":
        return None
    if _NO_PROVIDER in error.message:  # OpenRouter does not say which.
        return "temperature" if "temperature" in untried else None
    return next((setting for setting in untried if setting in error.message and _REFUSED.search(error.message)), None)


def _top_p(sampling: Sampling) -> dict[str, Any]:
    """Left out where it changes nothing, as some providers refuse it beside a temperature."""
    return {} if sampling.top_p == 1 else {"top_p": sampling.top_p}


def _extras(sampling: Sampling) -> dict[str, Any]:
    extras: dict[str, Any] = {"top_k": sampling.top_k} if sampling.top_k else {}
    if sampling.repetition_penalty != 1:
        extras["repetition_penalty"] = sampling.repetition_penalty
    return extras


def _template_thinking(sampling: Sampling) -> dict[str, Any]:
    return {} if sampling.thinking is None else {"chat_template_kwargs": {"enable_thinking": sampling.thinking}}


def _explicit(sampling: Sampling) -> dict[str, Any]:
    """Neutral values are sent too, since local servers have defaults of their own."""
    return {"max_tokens": sampling.max_tokens, "top_p": sampling.top_p, "min_p": 0, **_template_thinking(sampling)}


def _usage(document: dict[str, Any]) -> Usage:
    usage = document.get("usage")
    cost = usage.get("cost") if isinstance(usage, dict) else None
    return Usage(
        count(usage, "prompt_tokens"),
        count(usage, "completion_tokens"),
        count(usage, "prompt_tokens_details", "cached_tokens") or count(document, "timings", "cache_n"),
        float(cost) if isinstance(cost, int | float) and 0 <= cost < 2**53 else None,
    )
