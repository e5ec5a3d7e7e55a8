from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.fixing import actions, through
from support.models import ScriptedModel
from support.office import OFFICE, at_work
from support.project import write_cases

import callwright
from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.strategies.validity import call_fault

TICKETS = [{"id": "K-1", "title": "Printer jams"}, {"id": "K-2", "title": "Badge reader is dead"}]
NOTE = "The bins go out on Monday. The gate code is 4821."
READ = ("read_file", {"path": "gate.txt"}, NOTE)
MAIL = {"recipients": ["pat@yard.example"], "body": "Here it is: [code]"}
GUESSES = {
    "read_file": {"path": "gate.txt", "max_lines": 1},
    "write_file": {"path": "out.txt", "content": "Some notes"},
    "sendMail": MAIL,
    "get_weather": {"city": "Oslo"},
    "list_tickets": {"state": "closed", "limit": 1},
    "close_ticket": {"ticketId": "123"},
}


def small(*first, scoring=True, **guesses):
    """Makes the `first` calls where it is free to, and guesses the arguments of a tool that it must call."""

    def script(request):
        names = request.tools.names[:1] if request.tool_choice == "required" else first if len(request.tools) else ()
        calls = tuple(ToolCall(name, (GUESSES | guesses)[name]) for name in names)
        return Reply(calls=calls) if calls else "Done."

    return ScriptedModel(script, scoring=scoring)


def following(model, *request):
    reply = through({"finish": {}}, model, at_work(*request))
    return [(call.name, call.arguments) for call in reply.calls]


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("Email the gate code in gate.txt to pat@yard.example", ("read_file", {"path": "gate.txt"})),
        ("Email the text of sign.jpg to pat@yard.example", ("read_picture", {"path": "sign.jpg"})),
        ("Email pat@yard.example the weather forecast for Oslo", ("get_weather", {"city": "Oslo"})),
        ("Email pat@yard.example that the weather forecast is fine", ("sendMail", MAIL)),
        ("Email pat@yard.example about the typo in gate.txt", ("sendMail", MAIL)),
        ("Send pat@yard.example my best wishes", ("sendMail", MAIL)),
    ],
)
def test_what_is_to_be_handed_on_is_read_first(words, first):
    assert following(small("sendMail"), words) == [first]


@pytest.mark.parametrize(
    ("body", "sent"),
    [
        ("Here it is: [code]", "The gate code is 4821."),
        ("The code is 1234", "The gate code is 4821."),
        ("Hi Pat, use 4821.", "Hi Pat, use 4821."),
    ],
)
def test_the_result_is_handed_on_and_no_more_of_it(body, sent):
    model = small(sendMail=MAIL | {"body": body})
    calls = following(model, "Email the gate code in gate.txt to pat@yard.example", READ)
    assert calls == [("sendMail", MAIL | {"body": sent})]


def test_adding_does_not_overwrite():
    calls = following(small(), "Add the text of gate.txt to the end of all.txt", READ)
    assert calls == [("write_file", {"path": "all.txt", "content": NOTE, "append": True})]


def test_an_unasked_filter_goes_only_where_a_later_step_needs_the_result():
    model = small("list_tickets")
    assert following(model, "List the tickets and write them to out.txt") == [("list_tickets", {})]
    assert following(model, "List the tickets") == [("list_tickets", GUESSES["list_tickets"])]


def test_an_id_is_looked_up_and_then_used():
    words, failed = "Close the ticket for the badge reader", ("close_ticket", {"ticketId": "123"}, "Error: not found")
    assert following(small(), words, failed) == [("list_tickets", {})]
    assert following(small(), words, failed, ("list_tickets", {}, TICKETS)) == [("close_ticket", {"ticketId": "K-2"})]


def test_look_first_sends_no_guess():
    request = at_work("Close the ticket for the badge reader")
    replies = [through({"finish": {"look_first": wary}}, small("close_ticket"), request) for wary in (False, True)]
    assert [reply.calls[0].name for reply in replies] == ["close_ticket", "list_tickets"]


def test_a_call_that_needs_a_result_waits_for_it():
    calls = following(small("get_weather", "sendMail"), "Get the weather in Oslo and email the forecast to a@b.example")
    assert calls == [("get_weather", {"city": "Oslo"})]


def test_an_error_s_list_of_choices_is_read():
    failed = ("get_weather", {"city": "Norway"}, "Error: no city 'Norway'. Cities: Oslo, Bergen.")
    assert following(small(), "Get the weather in Bergen, Norway", failed) == [("get_weather", {"city": "Bergen"})]


def test_each_item_gets_a_call_and_then_comes_the_answer():
    done = [("list_tickets", {}, TICKETS)]
    for ticket in ("K-1", "K-2"):
        (call,) = following(small(), "List the tickets and close each of them", *done)
        assert call == ("close_ticket", {"ticketId": ticket})
        done.append((*call, "closed"))
    reply = through({"finish": {}}, small("close_ticket"), at_work("List the tickets and close each of them", *done))
    assert (reply.text, actions(reply)) == ("Done.", ["answered"])


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("List the tickets and close each of them", []),
        ("List the tickets and close them if they are solved", TICKETS),
        ("List the tickets", TICKETS),
    ],
)
def test_no_call_is_forced_without_cause(words, result):
    assert following(small(), words, ("list_tickets", {}, result)) == []


@pytest.mark.parametrize(
    ("error", "times", "again"),
    [
        ("Error: busy. Try again.", 2, True),
        ("Error: busy. Try again.", 3, False),
        ("Error: timed out", 1, False),
        ("Error: The user declined this call, so it was not made. Do not try it again.", 1, False),
    ],
)
def test_a_call_is_repeated_only_where_the_error_invites_it(error, times, again):
    calls = following(small(), "Send pat@yard.example my best wishes", *[("sendMail", MAIL, error)] * times)
    assert calls == [("sendMail", MAIL)] * again


def test_a_server_s_model_goes_first():
    request = ("List the tickets and close each of them", ("list_tickets", {}, TICKETS))
    assert following(small("get_weather", scoring=False), *request) == [("get_weather", {"city": "Oslo"})]
    assert following(small(scoring=False), *request) == [("close_ticket", {"ticketId": "K-1"})]


def test_a_run_of_the_first_auto_still_resumes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("first.yaml").write_text("{name: auto, repair: {}, retrieve: {}, gate: {}, choose: {}, constrain: {}}")
    cases, model = write_cases(1), ScriptedModel(lambda _: "Hello.")
    first = callwright.run(cases, model=model, strategy="first.yaml", out="out")
    assert callwright.run(cases, model=model, strategy="auto", out="out").trials == first.trials
    with pytest.raises(callwright.InputError, match="another configuration"):
        callwright.run(cases, model=model, strategy="auto+prompt", out="out")


RESULTS = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "a.txt", "K-1", "Error: Try again", "Error: use read_file", NOTE]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "path", "error"]), inner),
    max_leaves=5,
)


@given(
    st.sampled_from(["List the tickets and close each of them", "Read a.txt and email it to pat@yard.example"]),
    st.lists(st.tuples(st.sampled_from([*GUESSES, "no_such_tool"]), RESULTS), max_size=3),
)
def test_any_results_give_valid_calls_or_words(words, done):
    calls = following(small(), words, *((name, GUESSES.get(name, {}), result) for name, result in done))
    assert not [call for call in calls if call_fault(ToolCall(*call), OFFICE)]


@pytest.mark.parametrize(
    ("second", "content", "calls"),
    [("write to out.txt the word Rain", "Rain", 2), ("write the forecast to out.txt", "Rain", 1)],
)
def test_a_second_call_waits_only_if_it_works_on_the_first(second, content, calls):
    model = small("get_weather", "write_file", write_file={"path": "out.txt", "content": content})
    assert len(following(model, f"Get the weather in Oslo and {second}")) == calls
