"""From a client's body to a Request."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from callwright.core.errors import InputError, did_you_mean
from callwright.core.messages import Message, is_reasoning
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue
from callwright.files.json_reader import nests_too_deeply
from callwright.serve.chat.errors import invalid
from callwright.tools import read_tools

_OURS = ("model", "messages", "tools", "stream", "stream_options", "n", "max_tokens")
"""Fields that a backend writes itself. All others go on as they came."""
_NO_LIMIT = (-1, -2)
"""What clients of LM Studio and Ollama send for a limit that they do not set."""
_SAMPLING = {"temperature", "top_p", "top_k", "repetition_penalty", "seed", "max_tokens"}

_Shape = TypeVar("_Shape", bound=BaseModel)


class _StreamOptions(BaseModel):
    include_usage: bool | None = None


class _Body(BaseModel):
    """Null stands for a field left out, as many clients send it so."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    model: str | None = None
    tools: list[dict[str, Any]] | None = None
    messages: list[dict[str, Any]]
    tool_choice: Any = None
    parallel_tool_calls: bool | None = None
    response_format: Any = None
    stream: bool | None = None
    stream_options: _StreamOptions | None = None
    n: Annotated[int, Field(ge=1)] | None = None
    stop: Any = None
    temperature: Annotated[float, Field(ge=0)] | None = None
    top_p: Annotated[float, Field(ge=0, le=1)] | None = None
    top_k: Annotated[int, Field(ge=-1)] | None = None
    repetition_penalty: Annotated[float, Field(gt=0)] | None = None
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)] | None = None
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    max_completion_tokens: Annotated[int, Field(ge=1)] | None = None


@dataclass(frozen=True, slots=True)
class Asked:
    """A request, and how its client wants the reply."""

    request: Request
    stop: tuple[str, ...] = ()


def read_json(content: bytes) -> dict[str, Any]:
    try:
        body = json.loads(content, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise invalid(None, f"The body is not valid JSON: {error}.") from None
    if not isinstance(body, dict):
        raise invalid(None, "The body must be a JSON object.")
    if nests_too_deeply([value for key, value in body.items() if key != "tools"]):  # Tools are checked once, when new.
        raise invalid(None, "The body nests too deeply.")
    return body


def check_body(body: dict[str, Any]) -> None:
    """Checks only what holds for every request, also for one that passes through."""
    messages = body.get("messages")
    if not (isinstance(messages, list) and messages and all(isinstance(m, dict) and "role" in m for m in messages)):
        raise invalid("messages", "give a list of at least one message, each an object with a 'role'.")
    if not isinstance(body.get("stream"), bool | None):
        raise invalid("stream", "give true or false.")
    if not isinstance(body.get("tools"), list | None):
        raise invalid("tools", "give a list.")
    if not body.get("tools") and body.get("tool_choice") not in (None, "auto", "none"):
        raise invalid("tool_choice", "this asks for a call, but the request has no tools.")


def has_media(body: dict[str, Any]) -> bool:
    contents = (message.get("content") for message in body["messages"])
    parts = (part for content in contents if isinstance(content, list) for part in content)
    kinds = (part.get("type") for part in parts if isinstance(part, dict) and not is_reasoning(part))
    return any(kind not in (None, "text", "refusal") for kind in kinds)


def read_request(body: dict[str, Any], defaults: Sampling, kind: str = "") -> Asked:
    """`kind` is that of the model's spec."""
    check_body(body)
    limits = ("max_tokens", "max_completion_tokens")
    body = {name: value for name, value in body.items() if not (name in limits and value in _NO_LIMIT)}
    fields = checked(_Body, body)
    _refuse_unsupported(body, kind)
    stop = [fields.stop] if isinstance(fields.stop, str) else fields.stop or []
    if not (isinstance(stop, list) and all(isinstance(sequence, str) for sequence in stop)):
        raise invalid("stop", "give text, or a list of texts.")
    tools = fields.tools or []
    request = Request(
        tuple(_messages(fields.messages)),
        _catalogue(json.dumps(tools)),
        _sampling(fields, defaults),
        schema=_schema(fields.response_format),
        extra={name: value for name, value in body.items() if value is not None and name not in _OURS},
        delivering=True,
    )
    strict = bool(tools) and all(tool["function"].get("strict") is True for tool in tools)
    single = fields.parallel_tool_calls is False
    request = _with_choice(replace(request, strict=strict, single=single), fields.tool_choice)
    return Asked(request, tuple(filter(None, stop)))


def _refuse_constant(word: str) -> None:
    raise ValueError(f"{word} is not a number")


def checked(shape: type[_Shape], body: object, *place: str | int) -> _Shape:
    try:
        return shape.model_validate(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise invalid(".".join(map(str, (*place, *first["loc"]))) or None, f"{first['msg']}.") from None


def _refuse_unsupported(body: dict[str, Any], kind: str) -> None:
    if body.get("n") not in (None, 1):
        raise invalid("n", "only one choice is supported here. Send several requests.")
    if body.get("functions"):
        raise invalid("functions", "this older field is not supported here. Use 'tools'.")
    if not isinstance(native := body.get("ollama", {}), dict) or not isinstance(native.get("options", {}), dict):
        raise invalid("ollama", "give an object, whose 'options' is one too.")
    if kind not in ("", "hf", "ollama"):
        return
    if unsupported := next((name for name in ("logprobs", "top_logprobs", "audio") if body.get(name)), None):
        raise invalid(unsupported, "this is not supported here. Leave it out.")
    media = [part for message in _messages(body["messages"]) for part in message.media] if has_media(body) else []
    if not all(kind == "ollama" and _is_inline_image(part) for part in media):
        raise invalid("messages", "only text is supported here, not images, audio or files.")


def _is_inline_image(part: dict[str, Any]) -> bool:
    return isinstance(image := part.get("image_url"), dict) and ";base64," in str(image.get("url"))


def _messages(entries: list[dict[str, Any]]) -> Iterator[Message]:
    names: dict[str, str] = {}
    for index, entry in enumerate(entries):
        try:
            calls = entry.get("tool_calls")
            message = Message.from_openai(
                entry | {"tool_calls": [_readable(call) for call in calls]} if isinstance(calls, list) else entry,
                media=True,
            )
        except ValueError as error:
            raise invalid(f"messages.{index}", f"{error}.") from None
        names |= {call.id: call.name for call in message.calls}
        # Clients leave the name out, and several chat templates show a result under it.
        yield replace(message, name=names.get(message.call_id, message.name)) if message.role == "tool" else message


def _readable(call: Any) -> Any:
    """A client sends a broken call back with its complaint, and the conversation must be able to go on."""
    try:
        Message.from_openai({"role": "assistant", "tool_calls": [call]})
    except ValueError:
        if isinstance(call, dict) and isinstance(call.get("function"), dict):
            return call | {"function": call["function"] | {"arguments": {}}}
    return call


@lru_cache(maxsize=16)
def _catalogue(text: str) -> Catalogue:
    """Kept, because checking schemas is slow and an agent sends the same ones every time."""
    tools = json.loads(text)
    for index, tool in enumerate(tools):
        if tool.get("type", "function") != "function" or not isinstance(tool.get("function"), dict):
            raise invalid(f"tools.{index}", "give {'type': 'function', 'function': {...}}, the only kind supported.")
    try:
        read = read_tools(tools, "In the request")
    except InputError as error:
        raise invalid("tools", str(error)) from None
    return Catalogue(replace(tool, extra=given) for tool, given in zip(read, tools, strict=True))


def _sampling(fields: _Body, defaults: Sampling) -> Sampling:
    given = fields.model_dump(include=_SAMPLING, exclude_none=True)
    if fields.max_completion_tokens:
        given["max_tokens"] = fields.max_completion_tokens
    if fields.top_k == -1:
        given["top_k"] = 0
    if fields.top_p == 0:
        given |= {"top_p": 1.0, "temperature": 0.0}
    match (fields.model_extra or {}).get("chat_template_kwargs"):
        case {"enable_thinking": bool(thinking)}:
            given["thinking"] = thinking
    return replace(defaults, **given)


def _schema(response_format: Any) -> dict[str, Any] | None:
    match response_format:
        case None | {"type": "text"}:
            return None
        case {"type": "json_schema", "json_schema": {"schema": dict(schema)}}:
            return schema
        case {"type": "json_object"} if "json_schema" not in response_format:
            return {"type": "object"}
    raise invalid("response_format", "give the type text, json_object, or json_schema with json_schema.schema.")


def _with_choice(request: Request, choice: Any) -> Request:
    match choice:
        case None | "auto":
            return request
        case "none" | "required":
            return replace(request, tool_choice=choice)
        case {"type": "function", "function": dict()}:
            return replace(request, tools=_named(request.tools, [choice]), tool_choice="required")
        case {
            "type": "allowed_tools",
            "allowed_tools": {"mode": "auto" | "required" as mode, "tools": [_, *_] as some},
        }:
            return replace(request, tools=_named(request.tools, some), tool_choice=mode)
    raise invalid("tool_choice", "give auto, none, required, or {'type': 'function', 'function': {'name': ...}}.")


def _named(tools: Catalogue, entries: Any) -> Catalogue:
    functions = [entry.get("function") if isinstance(entry, dict) else None for entry in entries]
    names = [str(function.get("name", "")) if isinstance(function, dict) else "" for function in functions]
    for name in names:
        if name not in tools:
            raise invalid("tool_choice", f"'{name}' is not among the tools.{did_you_mean(name, tools.names)}")
    return tools.only(names)
