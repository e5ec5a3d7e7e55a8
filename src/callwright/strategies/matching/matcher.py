"""The signals that tie a request to each tool of a catalogue."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from callwright.core.tools import Catalogue, Tool
from callwright.strategies.matching.embedder import Embedder, Vectors, unit
from callwright.strategies.matching.phrasebook import Phrasebook, fit_of
from callwright.strategies.matching.router import SHARPNESS, Router, load_router, shares
from callwright.strategies.matching.talk import Talk
from callwright.strategies.matching.words import Bm25, gist, spaced, stems

# How sharply a tool is tied to the phrasebook's kinds that it resembles most.
_LINK_SHARPNESS = 15
# A tool's verb may mislead, so no action is ruled out.
_ACTION_FLOOR = 0.1
_SHORTEST_INSTRUCTION = 3


@dataclass(frozen=True, slots=True)
class Signals:
    """One value a tool in each array."""

    covers: Vectors
    """How near the request's words come to some word of the tool's definition."""
    shared_words: Vectors
    phrasing: Vectors
    """How much the request is worded like the phrasebook's requests for such a tool."""
    routed: Vectors
    """How near the router puts the request and the description."""
    kinship: Vectors
    """How near the request is in meaning to the phrasebook's requests for such a tool."""
    action: Vectors
    """Whether the tool does what is asked, such as to read, create or update, whatever it does it to."""
    best_of_all_kinds: tuple[float, float, float]
    """The best `phrasing`, `routed` and `kinship`, whether or not the catalogue has such a tool."""


@dataclass(frozen=True, slots=True)
class _Entry:
    title: Vectors
    routed: Vectors
    all_tokens: Vectors
    links: Vectors
    kin: Vectors
    action: Vectors


class Matcher:
    def __init__(self, embedder: Embedder, phrasebook: Phrasebook, router: Router) -> None:
        self.phrasebook = phrasebook
        self._sentence = lru_cache(maxsize=8192)(embedder.sentence)
        self._embedder = embedder
        self.router = router
        self._talk = Talk()
        self._read = lru_cache(maxsize=2048)(router.read)
        self._tokens = lru_cache(maxsize=256)(embedder.tokens)
        self._entry = lru_cache(maxsize=2048)(self._make_entry)
        self._index = lru_cache(maxsize=32)(self._make_index)

    def sentence(self, text: str) -> Vectors:
        """Kept by its gist, so that the cache holds on to no long prompt."""
        return self._sentence(gist(text))

    def legible(self, text: str) -> str:
        """The text, or else its instruction beside a paste of unknown words. Empty for another language."""
        words = _words(text)
        if 2 * self._known(words) >= len(words) or (len(words) < 4 and text.isascii()):
            return text if text.strip() else ""
        lines = re.split(r":\s|\n", gist(text).strip())
        ends = [(line, _words(line)) for line in dict.fromkeys([lines[0], lines[-1]])]
        return " ".join(line for line, own in ends if self._known(own) >= max(_SHORTEST_INSTRUCTION, 0.8 * len(own)))

    def talk(self, text: str) -> list[float]:
        """Two log-odds that the text asks for nothing now, and two that it is a question for the model itself."""
        return self._talk.odds(gist(text), self._read(gist(text)).sorts)

    def signals(self, text: str, tools: Catalogue) -> Signals:
        text = gist(text)
        entries, words = self._index(tools)
        tokens = _inner(self._tokens(text))
        # The encoder gives longer vectors to the tokens that carry the meaning.
        weights = np.linalg.norm(tokens, axis=1)
        tokens, weights = unit(tokens), weights / weights.sum()
        lifts, reading = self.phrasebook.lifts(text), self._read(text)
        kinship = SHARPNESS * self.router.requests @ reading.vector
        does = np.stack([entry.action for entry in entries])
        best = fit_of(lifts).max(), (self.router.kinds @ reading.vector).max(), kinship.max()
        return Signals(
            covers=np.array([(tokens @ entry.all_tokens.T).max(1) @ weights for entry in entries]),
            shared_words=np.array(words.scores(text), dtype=np.float32),
            phrasing=fit_of(np.stack([entry.links for entry in entries]) @ lifts),
            routed=self.routed(text, tools),
            kinship=np.log(np.stack([entry.kin for entry in entries]) @ np.exp(kinship)),
            action=np.log((does.sum(1) if reading.actions is None else does @ reading.actions) + _ACTION_FLOOR),
            best_of_all_kinds=(float(best[0]), float(best[1]), float(best[2])),
        )

    def routed(self, text: str, tools: Catalogue) -> Vectors:
        """Each tool's cosine with the text, as the router places them."""
        vectors = np.stack([entry.routed for entry in self._index(tools)[0]])
        cosines: Vectors = vectors @ self._read(gist(text)).vector
        return cosines

    def nearness(self, text: str, tools: Catalogue) -> Vectors:
        """Each tool's cosine with the text as a whole."""
        cosines: Vectors = np.stack([entry.title for entry in self._index(tools)[0]]) @ self.sentence(text)
        return cosines

    def likeness(self, name: str, tools: Catalogue) -> Vectors:
        """Each tool's cosine with the named one, which may no longer be on offer."""
        return self.nearness(_title(tools.get(name) or Tool(name)), tools)

    def sequels(self, name: str, tools: Catalogue) -> Vectors:
        """How often a tool of each one's kind is asked for after one of the named one's kind."""
        last = tools.get(name) or Tool(name)
        following = self._entry(_title(last), _parameters(last)).kin @ self.router.sequels
        chances: Vectors = np.stack([entry.kin for entry in self._index(tools)[0]]) @ following
        return chances

    def _known(self, words: list[str]) -> int:
        return sum(self.phrasebook.knows(word) or self._talk.knows(word) for word in words)

    def _make_index(self, tools: Catalogue) -> tuple[list[_Entry], Bm25]:
        texts = [(_title(tool), _parameters(tool)) for tool in tools]
        return [self._entry(*pair) for pair in texts], Bm25([" ".join(pair) for pair in texts])

    def _make_entry(self, title: str, parameters: str) -> _Entry:
        routed = self._read(title).vector
        name, _, description = title.partition(": ")
        return _Entry(
            title=self._embedder.sentence(title),
            routed=routed,
            all_tokens=unit(self._embedder.tokens(f"{title} {parameters}")),
            links=shares(_LINK_SHARPNESS * self.router.kinds[: len(self.phrasebook.kinds)] @ routed),
            kin=shares(SHARPNESS * self.router.meanings @ routed),
            action=self.phrasebook.action_of(name, description),
        )


@cache
def load_matcher(embedder: str) -> Matcher:
    """One for all the layers that name this embedder."""
    plain, phrasebook = Embedder(embedder), Phrasebook()
    return Matcher(plain, phrasebook, load_router(plain, phrasebook.kinds))


def _words(text: str) -> list[str]:
    return [stem for stem in stems(gist(text)) if not stem.isdigit()]


def _title(tool: Tool) -> str:
    return f"{spaced(tool.name)}: {tool.description}"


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
