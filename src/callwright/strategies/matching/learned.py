"""What the phrasebook teaches, learned ahead of time by `benchmarks/learn_phrasebook.py`: it takes minutes."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import resources
from typing import Any

import numpy as np

from callwright.strategies.matching.embedder import Embedder, Vectors, unit
from callwright.strategies.matching.words import form, grams

FILE = "learned.npz"
_SAME_EMBEDDER = 0.98
# Class 0 is a request, and the sorts of `talk.yaml` follow in its order: chat and wait, then advice and given.
_TALK_GROUPS = ([1, 3], [2, 4])


class Classifier:
    """A multinomial logistic regression on a text's grams, and on its embedding where there is one."""

    def __init__(self, arrays: Mapping[str, Any], name: str) -> None:
        self.columns = {gram: number for number, gram in enumerate(arrays[f"{name}.grams"].tolist())}
        self._weights = arrays[f"{name}.weights"].astype(np.float32)

    def logits(self, present: Iterable[str], vector: Vectors | None = None) -> Vectors:
        rows = sorted(self.columns[gram] for gram in {"", *present} if gram in self.columns)
        logits: Vectors = self._weights[rows].sum(0)
        return logits if vector is None else logits + vector @ self._weights[len(self.columns) :]


class Learned:
    """Its vectors hold for the default embedder. With another, the descriptions and the wording alone count."""

    def __init__(self, embedder: Embedder, kinds: Sequence[str]) -> None:
        arrays = read_arrays()
        self._talk, self._form, self._action = (Classifier(arrays, name) for name in ("talk", "form", "action"))
        self._plain_words = frozenset(arrays["plain_words"].tolist())
        self._action_shares: Vectors = arrays["action_shares"]
        self._mean = arrays["mean"]
        self._translation = arrays["translation"].astype(np.float32)
        known, probe = arrays["kinds"].astype(np.float32), embedder.sentence(kinds[0])
        self._holds = probe.shape == known[0].shape and probe @ known[0] > _SAME_EMBEDDER
        self.kinds: Vectors = known if self._holds else np.stack([embedder.sentence(kind) for kind in kinds])
        """Each kind's description."""
        self.requests: Vectors = arrays["requests"].astype(np.float32) if self._holds else self.kinds
        """The mean of each kind's requests."""
        self.meanings = unit(self.kinds + self.requests)

    def knows(self, stem: str) -> bool:
        return stem in self._talk.columns

    def translated(self, vector: Vectors) -> Vectors:
        """A request's embedding, moved towards the description of a tool that would serve it."""
        return vector + vector @ self._translation if self._holds else vector

    def talk(self, text: str, vector: Vectors) -> list[float]:
        """For each group of talk, its log-odds against a request: by what the text says, and by its form alone."""
        said = self._talk.logits(grams(text), self._centred(vector))
        shaped = self._form.logits(form(text, self._plain_words))
        return [float(np.logaddexp.reduce(z[group]) - z[0]) for group in _TALK_GROUPS for z in (said, shaped)]

    def actions(self, text: str, vector: Vectors) -> Vectors:
        """How much likelier each action is for this text than in general."""
        if not self._holds:  # The embedding carries most of this, and the grams alone mislead.
            return np.ones_like(self._action_shares)
        logits = self._action.logits(grams(text), self._centred(vector))
        lifts: Vectors = np.exp(logits - np.logaddexp.reduce(logits)) / self._action_shares
        return lifts

    def _centred(self, vector: Vectors) -> Vectors | None:
        return vector - self._mean if self._holds else None


def read_arrays() -> dict[str, Any]:
    with (resources.files(__package__) / "phrasebook" / FILE).open("rb") as file:
        return dict(np.load(file, allow_pickle=False))
