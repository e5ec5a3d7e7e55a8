import pytest

from callwright.core.errors import InputError, did_you_mean
from callwright.core.patterns import compiled
from callwright.core.phrases import valid_pattern
from callwright.files.data import Document
from callwright.tools.definitions import read_tool_document

HUGE = [
    "(?:(?:a{1000}){1000}){1000}",
    "(" * 40 + "a" + ")+" * 40,
    "[ab]{4000000000}",
    "(?x)( (a{1000}) {1000} ) {1000}",
]


@pytest.mark.parametrize("pattern", HUGE)
def test_a_pattern_that_would_fill_the_memory_is_refused(pattern):
    with pytest.raises(ValueError, match="repeats multiply past the limit"):
        valid_pattern(pattern)
    with pytest.raises(InputError, match=r"tools\.json.*repeats multiply past the limit"):
        read_tool_document(Document("tools.json", [{"name": "t", "parameters": {"pattern": pattern}}]))


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (r"^.{1,100000000}$", "a"),
        (r"^(?:(?:[0-9a-f]{1,4}:){7}[0-9a-f]{1,4} ?){2}$", "1:2:3:4:5:6:7:8 " * 2),
        (r"^[(){9999999}]\{9999999}\p{L}++$", "({9999999}é"),
        (r"^(\d{1000}){3}$", "1" * 3000),
    ],
    ids=range(4),
)
def test_large_counts_that_cost_little_are_taken(pattern, text):
    assert compiled(pattern).search(text)


def test_a_very_long_word_gets_no_suggestion():
    assert did_you_mean("ab" * 100_000, ["ab" * 100_000 + "c"]) == ""
