"""Ollama's own API: the only one of its two that takes a context size and can refuse to cut."""

from dataclasses import replace
from typing import Any

from callwright.core.messages import Message
from callwright.core.model import Capabilities, Reply, Request, Usage
from callwright.core.tools import Catalogue
from callwright.models.backends.cutting import prompt_bytes
from callwright.models.backends.endpoint import UnusableReplyError
from callwright.models.backends.plain_schemas import plain_tools
from callwright.models.backends.server import RawReply, ServerModel, count
from callwright.models.backends.streams import OllamaJoiner

_SMALLEST_CONTEXT = 8192
_BYTES_PER_TOKEN = 2.5
"""On the low side, since too small a context fails the request."""
_SHARED_OPTIONS = ("frequency_penalty", "presence_penalty", "min_p")
"""Those that a client may send in OpenAI's protocol, and that Ollama knows by the same name."""


class OllamaModel(ServerModel):
    joiner = OllamaJoiner

    @property
    def capabilities(self) -> Capabilities:
        # Ollama answers one request at a time unless told otherwise, and queueing would eat the time-out.
        return Capabilities(grammar=True, concurrency=1, context=self.options.context)

    async def complete(self, request: Request) -> Reply:
        if request.tool_choice == "none":
            request = replace(request, tools=Catalogue())
        elif request.tool_choice == "required" and request.tools:
            self.warn_once("Ollama ignores tool_choice: it cannot be made to call a tool.")
        return await super().complete(request)

    def readable(self, tools: Catalogue) -> Catalogue:
        return plain_tools(tools)

    def write(self, request: Request) -> dict[str, Any]:
        sampling = request.sampling
        self.asked_context = self.options.context or self._room_for(request)
        options = {
            "num_ctx": self.asked_context,
            "num_predict": sampling.max_tokens,
            "temperature": sampling.temperature,
            "top_p": sampling.top_p,
            "top_k": sampling.top_k,
            "min_p": 0,
            "repeat_penalty": sampling.repetition_penalty,
            "seed": sampling.seed,
            **{name: request.extra[name] for name in _SHARED_OPTIONS if name in request.extra},
        }
        body: dict[str, Any] = {
            "messages": [_message(message) for message in request.messages],
            "truncate": False,
            "shift": False,
            "format": request.schema,
            "think": sampling.thinking,
        }
        native = dict(request.extra.get("ollama", {}))
        body["options"] = _given(options | native.pop("options", {}))
        self.asked_context = count(body["options"], "num_ctx")
        return _given(body | native)

    def read(self, document: dict[str, Any]) -> RawReply:
        if not isinstance(document.get("message"), dict):
            raise UnusableReplyError
        message = {"reasoning" if key == "thinking" else key: value for key, value in document["message"].items()}
        usage = Usage(count(document, "prompt_eval_count"), count(document, "eval_count"))
        # Ollama gives up on a model that repeats one token. That is the model's failure, and a second try repeats it.
        reason = "length" if document.get("done") is False else document.get("done_reason")
        return RawReply(message, str(reason or "stop"), usage)

    def _room_for(self, request: Request) -> int:
        """Doubles and never shrinks, because each change makes Ollama load the model again."""
        context = self.asked_context or _SMALLEST_CONTEXT
        while context < prompt_bytes(request) / _BYTES_PER_TOKEN + request.sampling.max_tokens:
            context *= 2
        return context


def _message(message: Message) -> dict[str, Any]:
    written = message.to_openai(encode_arguments=False)
    urls = (str(part.get("image_url", {}).get("url", "")) for part in message.media)
    if images := [url.partition(";base64,")[2] for url in urls]:
        written["images"] = images
    renamed = {"name": "tool_name", "reasoning_content": "thinking"}
    return {renamed.get(key, key): value for key, value in written.items()}


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
