"""`show`, `report` and `compare`, on folders that `run` wrote against a server."""

import json
from pathlib import Path

import pytest
from support.project import chain, command_line, serving, single, write_cases
from support.server import MockServer, completion


@pytest.fixture
def callwright(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return command_line(monkeypatch, capsys)


@pytest.fixture
def record(callwright):
    def run(out, cases, script=None, flags=(), **fields):
        with MockServer(script or serving()) as server:
            done = callwright("run", write_cases(cases, **fields), "--model", server.spec(), "--out", out, *flags)
        assert done.returncode == 0, done.stderr

    return run


def test_show_lists_only_the_failures(callwright, record):
    record("a", 3, serving(wrong=[1]))
    shown = callwright("show", "a").stdout
    assert shown.startswith("c1 (cases)\n  User           read number 1\n  Failed         wrong_tool: ")
    assert "1 of 3 scored trials failed." in shown
    assert "c0" not in shown


def test_show_explains_a_case_and_keeps_the_reply_as_text(callwright, record):
    reply = '\x1b[2J[red]Sure\n<tool_call>{"name": "read", "arguments": {"path": "b.txt"}}</tool_call>'
    record("a", [single(0) | {"expect": {"tool": "read", "args": {"path": "a.txt"}}}], [reply])
    shown = callwright("show", "a", "c0").stdout
    assert "  Raw reply      \\x1b[2J[red]Sure\n                 <tool_call>{" in shown
    assert '  Read as        read {"path": "b.txt"}\n  Leaked ' in shown
    assert '  Expected       read {"path": "a.txt"}\n' in shown
    assert "  Verdict        fail (bad_arguments)" in shown
    assert callwright("show", "a", "cases/c0").stdout == shown


def test_show_gives_broken_arguments_as_they_came(callwright, record):
    record("a", 1, [completion(calls=[("read", '{"path": oops}')])])
    assert 'read {"path": oops}\n  Problem        malformed' in callwright("show", "a", "c0").stdout


def test_show_gives_every_step_and_repeat_even_without_the_stored_cases(callwright, record):
    record("a", [chain("read", "move")], flags=["--repeats", 2])
    Path("a/cases.jsonl").unlink()
    shown = callwright("show", "a", "chain").stdout
    assert "chain, repeat 2" in shown
    assert [shown.count(text) for text in ("move now", '{"of": "read"}', "Expected       move")] == [2, 2, 2]
    assert "Earlier reply" not in shown


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "a", "c00"], "Did you mean 'c0'?"),
        (["show", "nowhere"], "no run folder nowhere"),
        (["report", "a", "."], "not a run folder"),
        (["report", "a", "--format", "pdf"], "'markdown'"),
        (["report", "a", "--out", "a"], "is a folder"),
        (["report", "a", "--out", "a/run.json"], "part of a run"),
        (["compare", "a", "a", "--out", "a/trials.jsonl"], "part of a run"),
        (["compare", "a", "a", "--out", "x.html"], "Use text, json, markdown"),
    ],
)
def test_bad_input_is_refused(callwright, record, arguments, message):
    record("a", 1)
    done = callwright(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_the_suffix_names_the_format_unless_the_flag_does(callwright, record):
    record("a", 1)
    starts = {"r.HTML": "<!doctype", "r.xml": "<?xml", "r.md": "# ", "r.csv": '\ufeff"run"', "new/r": "What to do next"}
    for name, start in starts.items():
        assert callwright("report", "a", "--out", name).stdout == ""
        assert Path(name).read_text(encoding="utf-8").startswith(start)
    callwright("report", "a", "--out", "r.md", "--format", "json")
    assert json.loads(Path("r.md").read_text()) == json.loads(callwright("report", "a", "--format", "json").stdout)


def test_compare(callwright, record):
    record("a", 10, serving(wrong=range(8)))
    record("b", 10, serving(wrong=[0]), ["--temperature", 0.5])
    data = json.loads(callwright("compare", "a", "b", "--format", "json").stdout)
    assert (data["format"], data["overall"]["difference"]["value"], data["also_differ"]) == (1, 0.7, ["sampling"])
    assert data["overall"]["p_value"] == pytest.approx(2 / 2**7)
    shown = callwright("compare", "a", "b").stdout
    assert "c7    cases  wrong_tool  pass" in shown
    assert "+70.0 points" in shown
    assert "B is better than A." in shown


def test_a_changed_question_is_left_out_but_changed_conditions_are_compared(callwright, record):
    record("a", 4)
    cases = [
        single(0, category="new"),
        single(1, "move"),
        single(2) | {"expect": {"tool": "read", "args": {"path": "x"}}},
    ]
    record("b", cases, tools=("read", "move", "erase", "copy"), system="Be brief.")
    data = json.loads(callwright("compare", "a", "b", "--format", "json").stdout)
    assert data["left_out"] == {"only_a": ["c3"], "only_b": [], "errors": [], "changed": ["c1", "c2"]}
    assert (data["overall"]["cases"], data["also_differ"]) == (1, ["system prompt", "tools"])
    Path("b/cases.jsonl").unlink()
    assert "The cases may have changed" in callwright("compare", "a", "b").stdout


def test_runs_with_nothing_in_common_are_not_compared(callwright, record):
    record("a", [single(0)])
    record("b", [single(1)])
    done = callwright("compare", "a", "b")
    assert done.returncode == 2
    assert "no scored cases in common" in done.stderr
    assert "1 case only in B: c1" in done.stderr
    assert "different cases" in callwright("report", "a", "b").stdout
