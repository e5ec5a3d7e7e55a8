import pytest
from support.choosing import at_home

from callwright.core.messages import Message, ToolCall
from callwright.strategies.matching.errands import errands
from callwright.strategies.matching.words import form, gist, stems
from callwright.strategies.turns import Outcome, current_turn, outcomes_in


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("List the plugins and write them down", [("List the plugins", False), ("write them down", True)]),
        ("List the files. What time is set?", [("List the files.", False), ("What time is set?", False)]),
        ("List salt and pepper and tell me more", [("List salt and pepper and tell me more", False)]),
        ('Write "eat well and list nothing"', [('Write "eat well and list nothing"', False)]),
        ("", [("", False)]),
    ],
)
def test_errands(text, parts):
    assert [(errand.words, errand.waits) for errand in errands(text, {"list", "write"})] == parts


def test_the_form_leaves_out_the_subject():
    plain = {"what", "does", "mean", "not"}
    assert form("What does net thirty mean?", plain) == form("what does RSVP mean.", plain) > {"does _ mean", "^ what"}
    assert form("Doesn\u2019t", plain) == form("Does not", plain)


def test_the_gist_leaves_out_what_only_names_things():
    said = 'Send ~/Meetings/tax.pdf to a@example.org as "the weather report"'
    assert gist(said) == 'Send the pdf file to an email address as "..."'


@pytest.mark.parametrize("unit", ["a", " ", "a_", "a.", "/", "@", '"', "then ", "error"])
@pytest.mark.parametrize("length", [1200, 1_000_000])
def test_long_runs_do_not_stall_the_patterns(unit, length):
    """In quadratic time, a megabyte would take hours."""
    text = unit * (length // len(unit))
    assert len(gist(text)) < 10_000
    assert len(stems(text)) <= text.count(unit)
    assert [errand.words for errand in errands(text, ())] == [text]
    assert not Outcome(ToolCall("a"), text).failed


def test_results_find_their_calls_in_any_order():
    one, two = ToolCall("one", id="1"), ToolCall("two", id="2")
    messages = [Message("tool", "stray"), Message("assistant", calls=(one, two))]
    found = outcomes_in([*messages, Message.result(two, "b"), Message.result(one, "a")])
    assert [(outcome.call.name, outcome.text) for outcome in found] == [("two", "b"), ("one", "a")]


def test_a_turn_begins_at_the_last_request():
    turn = current_turn(at_home("First", ("one", "ok"), "Second", ("two", "ok"), ("three", "Error: no")).messages)
    assert (turn.words, len(turn.before), len(turn.calls)) == ("Second", 3, 2)
    assert not any(outcome.failed for outcome in turn.outcomes), "Only a flag marks a failure."
