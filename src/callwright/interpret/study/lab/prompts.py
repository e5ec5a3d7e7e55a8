"""Prompts in a model's own template, and the tokens with which it opens a call."""

from collections.abc import Sequence
from dataclasses import dataclass

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue
from callwright.models.dialects.prompting import in_prompt
from callwright.models.engine.jobs import common_length
from callwright.models.engine.template import Template

_PROMPTED_OPENER = "<tool_call>"
# A tokenizer may join an opener's end to what follows it. Only the tokens that all of these share are certain.
_AFTER_OPENER = ("", '{"name"', '[{"name"', "\n{")


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    tokens: tuple[int, ...]
    stem: int | None = None
    """Where it parts from its siblings. If set, the keys and values from there on are worth keeping on disk."""


class Prompter:
    def __init__(self, template: Template, opener: str | None = None) -> None:
        self.template = template
        syntax = template.syntax if template.takes_tools else None
        self.native = template.takes_tools and (syntax is not None or opener is not None)
        """False where the template cannot offer tools, so that a system prompt does."""
        if opener is None:
            opener = syntax.opener.partition(syntax.marker)[0] + syntax.marker if syntax else _PROMPTED_OPENER
        self.opener = self._opener_tokens(opener)
        self.opener_text = template.decode(self.opener)

    def prompt(self, messages: Sequence[Message], tools: Catalogue) -> Prompt:
        request = Request(tuple(messages), tools, Sampling(thinking=False))
        return self.of_text(self.template.prompt(request if self.native else in_prompt(request, "json")))

    def of_text(self, text: str) -> Prompt:
        return Prompt(text, tuple(self.template.encode(text)))

    def position(self, prompt: Prompt, character: int) -> int:
        """The token that holds this character of the text."""
        return common_length(prompt.tokens, tuple(self.template.encode(prompt.text[:character])))

    def _opener_tokens(self, opener: str) -> list[int]:
        lead = self.prompt([Message("user", "Go.")], Catalogue())

        def continuation(text: str) -> list[int]:
            whole = self.template.encode(lead.text + text)
            size = len(lead.tokens)
            return whole[size:] if tuple(whole[:size]) == lead.tokens else self.template.encode(text)

        whole, *longer = (continuation(opener + after) for after in _AFTER_OPENER)
        if not whole:
            raise InputError("--opener is empty. Give the text with which the model begins a call.")
        return whole[: max(1, min(common_length(whole, other) for other in longer))]
