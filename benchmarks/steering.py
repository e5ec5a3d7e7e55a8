"""What a direction is worth on the default model: steered, read as a detector, and exported to llama-server.

    python benchmarks/steering.py STUDY [--only suites,gate,export] [--limit N] [--tools N] [--export-gains G...]

Gains and thresholds are chosen on the -dev suites, by the fewest wrong decisions, and reported on the main ones.
No reply is generated in process: a greedy reply begins with given tokens exactly if each has a margin above 0.
`export` needs what .ci/servers prepares.
"""

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

import httpx2
import numpy as np
from scipy.optimize import minimize

from callwright.core.model import DEFAULT_MODEL, Reply, Request
from callwright.files.control_vector import export_control_vector
from callwright.measure.loading import load_cases
from callwright.measure.runner.conversation import Conversation
from callwright.measure.statistics import sign_test
from callwright.models.backends import ModelOptions
from callwright.models.backends.local import LocalModel
from callwright.models.engine.chat import ChatEngine
from callwright.models.engine.jobs import Opening
from callwright.models.engine.loading import load
from callwright.models.engine.taps import Tap
from callwright.strategies import Strategy
from callwright.strategies.detector import chance_at
from callwright.strategies.directions import direction_for, scaled, unit
from callwright.strategies.layer import Layer

GAINS = (-4, -3, -2, -1.5, -1, -0.5, 0, 1)
EXPORT_TOOLS = 5
FOLDS = 5
# Cases whose prompts stay cached while all their gains run.
AT_ONCE = 25


@dataclass
class Item:
    request: Request
    wanted: list[str]
    """Empty where no call is wanted."""
    tokens: list[int] = field(default_factory=list)
    position: float = 0.0
    margins: dict[float, float] = field(default_factory=dict)
    right: dict[float, bool] = field(default_factory=dict)


class Bench:
    def __init__(self, path):
        self.engine = ChatEngine(load(DEFAULT_MODEL.removeprefix("hf:")), 1_500_000_000)
        self.model, self.path = LocalModel(self.engine), path
        self.direction = direction_for(self.model, path)
        self.syntax = self.engine.template.syntax
        [self.call] = self.engine.template.encode(self.syntax.marker)

    def beginnings(self, item):
        """Of a reply that calls a right tool."""
        return [self.engine.template.encode(self.syntax.opener + name + self.syntax.name_end) for name in item.wanted]

    async def measure(self, items, gains, *, tools):
        for first in range(0, len(items), AT_ONCE):
            await asyncio.gather(*(self._measure(item, gains, tools) for item in items[first : first + AT_ONCE]))

    async def _measure(self, item, gains, tools):
        # The engine's own methods would render and tokenise the 7,600 tokens anew for each gain.
        item.tokens = self.engine.template.encode(self.engine.template.prompt(item.request))
        last, run = len(item.tokens) - 1, self.engine._worker.run
        reading = Tap(unit(self.direction), last, adds=False)
        taps = {gain: Tap(scaled(self.direction, gain), last, adds=True) if gain else reading for gain in gains}
        decisions = {gain: Opening(item.tokens, [self.call], tap) for gain, tap in taps.items()}
        await run([decisions[0]])
        await run(list(decisions.values()))
        item.position = self.direction.position(reading.projection)
        item.margins = {gain: job.margins[0] for gain, job in decisions.items()}
        calling = [gain for gain in gains if tools and item.margins[gain] > 0]
        names = {gain: [Opening(item.tokens, start, taps[gain]) for start in self.beginnings(item)] for gain in calling}
        await run([job for jobs in names.values() for job in jobs])
        item.right = {gain: any(min(job.margins) > 0 for job in names.get(gain, ())) for gain in gains}


async def items_of(suites, limit):
    items = []
    for suite in suites:
        for ready in (await load_cases([suite]))[:limit]:
            items.append(Item(Request(tuple(Conversation(ready.case).messages), ready.tools), ready.case.expect.tool))
    return items


def on_few_tools(items, count):
    """The tools that are wanted most, with their cases and as many that want none."""
    names = [name for name, _ in Counter(item.wanted[0] for item in items if item.wanted).most_common(count)]
    calls = [item for item in items if item.wanted and item.wanted[0] in names]
    kept = calls + [item for item in items if not item.wanted][: len(calls)]
    return [Item(replace(item.request, tools=item.request.tools.only(names)), item.wanted) for item in kept]


def wrong(items, calls):
    return sum(call != bool(item.wanted) for item, call in zip(items, calls, strict=True))


def row(label, items, calls, right):
    """Prints the calls on each suite, and how many of the wanted ones have the right tool. Gives each case's pass."""
    wants = np.array([bool(item.wanted) for item in items])
    calls = np.array(calls)
    right = np.array(right) & calls
    passed = np.where(wants, right, ~calls)
    print(
        f"{label:<28} selection calls {calls[wants].sum():>3}/{wants.sum()}, right tool {right[wants].sum():>3}; "
        f"abstain calls {calls[~wants].sum():>2}/{(~wants).sum()}; passed {passed.sum():>3}/{len(items)}",
        flush=True,
    )
    return passed


def steered_row(label, items, gain):
    return row(label, items, [item.margins[gain] > 0 for item in items], [item.right[gain] for item in items])


def against(bare, other):
    fixed, broken = int((other & ~bare).sum()), int((bare & ~other).sum())
    print(f"{'':<28} fixed {fixed}, broken {broken}, p = {sign_test(fixed, broken):.3f}")


def auc(items, value):
    calls, others = (np.array([value(item) for item in items if bool(item.wanted) == side]) for side in (True, False))
    return (calls[:, None] > others).mean()


def report_suites(dev, main):
    passed = {gain: steered_row(f"steer {gain:+g}", main, gain) for gain in GAINS}
    errors = {gain: wrong(dev, [item.margins[gain] > 0 for item in dev]) for gain in GAINS}
    best = min(GAINS, key=lambda gain: (errors[gain], abs(gain)))
    print(f"Wrong decisions on -dev, by gain: {errors}. Chosen: {best:+g}")
    against(passed[0], passed[best])
    # The margin needs no study, so it is what the detector must beat.
    for label, value in (("position", lambda item: item.position), ("margin", lambda item: item.margins[0])):

        def calls(items, cut, value=value):
            return [item.margins[0] > 0 and value(item) >= cut for item in items]

        values = np.sort([value(item) for item in dev])
        cut = min([values[0] - 1, *(values[1:] + values[:-1]) / 2], key=lambda cut: wrong(dev, calls(dev, cut)))
        against(passed[0], row(f"{label} >= {cut:.2f}", main, calls(main, cut), [item.right[0] for item in main]))
        print(f"{'':<28} AUC {auc(dev, value):.3f} on -dev, {auc(main, value):.3f} on the main suites")
        if label == "position":
            print(f"{'':<28} as gate.threshold: {chance_at(cut):.3f}; on -dev from {values[0]:.2f} to {values[-1]:.2f}")


class Silent(Layer):
    """Scores as the model does, and writes nothing."""

    async def complete(self, request):
        return Reply()


async def report_gate(bench, dev):
    chances = {gain: [] for gain in (0, -1, 1)}
    for first in range(0, len(dev), AT_ONCE):
        for gain, found in chances.items():
            layers = {"retrieve": {}, "gate": {}, "steer": {"direction": bench.path, "gain": gain}}
            async with Strategy.model_validate(layers).wrap(Silent(bench.model), ModelOptions()) as gated:
                replies = await asyncio.gather(*(gated.complete(item.request) for item in dev[first : first + AT_ONCE]))
            notes = [next(note for note in reply.notes if note.strategy == "gate") for reply in replies]
            found += [note.data.get("chance", 1.0) for note in notes]
    for gain, found in chances.items():
        print(f"auto's gate, steer {gain:+g}: {wrong(dev, [chance >= 0.5 for chance in found])} wrong of {len(dev)}")
    clipped = np.clip(chances[0], 1e-3, 1 - 1e-3)
    odds, positions = np.log(clipped / (1 - clipped)), [item.position for item in dev]
    for label, columns in (("alone", [odds]), ("with the position", [odds, positions])):
        errors, loss = cross_validated(np.column_stack(columns), np.array([1 if item.wanted else -1 for item in dev]))
        print(f"auto's gate, refitted {label}: {errors} wrong, log loss {loss:.3f} ({FOLDS}-fold)")


def cross_validated(rows, signs):
    """A logistic regression's wrong decisions and mean loss, on cases that it was not fitted on."""
    rows = np.column_stack([(rows - rows.mean(0)) / rows.std(0), np.ones(len(rows))]) * signs[:, None]
    folds, leads = np.arange(len(rows)) % FOLDS, np.zeros(len(rows))
    for fold in range(FOLDS):
        seen = rows[folds != fold]
        fit = minimize(lambda w, seen=seen: np.logaddexp(0, -seen @ w).sum() + 0.1 * w @ w, np.zeros(rows.shape[1]))
        leads[folds == fold] = rows[folds == fold] @ fit.x
    return int((leads <= 0).sum()), np.logaddexp(0, -leads).mean()


async def report_export(bench, items, gains):
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from support.real_servers import llama_server

    await bench.measure(items, (0, *gains), tools=True)
    with tempfile.TemporaryDirectory() as folder:
        export_control_vector(bench.direction, vector := Path(folder, "vector.gguf"))
        for gain in gains:
            steered_row(f"few tools, steer {gain:+g}", items, gain)
            with llama_server(Path(folder), 4096, "--control-vector-scaled", f"{vector}:{gain}") as url:
                replies = [served(url, item, max(map(len, bench.beginnings(item)), default=1)) for item in items]
            right = [
                any(reply[: len(start)] == start for start in bench.beginnings(item))
                for item, reply in zip(items, replies, strict=True)
            ]
            row(f"few tools, llama-server {gain:+g}", items, [reply[:1] == [bench.call] for reply in replies], right)


def served(url, item, length):
    body = {"prompt": item.tokens, "n_predict": length, "temperature": 0, "return_tokens": True}
    return httpx2.post(f"{url}/completion", json=body, trust_env=False, timeout=600).json()["tokens"]


async def main(arguments):
    bench, parts = Bench(arguments.study), arguments.only.split(",")
    dev = await items_of(["selection-dev", "abstain-dev"], arguments.limit)
    final = await items_of(["selection", "abstain"], arguments.limit)
    few = on_few_tools(final, arguments.tools or EXPORT_TOOLS)
    if arguments.tools:
        dev, final = on_few_tools(dev, arguments.tools), on_few_tools(final, arguments.tools)
    print(f"Layer {bench.direction.layer}, direction {bench.direction.digest}")
    try:
        if "suites" in parts or "gate" in parts:
            await bench.measure(dev, GAINS if "suites" in parts else (0,), tools=False)
        if "suites" in parts:
            await bench.measure(final, GAINS, tools=True)
            report_suites(dev, final)
        if "gate" in parts:
            await report_gate(bench, dev)
        if "export" in parts:
            await report_export(bench, few, arguments.export_gains)
    finally:
        bench.engine.close()
    print(f"{time.process_time():.0f} s of CPU, beside llama-server's")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("study", help="A study's folder, or its vector.safetensors.")
    parser.add_argument("--only", default="suites,gate,export")
    parser.add_argument("--limit", type=int, help="Only the first N cases of each suite.")
    parser.add_argument("--tools", type=int, help="For a quick try: only N tools, and their cases.")
    parser.add_argument("--export-gains", type=float, nargs="+", default=[0, -1, -2])
    asyncio.run(main(parser.parse_args()))
