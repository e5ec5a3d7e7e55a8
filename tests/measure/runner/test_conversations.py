import json

from support.models import ScriptedModel, calling
from support.project import chain, first_word, single, write_cases

import callwright
from callwright import ModelError, Reply, Sampling, ToolCall
from callwright.measure.cases import Case
from callwright.measure.runner.conversation import Conversation
from callwright.measure.suites import suite_path


def shown(messages):
    return [(message.role, message.content or [call.name for call in message.calls]) for message in messages]


def test_the_opening_has_one_system_prompt_with_the_weekday_then_history_prompt_and_given_results():
    history = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Hi"},
        {"role": "assistant", "content": "Hello"},
    ]
    given = [{"tool": "read", "args": {"path": "a"}, "result": {"text": "é"}}]
    model = ScriptedModel(first_word)
    callwright.run(
        write_cases([single(1, history=history, given=given)], system="Help.", now="2031-03-04T09:00:00"), model=model
    )
    assert shown(model.requests[0].messages) == [
        ("system", "Help.\n\nBe brief.\n\nThe current date and time is Tuesday, 2031-03-04T09:00:00."),
        ("user", "Hi"),
        ("assistant", "Hello"),
        ("user", "read number 1"),
        ("assistant", ["read"]),
        ("tool", '{"text": "é"}'),
    ]


def test_a_case_without_a_system_prompt_gets_none():
    assert shown(Conversation(Case(**single(1))).messages) == [("user", "read number 1")]


def test_results_in_the_history_follow_their_calls_to_new_ids():
    calls = [{"id": name, "function": {"name": name, "arguments": "{}"}} for name in ("read", "move")]
    history = [
        {"role": "user", "content": "Both"},
        {"role": "assistant", "tool_calls": calls},
        {"role": "tool", "tool_call_id": "move", "content": "moved"},
        {"role": "tool", "content": "text"},
    ]
    messages = Conversation(Case(**single(1, history=history))).messages
    assert [(m.call_id, m.name, m.content) for m in messages if m.role == "tool"] == [
        ("call00002", "move", "moved"),
        ("call00001", "read", "text"),
    ]
    assert [m.role for m in messages[-2:]] == ["assistant", "user"]


def test_a_chain_is_one_conversation_of_the_models_own_calls_in_which_no_user_follows_a_tool():
    model = ScriptedModel([calling("read", path="mine"), calling("move"), calling("erase")])
    (trial,) = callwright.run(write_cases([chain("read", "move", "erase")]), model=model).trials
    messages = model.requests[-1].messages
    assert shown(messages) == [
        ("user", "read now"),
        ("assistant", ["read"]),
        ("tool", '{"of": "read"}'),
        ("assistant", "OK."),
        ("user", "move now"),
        ("assistant", ["move"]),
        ("tool", '{"of": "move"}'),
        ("assistant", "OK."),
        ("user", "erase now"),
    ]
    assert messages[1].calls[0].arguments == {"path": "mine"}
    assert [messages[1].calls[0].id, messages[5].calls[0].id] == [messages[2].call_id, messages[6].call_id]
    assert messages[2].call_id != messages[6].call_id
    assert (trial.outcome, trial.steps_passed, trial.steps) == ("pass", 3, 3)
    assert [call.name for call in trial.calls] == ["read", "move", "erase"]
    assert [message["role"] for message in trial.turns[1].sent] == ["tool", "assistant", "user"]


def test_a_chain_stops_at_its_first_wrong_step():
    model = ScriptedModel([calling("read"), calling("read")])
    (trial,) = callwright.run(write_cases([chain("read", "move", "erase")]), model=model).trials
    assert (trial.cause, trial.steps_passed, len(model.requests)) == ("wrong_tool", 1, 2)


def test_a_step_without_a_call_or_a_result_keeps_the_conversation_whole():
    steps = [
        {"prompt": "Hi", "expect": {"no_call": True}},
        {"prompt": "Both", "expect": {"calls": [{"tool": "read"}, {"tool": "move"}]}},
        {"prompt": "Erase", "expect": {"tool": "erase"}},
    ]
    model = ScriptedModel(["Hello", Reply(calls=(ToolCall("move"), ToolCall("read"))), calling("erase")])
    assert callwright.run(write_cases([{"id": "a", "steps": steps}]), model=model).accuracy == 1
    assert shown(model.requests[-1].messages)[1:6] == [
        ("assistant", "Hello"),
        ("user", "Both"),
        ("assistant", ["move", "read"]),
        *[("tool", json.dumps({"status": "ok"}))] * 2,
    ]


def test_an_error_inside_a_chain_is_no_wrong_answer_and_keeps_the_earlier_calls():
    model = ScriptedModel([calling("read"), ModelError("timeout", "Too slow.")])
    (trial,) = callwright.run(write_cases([chain("read", "move")]), model=model).trials
    assert (trial.outcome, trial.cause, [call.name for call in trial.calls]) == ("error", "timeout", ["read"])


def test_the_seed_rises_with_each_repeat():
    model = ScriptedModel(first_word)
    run = callwright.run(write_cases(2), model=model, repeats=3, sampling=Sampling(temperature=1, seed=7))
    assert [request.sampling.seed for request in model.requests] == [7, 7, 8, 8, 9, 9]
    assert [(trial.case, trial.repeat) for trial in run.trials] == [(c, r) for c in ("c0", "c1") for r in range(3)]


def task_run(script, **task):
    final = [{"task": {"title": "Call Ana"}}]
    case = {"id": "t", "prompt": "Add a task called Call Ana", "task": {"final": final, **task}}
    model = ScriptedModel(script)
    run = callwright.run(
        write_cases([case]),
        tools=suite_path("tasks").with_name("desk.json"),
        model=model,
        repeats=2 if callable(script) else 1,
    )
    return run, model.requests


def test_a_task_executes_every_call_until_the_model_answers():
    both = Reply(calls=(ToolCall("nonsense"), calling("task.create_task", title="Call Ana").calls[0]))
    run, requests = task_run([both, "I added it."])
    refusal, result = (json.loads(message.content) for message in requests[1].messages[-2:])
    assert "no tool 'nonsense'" in refusal["error"]
    assert result == {"created": "T-1"}
    assert (run.trials[0].kind, run.trials[0].outcome) == ("task", "pass")


def test_a_task_ends_at_its_turn_limit_and_each_trial_has_a_fresh_desk():
    run, requests = task_run(lambda _: calling("task.create_task", title="Other"), max_turns=3)
    assert (len(run.failures), len(requests)) == (2, 6)
    assert requests[2].messages == requests[5].messages
