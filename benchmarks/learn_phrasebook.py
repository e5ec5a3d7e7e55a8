"""Learns `learned.npz` from the phrasebook, in about two minutes. Run `fit_weights.py` after it.

python benchmarks/learn_phrasebook.py
"""

import random
import re
from collections import Counter
from importlib import resources

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.matching.embedder import Embedder, unit
from callwright.strategies.matching.learned import FILE
from callwright.strategies.matching.phrasebook import AREAS, Phrasebook, read
from callwright.strategies.matching.words import form, gist, grams, words_and_stops

# Talk, lookalikes and follow-ups are few beside the kinds' requests, so each counts as several.
RARE_WEIGHT = 3.0
COMMANDS_A_FRAME = 10


def descend(logits, gradient, targets, shape, penalty, steps):
    """The weights with the least cross-entropy. A row of targets sums to its text's weight."""

    def loss(flat):
        logs = log_softmax(logits(flat.reshape(shape).astype(np.float32)), axis=1)
        errors = (np.exp(logs) * targets.sum(1, keepdims=True) - targets).astype(np.float32)
        return penalty * flat @ flat - (targets * logs).sum(), gradient(errors).ravel() + 2 * penalty * flat

    start = np.zeros(np.prod(shape))
    return minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": steps, "maxcor": 5}).x.reshape(shape)


def classifier(name, texts, targets, penalty, vectors=None, stretch=4):
    seen = Counter(gram for text in texts for gram in text)
    columns = {gram: number for number, gram in enumerate(["", *sorted(g for g in seen if seen[g] > 1)])}
    cells = np.array([(row, columns[g]) for row, text in enumerate(texts) for g in ("", *text) if g in columns])
    present = csr_array((np.ones(len(cells), np.float32), tuple(cells.T)), shape=(len(texts), len(columns)))
    dense = np.zeros((len(texts), 0), np.float32) if vectors is None else stretch * vectors
    split = len(columns)
    weights = descend(
        lambda weights: present @ weights[:split] + dense @ weights[split:],
        lambda errors: np.concatenate([present.T @ errors, dense.T @ errors]),
        targets,
        (split + dense.shape[1], targets.shape[1]),
        penalty,
        steps=50,
    )
    weights[split:] *= stretch
    return {f"{name}.grams": np.array([*columns]), f"{name}.weights": weights.astype(np.float16)}


def translation(requests, numbers, kinds):
    """The change to a request's embedding that best ranks its own kind's description first."""
    return descend(
        lambda change: 20 * requests @ (kinds.T + change @ kinds.T),
        lambda errors: 20 * (requests.T @ errors) @ kinds,
        np.eye(len(kinds), dtype=np.float32)[numbers],
        (kinds.shape[1],) * 2,
        penalty=12,
        steps=15,
    )


def plain_words(entries, talk):
    """Those that occur whatever the subject, or mostly in talk."""
    kinds = Counter(
        word for entry in entries.values() for word in {*words_and_stops(gist(" ".join(entry["requests"])))}
    )
    talked = Counter(word for texts in talk.values() for text in texts for word in {*words_and_stops(gist(text))})
    return {w for w in kinds | talked if kinds[w] >= 40 or (talked[w] >= 4 and 2 * talked[w] > kinds[w])}


def framed(entries):
    verbs, draw = {kind.split()[0] for kind in entries}, random.Random(0)
    requests = [request.rstrip(".") for entry in entries.values() for request in entry["requests"]]
    commands = [text for text in requests if text.split()[0].lower() in verbs and not re.search(r"[.!] |[,?]", text)]
    return {
        sort: [
            frame.format(Do=command, do=command[0].lower() + command[1:])
            for frame in frames
            for command in draw.sample(commands, COMMANDS_A_FRAME)
        ]
        for sort, frames in read("frames").items()
    }


def labelled(groups, classes):
    """From groups of texts, each with its class and its weight."""
    texts = [gist(text) for group, _, _ in groups for text in group]
    return texts, np.array([np.eye(classes)[label] * weight for group, label, weight in groups for _ in group])


def main():
    embedder, phrasebook, embedded = Embedder(DEFAULT_EMBEDDER), Phrasebook(), {}

    def embed(texts):
        embedded.update({text: embedder.sentence(text) for text in texts if text not in embedded})
        return np.stack([embedded[text] for text in texts])

    entries = {kind: entry for area in AREAS for kind, entry in read(area).items()}
    requests = [gist(request) for entry in entries.values() for request in entry["requests"]]
    numbers = np.array([number for number, entry in enumerate(entries.values()) for _ in entry["requests"]])
    kinds, vectors = embed([*entries]), embed(requests)
    mean = vectors.mean(0)
    arrays = {
        "kinds": kinds.astype(np.float16),
        "requests": unit(np.stack([vectors[numbers == n].mean(0) for n in range(len(kinds))])).astype(np.float16),
        "translation": translation(vectors, numbers, kinds).astype(np.float16),
        "mean": mean,
    }

    shares = np.stack([phrasebook.action_of(*kind.split(": ", 1)) for kind in entries])[numbers]
    by_action = [(action["requests"], n, RARE_WEIGHT) for n, action in enumerate(read("actions").values())]
    follow_ups, targets = labelled(by_action, shares.shape[1])
    texts, targets = requests + follow_ups, np.concatenate([shares, targets])
    arrays |= classifier("action", [*map(grams, texts)], targets, 1, embed(texts) - mean, stretch=2)
    arrays["action_shares"] = (targets.sum(0) / targets.sum()).astype(np.float32)

    talk, lookups = read("talk"), read("lookups")
    sorts = ["requests", *talk]
    groups = [(requests + lookups["lookups"], 0, 1), (lookups["lookalikes"] + follow_ups, 0, RARE_WEIGHT)]
    groups += [(texts, sorts.index(sort), RARE_WEIGHT) for sort, texts in talk.items()]
    groups += [(texts, sorts.index(sort), RARE_WEIGHT) for sort, texts in framed(entries).items()]
    texts, targets = labelled(groups, len(sorts))
    arrays |= classifier("talk", [*map(grams, texts)], targets, 2, embed(texts) - mean)
    plain = plain_words(entries, talk)
    arrays |= classifier("form", [form(text, plain) for text in texts], targets, 3)
    folder = resources.files("callwright.strategies.matching") / "phrasebook"
    np.savez_compressed(str(folder / FILE), plain_words=np.array(sorted(plain)), **arrays)


if __name__ == "__main__":
    main()
