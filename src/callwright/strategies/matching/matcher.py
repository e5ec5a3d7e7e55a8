"""The signals that tie a request to each tool of a catalogue."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from callwright.core.tools import Catalogue, Tool
from callwright.strategies.matching.embedder import Embedder, Vectors, unit
from callwright.strategies.matching.phrasebook import Phrasebook, fit_of
from callwright.strategies.matching.words import Bm25, gist, spaced

# How sharply a tool is tied to the phrasebook's kinds that it resembles most.
_LINK_SHARPNESS = 15


@dataclass(frozen=True, slots=True)
class Signals:
    """One value a tool in each array."""

    covers: Vectors
    """How near the request's words come to some word of the tool's definition."""
    mentioned: Vectors
    """How near the words of the tool's name and description come to some word of the request."""
    shared_words: Vectors
    phrasing: Vectors
    """How much the request is worded like the phrasebook's requests for such a tool."""
    best_phrasing: float
    """The same for the best of all kinds, whether or not the catalogue has one."""


@dataclass(frozen=True, slots=True)
class _Entry:
    title: Vectors
    title_tokens: Vectors
    all_tokens: Vectors
    links: Vectors


class Matcher:
    def __init__(self, embedder: Embedder, phrasebook: Phrasebook) -> None:
        self.phrasebook = phrasebook
        self._sentence = lru_cache(maxsize=8192)(embedder.sentence)
        self._embedder = embedder
        self._kinds = np.stack([embedder.sentence(kind) for kind in phrasebook.kinds])
        self._tokens = lru_cache(maxsize=256)(embedder.tokens)
        self._entry = lru_cache(maxsize=2048)(self._make_entry)
        self._index = lru_cache(maxsize=32)(self._make_index)

    def sentence(self, text: str) -> Vectors:
        """Kept by its gist, so that the cache holds on to no long prompt."""
        return self._sentence(gist(text))

    def signals(self, text: str, tools: Catalogue) -> Signals:
        text = gist(text)
        entries, words = self._index(tools)
        tokens = _inner(self._tokens(text))
        # The encoder gives longer vectors to the tokens that carry the meaning.
        weights = np.linalg.norm(tokens, axis=1)
        tokens, weights = unit(tokens), weights / weights.sum()
        lifts = self.phrasebook.lifts(text)
        return Signals(
            covers=np.array([(tokens @ entry.all_tokens.T).max(1) @ weights for entry in entries]),
            mentioned=np.array([(tokens @ entry.title_tokens.T).max(0).mean() for entry in entries]),
            shared_words=np.array(words.scores(text), dtype=np.float32),
            phrasing=fit_of(np.stack([entry.links for entry in entries]) @ lifts),
            best_phrasing=float(fit_of(lifts).max()),
        )

    def nearness(self, text: str, tools: Catalogue) -> Vectors:
        """Each tool's cosine with the text as a whole."""
        cosines: Vectors = np.stack([entry.title for entry in self._index(tools)[0]]) @ self.sentence(text)
        return cosines

    def _make_index(self, tools: Catalogue) -> tuple[list[_Entry], Bm25]:
        texts = [(f"{spaced(tool.name)}: {tool.description}", _parameters(tool)) for tool in tools]
        return [self._entry(*pair) for pair in texts], Bm25([" ".join(pair) for pair in texts])

    def _make_entry(self, title: str, parameters: str) -> _Entry:
        tokens = self._embedder.tokens(title)
        whole = unit(tokens.mean(0))
        links = np.exp(_LINK_SHARPNESS * (self._kinds @ whole))
        everything = unit(self._embedder.tokens(f"{title} {parameters}"))
        return _Entry(whole, unit(_inner(tokens)), everything, links / links.sum())


@cache
def load_matcher(embedder: str) -> Matcher:
    """One for all the layers that name this embedder."""
    return Matcher(Embedder(embedder), Phrasebook())


def _inner(tokens: Vectors) -> Vectors:
    return tokens[1:-1] if len(tokens) > 2 else tokens


def _choices(enum: object) -> list[str]:
    return [str(choice) for choice in enum] if isinstance(enum, list | tuple) else []


def _parameters(tool: Tool) -> str:
    properties = tool.parameters.get("properties")
    if not isinstance(properties, dict):
        return ""
    schemas = {name: schema if isinstance(schema, dict) else {} for name, schema in properties.items()}
    names = [" ".join([spaced(name), *_choices(schema.get("enum"))]) for name, schema in schemas.items()]
    return " ".join([*names, *(str(schema.get("description", "")) for schema in schemas.values())])
