import re
import runpy
from pathlib import Path

from support.project import write_cases
from support.server import MockServer, ollama_chat

ROOT = Path(__file__).parents[2]


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_command_reference_is_current():
    script = runpy.run_path(ROOT / "scripts" / "write_commands.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "Run: python scripts/write_commands.py"


def test_the_python_examples_run(capsys):
    Path("cases.yaml").write_text(*examples("python.md", "yaml"))
    names = {}
    with MockServer([ollama_chat(calls=[("weather", {"city": "Bergen"})])]) as server:
        exec("\n".join(examples("python.md", "python")).replace("ollama:llama3.2:3b", server.spec("ollama")), names)
    assert [names[name].accuracy for name in ("first", "checked", "second")] == [0.5, 0, 1]
    assert capsys.readouterr().out.splitlines()[-1] == "0.5 ['thanks']"


def test_the_example_settings_work(cli, server):
    Path("callwright.toml").write_text(*examples("runs.md", "toml"))
    result = cli("run", write_cases(2), "--tools", "cases-tools.json", "--model", server.spec())
    assert (result.returncode, "below --min 0.8" in result.stdout) == (1, True)
