"""A model's own chat template: the prompt for a request, and how the model was taught to write a call."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.models.dialects import read_reply, reasoning_tags
from callwright.models.dialects.prompting import in_prompt
from callwright.models.engine.history import WRITERS, HistoryStyle
from callwright.models.engine.jobs import common_length

_KINDS = {"probe_key": "string", "count": "integer", "flag": "boolean", "items": "array", "nested": "object"}
_SCHEMA = {
    "type": "object",
    "properties": {key: {"type": kind, "description": "A key."} for key, kind in _KINDS.items()}
    | {"items": {"type": "array", "items": {"type": "string"}, "description": "A list."}},
    "required": ["probe_key"],
}
_PROBE = Request(
    (Message("user", "Go."),), Catalogue([Tool("probe_tool", "A probe.", _SCHEMA)]), Sampling(thinking=False)
)
_PROBE_CALL = ToolCall("probe_tool", {"probe_key": "probe value"}, call_id(1))
_TYPED_CALL = ToolCall(
    "probe_tool",
    {"count": 2, "flag": True, "items": ["a"], "nested": {"b": 1}, "probe_key": '"other value\'s"'},
    call_id(2),
)
_HISTORY = (
    Message("assistant", calls=(_PROBE_CALL, _TYPED_CALL)),
    Message.result(_PROBE_CALL, "first result"),
    Message.result(_TYPED_CALL, "second result"),
)
_OPEN_TAG = re.compile(r"<[^<>\s]*\Z|\[[A-Z_/]*\Z")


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
        if self.fault and len(request.tools):
            advice = "Put the tools in the prompt with --tool-format json or --tool-format bracket."
            raise ModelError("tools_unsupported", f"The model's chat template {self.fault}.", advice=advice, fatal=True)
        if self.fault and any(message.calls or message.role == "tool" for message in request.messages):
            request = in_prompt(request, "json")
        prompt = self._render(request, self.style or HistoryStyle())
        # Some templates open the model's reasoning whatever they are told.
        return reasoning_tags.closed(prompt) if request.sampling.thinking is False else prompt

    @property
    def takes_tools(self) -> bool:
        return not self.fault

    @cached_property
    def fault(self) -> str:
        """Why tools cannot be used with this template; empty where they can."""
        if _PROBE_CALL.name not in self._probe(HistoryStyle()):
            return "ignores tools"
        if not any(map(self._keeps_history, self._styles())):
            return "drops earlier calls or their results"
        return "" if self.style else "writes calls in a form that cannot be read back"

    @cached_property
    def style(self) -> HistoryStyle | None:
        """The first way to write earlier calls that loses nothing."""
        return next((style for style in self._styles() if self._keeps_history(style) and self._reads_back(style)), None)

    @cached_property
    def syntax(self) -> CallSyntax | None:
        """Read off the template, by having it write a known call. None where nothing comes before the tool's name."""
        if self.style is None:
            return None
        one = self.written(_PROBE_CALL)
        opener, found, rest = one.partition(_PROBE_CALL.name)
        if not found or not opener.strip():
            return None
        compact = json.dumps(_PROBE_CALL.arguments, separators=(",", ":"))
        middle, is_json, closer = rest.partition(compact if compact in rest else json.dumps(_PROBE_CALL.arguments))
        is_json = "" if _PROBE_CALL.name in rest or _PROBE_CALL.id in one else is_json
        two = "" if self.style.one_call_a_turn else self.written(_PROBE_CALL, _PROBE_CALL)
        repeats = is_json and len(two) >= 2 * len(one) and two.startswith(one) and two.endswith(one)
        special = sorted(self._tokenizer.get_added_vocab(), key=len, reverse=True)
        bare = opener.lstrip()
        tag = re.match(r"(<[^<>]+>)?", bare)
        marker = next((token for token in special if bare.startswith(token)), tag[0] if tag else "")
        # A token that also begins an answer, such as a channel's, does not show that a call has begun.
        if not marker or marker in self._reply(self.style, Message("assistant", "Done.")):
            marker = bare.rstrip(' "')
        return CallSyntax(
            opener=opener,
            marker=marker,
            name_end=next((token for token in special if rest.startswith(token)), re.split(r"(?<=\S)[\w\s<]", rest)[0]),
            middle=middle if is_json else None,
            closer=closer,
            separator=two[len(one) : -len(one)] if repeats else None,
        )

    def written(self, *calls: ToolCall) -> str:
        """The text of a reply that makes these calls, as the model was taught to write it."""
        return self._reply(self.style or HistoryStyle(), Message("assistant", calls=calls))

    def whole_reply(self, message: Message) -> str:
        """An assistant's turn as the model must learn to write it, with the token that ends it."""
        style = self.style or HistoryStyle()
        calls = tuple(replace(call, id=call_id(number)) for number, call in enumerate(message.calls, 1))
        reply = self._reply(style, replace(message, calls=calls))
        after = self._probe(style, replace(message, calls=calls), reply_follows=False).rpartition(reply)[2]
        ends = self._tokenizer.convert_ids_to_tokens(sorted(self._end_tokens))
        return reply + str(next((end for end in ends if after.startswith(end)), ends[0]))

    def _styles(self) -> Iterator[HistoryStyle]:
        signs = self._probe(HistoryStyle()) + " ".join(self._tokenizer.get_added_vocab())
        yield from (HistoryStyle(encode, one) for one, encode in product((False, True), repeat=2))
        yield from (HistoryStyle(writer=write) for marks, write in WRITERS.items() if any(m in signs for m in marks))

    def _keeps_history(self, style: HistoryStyle) -> bool:
        shown = self._probe(style, *_HISTORY)
        return all(words in shown for words in ("probe value", "other value", "first result", "second result"))

    def _reads_back(self, style: HistoryStyle) -> bool:
        text = self._reply(style, Message("assistant", calls=(_TYPED_CALL,)))
        reply = read_reply({"content": text}, "stop", _PROBE.tools)
        # The reader forgives arguments that are encoded twice, but the model was not taught them.
        return reply.calls == (_TYPED_CALL,) and reply.problem is None and '\\"probe_key' not in text

    def _reply(self, style: HistoryStyle, message: Message) -> str:
        """What the model writes of an assistant's turn: without its header, empty reasoning and end."""
        prompt, whole = self._probe(style), self._probe(style, message, reply_follows=False)
        tokens = self.encode(whole)
        shared = self._tokenizer.decode(
            tokens[: common_length(self.encode(prompt), tokens)], clean_up_tokenization_spaces=False
        )
        start = (
            len(prompt)
            if whole.startswith(prompt)
            else len(_OPEN_TAG.sub("", whole[: min(len(shared), common_length(prompt, whole))]))
        )
        reply = whole[start:]
        if thought := reasoning_tags.after_reasoning(reply):
            reply = reply[thought:].lstrip()
        for end in self._tokenizer.convert_ids_to_tokens(list(self._end_tokens)):
            reply = reply.partition(end)[0] if end else reply
        return reply

    def _probe(self, style: HistoryStyle, *more: Message, reply_follows: bool = True) -> str:
        try:
            return self._render(replace(_PROBE, messages=(*_PROBE.messages, *more)), style, reply_follows=reply_follows)
        except ModelError:
            return ""

    def _render(self, request: Request, style: HistoryStyle, *, reply_follows: bool = True) -> str:
        thinking = request.sampling.thinking
        try:
            text = self._tokenizer.apply_chat_template(
                style.write(request.messages),
                tools=request.tools.to_openai() or None,
                add_generation_prompt=reply_follows,
                tokenize=False,
                **({} if thinking is None else {"enable_thinking": thinking}),
            )
        except Exception as error:  # A template is a program, and raises what it likes.
            raise ModelError("bad_request", f"The model's chat template refused the conversation: {error}") from error
        return str(text)
