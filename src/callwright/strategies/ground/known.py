"""What a conversation has told the model."""

from collections.abc import Sequence
from functools import cached_property

from callwright.core.messages import Message
from callwright.strategies.ground.mentions import Mention, leaves, mentions, named_in
from callwright.strategies.ground.slots import Kind
from callwright.strategies.matching.words import stems
from callwright.strategies.turns import current_turn, outcomes_in

_RECENT = 4


class Known:
    def __init__(self, messages: Sequence[Message]) -> None:
        self._messages = messages
        self.turn = current_turn(messages)

    @cached_property
    def system(self) -> str:
        return "\n".join(message.content for message in self._messages if message.role == "system")

    @cached_property
    def text(self) -> str:
        """Errors are left out, since they quote what the model made up."""
        results = [outcome.text for outcome in outcomes_in(self._messages) if not outcome.failed]
        return "\n".join([*(message.content for message in self._messages if message.role != "tool"), *results])

    @cached_property
    def stems(self) -> set[str]:
        return set(stems(self.text))

    @cached_property
    def asked(self) -> list[Mention]:
        return mentions(self.turn.words)

    @cached_property
    def earlier_paths(self) -> list[str]:
        """In the user's last few messages before this one."""
        said = [message.content for message in self.turn.before if message.role == "user"][-_RECENT:]
        return list(dict.fromkeys(m.text for words in said for m in mentions(words) if m.kind == "path"))

    def returned(self, kind: Kind) -> list[str]:
        """From the latest result that names any. An error counts for what it proposes."""
        for outcome in reversed(outcomes_in(self._messages)[-_RECENT:]):
            given = {str(leaf).casefold() for _, leaf in leaves(outcome.call.arguments)}
            names = [name for name in named_in(outcome.value, kind) if name.casefold() not in given]
            if names and (not outcome.failed or "mean" in outcome.text):
                return names
        return []

    def names(self, kind: Kind) -> list[str]:
        asked = [mention.text for mention in self.asked if mention.kind == kind]
        return list(dict.fromkeys([*self.returned(kind), *asked]))
