"""The strategies to try, as plain data, and the steps that lead from one to the next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from callwright.measure.cases import ReadyCase
from callwright.strategies import Strategy
from callwright.strategies.strategy import LAYERS

SETTINGS: dict[tuple[str, str], tuple[float, ...]] = {
    ("gate", "threshold"): (0.25, 0.5, 0.75, 0.03),
    ("choose", "retrieval_weight"): (0.5, 2.0, 0.0, 4.0),
    ("retrieve", "top_k"): (4, 8, 16),
    ("steer", "gain"): (-1.0, 1.0, -2.0, 2.0, -0.5, 0.5, -1.5, -3.0),
}
"""Those that reuse the most model work come first."""

MOST_EXAMPLES = 20
"""For one tool."""


@dataclass(frozen=True, slots=True)
class Candidate:
    layers: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Each layer's settings, as the search found them at its start."""
    changes: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """Values that the search set, by layer and setting."""
    examples: bool = False
    """Retrieval is also given the requests of other cases."""
    detector: str | None = None
    """A direction that the search gave to `gate`."""

    @classmethod
    def of(cls, strategy: Strategy) -> "Candidate":
        return cls({name: settings.model_dump(mode="json") for name, settings in strategy.layers.items()})

    @property
    def name(self) -> str:
        """Tells the candidates of one search apart."""
        stack = "+".join(layer for layer in LAYERS if layer in self.layers) or "none"
        changes = [f"{layer}.{setting}={value:g}" for (layer, setting), value in sorted(self.changes.items())]
        given = {"gate.direction": self.detector, "retrieve.examples": self.examples}
        return " ".join([stack, *changes, *(setting for setting, value in given.items() if value)])

    @property
    def complexity(self) -> tuple[int, int]:
        return len(self.layers), len(self.changes) + self.examples + bool(self.detector)

    def strategy(self, taught: Sequence[ReadyCase] = ()) -> Strategy:
        """`taught` gives the examples, so it must not hold a case on which this strategy is then scored."""
        data = {layer: dict(settings) for layer, settings in self.layers.items()}
        for (layer, setting), value in self.changes.items():
            data[layer][setting] = value
        if self.detector:
            data["gate"]["direction"] = self.detector
        if self.examples:
            given, found = data["retrieve"].get("examples") or {}, examples_from(taught)
            data["retrieve"]["examples"] = {
                tool: list(dict.fromkeys([*given.get(tool, ()), *found.get(tool, ())])) for tool in {**given, **found}
            }
        return Strategy.model_validate({"name": "tuned" if data else "none", **data})

    def without(self, layer: str) -> "Candidate":
        return Candidate(
            {name: settings for name, settings in self.layers.items() if name != layer},
            {key: value for key, value in self.changes.items() if key[0] != layer},
            self.examples and layer != "retrieve",
            None if layer == "gate" else self.detector,
        )

    def with_layer(self, layer: str, settings: Mapping[str, Any]) -> "Candidate":
        return replace(self, layers={layer: settings, **self.layers})

    def with_value(self, layer: str, setting: str, value: float) -> "Candidate":
        if layer not in self.layers:
            return self
        changes = {key: other for key, other in self.changes.items() if key != (layer, setting)}
        if value != self.layers[layer].get(setting):
            changes[layer, setting] = value
        return replace(self, changes=changes)

    def with_examples(self) -> "Candidate":
        return replace(self, examples="retrieve" in self.layers)


def steps(*, examples: bool) -> Iterator[Callable[[Candidate], Candidate]]:
    """Settings come before removals, so that a layer is dropped only after it had its chance."""
    if examples:
        yield Candidate.with_examples
    for (layer, setting), values in SETTINGS.items():
        yield from (partial(Candidate.with_value, layer=layer, setting=setting, value=value) for value in values)
    yield from (partial(Candidate.without, layer=layer) for layer in reversed(LAYERS))
    yield partial(Candidate.with_layer, layer="prompt", settings={})


def examples_from(cases: Sequence[ReadyCase]) -> dict[str, list[str]]:
    """By tool, the requests that open a conversation and want that one call. Later ones lean on what went before."""
    examples: dict[str, dict[str, None]] = {}
    for ready in cases:
        case = ready.case
        if case.task or case.history or case.given:
            continue
        first = case.all_steps[0]
        if len(first.expect.wanted) == 1 and first.prompt.strip():
            for tool in first.expect.wanted[0].tool:
                examples.setdefault(tool, {})[first.prompt] = None
    return {tool: list(prompts)[:MOST_EXAMPLES] for tool, prompts in sorted(examples.items())}
