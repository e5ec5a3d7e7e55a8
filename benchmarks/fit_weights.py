"""Fits the weights of `retrieve`, `gate` and `choose`, on the development sets alone, and prints them.

    python benchmarks/fit_weights.py [--choose [--every N]]

The rates beside them are five-fold cross-validated, by case. Those of the sets marked `aside` come from the printed
weights, which never saw them. `--choose` runs the default model for about an hour, with the weights that are in the
source. A chain's steps are each taken as if the steps before had gone right.
"""

import argparse
import asyncio
import random
import zlib
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from callwright.core.messages import ToolCall
from callwright.core.model import DEFAULT_MODEL, Request
from callwright.measure.loading import load_cases
from callwright.measure.runner.conversation import Conversation
from callwright.models.backends import ModelOptions, open_model
from callwright.strategies.choose.ballot import candidates, hold_ballot
from callwright.strategies.gate import LENIENCE
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.matching.evidence import call_evidence, odds_of_all, tool_evidence
from callwright.strategies.matching.matcher import load_matcher
from callwright.strategies.matching.shortlist import Retrieve
from callwright.strategies.turns import current_turn

OWN = sorted((Path(__file__).parent / "development").glob("*.yaml"))
SETS = ["selection-dev", "chains-dev", "abstain-dev", *map(str, OWN)]
ASIDE = ("desk", "practice")
FOLDS = 5
# Which of `call_evidence` bears on each row of `CALL_WEIGHTS`.
BEARS = np.array(
    [
        [1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1],
        [0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1],
        [1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    ]
)


class Item(NamedTuple):
    group: str
    fold: int | None
    request: Request
    right: list[str]


def items():
    for ready in asyncio.run(load_cases(SETS)):
        conversation = Conversation(ready.case)
        fold = None if Path(ready.suite).stem in ASIDE else zlib.crc32(ready.case.id.encode()) % FOLDS
        for number, step in enumerate(ready.case.all_steps):
            if number:
                conversation.add_prompt(step.prompt)
            group = ("later step" if number else "request") if step.expect.tool else "no call"
            yield Item(group, fold, Request(tuple(conversation.messages), ready.tools), step.expect.tool)
            conversation.add_calls(map(ToolCall, step.expect.tool[:1]), step.result)


def changes_of_subject(everything):
    """Lone messages again, in the middle of a chain. Chains alone would teach that nobody ever changes the subject."""
    draw, later = random.Random(0), [item.request for item in everything if item.group == "later step"]
    for item in everything:
        begun = [request for request in later if request.tools.names == item.request.tools.names]
        if begun and item.group != "later step" and draw.random() < (0.6 if item.right else 0.15):
            messages = (*draw.choice(begun).messages[:-1], item.request.messages[-1])
            yield item._replace(group=f"{item.group}, mid-chain", request=replace(item.request, messages=messages))


def fit_choice(examples):
    """A conditional logit. Each example is a row of evidence for each option, and which options are right."""
    examples = [(rows, right) for rows, right in examples if right.any()]
    rows, right = (np.concatenate(part) for part in zip(*examples, strict=True))
    scale = np.where(rows.std(0) > 0, rows.std(0), 1)
    rows, sizes = rows / scale, [len(options) for _, options in examples]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(weights):
        logits = rows @ weights
        both = (logits, np.where(right, logits, -np.inf))
        totals = [np.logaddexp.reduceat(part, starts) for part in both]
        shares = [np.exp(part - np.repeat(total, sizes)) for part, total in zip(both, totals, strict=True)]
        return (totals[0] - totals[1]).sum() + 2 * weights @ weights, (shares[0] - shares[1]) @ rows + 4 * weights

    return minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B").x / scale


def fit_all(examples):
    """Logistic regressions whose probabilities are multiplied. The last column is the constant."""
    rows, right = (np.array(part) for part in zip(*examples, strict=True))
    mean, scale = np.append(rows.mean(0)[:-1], 0), np.append(rows.std(0)[:-1], 0.5)
    rows = (rows - mean) / scale

    def loss(flat):
        logits = flat.reshape(BEARS.shape) @ rows.T
        odds = odds_of_all(logits)
        gradient = (np.where(right, -1, np.exp(odds)) * expit(-logits)) @ rows * BEARS
        return np.logaddexp(0, np.where(right, -odds, odds)).sum() + flat @ flat / 4, gradient.ravel() + flat / 2

    weights = minimize(loss, np.zeros(BEARS.size), jac=True, method="L-BFGS-B").x.reshape(BEARS.shape) / scale
    weights[:, -1] -= weights @ mean
    return weights


def report(label, examples, fit, is_hit):
    """Each example is an item, its evidence and what is right."""
    hits = {}
    for fold in (*range(FOLDS), None):
        weights = fit([rest for item, *rest in examples if item.fold not in (fold, None)])
        for item, *rest in examples:
            if item.fold == fold:
                hits.setdefault(item.group + (", aside" if fold is None else ""), []).append(is_hit(weights, *rest))
    print(label, weights.round(2).tolist())
    for group, found in sorted(hits.items()):
        print(f"  {group}: {sum(found)} of {len(found)}")


def chooses_right(weights, rows, right):
    return right[(rows @ weights).argmax()]


def gates_right(weights, evidence, right):
    return (odds_of_all(weights @ evidence) + LENIENCE >= 0) == right


async def fit_with_model(matcher, everything):
    async with open_model(DEFAULT_MODEL, ModelOptions()) as model:
        retrieve, tools = Retrieve(model, matcher, 8, {}), []

        async def weigh(item):
            request = item.request
            for errand in retrieve.relevance(current_turn(request.messages), request.tools)[:1]:
                ballot = await hold_ballot(model, request, errand, candidates(errand, request.tools))
                tools.append((item, np.array([*ballot.evidence.values()]), np.isin([*ballot.evidence], item.right)))

        for start in range(0, len(everything), 16):
            await asyncio.gather(*(weigh(item) for item in everything[start : start + 16] if item.right))
    if len({item.fold for item, _, right in tools if right.any()} - {None}) > 1:
        report("WEIGHTS", tools, fit_choice, chooses_right)
    else:
        print("WEIGHTS needs more requests")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choose", action="store_true", help="fit the weights of choose instead")
    parser.add_argument("--every", type=int, default=1, help="with --choose, take only every Nth request")
    arguments = parser.parse_args()
    matcher, tools, calls = load_matcher(DEFAULT_EMBEDDER), [], []
    everything = list(items())
    if arguments.choose:
        asyncio.run(fit_with_model(matcher, everything[:: arguments.every]))
        return
    for item in [*everything, *changes_of_subject(everything)]:
        turn, offered = current_turn(item.request.messages), item.request.tools
        if item.right:
            rows = tool_evidence(matcher, turn.words, turn.before, offered)
            tools.append((item, rows, np.isin(offered.names, item.right)))
        under_way = any(message.calls for message in turn.before)
        calls.append((item, call_evidence(matcher, turn.words, offered, under_way=under_way), bool(item.right)))
    report("TOOL_WEIGHTS", tools, fit_choice, chooses_right)
    report("CALL_WEIGHTS", calls, fit_all, gates_right)


if __name__ == "__main__":
    main()
