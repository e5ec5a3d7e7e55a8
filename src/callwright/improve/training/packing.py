"""Examples in packs that share one short list of tools, so that its tokens are computed once for all of them.

The trained model will stand behind the selector, so it meets each request as it will there: with the right tool and
a near one or two, and never with the whole catalogue. Even those take most of a pack, so the arguments are also
taught in drills, whose prompt lists no tool.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from callwright.core.messages import Message
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue
from callwright.improve.training.examples import Example
from callwright.improve.training.variation import Variation
from callwright.models.engine.jobs import common_length
from callwright.models.engine.template import Template

_EXAMPLES, _TOKENS = 8, 1400
_WHOLE_CATALOGUE = 4
_EPOCHS = 5
_DRILLS = 3
"""How often an epoch drills each call."""
_FEWEST_STEPS = 40
_VARIED = 0.5

Ranking = Callable[[Example], list[str]]
"""The catalogue's tools, the likeliest first."""


@dataclass(slots=True)
class Pack:
    """A tree of tokens: sequences share the nodes of their common start, and each token sees only its ancestors."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    paths: list[list[int]] = field(default_factory=list)
    """Each sequence's nodes."""
    targets: list[list[tuple[int, int]]] = field(default_factory=list)
    """For each sequence, the nodes that are taught and the token that follows each. `~token` must not follow."""
    _children: dict[tuple[int, int], int] = field(default_factory=dict)

    def branches(self, least: int) -> list[tuple[int, list[int]]]:
        """The nodes in order, in runs of at least `least`: each run's length, and the nodes that lead to it."""
        runs: list[tuple[int, list[int]]] = []
        start, seen = 0, set[int]()
        for path in self.paths:
            if path[-1] >= start:
                seen.update(path)
                if (end := max(seen) + 1) - start >= least or end == len(self.tokens):
                    runs.append((end - start, sorted(seen)))
                    start, seen = end, set()
        return runs

    def add(self, tokens: Sequence[int], taught_from: int) -> None:
        path: list[int] = []
        for position, token in enumerate(tokens[:-1]):
            node = self._children.setdefault((path[-1] if path else -1, token), len(self.tokens))
            if node == len(self.tokens):
                self.tokens.append(token)
                self.positions.append(position)
            path.append(node)
        self.paths.append(path)
        self.targets.append([(path[at - 1], tokens[at]) for at in range(taught_from, len(tokens))])


class Packer:
    def __init__(self, template: Template, ranking: Ranking, *, shares: bool, context: int | None) -> None:
        """`shares` is False for a network with a recurrent state, which takes one sequence at a time."""
        self._template, self._ranking = template, ranking
        self._most = _EXAMPLES if shares else 1
        self._context = context

    def packs(
        self, examples: Sequence[Example], draw: random.Random, vary: Callable[[Example], Example] = lambda same: same
    ) -> list[Pack]:
        packs = [
            pack
            for group, tools in self._groups(examples, draw)
            for pack in self._filled(self._tokens(vary(example), tools) for example in group)
        ]
        draw.shuffle(packs)
        return packs

    def drills(self, examples: Iterable[Example]) -> list[Pack]:
        """Only what follows the tool's name is taught, so the model does not learn to call what it is not offered."""
        return self._filled(map(self._drill_tokens, filter(_has_arguments, examples)))

    def pack(self, examples: Sequence[Example]) -> Pack:
        """For examples that already have their few tools."""
        pack = Pack()
        for example in examples:
            pack.add(*self._tokens(example, example.tools))
        return pack

    def schedule(self, examples: Sequence[Example], budget: float, draw: random.Random) -> list[Pack]:
        """Several epochs, with other values in half of the examples."""
        variation = Variation(examples)
        # Nobody trains on more than about a hundred examples a second, and packing the rest would take long.
        examples = draw.sample(examples, min(len(examples), int(100 * budget) + 100))

        def vary(example: Example) -> Example:
            return variation.varied(example, draw) if draw.random() < _VARIED else example

        packs: list[Pack] = []
        for epoch in range(3 * _EPOCHS):
            if (epoch < _EPOCHS or len(packs) < _FEWEST_STEPS) and (not epoch or len(packs) < 10 * budget):
                own = self.packs(examples, draw, vary)
                for _ in range(_DRILLS):
                    own += self.drills(map(vary, draw.sample(examples, len(examples))))
                packs += draw.sample(own, len(own))
        return packs

    def _filled(self, sequences: Iterable[tuple[list[int], int]]) -> list[Pack]:
        packs: list[Pack] = []
        for tokens, taught_from in sequences:
            if taught_from < len(tokens) < (self._context or len(tokens) + 1):
                if not packs or len(packs[-1].tokens) > _TOKENS or len(packs[-1].paths) == self._most:
                    packs.append(Pack())
                packs[-1].add(tokens, taught_from)
        return packs

    def _groups(self, examples: Sequence[Example], draw: random.Random) -> Iterator[tuple[list[Example], Catalogue]]:
        waiting: dict[tuple[Catalogue, str], list[Example]] = defaultdict(list)
        for example in draw.sample(examples, len(examples)):
            name = example.calls[0].name if example.calls else self._ranking(example)[0]
            waiting[example.tools, name if len(example.tools) > _WHOLE_CATALOGUE else ""].append(example)
        while open_keys := [key for key, members in waiting.items() if members]:
            tools, name = draw.choices(open_keys, [len(waiting[key]) for key in open_keys])[0]
            group = _taken(waiting[tools, name], draw.choice([_EXAMPLES // 2, _EXAMPLES]) if name else _EXAMPLES)
            near = [other for other in self._ranking(group[0])[:4] if other != name]
            names = [name, *(call.name for example in group for call in example.calls)] if name else tools.names
            for other in near if name else ():
                if len(group) < _EXAMPLES and len(set(names)) < 3 and (waiting[tools, other] or other == near[0]):
                    group += _taken(waiting[tools, other], _EXAMPLES - len(group))
                    names += [other, *(call.name for example in group for call in example.calls)]
            names = list(dict.fromkeys(names))
            yield group, tools.only(draw.sample(names, len(names)) if name else names)

    def _tokens(self, example: Example, tools: Catalogue) -> tuple[list[int], int]:
        template, syntax = self._template, self._template.syntax
        assert syntax
        prompt = template.prompt(Request(example.messages, tools, Sampling(thinking=False)))
        before = template.encode(prompt)
        if example.name_only:
            reply = syntax.opener + example.calls[0].name + syntax.name_end
        elif example.calls or example.text:
            reply = template.whole_reply(Message("assistant", example.text, example.calls))
        else:
            opening = template.encode(prompt + syntax.opener.partition(syntax.marker)[0] + syntax.marker)
            fork = common_length(before, opening)
            return [*opening[:fork], ~opening[fork]], fork
        tokens = template.encode(prompt + reply)
        return tokens, common_length(before, tokens)

    def _drill_tokens(self, example: Example) -> tuple[list[int], int]:
        template, syntax = self._template, self._template.syntax
        assert syntax
        prompt = template.prompt(Request(example.messages, Catalogue(()), Sampling(thinking=False)))
        named = template.encode(prompt + syntax.opener + example.calls[0].name + syntax.name_end)
        tokens = template.encode(prompt + template.whole_reply(Message("assistant", calls=example.calls)))
        return tokens, common_length(named, tokens)


def _has_arguments(example: Example) -> bool:
    """A second call would teach its opening too."""
    if len(example.calls) != 1 or example.name_only:
        return False
    return bool(example.tools[example.calls[0].name].parameters.get("properties"))


def _taken(members: list[Example], count: int) -> list[Example]:
    taken, members[:] = members[:count], members[count:]
    return taken
