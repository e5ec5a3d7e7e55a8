"""Fits how the two encoders are mixed, and scores the result on the development sets."""

import random
from functools import cache

import numpy as np
import torch
from torch.nn import functional

from callwright.models.selector.index import Indexer

TEXTS_A_SOURCE = 1500


def minimise(loss, *weights):
    optimizer = torch.optim.LBFGS(
        [weight.requires_grad_() for weight in weights], max_iter=100, line_search_fn="strong_wolfe"
    )

    def step():
        optimizer.zero_grad()
        (value := loss()).backward()
        return value

    optimizer.step(step)
    return [weight.detach() for weight in weights]


def fit_gate(english, sources):
    """Logistic regression, from a text to whether the English encoder was trained on its source."""
    draw, sides = random.Random(0), {True: [], False: []}
    for source in sources:
        texts = [" ".join(example[:2]) for example in source["examples"]]
        texts = draw.sample(texts, min(len(texts), TEXTS_A_SOURCE * (1 if source["english"] else 3)))
        sides[source["english"]] += texts
        sides[True] += [variants[0] for variants in source["tools"].values()][:300]
    # A request in any language can hold a path or an id, and its context holds tools' names.
    borrowed = [text.split() for text in sides[True]]
    sides[False] += [f"{text} {' '.join(draw.choice(borrowed)[-draw.randint(1, 3) :])}" for text in sides[False]]
    own, other = (torch.tensor(np.stack(list(map(english.gate_features, texts)))) for texts in sides.values())
    weight, bias = torch.zeros(own.shape[1]), torch.zeros(1)

    def loss():
        wrong = functional.softplus(-own @ weight - bias).mean() + functional.softplus(other @ weight + bias).mean()
        return wrong + 3e-5 * weight.square().sum()

    return minimise(loss, weight, bias)


def development_rows(encoders, development, gate):
    """By set, each example's logits from each encoder, its gate and its right places."""
    indexers, catalogues = list(map(Indexer, encoders)), development["catalogues"]

    def gated(text):
        return float(torch.sigmoid(torch.tensor(encoders[0].gate_features(text)) @ gate[0] + gate[1]))

    @cache
    def index(number):
        return [each.index(catalogues[number]) for each in indexers], np.mean(list(map(gated, catalogues[number])))

    found = {}
    for name, examples in development["sets"].items():
        texts = [tuple(example[:2]) for example in examples]
        for example, *encodings in zip(examples, *(encoder.requests(texts) for encoder in encoders), strict=True):
            indexes, tools_gate = index(example[3])
            logits = [[*each.logits(asked), asked.no_tool] for each, asked in zip(indexes, encodings, strict=True)]
            row = torch.tensor(logits).float(), float(tools_gate) * gated(" ".join(example[:2])), example[2]
            found.setdefault(name, []).append(row)
    return found


def mixed(rows, shares, no_tool):
    """Padded to one width, with no tool last."""
    width = max(logits.shape[1] for logits, _, _ in rows)
    logits = torch.stack([functional.pad(logits, (width - logits.shape[1], 0)) for logits, _, _ in rows])
    absent = torch.arange(width) < torch.tensor([[width - row[0].shape[1]] for row in rows])
    gates = torch.tensor([[gate, 1 - gate] for _, gate, _ in rows])
    right = torch.zeros(len(rows), width, dtype=torch.bool)
    for number, (own, _, places) in enumerate(rows):
        right[number, [width - own.shape[1] + place for place in places] or [-1]] = True

    def forward():
        scores = torch.einsum("re,ret->rt", gates @ shares, logits)
        return (scores + (gates @ no_tool)[:, None] * (torch.arange(width) == width - 1)).masked_fill(absent, -1e4)

    return forward, right


def fit_shares(found):
    """Six numbers, by the likelihood of the development sets. They also calibrate the probabilities."""
    shares, no_tool = torch.eye(2), torch.zeros(2)
    forward, right = mixed([row for rows in found.values() for row in rows], shares, no_tool)
    return minimise(lambda: -forward().log_softmax(1).masked_fill(~right, -1e4).logsumexp(1).mean(), shares, no_tool)


def summary(found, shares, no_tool):
    for name, rows in sorted(found.items()):
        forward, right = mixed(rows, shares, no_tool)
        logits = forward()
        ranked = right[:, :-1].gather(1, logits[:, :-1].argsort(1, descending=True))
        first, eight = (ranked[:, :count].any(1).float().mean() for count in (1, 8))
        calls = 1 - logits.softmax(1)[:, -1]
        gated = " ".join(f"{(calls < threshold).float().mean():.3f}" for threshold in (0.05, 0.1, 0.2, 0.3, 0.5))
        print(f"{name:14} {len(rows):4}  first {first:.3f}  in eight {eight:.3f}  gated {gated}")
