import numpy as np
from support.choosing import HOME

from callwright.strategies.matching.embedder import unit
from callwright.strategies.matching.learned import read_arrays
from callwright.strategies.matching.matcher import Matcher
from callwright.strategies.matching.phrasebook import Phrasebook, read
from callwright.strategies.matching.words import stems


class ByLetters:
    """Another embedder, of another width: each word is its letters."""

    def tokens(self, text):
        return np.array([[word.count(c) + 0.01 for c in "abcdefghilmnoprstuw"] for word in ["", *stems(text), ""]])

    def sentence(self, text):
        return unit(self.tokens(text).mean(0))


def test_what_was_learned_has_a_row_for_each_kind():
    arrays, kinds = read_arrays(), len(Phrasebook().kinds)
    assert arrays["kinds"].shape == arrays["requests"].shape == (kinds, 384), "Run benchmarks/learn_phrasebook.py"
    assert list(read("talk")) == ["chat", "advice", "wait", "given"]


def test_another_embedder_does_without_the_learned_vectors():
    matcher, text = Matcher(ByLetters(), Phrasebook()), "Delete a file"
    signals = matcher.signals(text, HOME)
    assert np.allclose(signals.translated, matcher.nearness(text, HOME))
    assert np.ptp(signals.action) == 0
    assert matcher.talk(text)[1] < 0 < matcher.talk("Thanks a lot, have a nice day!")[1]
