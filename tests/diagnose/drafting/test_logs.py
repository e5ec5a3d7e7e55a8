import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support.replies import TOOLS
from support.server import completion

from callwright.core.errors import InputError
from callwright.core.tools import Catalogue, Tool
from callwright.diagnose.drafting.draft import Draft
from callwright.diagnose.drafting.output import write_draft
from callwright.diagnose.drafting.vetting import as_expected
from callwright.measure.loading import load_cases
from callwright.measure.matchers.match import key_faults


def user(text):
    return {"role": "user", "content": text}


def assistant(text="", *calls):
    return completion(text, calls)["choices"][0]["message"]


def log(*entries):
    Path("log.jsonl").write_text("".join(f"{json.dumps(entry)}\n" for entry in entries))
    return "--logs", "log.jsonl"


TALK = [
    {"role": "system", "content": "Be brief."},
    user("Track the parcel in a.txt"),
    assistant("", ("files_read", {"path": "a.txt"})),
    {"role": "tool", "tool_call_id": "mock00000", "content": "008"},
    assistant("", ("parcel-track", {"code": "008"})),
    {"role": "tool", "tool_call_id": "mock00000", "content": "In Oslo"},
    assistant("It is in Oslo."),
    user("Thanks"),
    assistant("Welcome."),
]


def test_each_choice_becomes_a_case_with_what_led_to_it(draft, load):
    draft(*log({"messages": TALK[:3]}, TALK), "--tools", "tools.json")
    first, second, last = (ready.case for ready in load())
    assert (first.system, first.prompt, first.history) == ("Be brief.", "Track the parcel in a.txt", [])
    assert (first.expect.tool, first.expect.args) == (["files.read"], {"path": "a.txt"})
    assert [(g.tool, g.result) for g in second.given] == [("files.read", "008")]
    assert (second.expect.tool, second.expect.args) == (["parcel-track"], {"code": "008"})
    assert (last.prompt, last.expect.no_call, len(last.history)) == ("Thanks", True, 6)


def test_a_file_of_single_messages_is_one_conversation(draft, load):
    draft(*log(*TALK), "--tools", "tools.json")
    assert len(load()) == 3


def test_logged_requests_bring_their_own_tools(draft, load):
    both = completion(calls=[("clock_now", {}), ("files.read", {"path": "a"})])
    draft(
        *log(
            {"request": {"messages": [user("Time, and a")], "tools": TOOLS.to_openai()}, "response": both},
            {"messages": [user("Time?"), assistant("[clock_now()]")], "tools": [TOOLS["clock_now"].to_openai()]},
        )
    )
    first, second = load()
    assert (first.tools, [call.tool for call in first.case.expect.calls]) == (TOOLS, [["clock_now"], ["files.read"]])
    assert (second.tools.names, second.case.expect.tool) == (["clock_now"], ["clock_now"])


def test_a_logged_mistake_is_reported_and_never_expected(draft, load):
    mistakes = [("files.open", {}), ("files.read", {"path": 5}), ("files.read", "{oops")]
    entries = [[user(f"Open {n}"), assistant("", call)] for n, call in enumerate(mistakes)]
    result = draft(*log(*entries, TALK[:3]), "--tools", "tools.json")
    assert len(load()) == 1
    assert "line 1, message 2: the tool 'files.open' is not in the catalogue" in result.stderr
    assert "line 2, message 2: the call to files.read breaks its schema" in result.stderr
    assert "line 3, from message 2 on: a call cannot be read" in result.stderr


@pytest.mark.parametrize(
    ("entry", "flags", "message"),
    [
        (TALK, (), "Give --tools"),
        ({"text": "hello"}, ("--tools", "tools.json"), "line 1: give a conversation"),
        ([user("Hello")], ("--tools", "tools.json"), "no conversation has"),
    ],
)
def test_an_unusable_log_is_refused(draft, entry, flags, message):
    with pytest.raises(InputError, match=message):
        draft(*log(entry), *flags)
    assert not Path("cases.yaml").exists()


texts = st.text(min_size=1) | st.sampled_from(["no", "008", "1.10", "1e3", "null", "2031-03-04", "=", "a\n  - id: b"])
values = st.recursive(
    texts | st.integers() | st.booleans() | st.none() | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)


@given(texts, values)
@example("Hi", {"$gt": 1})
@example("Hi", [1e-7, 1e22])
def test_what_is_written_reads_back_the_same(tmp_path_factory, text, value):
    path = tmp_path_factory.mktemp("draft") / "cases.yaml"
    drafted = Draft("Test.", Catalogue([Tool("f")]), notes=[text])
    drafted.add(text, "single", prompt=f"?{text}", expect={"tool": "f", "args": as_expected({"x": value})})
    write_draft(path, drafted, [])
    (ready,) = asyncio.run(load_cases([str(path)]))
    assert (ready.case.prompt, key_faults(ready.case.expect.args, {"x": value})) == (f"?{text}", {})
