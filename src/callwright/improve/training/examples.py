"""From cases to what a model is taught: for each turn, the conversation so far and the right reply."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from callwright.core.messages import Message, ToolCall
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue
from callwright.measure.cases import ExpectedCall, ReadyCase
from callwright.measure.matchers.spec import matcher_name
from callwright.measure.runner.conversation import Conversation
from callwright.measure.runner.play import UNSTATED_RESULT
from callwright.measure.trials import Turn

_ONE_IN = 8
"""With fewer no-call examples than this, a model learns to call on everything."""

SMALL_TALK = {
    "Hello!": "Hello! What can I do for you?",
    "Good morning, how are you?": "Good morning! I'm fine, thank you. How can I help?",
    "Thanks, that's all for now.": "You're welcome!",
    "Great, thank you so much": "Glad I could help.",
    "Bye": "Goodbye!",
    "Never mind, forget it.": "All right, I won't do anything.",
    "Who are you?": "I'm an assistant. Tell me what you need.",
    "Why is the sky blue?": "Air scatters blue light more than red, so blue reaches us from all over the sky.",
    "What is the capital of Portugal?": "The capital of Portugal is Lisbon.",
    "How many legs does a spider have?": "A spider has eight legs.",
    "What does 'frugal' mean?": "It means careful about spending or wasting things.",
    "Who wrote Hamlet?": "William Shakespeare wrote Hamlet.",
    "I had such a long day.": "That sounds tiring. Is there anything I can take off your hands?",
    "Don't do anything yet, I'm still thinking.": "Of course. Tell me when you're ready.",
    "Danke, das war alles.": "Gern geschehen!",
    "¡Hola! ¿Qué tal?": "¡Hola! Muy bien. ¿En qué puedo ayudarte?",
}
"""Model-written, for users whose cases all want a call."""


@dataclass(frozen=True, slots=True)
class Example:
    messages: tuple[Message, ...]
    tools: Catalogue
    calls: tuple[ToolCall, ...] = ()
    text: str = ""
    """The right words. Without these or calls, the example teaches only not to call."""
    name_only: bool = False
    """The arguments are unknown, so only the first call's name is taught."""

    @property
    def is_opening(self) -> bool:
        return sum(message.role != "system" for message in self.messages) == 1

    def to_chat(self) -> dict[str, Any] | None:
        """As TRL and Unsloth read it. None where the whole reply is not known."""
        if self.name_only or not (self.calls or self.text):
            return None
        reply = Message("assistant", self.text, tuple(replace(c, id=f"last{n:05d}") for n, c in enumerate(self.calls)))
        messages = [message.to_openai(encode_arguments=False) for message in (*self.messages, reply)]
        return {"messages": messages, "tools": self.tools.to_openai()}


def examples_of(ready: ReadyCase) -> Iterator[Example]:
    """One for each step. A task has none until a model has carried it out."""
    conversation = Conversation(ready.case)
    for number, step in enumerate(ready.case.all_steps):
        if number:
            conversation.add_prompt(step.prompt)
        calls = [_literal_call(call, ready.tools) for call in step.expect.wanted]
        if calls or step.expect.no_call:
            known = all(whole for _, whole in calls)
            yield Example(
                tuple(conversation.messages), ready.tools, tuple(call for call, _ in calls), name_only=not known
            )
        conversation.add_calls([call for call, _ in calls], UNSTATED_RESULT if step.result is None else step.result)


def examples_of_attempt(turns: Sequence[Turn], tools: Catalogue) -> Iterator[Example]:
    """From a trial that passed. A call that failed on the way is history, and is not taught."""
    messages: list[Message] = []
    for turn, following in zip(turns, [*turns[1:], None], strict=True):
        messages += map(Message.from_openai, turn.sent)
        assert turn.reply
        valid = all(
            call.name in tools and not schema_violations(tools[call.name], call.arguments) for call in turn.reply.calls
        )
        if valid and not (following and any(sent["content"].startswith("Error: ") for sent in following.sent)):
            yield Example(tuple(messages), tools, turn.reply.calls, turn.reply.text)
        messages.append(turn.reply.as_message(sum(len(message.calls) for message in messages)))


def added_no_calls(examples: Sequence[Example], seed: int) -> list[Example]:
    """Small talk, and an answer in words after a result, where the user's examples have too little of either."""
    draw = random.Random(seed)
    lacking = len(examples) // _ONE_IN + 1 - sum(not example.calls for example in examples)
    added = []
    for words, answer in draw.sample(sorted(SMALL_TALK.items()) * 3, max(0, min(lacking, 3 * len(SMALL_TALK)))):
        like = draw.choice(examples)
        system = [message for message in like.messages if message.role == "system"]
        added.append(Example((*system, Message("user", words)), like.tools, text=answer))
    if not any(example.messages[-1].role == "tool" for example in examples):
        singles = [example for example in examples if len(example.calls) == 1 and not example.name_only]
        for example in draw.sample(singles, min(len(singles) // (2 * _ONE_IN), 24)):
            call = replace(example.calls[0], id="last00000")
            done = (Message("assistant", calls=(call,)), Message.result(call, UNSTATED_RESULT))
            added.append(Example((*example.messages, *done), example.tools))
    return added


def _literal_call(expected: ExpectedCall, tools: Catalogue) -> tuple[ToolCall, bool]:
    """The call, and whether its arguments are the whole right ones."""
    tool = tools[expected.tool[0]]
    if expected.args is None:
        return ToolCall(tool.name), not tool.parameters.get("properties")
    try:
        arguments = _literal_entries(expected.args)
    except LookupError:
        return ToolCall(tool.name), False
    order = list(tool.parameters.get("properties") or ())
    arguments = dict(
        sorted(arguments.items(), key=lambda pair: order.index(pair[0]) if pair[0] in order else len(order))
    )
    return ToolCall(tool.name, arguments), not schema_violations(tool, arguments)


def _literal_entries(expected: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _literal(value) for key, value in expected.items() if matcher_name(value) not in ("$absent", "$optional")
    }


def _literal(expected: Any) -> Any:
    """Raises LookupError for a matcher that allows many values and names none."""
    if isinstance(expected, list):
        return [_literal(item) for item in expected]
    if not isinstance(expected, dict):
        return expected
    match name := matcher_name(expected):
        case None:
            return _literal_entries(expected)
        case "$contains" | "$pattern":
            raise LookupError
        case "$any_of":
            return _literal(expected[name][0])
        case _:
            return expected[name] if name == "$exact" else _literal(expected[name])
