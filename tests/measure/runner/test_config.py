import json
import sys
from pathlib import Path

import pytest
from support.project import stored_lines, write_cases


def configure(text):
    Path("callwright.toml").write_text(text)


def test_paths_are_relative_to_the_file_a_table_wins_over_the_top_and_a_flag_over_both(cli, server, monkeypatch):
    write_cases(4, tools=["read", "only-here"], name="other")
    write_cases(4)
    configure(f"""
        model = "{server.spec()}"
        tools = "other-tools.json"
        max_tokens = 10
        limit = 1
        thinking = false
        [run]
        suites = ["cases.json", ]
        out = "results"
        max-tokens = 20
        min = 0.9
    """)
    Path("deeper").mkdir()
    monkeypatch.chdir("deeper")
    result = cli("run", "--limit", 3)
    assert (result.returncode, len(stored_lines("../results"))) == (1, 3)
    sampling = json.loads(Path("../results/run.json").read_text())["config"]["sampling"]
    assert (sampling["max_tokens"], sampling["thinking"]) == (20, False)
    assert server.requests[0].tool_names == ["read", "only-here"]
    assert "callwright.toml" in result.stderr


def test_a_built_in_suite_keeps_its_name_beside_a_folder_of_that_name(cli, server):
    Path("conf/selection").mkdir(parents=True)
    Path("conf/ci.toml").write_text(f'suites = "selection"\nmodel = "{server.spec()}"\nlimit = 1')
    assert cli("--config", "conf/ci.toml", "run").returncode == 0
    assert len(server.requests[0].tool_names) == 67


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('modle = "x"', "'modle' is not a setting. Did you mean 'model'?"),
        ("[rnu]\nlimit = 1", "[rnu] is not a command. Did you mean 'run'?"),
        ("[rescore]\nlimit = 1", "in [rescore]: 'limit' is not a setting"),
        ('out = "x"', "Put it in a table"),
        ("limit = 2.5", "limit = 2.5"),
        ("limit = true", "limit = True"),
        ("min = 80", "min = 80"),
        ("timeout = nan", "give a number above 0"),
        ("limit = [1]", "takes a single value"),
        ("top_k = 1\ntop-k = 2", "given twice"),
        ("limit = ", "not valid TOML"),
        pytest.param("limit = " + "1" * 5000, "not valid TOML", id="digits"),
    ],
)
def test_a_bad_file_is_refused_with_its_name_and_the_fault(cli, server, text, message):
    configure(text)
    result = cli("run", "--model", server.spec())
    assert (result.returncode, server.requests) == (2, [])
    assert "callwright.toml" in result.stderr and message in result.stderr


def test_the_file_can_be_ignored_and_is_not_sought_outside_the_repository(cli, monkeypatch):
    configure("nonsense")
    assert (cli("schema").returncode, cli("--no-config", "schema").returncode) == (2, 0)
    Path("inner/.git").mkdir(parents=True)
    monkeypatch.chdir("inner")
    assert (cli("schema").returncode, cli("--config", "missing.toml", "schema").returncode) == (0, 2)


@pytest.mark.parametrize("source", ["py:config_tools:read", "py:config_tools.py:read", "desk"])
def test_tool_sources_are_found_from_the_file(cli, monkeypatch, source):
    Path("config_tools.py").write_text('def read(path: str):\n    """Reads it."""')
    configure(f'tools = "{source}"\n[run]\nlimit = 1')
    Path("deeper").mkdir()
    monkeypatch.chdir("deeper")
    monkeypatch.setattr(sys, "path", list(sys.path))
    assert len(json.loads(cli("tools", "--format", "json").stdout)) == (67 if source == "desk" else 1)


def test_the_paths_in_an_mcp_command_are_found_from_the_file(cli, monkeypatch):
    Path("my server.py").write_text("import sys; sys.exit(f'Started with {sys.argv[1:]}')")
    configure(f"""tools = '''mcp:"{sys.executable}" 'my server.py' deeper ./deeper'''""")
    Path("deeper").mkdir()
    monkeypatch.chdir("deeper")
    assert f"Started with {['deeper', Path.cwd().as_posix()]}" in cli("tools").stderr
