"""Features described by the text on which they fire, and grouped by it. No label is given by hand."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from callwright.interpret.study.transcoders.corpus import Passage
from callwright.interpret.study.transcoders.survey import Feature

_BEFORE = 8
_OPENING_WORDS = 7
_CONTEXTS = 3
_MEMBERS = 2


class Contexts:
    """Turns the rows of the corpus back into text."""

    def __init__(self, passages: Sequence[Passage], tokenizer: Any) -> None:
        self._passages = passages
        self._tokenizer = tokenizer
        self._starts = [0, *accumulate(map(len, passages))]
        self.rows = self._starts[-1]

    def part(self, row: int) -> str:
        passage, position = self._locate(row)
        return passage.part(position)

    def home(self, feature: Feature) -> str | None:
        """Where most of its top contexts lie. None where it never fires in the corpus."""
        parts = Counter(self.part(row) for row, _ in feature.top)
        return parts.most_common(1)[0][0] if parts else None

    def describe(self, feature: Feature) -> dict[str, Any]:
        return {
            "layer": feature.layer,
            "feature": feature.index,
            "kappa": feature.kappa,
            "fitting_kappa": feature.fitting_kappa,
            "execution": feature.held_out[0],
            "analysis": feature.held_out[1],
            "projection": feature.projection,
            "home": self.home(feature),
            "contexts": [self._context(row, activation) for row, activation in feature.top[:_CONTEXTS]],
        }

    def _context(self, row: int, activation: float) -> dict[str, Any]:
        passage, position = self._locate(row)
        tokens = list(passage.prompt.tokens)
        return {
            "activation": activation,
            "part": passage.part(position),
            "request": passage.request and " ".join(passage.request.split()[:_OPENING_WORDS]),
            "before": self._tokenizer.decode(tokens[max(position - _BEFORE, 0) : position]),
            "token": self._tokenizer.decode(tokens[position : position + 1]),
        }

    def _locate(self, row: int) -> tuple[Passage, int]:
        index = bisect_right(self._starts, row) - 1
        passage = self._passages[index]
        return passage, passage.start + row - self._starts[index]


def families(features: Iterable[Feature], contexts: Contexts) -> list[dict[str, Any]]:
    """A family is a side, from the fitting pairs, and a home. It is scored on the held-out pairs."""
    groups: dict[tuple[bool, str | None], list[Feature]] = defaultdict(list)
    for feature in sorted(features, key=lambda feature: -abs(feature.fitting_kappa)):
        if feature.fitting[0] != feature.fitting[1]:
            groups[feature.on_analysis, contexts.home(feature)].append(feature)
    found: list[dict[str, Any]] = [
        {
            "side": "analysis" if on_analysis else "execution",
            "home": home,
            "count": len(members),
            "opposing": sum(member.projection < 0 for member in members),
            "mass": (mass := sum(abs(member.kappa) for member in members)),
            "mean": mass / len(members),
            "top": [contexts.describe(member) for member in members[:_MEMBERS]],
        }
        for (on_analysis, home), members in groups.items()
    ]
    return sorted(found, key=lambda family: -family["mass"])
