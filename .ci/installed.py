"""Tries the installed Callwright from the working folder: `installed.py server` or `installed.py local`."""

import json
import pkgutil
import runpy
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import callwright

CHECKOUT = Path(__file__).parents[1]
PACKAGE = Path(callwright.__file__).parent
EXTRAS = ("torch", "transformers", "llguidance", "matplotlib", "gguf", "distributed", "dask")
TOOLS = [{"name": "weather", "description": "Today's weather.", "parameters": {"properties": {"city": {}}}}]
CASES = [
    {"id": city, "prompt": f"What is the weather in {city}?", "expect": {"tool": "weather"}}
    for city in ("Oslo", "Rome")
]


def command(*arguments, status=0):
    done = subprocess.run([Path(sys.executable).with_name("callwright"), *arguments], capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def check_contents():
    assert CHECKOUT not in PACKAGE.parents
    source = CHECKOUT / "src" / "callwright"
    data = [path for path in source.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    assert not [path for path in data if not (PACKAGE / path.relative_to(source)).exists()]
    for module in pkgutil.walk_packages([str(PACKAGE)], "callwright.", onerror=lambda _: None):
        try:
            module.name.endswith("__main__") or import_module(module.name)
        except ModuleNotFoundError as missing:
            assert missing.name in EXTRAS, f"{module.name} needs {missing.name}"


def server():
    assert find_spec("torch") is None
    check_contents()
    mock = runpy.run_path(str(CHECKOUT / "tests" / "support" / "server.py"))
    with mock["MockServer"](lambda request: mock["completion"](calls=[(request.tool_names[0], {})])) as first_tool:
        command("run", "selection", "--model", first_tool.spec(), "--out", "bare")
        command(
            "run",
            "selection",
            "--model",
            first_tool.spec(),
            "--strategy",
            "retrieve",
            "--limit",
            "10",
            "--out",
            "fixed",
        )
    bare, fixed = callwright.load_run("bare"), callwright.load_run("fixed")
    assert (bare.judged, fixed.judged) == (100, 10)
    assert bare.accuracy < 0.1 < fixed.accuracy
    assert "<svg" in command("report", "bare", "fixed", "--format", "html")
    for needs_torch in ("run", "study"):
        assert "callwright[local]" in command(needs_torch, status=2)


def local():
    Path("tools.json").write_text(json.dumps(TOOLS))
    Path("cases.json").write_text(json.dumps({"cases": CASES}))
    command("run", "cases.json", "--tools", "tools.json", "--min", "1", "--out", "local")


if __name__ == "__main__":
    {"server": server, "local": local}[sys.argv[1]]()
