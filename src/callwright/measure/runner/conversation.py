"""What a model is shown of a case."""

from collections.abc import Iterable
from datetime import datetime

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply
from callwright.core.tools import ToolResult
from callwright.measure.cases import Case
from callwright.tools.loop import History

# Not `strftime`, whose words follow the locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Conversation(History):
    def __init__(self, case: Case, max_result: int | None = None) -> None:
        """Opens with the system prompt, the history, the first prompt and any given results."""
        history = [Message.from_openai(message) for message in case.history]
        system = [case.system, *(m.content for m in history if m.role == "system"), _clock(case.now)]
        super().__init__([Message("system", "\n\n".join(filter(None, system)))] if any(system) else [], max_result)
        self._add_history(message for message in history if message.role != "system")
        self.add_prompt(case.prompt or case.steps[0].prompt)
        for given in case.given:
            # One call a message, since some templates can show no more.
            self.add_calls([ToolCall(given.tool, given.args)], given.result)

    def add_calls(self, calls: Iterable[ToolCall], result: object) -> None:
        """Shows the calls as already made, each with this result."""
        for call in self.add_reply(Reply(calls=tuple(calls))):
            self.add_result(call, ToolResult(result))

    def _add_history(self, history: Iterable[Message]) -> None:
        unanswered: list[tuple[str, ToolCall]] = []
        for message in history:
            if message.role == "user":
                self.add_prompt(message.content)
            elif message.role == "assistant":
                numbered = self.add_reply(Reply(message.content, message.calls))
                unanswered = [(old.id, new) for old, new in zip(message.calls, numbered, strict=True)]
            elif unanswered:
                index = next((i for i, (old_id, _) in enumerate(unanswered) if old_id == message.call_id), 0)
                self.messages.append(Message.result(unanswered.pop(index)[1], message.content, failed=message.failed))
            else:
                self.messages.append(message)


def _clock(now: datetime | None) -> str:
    return f"The current date and time is {WEEKDAYS[now.weekday()]}, {now.isoformat()}." if now else ""
