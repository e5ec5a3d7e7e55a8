"""A model's own chat template: the prompt for a request, and how the model was taught to write a call."""

import json
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.models.engine.jobs import common_length

_SCHEMA = {"type": "object", "properties": {"probe_key": {"type": "string", "description": "A key."}}}
_PROBE = Request(
    (Message("user", "Go."),), Catalogue([Tool("probe_tool", "A probe.", _SCHEMA)]), Sampling(thinking=False)
)
_PROBE_CALL = ToolCall("probe_tool", {"probe_key": "probe value"}, call_id(1))


@dataclass(frozen=True, slots=True)
class CallSyntax:
    """A call is `opener + name + middle + arguments + closer`."""

    opener: str
    marker: str
    """The start of the opener, which shows that the model has begun a call."""
    name_end: str
    """The first characters after the name."""
    middle: str | None
    """None where the arguments are not written as JSON."""
    closer: str
    plain_closer: str
    """The closer up to its first special token."""
    separator: str | None
    """What stands between one call's closer and the next one's opener; None where calls are not written so."""

    def write(self, call: ToolCall) -> str:
        return f"{self.opener}{call.name}{self.middle}{json.dumps(call.arguments, ensure_ascii=False)}{self.closer}"


class Template:
    def __init__(self, tokenizer: Any, end_tokens: frozenset[int]) -> None:
        if not tokenizer.chat_template:
            advice = "Use the model's instruction-tuned version."
            raise ModelError("bad_request", "The model has no chat template.", advice=advice, fatal=True)
        self._tokenizer = tokenizer
        self._end_tokens = end_tokens

    def encode(self, text: str, *, as_document: bool = False) -> list[int]:
        """A template writes its own start token; plain text gets the tokenizer's."""
        return list(self._tokenizer.encode(text, add_special_tokens=as_document))

    def decode(self, tokens: list[int]) -> str:
        """Special tokens stay, since many mark calls; end tokens go."""
        kept = [token for token in tokens if token not in self._end_tokens]
        return str(self._tokenizer.decode(kept, skip_special_tokens=False, clean_up_tokenization_spaces=False))

    def prompt(self, request: Request) -> str:
        if len(request.tools) and not self.takes_tools:
            advice = "Put the tools in the prompt with --tool-format json or --tool-format bracket."
            raise ModelError("tools_unsupported", "The model's chat template ignores tools.", advice=advice, fatal=True)
        return self._render(request, reply_follows=True)

    @cached_property
    def takes_tools(self) -> bool:
        try:
            return _PROBE_CALL.name in self._render(_PROBE, reply_follows=True)
        except ModelError:
            return False

    @cached_property
    def syntax(self) -> CallSyntax | None:
        """Read off the template, by having it write a known call. None where it writes none."""
        one = self._written(_PROBE_CALL)
        opener, found, rest = one.partition(_PROBE_CALL.name)
        if not found or not opener.strip():
            return None
        middle, is_json, closer = rest.partition(json.dumps(_PROBE_CALL.arguments))
        is_json = "" if _PROBE_CALL.name in rest or _PROBE_CALL.id in one else is_json
        two = self._written(_PROBE_CALL, _PROBE_CALL)
        repeats = is_json and len(two) >= 2 * len(one) and two.startswith(one) and two.endswith(one)
        special = sorted(self._tokenizer.get_added_vocab(), key=len, reverse=True)
        bare = opener.lstrip()
        return CallSyntax(
            opener=opener,
            marker=next((token for token in special if bare.startswith(token)), bare.rstrip(' "')),
            name_end=re.split(r"(?<=\S)[\w\s]", rest)[0],
            middle=middle if is_json else None,
            closer=closer,
            plain_closer=closer[: min((closer.index(token) for token in special if token in closer), default=None)],
            separator=two[len(one) : -len(one)] if repeats else None,
        )

    def _written(self, *calls: ToolCall) -> str:
        """The text of a reply that makes these calls."""
        answered = replace(_PROBE, messages=(*_PROBE.messages, Message("assistant", calls=calls)))
        try:
            prompt, whole = self._render(_PROBE, reply_follows=True), self._render(answered, reply_follows=False)
        except ModelError:
            return ""
        reply = whole[common_length(prompt, whole) :]
        for end in self._tokenizer.convert_ids_to_tokens(list(self._end_tokens)):
            reply = reply.partition(end)[0] if end else reply
        return reply

    def _render(self, request: Request, *, reply_follows: bool) -> str:
        thinking = request.sampling.thinking
        try:
            text = self._tokenizer.apply_chat_template(
                [message.to_openai(encode_arguments=False) for message in request.messages],
                tools=request.tools.to_openai() or None,
                add_generation_prompt=reply_follows,
                tokenize=False,
                **({} if thinking is None else {"enable_thinking": thinking}),
            )
        except Exception as error:  # A template is a program, and raises what it likes.
            raise ModelError("bad_request", f"The model's chat template refused the conversation: {error}") from error
        return str(text)
