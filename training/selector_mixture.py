"""Fits the gate, the prototypes and how all scores are mixed, and scores the result on the development sets."""

import random
from collections import Counter, defaultdict

import numpy as np
import torch
from torch.nn import functional

from callwright.models.selector.encoders import unit
from callwright.models.selector.prototypes import SparseRows

TEXTS_A_SOURCE = 1000
EXAMPLES_A_SET = 250
FEWEST_REQUESTS, ENCODED_REQUESTS, MOST_REQUESTS = 5, 12, 40
VOCABULARY = 30522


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


def fit_prototypes(english, sources):
    """A prototype for each training tool that has enough requests."""
    requests, descriptions = [], []
    for source in (source for source in sources if source["english"]):
        by_tool = defaultdict(dict)
        for text, context, right, _ in source["examples"]:
            if len(right) == 1 and not context:
                by_tool[right[0]][text] = None
        for key in (key for key, texts in by_tool.items() if len(texts) >= FEWEST_REQUESTS):
            requests.append(list(by_tool[key])[:MOST_REQUESTS])
            descriptions.append(list(dict.fromkeys(source["tools"][key])))

    def means(encode, groups):
        vectors = iter(unit(each.vector) for each in encode([text for group in groups for text in group]))
        return unit(np.array([np.mean([next(vectors) for _ in group], 0) for group in groups])).astype(np.float16)

    counts = [
        Counter(token for text in (*asked, *described[::2]) for token in set(english.tokens(text)))
        for asked, described in zip(requests, descriptions, strict=True)
    ]
    kinds_with = np.bincount([token for each in counts for token in each], minlength=VOCABULARY)
    idf = np.log((1 + len(counts)) / (1 + kinds_with)).astype(np.float32)
    words = SparseRows.of([{token: np.log1p(count) for token, count in each.items()} for each in counts], idf)
    return {
        "tools": means(
            english.tools, [[t for t in texts if t[-1] not in ") "][:3] or texts[:1] for texts in descriptions]
        ),
        "requests": means(english.requests, [[(text, "") for text in texts[:ENCODED_REQUESTS]] for texts in requests]),
        "idf": idf,
        "rows": words.rows.astype(np.int16),
        "tokens": words.tokens.astype(np.int16),
        "values": words.values.astype(np.float16),
    }


def development_rows(mixture, development):
    """By set, each example's scores, its regimes and its right places."""
    found = {}
    for name, examples in development["sets"].items():
        some = examples[:: len(examples) // EXAMPLES_A_SET + 1]
        for example, request in zip(some, mixture.encoded([tuple(example[:2]) for example in some]), strict=True):
            scores, regimes = mixture.scores(request, tuple(development["catalogues"][example[3]]))
            found.setdefault(name, []).append((torch.tensor(scores), torch.tensor(regimes), example[2]))
    return found


def mixed(rows, shares):
    """Padded to one width, with no tool last."""
    width = max(scores.shape[1] for scores, _, _ in rows)
    scores = torch.stack([functional.pad(own, (width - own.shape[1], 0)) for own, _, _ in rows])
    absent = torch.arange(width) < torch.tensor([[width - row[0].shape[1]] for row in rows])
    regimes = torch.stack([row[1] for row in rows])
    right = torch.zeros(len(rows), width, dtype=torch.bool)
    for number, (own, _, places) in enumerate(rows):
        right[number, [width - own.shape[1] + place for place in places] or [-1]] = True
    return lambda: torch.einsum("rs,rst->rt", regimes @ shares, scores).masked_fill(absent, -1e4), right


def fit_shares(found, *, ranking):
    """The weights for which tool, or for whether any, by the likelihood of the development sets.

    They are pulled towards one encoder alone, since few examples are not in English.
    """
    alone = torch.zeros(3, 10)
    alone[:2, [0, 5]] = alone[2, [1, 6]] = 1
    shares = alone.clone()
    forward, right = mixed([row for rows in found.values() for row in rows if row[2] or not ranking], shares)
    end = -1 if ranking else None
    pull = torch.tensor([[3e-4], [1e-3], [0.02]])

    def loss():
        wrong = -forward()[:, :end].log_softmax(1).masked_fill(~right[:, :end], -1e4).logsumexp(1).mean()
        return wrong + (pull * (shares - alone).square()).sum()

    return minimise(loss, shares)[0]


def summary(found, ranking, calling):
    for name, rows in sorted(found.items()):
        forward, right = mixed(rows, ranking)
        logits = forward()
        ranked = right[:, :-1].gather(1, logits[:, :-1].argsort(1, descending=True))
        first, eight = (ranked[:, :count].any(1).float().mean() for count in (1, 8))
        calls = 1 - mixed(rows, calling)[0]().softmax(1)[:, -1]
        gated = " ".join(f"{(calls < threshold).float().mean():.3f}" for threshold in (0.05, 0.1, 0.2, 0.3, 0.5))
        print(f"{name:14} {len(rows):4}  first {first:.3f}  in eight {eight:.3f}  gated {gated}")
