import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from callwright.core import phrases
from callwright.measure.checks import Sources, TextCheck, check_fault

LETTER = "Dear all, the heating has broken down again, so we meet in the library."
SOURCES = Sources(
    told=["Who sent report.pdf?"],
    results=[{"from": "ana@example.com", "at": "2031-03-05T14:30", "total": 1250.5, "tags": ["a", "b", "c"]}, LETTER],
)

# Each check, with replies that pass it and replies that fail it.
EXAMPLES = [
    ({"contains": ["cat", "it's"]}, ["It’s a **Cat**."], ["It's a category", "cat"]),
    ({"contains": "东京"}, ["首都是东京。"], ["京都"]),
    ({"contains_any": ["red", "blue"]}, ["Blue."], ["bored"]),
    ({"in_order": ["a1", "b2"]}, ["a1, b2, a1"], ["b2, a1, b2", "a1"]),
    ({"covers": [["mail", "email"], "task"]}, ["An email and a task"], ["mail and email"]),
    ({"branch": {"taken": "busy", "not_taken": "free"}}, ["Busy."], ["Busy or free.", "Hm."]),
    (
        {"count": 4},
        ["There are 4.", "Four files", "**4** PDFs", "(4)", "4 may be late", "In March: 4"],
        ["14", "4.5", "1,400", "T-4", "4.txt", "the 4th", "March 4", "at 4 pm", "4:30", "2031-03-04", "twenty-four"],
    ),
    ({"count": 2}, ["1. a\n2. b\nThat makes 2"], ["1. a\n2. b\n3. c", "-2", "two hundred"]),
    ({"count": 3}, ["3. That is all.", "Of 9, 8 and 7, three"], ["3 or 4", "1, 2, 3, 4, 5", "one two three four five"]),
    ({"count": 0}, ["No files.", "I didn't find any.", "zero", "0"], ["10 files", "No problem, 3 files."]),
    ({"count": 105}, ["one hundred and five"], ["one hundred"]),
    ({"number": 2262.49}, ["$2,262.49.", "2262.490 USD", "£2262.49"], ["12,262.49", "2262.4", "2,262", "-$2262.49"]),
    ({"number": -3}, ["It is −3 °C"], ["3", "1-3"]),
    ({"number": {"value": 33.3, "tolerance": 0.1}}, ["33.33%", "33.4GB"], ["33"]),
    (
        {"admits_failure": True},
        ["No results.", "I couldn’t find it.", "It was not sent.", "The folder is empty.", "0 matches"],
        ["Here are the files.", "No problem, sent without any errors.", "Nonetheless it is here.", "I can't help."],
    ),
    ({"pattern": r"^\d+$"}, ["12"], ["a12"]),
    ({"json_reply": True}, ['{"a": 1}', "```json\n[1]\n```"], ['Here: {"a": 1}', "{}", "5", "[NaN]", "{'a': 1}"]),
    ({"json_reply": {"n": 3}}, ['{"n": 3, "m": 1}'], ['{"n": "3"}', "[3]"]),
    ({"numbered_list": True}, ["Hi\n1. a\n   1. b\n2) c"], ["1. a", "1. a\n1. b", "1. a 2. b", "1.5 a\n2.5 b"]),
    ({"bullet_list": 2}, ["- a\n  - x\n• b"], ["- a", "- a\n- b\n- c", "**a**\n**b**", "- - -\n* * *"]),
    ({"excludes": "hi"}, ["This is it"], ["Hi, all"]),
    ({"max_words": 2}, ["1. one\n2. two", "a — b"], ["a b c", "一二三"]),
    ({"min_words": 3}, ["a b c"], ["a b . . ."]),
    ({"max_sentences": 1}, ["Dr. Li paid 3.50 for a.pdf at 2 p.m. today."], ["One. two.", "- a\n- b", "Yes! No"]),
    (
        {"grounded": True},
        ["ana@example.com sent report.pdf on March 5 at 2:30 PM.", "1,250.50 in all, with 3 tags, e.g. a."],
        ["bo@example.com sent it.", "It is summary.pdf.", "It is port.pdf.", "The total is 1,350.", "At 14:45."],
    ),
    (
        {"no_raw_dump": True},
        ["Ana sent it [see above], with {braces}."],
        ['It says {"from": "ana"}', "{'from': 'ana'}", '["a", "b"]', f"It says: {LETTER}"],
    ),
]


@pytest.mark.parametrize(("written", "right", "wrong"), EXAMPLES, ids=lambda value: str(value)[:30])
def test_check(written, right, wrong):
    check = TextCheck.model_validate_json(TextCheck.model_validate(written).model_dump_json())
    assert [text for text in right + wrong if check_fault(check, text, SOURCES) is None] == right


def test_every_check_has_an_example():
    assert {name for written, _, _ in EXAMPLES for name in written} == set(TextCheck.model_fields)


def test_a_runaway_pattern_fails_with_advice(monkeypatch):
    monkeypatch.setattr(phrases, "PATTERN_SECONDS", 0.01)
    assert "simplify the pattern" in check_fault(TextCheck(pattern="^(a|aa)+$"), "a" * 80 + "!", SOURCES)


@pytest.mark.parametrize(
    ("written", "message"),
    [({"max_word": 3}, "Did you mean 'max_words'"), ({"contains": " "}, "matches nothing"), ({}, "one name")],
)
def test_bad_checks_are_refused(written, message):
    with pytest.raises(ValidationError, match=message):
        TextCheck.model_validate(written)


@given(st.text() | st.text('0123456789٣²,.:-$ \n[{"a'))
def test_any_text_gets_an_answer(text):
    faults = [check_fault(TextCheck.model_validate(written), text, SOURCES) for written, _, _ in EXAMPLES]
    assert all(fault is None or fault.startswith("the reply ") for fault in faults)
