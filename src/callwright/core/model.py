"""What a model is: something that turns a Request into a Reply."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.tools import Catalogue

DEFAULT_MODEL = "hf:ibm-granite/granite-4.0-350m"

Problem = Literal["truncated", "malformed", "empty"]

Progress = Callable[[str, int, int], None]
"""Told a label, the units done and the units in all, for slow work inside one request. Any thread may call it."""

Listener = Callable[[Literal["text", "reasoning"], str], None]
"""Told each further piece of a reply's prose or reasoning, on the event loop's thread. It must not block."""


@dataclass(frozen=True, slots=True)
class Sampling:
    """Greedy unless told otherwise."""

    temperature: float = 0.0
    top_p: float = 1.0
    top_k: int = 0
    """0 is no limit."""
    repetition_penalty: float = 1.0
    seed: int | None = None
    max_tokens: int = 512
    thinking: bool | None = None
    """None leaves it to the model's template."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What the selector makes of a request."""

    call: float
    """The probability that one of the tools is wanted now."""
    tools: dict[str, float]
    """If one is, each tool's probability, the likeliest first."""
    after_result: bool = False
    """The conversation ends in a tool's result, so the next step depends on data that the selector hardly reads."""

    @property
    def best(self) -> str | None:
        """None where no tool is the likeliest answer."""
        name, chance = next(iter(self.tools.items()))
        return name if self.call * chance >= 1 - self.call else None

    @property
    def confidence(self) -> float:
        """The probability of `best`."""
        return max(self.call * next(iter(self.tools.values())), 1 - self.call)


@dataclass(frozen=True, slots=True)
class LayerVector:
    """A vector in the input of a zero-based block, at the last prompt token."""

    layer: int
    values: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Request:
    messages: tuple[Message, ...]
    tools: Catalogue = field(default_factory=Catalogue)
    sampling: Sampling = field(default_factory=Sampling)
    tool_choice: Literal["auto", "none", "required"] = "auto"
    """To force one tool, offer it alone with `required`."""
    schema: dict[str, Any] | None = None
    """A JSON Schema that the reply's text must follow, where the model has `grammar`."""
    strict: bool = False
    """Allow only the offered names and valid arguments, where the model has `scoring`."""
    begun: tuple[ToolCall, ...] = ()
    """Calls that the reply holds already and goes on from, where the model has `scoring`."""
    single: bool = False
    """End the reply after one call, where the model has `scoring`."""
    decision: Decision | None = field(default=None, compare=False)
    """The selector's, for the layers that act on it."""
    extra: dict[str, Any] = field(default_factory=dict, compare=False)
    """A client's further fields, such as `stop`, for a server that speaks OpenAI's protocol. Others ignore them.

    Under `ollama` stand those of a client of Ollama's own API, for an `ollama:` model.
    """
    steering: LayerVector | None = None
    """Added to the residual, where the model has a `fingerprint`."""
    adapted: bool = False
    """Answer with the general adapter, where the model is `adaptable`."""
    delivering: bool = False
    """The reply's calls will be executed, not scored, so a call that the model only quotes is read as text.

    A layer that makes a new request, or reads a reply again, keeps this: pass `request=` to `read_reply`.
    """
    listener: Listener | None = field(default=None, compare=False, repr=False)
    """Hears prose and reasoning as the model writes them. Calls are never streamed: they wait for the final reply.

    What it has heard has reached the client and cannot be taken back. So a layer passes it on only in its first
    request to the model, and only if that reply's prose is meant for the client; every other request gets
    `listener=None`. The final reply's text is sent on from where the stream stopped, or after it where it begins
    otherwise. A model may tell it nothing.
    """


@dataclass(frozen=True, slots=True)
class Usage:
    prompt_tokens: int = 0
    """All of the prompt, cached or not."""
    completion_tokens: int = 0
    cached_tokens: int = 0
    cost: float | None = None
    """US dollars, where the provider says."""

    def __add__(self, other: "Usage") -> "Usage":
        costs = [cost for cost in (self.cost, other.cost) if cost is not None]
        return Usage(
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
            self.cached_tokens + other.cached_tokens,
            sum(costs) if costs else None,
        )


@dataclass(frozen=True, slots=True)
class Note:
    """What one strategy did to one request."""

    strategy: str
    action: str
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    """The prose, without reasoning or call markup."""
    calls: tuple[ToolCall, ...] = ()
    """Every well-formed call, in order, under the tools' own names."""
    reasoning: str = ""
    problem: Problem | None = None
    detail: str = ""
    """What is wrong, where there is a problem."""
    leaked: bool = False
    """A call stood in the text although the server was asked for native calls and delivered none."""
    raw: dict[str, Any] = field(default_factory=dict)
    """The assistant message as it arrived, in OpenAI's shape, so that it can be read again."""
    finish_reason: str = "stop"
    usage: Usage = field(default_factory=Usage)
    notes: tuple[Note, ...] = ()
    withheld: bool = False
    """A strategy held a faulty call back. It may still be in `raw`, and must not be delivered from there."""
    extra: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """The server's chat completion around `raw`, where the request was `delivering`."""

    def as_message(self, calls_before: int = 0) -> Message:
        """The assistant's turn for the next request, with the reasoning state that the server expects back.

        Its calls are numbered on from `calls_before`, since a server's ids may be missing, repeated or random. An id
        that the reasoning state refers to is kept.
        """
        own = ("role", "content", "tool_calls", "function_call")
        extra = {key: value for key, value in self.raw.items() if key not in own and value not in (None, [])}
        state = json.dumps(extra, default=str)
        calls = tuple(
            call if call.id and json.dumps(call.id) in state else replace(call, id=call_id(number))
            for number, call in enumerate(self.calls, calls_before + 1)
        )
        if isinstance(self.raw.get("content"), list):
            extra["content"] = self.raw["content"]
        return Message("assistant", self.text, calls, reasoning=self.reasoning, extra=extra)


@dataclass(frozen=True, slots=True)
class Capabilities:
    """What a model can do and what is known of it. None means unknown."""

    native_tools: bool = True
    grammar: bool = False
    """Honours `Request.schema`."""
    concurrency: int = 1
    """How many requests to keep in flight where the user does not say."""
    context: int | None = None
    active_parameters: int | None = None
    memory_bytes: int | None = None
    scoring: bool = False
    """We decode it ourselves: it is a `Scorer`, and honours `Request.strict` and `Request.begun`."""
    fingerprint: str | None = None
    """Of its weights, where its activations are within reach: it then honours `Request.steering` and can `project`."""
    dtype: str | None = None
    """The number type in which we run it."""
    left_out: tuple[str, ...] = ()
    """Default settings, such as `temperature`, that the model has refused and is no longer sent."""
    parameters: int | None = None
    """All of them, where a server says. It does not say how many are active."""
    adaptable: bool = False
    """The general adapter fits its weights, so it honours `Request.adapted`."""


class Model(Protocol):
    @property
    def capabilities(self) -> Capabilities: ...

    async def complete(self, request: Request) -> Reply:
        """Raises ModelError where no reply came, after any retries."""
        ...


@dataclass(frozen=True, slots=True)
class ToolScores:
    call: float
    """The log-probability that the reply opens a call, or a further one after `Request.begun`."""
    names: dict[str, float]
    """Each name's log-probability, once the call is open."""
    usage: Usage = field(default_factory=Usage)
    margin: float | None = None
    """The opening token's logit minus the best other, so above 0 a greedy reply calls. Of several tokens, the least."""


@dataclass(frozen=True, slots=True)
class Projection:
    value: float
    usage: Usage = field(default_factory=Usage)


class Scorer(Model, Protocol):
    async def score_tools(self, request: Request, names: Sequence[str]) -> ToolScores: ...

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        """The unsteered residual's dot product with the vector. It needs a `fingerprint`, and not `scoring`."""
        ...
