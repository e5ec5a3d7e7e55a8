"""What `why` finds. With `format`, these fields are its JSON."""

from dataclasses import dataclass, field
from typing import Any

from callwright.core.model import Reply

WHY_FORMAT = 1


@dataclass(frozen=True, slots=True)
class CallOdds:
    calls: bool
    """Whether a greedy reply opens with a call."""
    probability: float
    margin: float


@dataclass(frozen=True, slots=True)
class Competitor:
    name: str
    probability: float
    """Of this name, once a call is open."""
    logprob: float
    expected: bool


@dataclass(frozen=True, slots=True)
class WordEffect:
    """Each effect is a figure with the words, minus the same figure without them."""

    text: str
    start: int
    end: int
    call: float
    """On the margin."""
    tool: float | None
    """On the log-odds of the first of `Words.between` against the second."""


@dataclass(frozen=True, slots=True)
class Words:
    between: list[str]
    grouped: bool
    """The request is long, so its words were left out in runs."""
    effects: list[WordEffect]


@dataclass(frozen=True, slots=True)
class DescriptionEffect:
    name: str
    call: float
    tool: float | None
    """On the log-odds of this tool against the others of `Descriptions.offered`."""


@dataclass(frozen=True, slots=True)
class Descriptions:
    offered: list[str]
    whole_catalogue: bool
    """Otherwise the effects are those in a shorter prompt, which offers only the competing tools."""
    margin: float
    """In that prompt, with every description."""
    effects: list[DescriptionEffect]


@dataclass(frozen=True, slots=True)
class Along:
    """The unsteered prompt and the direction."""

    file: str
    layer: int
    projection: float
    position: float
    """0 is the mean of the study's analysis prompts, and 1 that of its execution prompts."""
    flip_gain: float | None
    """The gain nearest to 0, of those tried, that changes the decision."""
    margins: list[tuple[float, float]]
    """Each gain that was tried, with its margin."""


@dataclass(frozen=True, slots=True)
class ShownReply:
    """What the model said, through its strategy."""

    text: str
    calls: list[dict[str, Any]]
    truncated: bool
    strategies: list[str]

    @classmethod
    def of(cls, reply: Reply) -> "ShownReply":
        calls = [{"name": call.name, "arguments": call.arguments} for call in reply.calls]
        text = str(reply.raw.get("content") or "") if reply.problem else reply.text
        actions = list(dict.fromkeys(f"{note.strategy} {note.action}" for note in reply.notes))
        return cls(text, calls, reply.finish_reason == "length", actions)


@dataclass(frozen=True, slots=True)
class Recorded:
    """The trial that a question comes from."""

    run: str
    case: str
    turn: int
    """From 1."""
    turns: int
    outcome: str
    cause: str | None
    reason: str


@dataclass(frozen=True, slots=True)
class Explanation:
    model: str
    strategy: str
    prompt: str
    prompt_tokens: int
    decision: CallOdds
    tools: list[Competitor]
    """Every offered tool, the likeliest first."""
    words: Words
    descriptions: Descriptions
    direction: Along | None
    reply: ShownReply | None
    trial: Recorded | None
    notes: list[str] = field(default_factory=list)
