"""How people ask for common kinds of tool, and how they talk when they want none.

Tool authors write "Start an application"; people say "fire up Spotify". The files in `phrasebook/` bridge the two
for some hundreds of kinds. They are model-written, without sight of any catalogue or suite that we report on.
"""

from collections import Counter, defaultdict
from functools import cached_property
from importlib import resources
from typing import Any

import numpy as np
import yaml

from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.words import gist, grams, stems

_AREAS = ("computer", "office", "technical", "everyday")
# How much of a request's wording is put down to its tool, against the language at large.
_OWN_SHARE = 0.45
_TALK_PENALTY = 3.0


class Phrasebook:
    def __init__(self) -> None:
        entries = {kind: entry for area in _AREAS for kind, entry in _read(area).items()}
        self.kinds = list(entries)
        """Each is a name and a description, as a tool's author would write them."""
        openers = {request.split()[0].lower() for entry in entries.values() for request in entry["requests"]}
        self.verbs = openers & {text.split()[0].lower() for kind in self.kinds for text in kind.split(": ")}
        self._requests = [grams(gist(request)) for entry in entries.values() for request in entry["requests"]]
        self._kinds_with: dict[str, list[int]] = defaultdict(list)
        requests = iter(self._requests)
        for number, (kind, entry) in enumerate(entries.items()):
            uses = [next(requests) for _ in entry["requests"]] + [grams(kind)] * 2
            uses += [{g for g in grams(phrase) if g[0] != "^"} for phrase in entry.get("words", "").split(",")]
            for use in uses:
                for gram in use:
                    self._kinds_with[gram].append(number)
        self._sizes = np.bincount([number for numbers in self._kinds_with.values() for number in numbers])

    def lifts(self, text: str) -> Vectors:
        """[kind, known gram of the text]: how much likelier the gram is for that kind than in general."""
        known = [numbers for gram in sorted(grams(text)) if (numbers := self._kinds_with.get(gram))]
        lifts = np.zeros((len(self.kinds), len(known)), dtype=np.float32)
        for column, numbers in enumerate(known):
            chances = np.bincount(numbers, minlength=len(self.kinds)) / self._sizes
            lifts[:, column] = chances * self._sizes.sum() / (len(numbers) + 1)
        return lifts

    def understands(self, text: str) -> bool:
        """False for a text in another language, of which neither we nor the embedder can say anything."""
        words = [stem for stem in stems(text) if not stem.isdigit()]
        known = sum(stem in self._kinds_with or stem in self._talk_model[0] for stem in words)
        return 2 * known >= len(words) or (len(words) < 4 and text.isascii())

    def talk(self, text: str) -> float:
        """The log-odds, by wording alone, that the text is chat, a general question, or an action put off."""
        columns, weights = self._talk_model
        present = sorted(columns[gram] for gram in {"", *grams(text)} if gram in columns)
        return float(np.logaddexp.reduce(weights[:, present].sum(1)))

    @cached_property
    def _talk_model(self) -> tuple[dict[str, int], Vectors]:
        """One logistic regression for each sort of talk against the requests. It fits in under a second."""
        sorts = [[grams(gist(text)) for text in texts] for texts in _read("talk").values()]
        requests = self._requests + [grams(gist(text)) for text in _read("lookups")["lookups"]]
        seen = Counter(gram for texts in (requests, *sorts) for text in texts for gram in text)
        columns = {gram: number for number, gram in enumerate(["", *sorted(g for g in seen if seen[g] > 1)])}
        return columns, np.stack([_fit(texts, requests, columns) for texts in sorts])


def fit_of(lifts: Vectors) -> Vectors:
    """The log-likelihood ratio of a text, for each row of lifts."""
    ratios: Vectors = np.log(1 - _OWN_SHARE + _OWN_SHARE * lifts).sum(-1)
    return ratios


def _fit(yes: list[set[str]], no: list[set[str]], columns: dict[str, int]) -> Vectors:
    from scipy.optimize import minimize
    from scipy.sparse import csr_array
    from scipy.special import expit

    texts = [*yes, *no]
    cells = [(row, columns[gram]) for row, text in enumerate(texts) for gram in ("", *text) if gram in columns]
    present = csr_array((np.ones(len(cells)), tuple(np.array(cells).T)), shape=(len(texts), len(columns)))
    labels = np.arange(len(texts)) < len(yes)
    balance = len(texts) / 2 / np.where(labels, len(yes), len(no))

    def loss(weights: Any) -> tuple[float, Any]:
        logits = present @ weights
        value = balance @ (np.logaddexp(0, logits) - labels * logits) + _TALK_PENALTY * weights @ weights / 2
        return value, present.T @ (balance * (expit(logits) - labels)) + _TALK_PENALTY * weights

    fitted: Vectors = minimize(loss, np.zeros(len(columns)), jac=True, method="L-BFGS-B", tol=1e-6).x.astype(np.float32)
    return fitted


def _read(name: str) -> dict[str, Any]:
    text = (resources.files(__package__) / "phrasebook" / f"{name}.yaml").read_text(encoding="utf-8")
    data: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return data
