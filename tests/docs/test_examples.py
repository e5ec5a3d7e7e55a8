import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
import typer
import yaml
from support.drafter import drafting_model
from support.project import serving, write_cases
from support.server import MockServer, completion, ollama_chat

from callwright.cli.app import app
from callwright.strategies import load_strategy
from callwright.strategies.strategy import Strategy

ROOT = Path(__file__).parents[2]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_command_reference_is_current():
    script = runpy.run_path(ROOT / "scripts" / "write_commands.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "Run: make generated"


def test_the_python_examples_run(own_folder, capsys):
    Path("cases.yaml").write_text(*examples("python.md", "yaml"))
    names = {}
    with MockServer([ollama_chat(calls=[("weather", {"city": "Bergen"})])]) as server:
        exec("\n".join(examples("python.md", "python")).replace("ollama:llama3.2:3b", server.spec("ollama")), names)
    assert [names[name].accuracy for name in ("first", "checked", "second")] == [0.5, 0, 1]
    assert capsys.readouterr().out.splitlines()[-1] == "0.5 ['thanks']"


def test_the_example_settings_work(cli):
    Path("callwright.toml").write_text(*examples("measure.md", "toml"))
    with MockServer(serving(wrong=[1])) as server:
        result = cli("run", write_cases(2), "--tools", "cases-tools.json", "--model", server.spec())
    assert (result.returncode, "below --min 0.8" in result.stdout) == (1, True)


PAGES = ["../README.md", "../CONTRIBUTING.md", *sorted(page.name for page in (ROOT / "docs").glob("*.md"))]


def commands(page):
    lines = "".join(examples(page, "sh")).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("callwright ")]


@pytest.mark.parametrize("page", PAGES)
def test_every_command_shown_is_one_that_callwright_accepts(page):
    known = typer.main.get_command(app).commands
    for name, *arguments in commands(page):
        assert known[name].make_context(name, arguments).args == []


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    path = ROOT / "docs" / page
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", path.read_text(encoding="utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], file


def test_every_page_is_in_the_readme():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page for page in PAGES[2:] if f"(docs/{page})" not in readme] == []


def test_every_strategy_shown_loads(own_folder):
    Path("cases.yaml").write_text(*examples("python.md", "yaml"))
    Path("runs").mkdir()
    shutil.copytree(ROOT / "tests/promises/stored/study", "runs/study")
    shown = [text for page in PAGES for text in examples(page, "yaml")]
    strategies = [text for text in shown if set(map(str, yaml.safe_load(text))) <= set(Strategy.model_fields)]
    assert len(strategies) > 5
    for text in strategies:
        Path("shown.yaml").write_text(text)
        loaded = load_strategy("shown.yaml")
        assert all(getattr(loaded, name) is not None for name in yaml.safe_load(text))


@pytest.mark.parametrize("page", ["measure.md", "cases.md", "strategies.md"])
def test_the_commands_of_a_page_run_in_order(page, cli):
    """Against a server that stands in for the model, on the first few cases."""

    def model(request):
        return completion(calls=[(request.tool_names[0], {})]) if request.tool_names else drafting_model(request)

    Path(write_cases(4, tools=["read"])).rename("cases.yaml")
    shutil.copy("cases-tools.json", "tools.json")
    shutil.copy(ROOT / "tests/promises/stored/traffic.jsonl", "chats.jsonl")
    with MockServer(model) as server:
        flags = {name: ["--model", server.spec(), "--limit", 2] for name in ("run", "tune")}
        flags["draft"] = flags["run"][:2]
        flags["tune"] = [*flags["draft"], "--strategy", "repair", "--budget", 1]
        for earlier, suite in {"main": "cases.yaml", "bare": "selection", "auto": "selection"}.items():
            cli("run", suite, *flags["run"], "--out", f"runs/{earlier}")
        for name, *arguments in commands(page):
            if name != "serve":
                result = cli(name, *arguments, *flags.get(name, ()))
                assert result.returncode == 0, (arguments, result.stderr)
