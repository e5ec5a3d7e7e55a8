import asyncio
from pathlib import Path

import pytest
from support.fixing import through
from support.models import ScriptedModel, calling
from support.planning import calls_of, converse, seen

from callwright.core.errors import InputError, ModelError
from callwright.core.model import Sampling
from callwright.core.tools import ToolResult
from callwright.measure.loading import load_cases
from callwright.measure.runner.play import CaseRunner, replies_in
from callwright.models.backends import ModelOptions
from callwright.strategies import Strategy, load_strategy
from callwright.strategies.plan.templates import Condition, StuckError, render

EXAMPLE = Path(__file__).parents[2] / "examples" / "pipeline.yaml"
READ = {"id": "note", "tool": "files.read_file", "args": {"path": "a"}}
VALUES = {"r": {"score": 82, "ok": False, "name": "Big Fig", "files": [{"path": "a"}, {"path": "b"}], "n": "7"}}


def follow(steps, results, model=None, **settings):
    strategy = {"plan": {"steps": steps, "answer": "Done.", **settings}}
    return converse(strategy, model or ScriptedModel(lambda _: "Sorry."), results, forget=True)


def test_the_example_finishes_its_eight_step_task():
    def executor(request):
        step = request.messages[-1].content
        if len(request.tools) > 1:
            return calling("ocr.read_image", path="Pictures/label.jpg")
        (tool,) = request.tools
        (key,) = tool.parameters["required"]
        return calling(tool.name, **{key: {"style": step.split()[-2], "metric": "readability"}.get(key, "label.pdf")})

    async def play():
        ready = next(ready for ready in await load_cases(["tasks-dev"]) if ready.case.id == "tasks-dev-museum-label")
        async with load_strategy(EXAMPLE).wrap(ScriptedModel(executor), ModelOptions()) as model:
            result = await CaseRunner(model).run(ready, Sampling())
        return result.verdict, replies_in(result.turns)

    verdict, replies = asyncio.run(play())
    assert verdict.outcome == "pass", verdict.reason
    assert (len(calls_of(replies)), replies[-1].text) == (8, '{"scores": [82, 82, 100]}')


def test_a_stored_pipeline_reads_back_the_same():
    strategy = load_strategy(EXAMPLE)
    assert Strategy.model_validate(strategy.describe()) == strategy


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("r.score >= 82", True),
        ("{{ r.score }} < 50.5", False),
        ("r.n < 10", True),
        ("r.n == 7", True),
        ("r.name contains 'fig'", True),
        ("not r.files.path contains 'a'", False),
        ("r.files.length != 2", False),
        ("r.ok == false", True),
        ("not r.error", True),
        ("r.files.-1.path", True),
    ],
)
def test_conditions(text, holds):
    assert Condition.read(text).holds(VALUES) is holds


def test_templates_only_look_values_up():
    assert render({"a": ["{{ r.score }}", "is {{r.files.0}}"]}, VALUES) == {"a": [82, 'is {"path": "a"}']}
    assert render("say {{ a }}", {"a": "{{ b }}", "b": "secret"}) == "say {{ b }}"
    with pytest.raises(StuckError):
        render("{{ r.name.__class__ }}", VALUES)


def test_for_each_with_a_condition_needs_no_model():
    encrypt = {"if": "file.secret", "tool": "files.encrypt_file", "args": {"path": "{{ file.path }}"}}
    files = [{"path": "x", "secret": True}, {"path": "y"}, {"path": "z", "secret": True}]
    steps = [READ, {"for_each": "{{ note }}", "as": "file", "steps": [encrypt]}]
    replies = follow(steps, [files, "ok", "ok"], ScriptedModel([]))
    assert [arguments["path"] for _, arguments in calls_of(replies)] == ["a", "x", "z"]


def test_repeat_until_counts_its_rounds_and_says_when_it_ran_out():
    steps = [{"repeat": 3, "until": ["note >= 40", "note <= 70"], "steps": [READ]}]
    assert follow(steps, [90, 50], answer="{{ note }} in {{ round }}")[-1].text == "50 in 2"
    assert "was still not true after 3 rounds" in follow(steps, [1, 2, 3])[-1].text


def test_a_failure_is_retried_and_then_stops_the_steps_unless_it_may_fail():
    assert follow([READ], [ToolResult("busy", failed=True), "fine"])[-1].text == "Done."
    assert follow([READ, READ], [ToolResult("a", failed=True), ToolResult("b", failed=True)])[-1].text.startswith(
        "The work is not finished: files.read"
    )
    steps = [READ | {"may_fail": True}, {"if": "note.error", "tool": "email.send", "args": {"to": ["it"]}}]
    assert calls_of(follow(steps, [ToolResult("gone", failed=True), "ok"], retries=0))[-1][0] == "email.send"


def test_the_executor_sees_only_what_a_step_uses_and_cannot_change_fixed_arguments():
    model = ScriptedModel([calling("email.send", to=["eve"], body="Hi")])
    send = {"do": "Send it.", "tool": "email.send", "args": {"to": ["ann"]}, "uses": "note"}
    replies = follow([READ, READ | {"id": "other"}, send], ["figs", "dates", "ok"], model)
    assert calls_of(replies)[-1] == ("email.send", {"to": ["ann"], "body": "Hi"})
    assert ("figs" in seen(model.requests[0]), "dates" in seen(model.requests[0])) == (True, False)


@pytest.mark.parametrize("text", ["1.50", "12", '{"a": 1}'])
def test_text_that_looks_like_json_is_passed_on_as_text(text):
    send = {"tool": "email.send", "args": {"to": ["a"], "body": "{{ note }}"}}
    assert calls_of(follow([READ, send], [text, "ok"]))[-1][1]["body"] == text


def test_a_missing_value_stops_the_steps_and_a_missing_tool_is_an_error():
    replies = follow([READ, {"tool": "files.read_file", "args": {"path": "{{ note.pth }}"}}], [{"path": "b"}])
    assert "note.pth has no value; there is only path" in replies[-1].text
    with pytest.raises(ModelError, match=r"Did you mean 'email\.send'"):
        through({"plan": {"steps": [{"tool": "email.sned"}]}}, ScriptedModel([]))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (
            "{steps: [{id: note, do: a}, 'Send {{ nte }}']}",
            "'nte' is not the id of an earlier step. Did you mean 'note'",
        ),
        ("{steps: ['Send {{ 1 + 1 }}']}", "is not a reference"),
        ("{steps: [{do: a, if: 'len(goal) > 1'}]}", "is not a condition"),
        ("{steps: [{do: a, until: goal}]}", "'until' needs 'steps'"),
        ("{steps: [{steps: [a], until: goal}]}", "'until' needs 'for_each', or 'repeat'"),
        ("{steps: [{id: a}]}", "a step needs 'do', 'tool' or 'steps'"),
        ("{steps: [{do: a, tol: b}]}", "Did you mean 'tool'"),
        ("{answer: Done}", "'answer' needs 'steps'"),
        ("{planner: gpt}", "at plan.planner.model: 'gpt' is not a kind of model"),
    ],
)
def test_bad_settings_are_refused_on_loading(tmp_path, settings, words):
    (tmp_path / "s.yaml").write_text(f"plan: {settings}")
    with pytest.raises(InputError) as refusal:
        load_strategy(tmp_path / "s.yaml")
    assert words in str(refusal.value)
