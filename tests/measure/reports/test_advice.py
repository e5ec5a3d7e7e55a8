import json

import pytest
from support.models import ScriptedModel, calling

import callwright
from callwright.measure.reports import render

TOOLS = [{"name": "read"}, {"name": "write"}]


@pytest.fixture
def run(own_folder, tmp_path):
    cases = [{"id": f"c{n}", "prompt": "Go", "expect": {"tool": "write" if n else "read"}} for n in range(4)]
    (tmp_path / "mine.json").write_text(json.dumps({"description": "Model-written.", "tools": TOOLS, "cases": cases}))
    return callwright.run("mine.json", model=ScriptedModel(lambda _: calling("read")))


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_a_report_opens_with_what_to_do_and_keeps_the_notice(run, format):
    page = " ".join(render([run], format).partition("</style>")[2 if format == "html" else 0].replace("\\", "").split())
    assert (
        page.index("What to do next")
        < page.index("3 of 4 trials chose the wrong tool")
        < page.index("Accuracy by tool")
    )
    assert "how write differs from read" in page
    assert "The cases of mine are model-written" in page
    assert ("Leaderboard" in page, "against latency" in page) == (False, False)


def test_accuracy_by_tool_has_the_worst_first(run):
    by_tool = json.loads(render([run], "json"))["runs"][0]["overall"]["by_tool"]
    assert [(name, group["accuracy"]["value"]) for name, group in by_tool.items()] == [("write", 0), ("read", 1)]
