"""Fits the weights of `retrieve`, `gate` and `choose`, on the development sets alone, and prints them.

    python benchmarks/fit_weights.py [--choose]

The rates beside them are five-fold cross-validated. `--choose` runs the default model, for a quarter of an hour.
A chain's steps are each taken as if the steps before had gone right.
"""

import argparse
import asyncio
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from callwright.backends import ModelOptions, open_model
from callwright.core.messages import ToolCall
from callwright.core.model import DEFAULT_MODEL, Request
from callwright.evals.loading import load_cases
from callwright.evals.runner.conversation import Conversation
from callwright.strategies.choose.ballot import candidates, eagerness, hold_ballot
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.matching.evidence import call_evidence, tool_evidence, turn_odds
from callwright.strategies.matching.matcher import load_matcher
from callwright.strategies.matching.shortlist import Retrieve
from callwright.strategies.turns import current_turn

SETS = ["selection-dev", "chains-dev", "abstain-dev", *map(str, (Path(__file__).parent / "development").glob("*.yaml"))]
FOLDS = 5


class Item(NamedTuple):
    group: str
    request: Request
    right: list[str]


def items():
    for ready in asyncio.run(load_cases(SETS)):
        conversation = Conversation(ready.case)
        for number, step in enumerate(ready.case.all_steps):
            if number:
                conversation.add_prompt(step.prompt)
            group = ready.suite + ("" if step.expect.tool else " (no call)")
            yield Item(group, Request(tuple(conversation.messages), ready.tools), step.expect.tool)
            for call in conversation.add_reply("", [ToolCall(name) for name in step.expect.tool[:1]]):
                conversation.add_result(call, step.result)


def fit(label, choices):
    """A conditional logit. Each choice is its group, a row of evidence for each option, and which options are right."""
    scale = np.concatenate([rows for _, rows, _ in choices]).std(0)
    scale[scale == 0] = 1

    def weights_for(some):
        def loss(weights):
            scores = [(rows / scale @ weights, right) for _, rows, right in some if right.any()]
            return (
                sum(np.logaddexp.reduce(z) - np.logaddexp.reduce(z[right]) for z, right in scores)
                + weights @ weights / 8
            )

        return minimize(loss, np.zeros(len(scale)), tol=1e-2).x / scale

    hits = {}
    for fold in range(FOLDS):
        weights = weights_for([choice for number, choice in enumerate(choices) if number % FOLDS != fold])
        for group, rows, right in choices[fold::FOLDS]:
            hits.setdefault(group, []).append(right[(rows @ weights).argmax()])
    print(label, tuple(round(float(weight), 2) for weight in weights_for(choices)))
    for group, found in hits.items():
        print(f"  {group}: {sum(found)} of {len(found)}")


def yes_or_no(group, evidence, right):
    return group, np.array([evidence, np.zeros(len(evidence))]), np.array([bool(right), not right])


async def fit_with_model(matcher, everything):
    async with open_model(DEFAULT_MODEL, ModelOptions()) as model:
        retrieve, tools, calls = Retrieve(model, matcher, 8, {}), [], []

        async def weigh(group, request, right):
            turn = current_turn(request.messages)
            for errand in retrieve.relevance(turn, request.tools)[:1]:
                eager, _ = await eagerness(model, request, errand)
                calls.append(yes_or_no(group, [turn_odds(matcher, turn, request.tools), eager, 1], right))
                if right:
                    ballot = await hold_ballot(model, request, errand, candidates(errand, request.tools))
                    tools.append((group, np.array([*ballot.evidence.values()]), np.isin([*ballot.evidence], right)))

        for start in range(0, len(everything), 16):
            await asyncio.gather(*(weigh(*item) for item in everything[start : start + 16]))
    fit("WEIGHTS", tools)
    fit("JOINT_WEIGHTS", calls)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choose", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="with --choose, take only every Nth request")
    arguments = parser.parse_args()
    matcher, tools, calls = load_matcher(DEFAULT_EMBEDDER), [], []
    everything = list(items())
    for group, request, right in everything:
        turn = current_turn(request.messages)
        if right:
            rows = tool_evidence(matcher, turn.words, turn.before, request.tools)
            tools.append((group, rows, np.isin(request.tools.names, right)))
        if not turn.before[1:]:
            calls.append(yes_or_no(group, call_evidence(matcher, turn.words, request.tools), right))
    fit("TOOL_WEIGHTS", tools)
    fit("CALL_WEIGHTS", calls)
    if arguments.choose:
        asyncio.run(fit_with_model(matcher, everything[:: arguments.every]))


if __name__ == "__main__":
    main()
