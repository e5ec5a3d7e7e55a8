"""From a conversation and a catalogue to a probability for each tool, and for none."""

import threading
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import numpy as np

from callwright.core.messages import Message
from callwright.core.model import Decision
from callwright.core.tools import Catalogue
from callwright.models.selector.bert import softmax
from callwright.models.selector.encoders import load_encoders
from callwright.models.selector.examples import ExampleHead
from callwright.models.selector.mixture import Mixture
from callwright.models.selector.text import conversation_text

_MOST_EXAMPLES = 4000

# One at a time: concurrent first requests then index a catalogue once, and NumPy uses every core anyway.
_working = threading.Lock()


class Selector:
    def __init__(
        self, embedder: str, examples: Mapping[str, Sequence[str]], no_call_examples: Sequence[str] = ()
    ) -> None:
        with _working:
            self._model = _shared(embedder)
        each = max(1, _MOST_EXAMPLES // (len(examples) + 1))
        self._examples = {name: texts[:each] for name, texts in examples.items()}
        self._no_call = no_call_examples[: max(each, _MOST_EXAMPLES // 10)]
        self._head = lru_cache(maxsize=8)(self._fit)

    def decide(self, messages: Sequence[Message], tools: Catalogue) -> Decision:
        text, after_result = conversation_text(messages), bool(messages) and messages[-1].role == "tool"
        with _working:
            (request,) = self._model.encoded([text])
            logits = self._model.logits(request, tools)
            # The examples are opening requests, and say nothing of what comes after a result.
            if not after_result and (head := self._head(tools)):
                taught = head.chances(self._model.vectors([request])[0], logits)
                logits = np.log((taught + softmax(logits)) / 2 + 1e-30) if text[1] else np.log(taught + 1e-30)
        chances = softmax(logits[:-1].astype(np.float64)).tolist()
        ranked = dict(sorted(zip(tools.names, chances, strict=True), key=lambda pair: -pair[1]))
        return Decision(1 - float(softmax(logits)[-1]), ranked, after_result)

    def _fit(self, tools: Catalogue) -> ExampleHead | None:
        taught = [(text, at) for at, name in enumerate(tools.names) for text in self._examples.get(name, ())]
        taught += [(text, len(tools)) for text in self._no_call]
        if not taught:
            return None
        encodings = self._model.encoded([conversation_text([Message("user", text)]) for text, _ in taught])
        logits = np.stack([self._model.logits(encoding, tools) for encoding in encodings])
        return ExampleHead(self._model.vectors(encodings), [label for _, label in taught], logits)


@cache
def _shared(embedder: str) -> Mixture:
    return Mixture(load_encoders(embedder))
