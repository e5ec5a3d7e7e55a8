from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from callwright.measure.matchers import ExpectedArgs, key_faults, matches
from callwright.measure.matchers.pairing import pair_up
from callwright.measure.matchers.spec import MATCHERS

read = TypeAdapter(ExpectedArgs).validate_python
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)

# Each matcher, with values that it takes and values that it refuses.
EXAMPLES = [
    ("a.pdf", ["a.pdf"], ["A.pdf", "", "my a.pdf", None, ["a.pdf"]]),
    (1, [1, 1.0], ["1", True, 1.01]),
    (False, [False], [0, "false", None]),
    ([1, 2], [[1, 2]], [[2, 1], [1], [1, 2, 3]]),
    ({"a": 1, "b": {"$optional": 2}}, [{"a": 1}, {"a": 1, "b": 2}], [{}, {"a": 1, "c": 2}, {"a": 1, "b": 3}]),
    ({"$exact": {"$ref": [1]}}, [{"$ref": [1]}], [{"$ref": [True]}, {}]),
    ({"$text": "Room B"}, ["room  b.", "ROOM B"], ["Room", "Room B2", ""]),
    ({"$loose": "April 1, 2024"}, ["april 1 2024", "APRIL_1/2024"], ["April 2, 2024", "", 12024]),
    ({"$contains": ["rent", "4"]}, ["Pay the RENT on day 4."], ["parent 4", "rent 14", "rent 4.5", ""]),
    ({"$path": "~/A/b c"}, ["A/b c/", "./A//b c", "~\\A\\b c"], ["/A/b c", "~/a/b c", "b c", ""]),
    ({"$path": "~"}, ["~/", "."], ["", " ", "/"]),
    ({"$date": "2031-03-05"}, ["2031-03-05", "2031-03-05T09:00:00"], ["2031-03-06", "tomorrow", "", 20310305]),
    ({"$date": "2031-03-05T14:00"}, ["2031-03-05 14:00:00", "2031-03-05T14:00Z"], ["2031-03-05", "2031-03-05T02:00"]),
    ({"$date": "2031-03-05T14:00Z"}, ["2031-03-05T15:00+01:00"], ["2031-03-05T14:00", "2031-03-05T14:00+01:00"]),
    ({"$number": 1, "tolerance": 0.1}, [1.1, 0.9, 1], [1.11, "1", True, float("inf"), 10**400]),
    ({"$integer": 5}, [5], [5.0, "5", 6]),
    ({"$set": [{"$any_of": ["a", "b"]}, "a"]}, [["a", "b"], ["b", "a"]], [["b", "b"], ["a"], ["a", "b", "a"], "ab"]),
    ({"$pattern": r"^T-\d+$"}, ["T-12"], ["T-", "xT-1", 12]),
    ({"$pattern": ".*"}, ["x"], ["", " "]),
    ({"$any_of": [1, {"$text": "one"}]}, [1, "One"], [2, "", None]),
    ({"$optional": 3}, [3], [4, None]),
    ({"$absent": True}, [None], [0, "", False]),
]


@pytest.mark.parametrize(("written", "right", "wrong"), EXAMPLES, ids=lambda value: str(value)[:30])
def test_matcher(written, right, wrong):
    expected = read({"x": written})["x"]
    assert [value for value in right + wrong if matches(expected, value)] == right


def test_every_matcher_has_an_example():
    assert {key for written, _, _ in EXAMPLES if isinstance(written, dict) for key in written} >= set(MATCHERS)


def test_faults_name_the_key_and_both_values():
    expected = {"a": 1, "b": "x", "c": {"$absent": True}, "d": {"$any_of": [{"$absent": True}, 1]}}
    assert key_faults(expected, {"a": 2, "c": 3, "other": 4}) == {
        "a": "'a' is 2; expected 1",
        "b": "'b' is missing; expected \"x\"",
        "c": "'c' is 3; expected it to be left out",
    }


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"$paht": "a"}, r"Did you mean '\$path'"),
        ({"$contains": ""}, "matches nothing"),
        ({"$any_of": []}, "matches nothing"),
        ({"$pattern": "("}, "not a regular expression"),
        ({"$date": "tomorrow"}, "not a date"),
        ({"$integer": 1.5}, "not a whole number"),
        ({"$number": 1, "tolerance": -1}, "negative"),
    ],
)
def test_bad_matchers_are_refused(written, message):
    with pytest.raises(ValidationError, match=message):
        read({"x": written})


@given(values)
def test_any_value_gets_an_answer(value):
    assert matches({"$exact": value}, value)
    assert all(isinstance(matches(written, value), bool) for written, _, _ in EXAMPLES)


@given(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3))))
def test_pairing_finds_as_many_pairs_as_trying_every_order(edges):
    pairs = pair_up(range(4), range(4), lambda a, b: (a, b) in edges)
    assert set(pairs.items()) <= edges
    assert len(set(pairs.values())) == max(len(edges & set(enumerate(order))) for order in permutations(range(4)))
