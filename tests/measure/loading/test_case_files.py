import asyncio
import json
from datetime import datetime
from pathlib import Path

import pytest

from callwright.cli.schema import schema
from callwright.core.errors import InputError
from callwright.measure.cases import Case
from callwright.measure.loading import load_cases
from callwright.measure.suites import SUITES

CASES = [
    {"id": "move", "prompt": "Move it", "expect": {"tool": "files.move", "args": {"text": "a"}}},
    {"id": "chain", "steps": [{"prompt": "Note it", "expect": {"tool": ["task.create"]}, "result": {"id": 4}}]},
]
THANKS = "{id: a, prompt: Thanks, expect: {no_call: true}}"


def loaded(*suites, tools=()):
    return asyncio.run(load_cases([str(suite) for suite in suites], tools))


def with_args(args):
    return f"- id: a\n  prompt: Go\n  expect:\n    tool: files.move\n    args: {args}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", json.dumps({"$schema": "schema.json", "cases": CASES})),
        ("a.json", json.dumps(CASES)),
        ("a.yaml", json.dumps({"cases": CASES})),
        ("a.JSONL", "\n".join(map(json.dumps, CASES))),
    ],
)
def test_formats_read_alike(load, name, text):
    assert load(name, text) == [Case.model_validate(case) for case in CASES]


def test_the_head_is_folded_into_cases(load):
    own = "{id: 7, category: Chat, system: '', now: 2031-05-06, prompt: no, expect: {no_call: yes}}"
    other = "{id: 007, category: 'chat ', prompt: 1.10, expect: {checks: [{grounded: yes}, {pattern: 42}]}}"
    first, second = load("a.yaml", f"system: Be brief\nnow: 2031-03-04T09:00:00\ncases: [{own}, {other}]")
    assert (first.id, first.prompt, first.system, first.now) == ("7", "no", "", datetime(2031, 5, 6))
    assert (second.id, second.prompt, second.system, second.now) == ("007", "1.10", "Be brief", datetime(2031, 3, 4, 9))
    assert (first.expect.no_call, second.category, second.expect.checks[1].pattern) == (True, "Chat", "42")


@pytest.mark.parametrize("written", ["no", "1.10", "2031-03-05", "007", "12:30", "1e3", "12345", "true", "0x1F", "+47"])
def test_text_parameters_keep_what_was_written(load, written):
    (case,) = load("a.yaml", with_args(f"{{text: {written}, maybe: {written}, rows: [{{zip: {written}}}]}}"))
    assert case.expect.args == {"text": written, "maybe": written, "rows": [{"zip": written}]}
    assert type(case.expect.args["text"]) is str


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("{number: 1.10, flag: no}", {"number": 1.1, "flag": False}),
        ("{number: 010, choice: 1.10}", {"number": 10, "choice": "1.10"}),
        ("{rows: [{price: 1e3}], choice: 2}", {"rows": [{"price": 1000.0}], "choice": 2}),
        ("{loose: [no, 007, 12, 1.5, true, null]}", {"loose": ["no", "007", 12, 1.5, True, None]}),
        ("{number: '3', loose: '3'}", {"number": 3, "loose": "3"}),
        ("{text: {$any_of: [1.10, 2]}}", {"text": {"$any_of": ["1.10", "2"]}}),
        ("{rows: {$set: [{zip: 12}]}}", {"rows": {"$set": [{"zip": "12"}]}}),
        ("{loose: {$number: 1.10, tolerance: 0.50}}", {"loose": {"$number": 1.1, "tolerance": 0.5}}),
        (
            "{loose: {$contains: 2031}, other: {$absent: yes}}",
            {"loose": {"$contains": "2031"}, "other": {"$absent": True}},
        ),
    ],
)
def test_the_schema_decides_the_type(load, written, meant):
    assert json.dumps(load("a.yaml", with_args(written))[0].expect.args) == json.dumps(meant)


def test_results_are_shown_as_written(load):
    text = "- {id: a, steps: [{prompt: Go, expect: {tool: task.create}, result: {id: 4, version: 1.10, ok: true}}]}"
    assert load("a.yaml", text)[0].steps[0].result == {"id": 4, "version": "1.10", "ok": True}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (with_args("{loose: 1.10}"), "line 5, case 'a', expect.args.loose: 1.10 may be text or a number"),
        (with_args("{txet: a}"), "'txet' is not a parameter of files.move. Did you mean 'text'?"),
        (with_args("{text: hi, all}"), "text with a comma needs quotes"),
        (with_args("{}").replace("move", "mvoe"), "line 4, case 'a', expect.tool: the tool 'files.mvoe' is not in"),
        (with_args("{}").replace("move", "mvoe"), "Did you mean 'files.move'?"),
        (
            with_args("{}").replace("args", "arg"),
            "line 5, case 'a', expect.arg: 'arg' is not a known key. Did you mean 'args'",
        ),
        (f"- {THANKS}\n- {THANKS}", "line 2, case 'a', id: this id is repeated (first in case 1, line 1)"),
        (f"sytem: x\ncases: [{THANKS}]", "line 1, sytem: 'sytem' is not a known key. Did you mean 'system'?"),
        (f"case: [{THANKS}]", "Did you mean 'cases'?"),
        (f"now: 2031\ncases: [{THANKS}]", "line 1, now: 2031 is not a date and time"),
        (f"format: 2\ncases: [{THANKS}]", "Upgrade"),
        ("- {id: a, prompt: Go, tool: files.move}", "'tool' belongs under 'expect'"),
        ("- {id: a, prompt: Go, expect: {tool: none}}", "no_call: true"),
        ("- {id: a, prompt: {Note: this}, expect: {no_call: true}}", "prompt: give text"),
        ("- {prompt: Go, expect: {no_call: true}}", "line 1, case 1: 'id' is missing"),
        ("- {id: a, steps: [{prompt: Go, expect: {calls: [{tool: x}]}}]}", "steps[1].expect.calls[1].tool"),
        ("- {id: a, prompt: Go, task: {calls: [{tool: task.craete}]}}", "task.calls[1].tool"),
        ("- {id: a, prompt: Go, history: [{role: bot}], expect: {no_call: true}}", "history[1]: the role 'bot'"),
        ("- Go", "a case is a mapping"),
        ("cases: []", "there are no cases"),
        ("words", "a case file holds 'cases'"),
    ],
)
def test_faults_name_the_file_the_place_and_the_remedy(load, text, message):
    with pytest.raises(InputError) as refusal:
        load("bad.yaml", text)
    assert "bad.yaml" in str(refusal.value)
    assert message in str(refusal.value)


@pytest.mark.parametrize(("name", "line"), [("a.json", 16), ("a.jsonl", 2)])
def test_json_faults_have_lines(load, name, line):
    cases = [CASES[0], {"id": "b", "prompt": "Go", "expect": {"tool": "x"}}]
    with pytest.raises(InputError, match=f"line {line}, case 'b'"):
        load(name, json.dumps(cases, indent=1) if name == "a.json" else "\n".join(map(json.dumps, cases)))


def test_where_the_tools_come_from(tmp_path, tools):
    (tmp_path / "tools.json").write_text('[{"name": "beside"}]')
    own = "{id: b, tools: [{name: own}], prompt: Go, expect: {tool: own}}"
    (tmp_path / "a.yaml").write_text(f"tools: tools.json\ncases: [{THANKS}, {own}]")
    (tmp_path / "b.yaml").write_text(f"tools: [{{name: inline}}]\ncases: [{THANKS}]")
    (tmp_path / "c.yaml").write_text(f"tools: gone.json\ncases: [{THANKS}]")
    (tmp_path / "d.yaml").write_text(THANKS)
    assert [r.tools.names for r in loaded(tmp_path / "a.yaml", tmp_path / "b.yaml")] == [
        ["beside"],
        ["own"],
        ["inline"],
    ]
    assert loaded(tmp_path / "c.yaml", tools=tools)[0].tools is tools
    with pytest.raises(InputError, match=r"c\.yaml, line 1, tools: .*gone\.json: there is no such file"):
        loaded(tmp_path / "c.yaml")
    with pytest.raises(InputError, match="Give --tools"):
        loaded(tmp_path / "d.yaml")


def test_files_with_one_stem_stay_apart(tmp_path, tools):
    names = ["x/a.yaml", "y/a.yaml", "x/a.yml", "x/b.yaml", "y/../x/b.yaml"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(THANKS)
    cases = loaded(*(tmp_path / name for name in names), tools=tools)
    assert [ready.suite for ready in cases] == ["x/a.yaml", "y/a.yaml", "a.yml", "b"]


def test_built_in_suites_by_name():
    assert tuple(dict.fromkeys(ready.suite for ready in loaded("all", "chains"))) == SUITES
    with pytest.raises(InputError, match="Did you mean 'selection'"):
        loaded("selecton")


def test_the_published_schema_is_current(capsys):
    schema()
    published = (Path(__file__).parents[3] / "docs" / "case-file.schema.json").read_text(encoding="utf-8")
    assert json.loads(published) == json.loads(capsys.readouterr().out), (
        "callwright schema > docs/case-file.schema.json"
    )
