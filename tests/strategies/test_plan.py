import json

import pytest
from support.fixing import TOOLS, actions, asking, roles, through, written
from support.models import ScriptedModel, calling
from support.planning import calls_of, converse, seen
from support.server import MockServer, completion

from callwright.core.messages import Message
from callwright.core.model import Request, Usage
from callwright.core.tools import ToolResult
from callwright.measure.scorecard.effort import _usage_by_model
from callwright.strategies import Strategy
from callwright.strategies.plan import layer
from callwright.strategies.plan.planning import read_plan

PLAN = {"plan": {}}
TWO_STEPS = "1. Read notes.txt.\n2. Email it to Ann."
READ = calling("files.read_file", path="notes.txt")
OTHER = calling("files.read_file", path="Notes/notes.txt")
SEND = calling("email.send", to=["ann"], body="Buy figs")
FAILURE = ToolResult({"error": "There is no such file."}, failed=True)


@pytest.mark.parametrize(
    "text",
    [
        "1. Read a.txt.\n2. Send it.",
        "Here is the plan:\n\nStep 1: Read a.txt.\nStep 2: Send it.\n\nGood luck!",
        "**1.** Read a.txt.\n**2.** **Send** it.",
        "- Read a.txt.\n- Send it.",
        "1) Read a.txt. 2) Send it.",
        "1. Read\n   - a.txt.\n2. Send it.",
        "1. Read a.txt.\n2. Send it.\n\nGoal: Something else\n1. Erase everything.",
        '```json\n{"steps": [{"step": 1, "description": "Read a.txt."}, "Send it."]}\n```',
    ],
)
def test_a_plan_is_read_tolerantly(text):
    assert read_plan(text) == ("Read a.txt.", "Send it.")


def test_what_is_no_plan():
    assert [read_plan(text) for text in ("NONE", "1. None.", "No tool is needed.", "[]")] == [()] * 4
    assert [read_plan(text) for text in ("", "Sure!", "3.14 is pi")] == [None] * 3
    assert read_plan("1. Look up invoice 12.\n2. Send Omar a message with the total.") is None
    assert read_plan("1. Read a.\n2. Read a.\n3. Erase the fo", cut=True) == ("Read a.",)


def test_one_call_a_step_in_a_clean_context_and_then_the_answer():
    model = ScriptedModel([TWO_STEPS, READ, SEND, "NONE", "Sent."])
    replies = converse(PLAN, model, ["Buy figs", {"sent": "M-1"}])
    planning, _, sending, _, answering = model.requests
    assert (calls_of(replies), replies[-1].text) == (calls_of([READ, SEND]), "Sent.")
    assert (len(planning.tools), len(answering.tools)) == (0, 0)
    assert "email.send: Send an email." in planning.messages[0].content
    assert (sending.tool_choice, sending.tools, roles(sending)) == ("auto", TOOLS, ["user", "assistant", "user"])
    assert sending.messages[-1].content == "Email it to Ann."
    assert all(words in seen(sending) for words in ("Mail my notes to Ann", "Buy figs"))
    assert "M-1" in seen(answering)


def test_a_failed_step_is_tried_again_and_then_replanned():
    model = ScriptedModel(
        [TWO_STEPS, READ, READ, "1. Read Notes/notes.txt.\n2. Email it.", OTHER, SEND, "NONE", "Sent."]
    )
    replies = converse(PLAN, model, [FAILURE, FAILURE, "Buy figs", "ok"])
    assert calls_of(replies) == calls_of([READ, READ, OTHER, SEND])
    assert actions(replies[2]) == ["replanned", "executed"]
    assert all("no such file" in seen(request) for request in model.requests[2:4])


def test_replanning_is_bounded_and_the_answer_admits_the_failure():
    model = ScriptedModel(lambda r: READ if len(r.tools) else TWO_STEPS if "Tools:" in seen(r) else "All done!")
    replies = converse({"plan": {"retries": 0}}, model, [FAILURE] * 9)
    assert len(calls_of(replies)) == 3
    assert replies[-1].text.startswith("The work is not finished: files.read_file failed.")


def test_a_finished_plan_is_reviewed_and_nothing_is_done_twice():
    model = ScriptedModel(["1. Read each note.", READ, "1. Read one.\n2. Read two.", OTHER, READ, "Read both."])
    replies = converse(PLAN, model, ["a", "b"])
    assert (calls_of(replies), actions(replies[-1])) == (calls_of([READ, OTHER]), ["executed", "skipped", "answered"])


def test_a_forgotten_plan_is_made_again_from_the_results():
    model = ScriptedModel([TWO_STEPS, READ, TWO_STEPS, READ, SEND, "NONE", "Sent."])
    assert calls_of(converse(PLAN, model, ["Buy figs", "ok"], forget=True)) == calls_of([READ, SEND])


def test_conversations_keep_their_own_states_in_a_bounded_cache(monkeypatch):
    monkeypatch.setattr(layer, "MOST_REMEMBERED", 2)
    model = ScriptedModel(lambda request: READ if len(request.tools) else TWO_STEPS)
    through(PLAN, model, *map(asking, "ABACB"))
    assert [r.messages[-1].content for r in model.requests if not len(r.tools)] == [f"Goal: {g}" for g in "ABCB"]


def test_the_number_of_calls_is_bounded():
    replies = converse({"plan": {"max_calls": 1}}, ScriptedModel([TWO_STEPS, READ, "Half."]), ["a"])
    assert replies[-1].text == "The work is not finished: the limit of 1 calls was reached.\n\nHalf."


def test_without_a_plan_the_executor_gets_the_request_as_it_is():
    model = ScriptedModel(["I am happy to help.", READ, "It says a."])
    replies = converse(PLAN, model, ["a"], asking())
    assert (model.requests[1], replies[-1].text) == (asking(), "It says a.")


def test_a_goal_that_needs_no_tool_is_answered_unless_a_call_is_demanded():
    assert through(PLAN, ScriptedModel(["NONE", "Hello!"]), asking("Hi")).text == "Hello!"
    assert through(PLAN, ScriptedModel(["NONE", READ]), asking(tool_choice="required")).calls == READ.calls


@pytest.mark.parametrize("words", ["Which notes do you mean?", "I read it and sent it."])
def test_an_executors_words_reach_the_user_with_what_was_not_done(words):
    reply = through(PLAN, ScriptedModel([TWO_STEPS, words]))
    assert (reply.calls, reply.text) == ((), f"{words}\n\nNo call was made for the step 'Read notes.txt.'.")
    assert through(PLAN, ScriptedModel([TWO_STEPS, written("<tool_call>{")])).problem == "malformed"


def test_a_later_goal_sees_the_earlier_turns():
    said = (Message("system", "Today is Monday."), Message("user", "Find it"), Message("assistant", "It is b.txt."))
    model = ScriptedModel(["1. Read it.", READ])
    through(PLAN, model, Request((*said, Message("user", "Read it")), TOOLS))
    assert all("b.txt" in seen(request) and "Monday" in seen(request) for request in model.requests)


def test_two_other_models_have_their_own_keys_formats_and_counts(monkeypatch):
    monkeypatch.setenv("MAIN_KEY", "main-secret")
    monkeypatch.setenv("PLANNER_KEY", "planner-secret")
    usage = {"prompt_tokens": 100, "completion_tokens": 9}
    with (
        MockServer([completion("1. Read notes.txt.", usage=usage), "NONE", "It says a."]) as big,
        MockServer(['[files.read_file(path="notes.txt", max_lines="3")]']) as small,
    ):
        planner = {"model": big.spec(name="big"), "api_key_env": "PLANNER_KEY"}
        executor = {"model": small.spec(name="small"), "tool_format": "bracket"}
        strategy = {"plan": {"planner": planner, "executor": executor}, "repair": {}}
        replies = converse(strategy, ScriptedModel([]), ["a"], api_key_env="MAIN_KEY")
    assert calls_of(replies) == [("files.read_file", {"path": "notes.txt", "max_lines": 3})]
    assert big.requests[0].headers["authorization"] == "Bearer planner-secret"
    assert ("authorization" in small.requests[0].headers, small.requests[0].tool_names) == (False, [])
    assert _usage_by_model([note for reply in replies for note in reply.notes]) == {
        f"executor {executor['model']}": Usage(10, 5),
        f"planner {planner['model']}": Usage(120, 19),
    }
    assert replies[0].usage == Usage(110, 14)


def test_a_stored_strategy_holds_no_secret():
    described = Strategy(plan={"planner": "openai:big@http://ann:hunter2@127.0.0.1:9/v1"}).describe()
    assert "hunter2" not in json.dumps(described)
