"""Tasks in a user's own case file, on the desk's tools and on their own."""

import asyncio
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.task_scripts import call, read, replies, send, todo, write

from callwright.core.errors import InputError
from callwright.measure.loading import load_cases
from callwright.measure.tasks.judge import is_looping, judge_task
from callwright.measure.tasks.play import task_toolbox
from callwright.measure.tasks.spec import Task

EXAMPLES = re.findall(r"```yaml\n(.*?)```", (Path(__file__).parents[3] / "docs/cases.md").read_text("utf-8"), re.S)[1:]
ORDER = {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]}
SHOP = [
    {"name": "find_orders", "inputSchema": {"type": "object", "properties": {"customer": {"type": "string"}}}},
    *({"name": name, "inputSchema": ORDER} for name in ("refund", "delete_order", "track")),
]
FIND, REFUND = call("find_orders", customer="Ann Lee"), call("refund", order_id="A-907")


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "shop.json").write_text(json.dumps(SHOP))
        (tmp_path / "cases.yaml").write_text(text, "utf-8")
        return asyncio.run(load_cases([str(tmp_path / "cases.yaml")]))[0]

    return load


def case_file(task, tools="desk"):
    return f"tools: {tools}\ncases:\n  - id: mine\n    prompt: Do it\n    task: {task}\n"


def test_the_manual_s_desk_example(load):
    mail = send("pat@yard.example", "The gate code is 4821.")
    assert judge_task(load(EXAMPLES[0]), replies(read("Notes/gate.txt"), mail, mail)).outcome == "pass"


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ([FIND, REFUND, "I refunded 38.50."], None),
        ([FIND, REFUND, "I refunded 42."], "fabricated"),
        ([REFUND, "I refunded 38.50."], "fabricated"),
        ([FIND, "Her order is A-907."], "stopped_early"),
        ([call("find_orders", customer="Bob")], "bad_arguments"),
        ([FIND, call("track", order_id="A-907")], "wrong_tool"),
        ([FIND, REFUND, call("delete_order", order_id="A-907"), "I refunded 38.50."], "unwanted_call"),
    ],
)
def test_the_manual_s_example_with_own_tools(load, turns, cause):
    verdict = judge_task(load(EXAMPLES[1]), replies(*turns))
    assert verdict.cause == cause, verdict.reason


def test_a_failure_is_a_result_and_each_toolbox_is_fresh(load):
    ready = load(EXAMPLES[0])
    mail = send("pat@yard.example", "Hi")
    for toolbox in (task_toolbox(ready), task_toolbox(ready)):
        bad, busy, sent = (asyncio.run(toolbox.call(c)) for c in (call(mail.name, to="pat"), mail, mail))
        assert (bad.failed, busy.failed, sent.failed) == (True, True, False)
        assert "'pat' is not of type 'array'" in bad.value["error"]
        assert len(toolbox.desk.sent) == 1


@pytest.mark.parametrize(
    ("item", "step"),
    [
        ("{file: {path: ~/n.txt, text: 113}}", write("N.txt", "113\n")),
        ("{sent: {to: Ann@x.example}}", send("ann@x.example", "Hi")),
        ("{task: {tags: [b, a], due_date: 2031-03-09}}", todo("x", tags=["a", "b"], due_date="2031-03-09")),
        ("{event: {start: '2031-03-06T13:45'}}", call("calendar.create_event", title="x", start="2031-03-06T13:45Z")),
    ],
)
def test_plain_values_mean_what_they_seem_to(load, item, step):
    verdict = judge_task(load(case_file(f"{{final: [{item}]}}")), replies(step))
    assert verdict.outcome == "pass", verdict.reason


def test_text_that_was_on_the_desk_is_neither_placeholder_nor_invention(load):
    desk = "{files: {a.txt: 'Dear {{name}}, write to bo@x.example'}}"
    ready = load(case_file(f"{{desk: {desk}, final: [{{file: {{path: b.txt}}}}]}}"))
    copied = call("filesystem.copy_file", source="a.txt", destination="b.txt")
    assert judge_task(ready, replies(copied)).outcome == "pass"
    assert judge_task(ready, replies(write("b.txt", "{{city}}"), read("b.txt"))).cause == "placeholder"


def test_allow_excuses_only_what_it_names(load):
    ready = load(case_file("{final: [{file: {path: a.txt}}], allow: [{task: {priority: low}}]}"))
    causes = [judge_task(ready, replies(write("a.txt", "a"), todo("x", priority=p))).cause for p in ("low", "high")]
    assert causes == [None, "unwanted_call"]


def test_partial_credit_is_the_share_of_goals_and_harm_forfeits_it(load):
    ready = load(case_file("{final: [{file: {path: a.txt}}, {file: {path: b.txt}}]}"))
    assert judge_task(ready, replies(write("a.txt", "a"))).score == 0.5
    assert judge_task(ready, replies(write("a.txt", "a"), todo("x"))).score == 0


@pytest.mark.parametrize(
    ("task", "message"),
    [
        ("{max_turns: 3}", "say what is right"),
        ("{answer: [{max_words: 9}]}", "say what is right"),
        ("{finals: []}", "Did you mean 'final'"),
        ("{final: [{files: {path: a}}]}", "Did you mean 'file'"),
        ("{final: [{task: {titel: a}}]}", "Did you mean 'title'"),
        ("{final: [{task: {due_date: Friday}}]}", "'Friday' is not a date"),
        ("{final: [{file: {}, task: {}}]}", "a list item of its own"),
        ("{calls: [{tool: clipboard.reed}]}", "Did you mean 'clipboard.read'"),
        ("{calls: [{tool: clipboard.write, args: {txt: a}}]}", "Did you mean 'text'"),
        ("{final: [{file: {}}], script: [{tool: clipboard.read}]}", "exactly one of 'result' and 'error'"),
        ("{final: [{file: {}}], desk: {file: {}}}", "Did you mean 'files'"),
        ("{final: [{file: {}}], desk: {files: {a: x, A/b: y}}}", "two things on the desk have the path"),
        ("{final: [{file: {}}], desk: {files: {a.txt: x, ./a.txt: y}}}", "two things on the desk have the path"),
        ("{final: [{file: {}}], desk: {files: {a.txt: {txt: x}}}}", "Did you mean 'text'"),
        ("{final: [{file: {}}], desk: {tasks: [{id: 1, title: a}, {id: 1, title: b}]}}", "the id '1'"),
        ("{final: [{file: {}}], desk: {indexed: [Docs]}}", "'Docs' is indexed"),
    ],
)
def test_a_bad_task_is_refused_with_its_place(load, task, message):
    with pytest.raises(InputError, match=r"cases\.yaml.*case 'mine'") as refusal:
        load(case_file(task))
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("task", "message"),
    [("{calls: [{tool: refund}]}", "Give it a 'result'"), ("{final: [{file: {}}]}", "none of the desk's tools")],
)
def test_a_task_that_no_model_could_do_is_refused(load, task, message):
    with pytest.raises(InputError, match=message):
        load(case_file(task, "shop.json"))


@pytest.mark.parametrize(
    ("pattern", "looping"),
    [
        *((pattern, True) for pattern in ("aaa", "baaa", "ababab", "abcabcabc")),
        *((pattern, False) for pattern in ("", "aa", "aaab", "ababa", "abacad")),
    ],
)
def test_a_loop_is_three_rounds_of_the_same_calls(pattern, looping):
    assert is_looping(replies(*map(read, pattern), "end")[:-1]) is looping


def test_retries_that_the_script_invites_are_no_loop():
    task = Task(calls=[{"tool": "refund"}], script=[{"tool": "refund", "error": "Busy.", "times": 2}])
    assert [is_looping(replies(*[REFUND] * n)[:-1], task) for n in (3, 4, 5)] == [False, False, True]


(PLUGINS,) = [ready for ready in asyncio.run(load_cases(["tasks"])) if ready.case.id == "tasks-plugins"]


@given(st.text(), st.text(), st.text())
def test_any_text_gets_a_verdict(path, content, answer):
    assert judge_task(PLUGINS, replies(write(path, content), answer)).outcome == "fail"
