import csv
import io
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from rich.cells import cell_len
from support.runs import chain, errored, run_of, trial

from callwright.core.errors import InputError
from callwright.measure.reports import print_report, render, words
from callwright.measure.reports.blocks import Heading, Line, Table
from callwright.measure.reports.markdown import as_markdown

FORMATS = ["text", "json", "markdown", "html", "junit", "csv"]
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_the_scorecard_in_a_pipe(before):
    text = render([before], "text")
    assert text.isascii()
    assert set(lines_of(text)) >= {
        "Accuracy 66.7% (2/3), 95% interval 20.8-93.9%",
        "As delivered 33.3% (1/3), 95% interval 6.1-79.2%",
        "Errors, not scored timeout 1",
        "files 100.0% 2/2 34.2-100.0%",
        "wrong-tool rate 33.3% 1/3 6.1-79.2%",
        "files.read files.move 1",
        "all 0.0% 0/1 12.5% 33.3% 1.0 of 3.0",
        "Latency median 400 ms, p95 400 ms, from 1 request that ran alone",
        "Cost $0.2500",
        "Parameters 2B active, 25.0 points of accuracy per billion",
        "Accuracy 50.0% (2/4), 95% interval 15.0-85.0%",
    }


@pytest.mark.parametrize("columns", [50, 80])
def test_a_terminal_gets_lines_that_fit_and_whole_figures(before, awkward, columns, monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_report([before, awkward])
    shown = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
    assert max(map(cell_len, shown.splitlines())) <= columns
    assert "34.2-100.0%" in shown
    assert "[/]" in shown
    assert not re.search("[\x1b…]", shown)


def test_the_leaderboard_ranks_and_warns_of_different_cases(before, after):
    lines = lines_of(render([before, after, run_of([errored(1)], "dead")], "text"))
    start = lines.index("Leaderboard")
    assert [line.split()[1] for line in lines[start + 3 : start + 6]] == ["after", "before", "dead"]
    assert "These runs hold different cases, so their accuracies do not compare directly." in lines
    assert "different cases" not in render([before, after], "text")


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_passes_a_control_character_on(awkward, format):
    text = render([awkward, awkward], format)
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e\ud800\uffff]", text)
    assert "onerror" in text


@pytest.mark.parametrize("format", ["text", "markdown", "html", "junit"])
@pytest.mark.parametrize("trials", [[], [errored(1)], [trial(1)], [chain(1, 3, 0)]])
def test_an_unfinished_run_says_so(format, trials):
    run = run_of(trials, planned=9)
    assert f"unfinished: {len(trials)} of 9 trials" in render([run], format).lower()
    assert "unfinished" in render([run, run], format).lower()


def test_json_keeps_its_shape(before, after, awkward):
    data = json.loads(render([before, after], "json"))
    first = data["runs"][0]
    assert (data["format"], first["run"]) == (1, {"name": "before", "model": "openai:tiny", "strategy": "none"})
    expected = {"value": 2 / 3, "low": 0.2077, "high": 0.9385, "hits": 2, "count": 3}
    assert first["suites"]["desk"]["accuracy"] == pytest.approx(expected, abs=1e-4)
    assert [each["outcome"] for each in first["trials"]] == ["pass", "pass", "fail", "error", "fail"]
    assert [pair["case"] for pair in data["comparison"]["fixed"]] == ["move", "trip"]
    assert json.loads(render([awkward], "json"))["runs"][0]["trials"][0]["case"] == awkward.trials[0].case


def test_runs_in_folders_of_one_name_are_told_apart():
    runs = [run_of([trial(1)], name) for name in ("x/out", "y/out", "y/out")]
    names = [run["run"]["name"] for run in json.loads(render(runs, "json"))["runs"]]
    assert names == ["x/out", "y/out (2)", "y/out (3)"]


def test_junit_tells_failures_from_errors(before, awkward):
    root = ElementTree.fromstring(render([before], "junit").encode())
    totals = [[element.get(name) for name in ("tests", "failures", "errors")] for element in (root, *root)]
    assert totals == [["5", "2", "1"], ["4", "1", "1"], ["1", "1", "0"]]
    failure = root.find(".//testcase[@name='move']/failure")
    assert failure.attrib == {"type": "wrong_tool", "message": "wrong_tool: why"}
    assert "User: Open the quince memo" in failure.text
    assert "\\x1b[2J" in ElementTree.fromstring(render([awkward], "junit").encode()).find(".//failure").text


def test_csv_has_a_row_for_each_trial(before, after):
    rows = list(csv.DictReader(io.StringIO(render([before, after], "csv"))))
    assert len(rows) == 10
    wanted = {"run": "before", "case": "move", "cause": "wrong_tool", "prompt": "Open the quince memo", "cost": ""}
    assert wanted.items() <= rows[2].items()
    assert json.loads(rows[2]["calls"]) == [{"name": "files.move", "arguments": {"path": "notes.txt"}}]


@given(st.text('=+-@＝a ,;"\t\r\n\u00a0', min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_no_csv_cell_is_a_formula_whatever_the_separator(text, separator):
    table = render([run_of([trial(text, "empty", prompt=text, reason=text)], model=text)], "csv")
    cells = [cell for row in csv.reader(io.StringIO(table), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip(" \u00a0").startswith(tuple("=+-@＝"))]


@given(st.lists(st.sampled_from([*"\\`*_[]()<>|~#!&-+=. a1\n", "&amp;", "http://x", "<b>"]), max_size=9).map("".join))
def test_markdown_shows_text_as_it_is(text):
    text = words.one_line(text).strip() + "z"
    tokens = MARKDOWN.parse(as_markdown([Heading(text), Line(text), Table([text], [[text]])]))
    inline = [[(child.type, child.content) for child in token.children] for token in tokens if token.type == "inline"]
    assert inline == [[("text", text)]] * 4


def test_markdown_notifies_nobody():
    assert as_markdown([Line("ask @team, files.read_all")]) == "ask @&NoBreak;team, files.read_all\n"


def test_an_unknown_format_names_the_nearest(before):
    with pytest.raises(InputError, match="Did you mean 'html'"):
        render([before], "htm")


def test_rounding_never_hides_a_failure_or_a_pass():
    assert [words.percent(share) for share in (0, 1e-5, 0.99999, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
    spans = [words.duration(seconds) for seconds in (0.385, 0.9999, 24.088, 119.7, 3725)]
    assert spans == ["385 ms", "1 s", "24.1 s", "2 min 0 s", "1 h 2 min"]


def test_the_scorecard_loads_nothing_heavy():
    code = "import sys, callwright.measure.reports; print({'scipy', 'numpy', 'jinja2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
