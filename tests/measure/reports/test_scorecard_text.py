import json

import pytest
from support.runs import errored, run_of, trial

from callwright.measure.reports import print_scorecard, render


@pytest.mark.parametrize(("suites", "compact"), [("ab", False), ("abc", True)])
def test_many_suites_print_a_compact_scorecard(capsys, suites, compact):
    run = run_of(trial(name, "wrong_tool", suite=name, category="quinces") for name in suites)
    print_scorecard(run)
    printed = capsys.readouterr().out
    assert ("quinces" not in printed, "callwright report run" in printed) == (compact, compact)
    assert "wrong_tool" in printed
    assert "quinces" in render([run])


def test_a_run_with_an_error_is_not_finished_and_is_told_once():
    run = run_of([trial("a"), errored("b")])
    assert [card["finished"] for card in json.loads(render([run], "json"))["runs"]] == [run.finished] == [False]
    assert render([run], "junit").count("<error") == 1
