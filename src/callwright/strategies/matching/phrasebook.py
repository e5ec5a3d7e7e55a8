"""How people ask for common kinds of tool.

Tool authors write "Start an application"; people say "fire up Spotify". The files in `phrasebook/` bridge the two
for some hundreds of kinds. They are model-written, without sight of any catalogue or suite that we report on.
"""

from collections import defaultdict
from importlib import resources
from typing import Any

import numpy as np
import yaml

from callwright.strategies.matching.embedder import Vectors
from callwright.strategies.matching.words import gist, grams, stems

AREAS = ("computer", "office", "technical", "everyday")
# How much of a request's wording is put down to its tool, against the language at large.
_OWN_SHARE = 0.45


class Phrasebook:
    def __init__(self) -> None:
        entries = {kind: entry for area in AREAS for kind, entry in read(area).items()}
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
        actions = read("actions").values()
        self._actions = len(actions)
        self._action_with = {stem: number for number, action in enumerate(actions) for stem in stems(action["verbs"])}

    def lifts(self, text: str) -> Vectors:
        """[kind, known gram of the text]: how much likelier the gram is for that kind than in general."""
        known = [numbers for gram in sorted(grams(text)) if (numbers := self._kinds_with.get(gram))]
        lifts = np.zeros((len(self.kinds), len(known)), dtype=np.float32)
        for column, numbers in enumerate(known):
            chances = np.bincount(numbers, minlength=len(self.kinds)) / self._sizes
            lifts[:, column] = chances * self._sizes.sum() / (len(numbers) + 1)
        return lifts

    def knows(self, stem: str) -> bool:
        return stem in self._kinds_with

    def action_of(self, name: str, description: str) -> Vectors:
        """A tool's share in each action, by the verbs of its name and description. The last is for any other."""
        verbs = [*[stem for stem in stems(name) if stem in self._action_with][:1], *stems(description)[:1]]
        found = [self._action_with[verb] for verb in verbs if verb in self._action_with] or [self._actions]
        return (np.bincount(found, minlength=self._actions + 1) / len(found)).astype(np.float32)

    def nouns(self, name: str) -> set[str]:
        """What a tool acts on, by its name."""
        return {stem for stem in stems(name) if stem not in self._action_with}


def fit_of(lifts: Vectors) -> Vectors:
    """The log-likelihood ratio of a text, for each row of lifts."""
    ratios: Vectors = np.log(1 - _OWN_SHARE + _OWN_SHARE * lifts).sum(-1)
    return ratios


def read(name: str) -> dict[str, Any]:
    text = (resources.files(__package__) / "phrasebook" / f"{name}.yaml").read_text(encoding="utf-8")
    data: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return data


def read_arrays(name: str) -> dict[str, Any]:
    with (resources.files(__package__) / "phrasebook" / name).open("rb") as file:
        return dict(np.load(file, allow_pickle=False))
