"""What the router and the talk classifiers learn from: the phrasebook, and the model-written files beside this one.

`kinds/` adds to the phrasebook's kinds of tool, `talk/` lists messages by sort, `frames.yaml` wraps commands in talk,
and `sequels.yaml` says which kind follows which.
"""

import random
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import yaml

from callwright.strategies.matching.phrasebook import AREAS, Phrasebook, read
from callwright.strategies.matching.talk import SORTS
from callwright.strategies.matching.words import gist, spaced

COMMANDS_A_FRAME = 10
JOINS = ("{} {}", "{} Then {}", "{} After that, {}", "{} Also, {}")
JOINED = 250


class Kind(NamedTuple):
    titles: list[str]
    requests: list[str]
    action: np.ndarray


class Lessons:
    def __init__(self):
        self._draw = random.Random(0)
        phrasebook = Phrasebook()
        entries, talk = defaultdict(lambda: defaultdict(list)), defaultdict(list)
        for file in [*map(read, AREAS), *files("kinds/*.yaml")]:
            for kind, entry in file.items():
                for key in entry.keys() - {"words"}:
                    (talk if key in SORTS[1:] else entries[kind])[key] += entry[key]
        self.kinds = [self._kind(kind, entry, phrasebook) for kind, entry in entries.items()]
        """The phrasebook's come first, in its order."""
        requests = [request for entry in entries.values() for request in entry["requests"]]
        talk["requests"] = [text for action in read("actions").values() for text in action["requests"]]
        talk["requests"] += self._joined(requests, talk["chat"])
        for file in [*files("talk/*.yaml"), self._framed(requests, phrasebook.verbs)]:
            for sort, texts in file.items():
                talk[sort] += texts
        self.messages = [(self._typed(text), SORTS.index(sort)) for sort in sorted(talk) for text in talk[sort]]
        """Each with the number of its sort. The kinds' requests are not among them."""
        names, [sequels] = np.array([kind.partition(": ")[0] for kind in entries]), files("sequels.yaml")
        follows = np.array([np.isin(names, sequels[name]) for name in names])
        self.sequels = follows / follows.sum(1, keepdims=True)

    def _kind(self, kind, entry, phrasebook):
        titles = [title.split(": ", 1) for title in (kind, *entry["tools"])]
        asked = [*map(self._typed, entry["requests"] + entry["follow_ups"])]
        return Kind([f"{spaced(name)}: {about}" for name, about in titles], asked, phrasebook.action_of(*titles[0]))

    def _typed(self, text):
        """Some lose their last stop, so that it tells nothing."""
        return gist(text.rstrip(".?!") if self._draw.random() < 0.3 else text)

    def _joined(self, requests, chat):
        """Two sentences are no sign of talk."""
        pick = self._draw.choice
        doubles = [pick(JOINS).format(pick(requests), pick(requests)) for _ in range(JOINED)]
        return doubles + [" ".join(self._draw.sample([pick(chat), pick(requests)], 2)) for _ in range(JOINED)]

    def _framed(self, requests, verbs):
        plain = [text.rstrip(".") for text in requests if not re.search(r"[.!] |[,?]", text)]
        commands = [text for text in plain if text.split()[0].lower() in verbs]
        return {
            sort: [
                frame.format(Do=command, do=command[0].lower() + command[1:])
                for frame in frames
                for command in self._draw.sample(commands, COMMANDS_A_FRAME)
            ]
            for sort, frames in files("frames.yaml")[0].items()
        }


def files(pattern):
    return [yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(Path(__file__).parent.glob(pattern))]
