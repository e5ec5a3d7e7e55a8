import numpy as np
import pytest
from support.choosing import HOME

from callwright.core.tools import Catalogue, Tool
from callwright.strategies.matching import DEFAULT_EMBEDDER
from callwright.strategies.matching.embedder import unit
from callwright.strategies.matching.evidence import tool_scores
from callwright.strategies.matching.matcher import Matcher, load_matcher
from callwright.strategies.matching.phrasebook import Phrasebook, read_arrays
from callwright.strategies.matching.router import FILE, changed, fingerprint, load_router
from callwright.strategies.matching.talk import SORTS
from callwright.strategies.matching.words import stems


class ByLetters:
    """Another embedder, of another width: each word is its letters."""

    def __init__(self, file):
        self.file = file

    def tokens(self, text):
        return np.array([[word.count(c) + 0.01 for c in "abcdefghilmnoprstuw"] for word in ["", *stems(text), ""]])

    def sentence(self, text):
        return unit(self.tokens(text).mean(0))


MATRIX = np.arange(1, 7, dtype=np.float32)
KEY = fingerprint(MATRIX.tobytes())
CHANGE = {f"down.{KEY}": np.array([[1], [2]], np.float32), f"up.{KEY}": np.array([[10, 20, 30]], np.float32)}


def test_a_matrix_is_changed_where_it_lies():
    after = np.array([11, 22, 33, 24, 45, 66], np.float32)
    assert changed(b"abc" + MATRIX.tobytes() + b"end", CHANGE) == b"abc" + after.tobytes() + b"end"


@pytest.mark.parametrize("model", [b"", MATRIX[:5].tobytes(), np.append(MATRIX[:5], np.float32(9)).tobytes()])
def test_other_weights_are_not_changed(model):
    assert changed(model, CHANGE) is None


def test_the_routers_kinds_begin_with_the_phrasebooks():
    kinds, matcher = Phrasebook().kinds, load_matcher(DEFAULT_EMBEDDER)
    learned = read_arrays(FILE)["kinds"].astype(np.float32)
    for place in (0, len(kinds) // 2, len(kinds) - 1):
        assert learned[place] @ matcher.router.read(kinds[place]).vector > 0.8, "Run benchmarks/learn_router.py"


@pytest.mark.parametrize(
    ("text", "sort"),
    [
        ("Could you email the rota to Bea?", "requests"),
        ("Thanks, that rota email was a triumph!", "chat"),
        ("What makes a rota fair?", "advice"),
        ("Email the rota to Bea. No, hold that, it has a gap.", "wait"),
    ],
)
def test_the_router_tells_the_sort_of_a_message_whatever_its_subject(text, sort):
    assert SORTS[load_matcher(DEFAULT_EMBEDDER).router.read(text).sorts.argmax()] == sort


def test_a_tool_is_favoured_after_one_that_leads_to_it():
    about = {"free_time": "Find free time in the calendar", "add_event": "Create a calendar event", "zip": "Zip files"}
    tools = Catalogue(Tool(name, description) for name, description in about.items())
    _, add_event, zip_files = load_matcher(DEFAULT_EMBEDDER).sequels("free_time", tools)
    assert add_event > 10 * zip_files


@pytest.mark.parametrize(("file", "right"), [("a.png", "read_image"), ("a.pdf", "read_pdf")])
def test_the_type_of_a_named_file_counts(file, right):
    schema = {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
    tools = Catalogue(Tool(f"read_{kind}", f"Get the text of a {kind}", schema) for kind in ("image", "pdf"))
    scores = tool_scores(load_matcher(DEFAULT_EMBEDDER), f"What does {file} say?", (), tools)
    assert tools.names[scores.argmax()] == right


def test_another_embedder_does_without_the_router(tmp_path):
    (tmp_path / "model.onnx").write_bytes(b"other weights")
    embedder, phrasebook, text = ByLetters(tmp_path / "model.onnx"), Phrasebook(), "Delete a file"
    matcher = Matcher(embedder, phrasebook, load_router(embedder, phrasebook.kinds))
    signals = matcher.signals(text, HOME)
    assert np.allclose(signals.routed, matcher.nearness(text, HOME))
    assert np.ptp(signals.action) == 0
    assert matcher.talk(text)[0] < 0 < matcher.talk("Thanks a lot, have a nice day!")[0]
