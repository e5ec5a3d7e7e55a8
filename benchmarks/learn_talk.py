"""Learns `talk.npz` from the phrasebook and the lessons, in seconds. Run `fit_weights.py` after it.

python benchmarks/learn_talk.py
"""

from collections import Counter
from importlib import resources

import numpy as np
from lessons import Lessons
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax

from callwright.strategies.matching.talk import FILE, SORTS
from callwright.strategies.matching.words import form, grams, words_and_stops

# The other messages are few beside the kinds' requests, so each counts as several.
RARE_WEIGHT = 2.0


def classifier(name, texts, targets, penalty):
    """The weights with the least cross-entropy. A row of targets sums to its text's weight."""
    seen = Counter(gram for text in texts for gram in text)
    columns = {gram: number for number, gram in enumerate(["", *sorted(g for g in seen if seen[g] > 1)])}
    cells = np.array([(row, columns[g]) for row, text in enumerate(texts) for g in ("", *text) if g in columns])
    present = csr_array((np.ones(len(cells)), tuple(cells.T)), shape=(len(texts), len(columns)))
    shape = len(columns), targets.shape[1]

    def loss(flat):
        logs = log_softmax(present @ flat.reshape(shape), axis=1)
        errors = np.exp(logs) * targets.sum(1, keepdims=True) - targets
        return penalty * flat @ flat - (targets * logs).sum(), (present.T @ errors).ravel() + 2 * penalty * flat

    weights = minimize(loss, np.zeros(np.prod(shape)), jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
    return {f"{name}.grams": np.array([*columns]), f"{name}.weights": weights.reshape(shape).astype(np.float16)}


def plain_words(lessons):
    """Those that occur whatever the subject, or mostly in talk."""
    kinds = Counter(word for kind in lessons.kinds for word in {*words_and_stops(" ".join(kind.requests))})
    talked = Counter(word for text, sort in lessons.messages if sort for word in {*words_and_stops(text)})
    return {w for w in kinds | talked if kinds[w] >= 80 or (talked[w] >= 10 and talked[w] > kinds[w])}


def main():
    lessons = Lessons()
    requests = [(text, 0) for kind in lessons.kinds for text in kind.requests]
    texts, sorts = zip(*requests, *lessons.messages, strict=True)
    targets = np.eye(len(SORTS))[list(sorts)]
    targets[len(requests) :] *= RARE_WEIGHT
    plain = plain_words(lessons)
    arrays = classifier("words", [*map(grams, texts)], targets, 2)
    arrays |= classifier("form", [form(text, plain) for text in texts], targets, 3)
    folder = resources.files("callwright.strategies.matching") / "phrasebook"
    np.savez_compressed(str(folder / FILE), plain_words=np.array(sorted(plain)), **arrays)


if __name__ == "__main__":
    main()
