import json

from typer.testing import CliRunner

from callwright.cli.app import app


def tools(*arguments):
    result = CliRunner().invoke(app, ["--no-config", "tools", "--model", "ollama:any", *arguments])
    assert result.exit_code == 0, result.exception
    return result.stdout


def test_json_is_only_the_tools_array():
    definitions = json.loads(tools("--format", "json"))
    assert (len(definitions), {definition["type"] for definition in definitions}) == (67, {"function"})


def test_text_has_the_cost_the_lints_and_the_pairs():
    text = tools("--context", "4096")
    for part in ("67 tools", "path, recursive?", "an estimate", "does not fit its context of 4,096", "be confused"):
        assert part in text
    assert "And 57 more" in text
    assert "system_list_plugins" in tools("--all")


def test_descriptions_stay_text(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps([{"name": "a", "description": "[bold]x[/] \x1b[2J"}]))
    text = tools("--tools", str(tmp_path / "a.json"))
    assert "[bold]x[/]" in text
    assert "\x1b" not in text
