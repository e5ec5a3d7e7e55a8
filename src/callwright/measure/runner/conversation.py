"""What a model is shown of a case, turn by turn."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any

from callwright.core.messages import Message, ToolCall, call_id
from callwright.core.model import Reply
from callwright.measure.cases import Case

# Not `strftime`, whose words follow the locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

ACKNOWLEDGEMENT = Message("assistant", "OK.")
"""Strict chat templates refuse a user's message straight after a tool's."""


class Conversation:
    def __init__(self, case: Case) -> None:
        """Opens with the system prompt, the history, the first prompt and any given results."""
        history = [Message.from_openai(message) for message in case.history]
        system = [case.system, *(m.content for m in history if m.role == "system"), _clock(case.now)]
        self.messages = [Message("system", "\n\n".join(filter(None, system)))] if any(system) else []
        self._calls = 0
        self._seen = 0
        self._add_history(message for message in history if message.role != "system")
        self.add_prompt(case.prompt or case.steps[0].prompt)
        for given in case.given:
            # One call a message, since some templates can show no more.
            (call,) = self._add_assistant("", [ToolCall(given.tool, given.args)])
            self.add_result(call, given.result)

    def add_prompt(self, prompt: str) -> None:
        if self.messages and self.messages[-1].role == "tool":
            self.messages.append(ACKNOWLEDGEMENT)
        self.messages.append(Message("user", prompt))

    def add_reply(self, reply: Reply) -> tuple[ToolCall, ...]:
        """Returns the calls under the ids that their results must carry."""
        self.messages.append(turn := reply.as_message(self._calls))
        self._calls += len(turn.calls)
        self._seen = len(self.messages)
        return turn.calls

    def add_result(self, call: ToolCall, value: object) -> None:
        self.messages.append(Message.result(call, value))

    def since_reply(self) -> list[dict[str, Any]]:
        return [message.to_openai() for message in self.messages[self._seen :]]

    def _add_assistant(self, text: str, calls: Iterable[ToolCall]) -> tuple[ToolCall, ...]:
        # Ids of our own: a server's may be missing or repeated, and random ones would make runs differ.
        numbered = tuple(replace(call, id=call_id(number)) for number, call in enumerate(calls, self._calls + 1))
        self._calls += len(numbered)
        self.messages.append(Message("assistant", text, numbered))
        return numbered

    def _add_history(self, history: Iterable[Message]) -> None:
        unanswered: list[tuple[str, ToolCall]] = []
        for message in history:
            if message.role == "user":
                self.add_prompt(message.content)
            elif message.role == "assistant":
                numbered = self._add_assistant(message.content, message.calls)
                unanswered = [(old.id, new) for old, new in zip(message.calls, numbered, strict=True)]
            elif unanswered:
                index = next((i for i, (old_id, _) in enumerate(unanswered) if old_id == message.call_id), 0)
                self.add_result(unanswered.pop(index)[1], message.content)
            else:
                self.messages.append(message)


def _clock(now: datetime | None) -> str:
    return f"The current date and time is {WEEKDAYS[now.weekday()]}, {now.isoformat()}." if now else ""
