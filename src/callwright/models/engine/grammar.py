"""Grammars that hold a generation to a JSON Schema, or to real tool names with valid arguments."""

import json
import re
from functools import cached_property
from typing import Any

import torch
from llguidance import LLMatcher, LLTokenizer
from torch import Tensor

from callwright.core.errors import ModelError
from callwright.core.tools import Catalogue
from callwright.models.engine.loading import Loaded
from callwright.models.engine.template import CallSyntax

# The spacing that templates write. Free white space would let a small model pad until its tokens run out.
_STYLE = {
    "item_separator": ", ",
    "key_separator": ": ",
    "whitespace_flexible": False,
    "lenient": True,
    "coerce_one_of": True,
}


class GrammarGuide:
    def __init__(self, matcher: LLMatcher) -> None:
        self._matcher = matcher

    @property
    def finished(self) -> bool:
        return self._matcher.is_stopped()

    @property
    def error(self) -> str:
        """A grammar that fails also counts as stopped, so ask this before trusting what was written."""
        return self._matcher.get_error()

    def restrict(self, logits: Tensor) -> Tensor:
        allowed = torch.frombuffer(bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8)
        return logits.masked_fill(allowed[: len(logits)].to(logits.device) == 0, -torch.inf)

    def accept(self, token: int) -> None:
        self._matcher.consume_token(token)

    def forced(self) -> list[int]:
        tokens = [] if self.finished else self._matcher.compute_ff_tokens()
        self._matcher.consume_tokens(tokens)
        return tokens


class Grammars:
    def __init__(self, loaded: Loaded) -> None:
        self._loaded = loaded

    def for_schema(self, schema: dict[str, Any]) -> GrammarGuide:
        return self._guide(f"start: {_json_rule(schema)}")

    def for_call(self, tools: Catalogue, syntax: CallSyntax, *, valid_arguments: bool) -> GrammarGuide:
        """What follows the opener: a real name and, if asked, arguments that fit its schema."""
        if not valid_arguments:
            return self._guide("start: " + " | ".join(self._literal(name + syntax.name_end) for name in tools.names))
        closer = self._literal(syntax.closer)
        lines = ["start: " + " | ".join(f"call_{number}" for number in range(len(tools)))]
        for number, tool in enumerate(tools):
            arguments = _json_rule(_closed(tool.parameters))
            if LLMatcher.validate_grammar(f"start: {arguments}"):
                arguments = _json_rule({"type": "object"})  # One odd schema must not take the other tools away.
            lines.append(f"call_{number}: {self._literal(f'{tool.name}{syntax.middle}')} arguments_{number} {closer}")
            lines.append(f"arguments_{number}: {arguments}")
        return self._guide("\n".join(lines))

    def _literal(self, text: str) -> str:
        """Text never matches a special token, which must be named by its number."""
        special = {token: number for token, number in self._special.items() if token in text}
        pieces = (
            re.split(f"({'|'.join(map(re.escape, sorted(special, key=len, reverse=True)))})", text)
            if special
            else [text]
        )
        return " ".join(
            f"<[{special[piece]}]>" if piece in special else json.dumps(piece, ensure_ascii=False)
            for piece in pieces
            if piece
        )

    @cached_property
    def _special(self) -> dict[str, int]:
        added = self._loaded.tokenizer.get_added_vocab()
        return {token: number for token, number in added.items() if self._vocabulary.is_special_token(number)}

    def _guide(self, lark: str) -> GrammarGuide:
        matcher = LLMatcher(self._vocabulary, lark, log_level=0)
        if matcher.is_error():
            raise ModelError("bad_request", f"The schema cannot be made a grammar: {matcher.get_error()[:300]}")
        return GrammarGuide(matcher)

    @cached_property
    def _vocabulary(self) -> LLTokenizer:
        from llguidance.hf import from_tokenizer

        tokenizer = self._loaded.tokenizer
        size = max(len(tokenizer), self._loaded.model.config.get_text_config().vocab_size)
        return from_tokenizer(tokenizer, n_vocab=size, eos_token=sorted(self._loaded.end_tokens))


def _json_rule(schema: dict[str, Any]) -> str:
    return f"%json {json.dumps({**schema, 'x-guidance': _STYLE})}"


def _closed(schema: dict[str, Any]) -> dict[str, Any]:
    """Invented parameters are valid by default, but no tool wants them."""
    listed = "properties" in schema and set(schema.get("required", ())) <= set(schema["properties"])
    return {"type": "object", **({"additionalProperties": False} if listed else {}), **schema}
