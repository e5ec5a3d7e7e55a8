"""A user's small project: a few tools, cases for them, and a model that is right about most."""

import json
import subprocess
import sys
from pathlib import Path

from callwright.cli import main
from support.models import calling
from support.server import completion


def tool(name):
    parameters = {"type": "object", "properties": {"path": {"type": "string"}}}
    return {"type": "function", "function": {"name": name, "description": f"Does {name}.", "parameters": parameters}}


def single(number, name="read", **fields):
    return {"id": f"c{number}", "prompt": f"{name} number {number}", "expect": {"tool": name}, **fields}


def chain(*names):
    steps = [{"prompt": f"{name} now", "expect": {"tool": name}, "result": {"of": name}} for name in names]
    return {"id": "chain", "steps": steps}


def write_cases(cases, tools=("read", "move", "erase"), name="cases", **fields):
    """Into the working folder. A number stands for that many single cases."""
    cases = [single(number) for number in range(cases)] if isinstance(cases, int) else cases
    Path(f"{name}-tools.json").write_text(json.dumps([tool(name) for name in tools]))
    Path(f"{name}.json").write_text(json.dumps({"tools": f"{name}-tools.json", **fields, "cases": cases}))
    return f"{name}.json"


def first_word(request):
    """A ScriptedModel's script: calls the tool that the prompt starts with."""
    return calling(next(m.content for m in reversed(request.messages) if m.role == "user").split()[0])


def serving(wrong=()):
    """A MockServer's script: the same, but it erases where the prompt ends in one of these numbers."""

    def answer(request):
        words = request.prompt.split()
        return completion(calls=[("erase" if words[-1] in map(str, wrong) else words[0], {})])

    return answer


def stored_lines(folder):
    return [json.loads(line) for line in Path(folder, "trials.jsonl").read_text().splitlines()]


def command_line(monkeypatch, capsys):
    """Runs a command in this process, and gives its exit status and output as `subprocess.run` would."""

    def invoke(*arguments):
        monkeypatch.setattr(sys, "argv", ["callwright", *map(str, arguments)])
        status = 0
        try:
            main()
        except SystemExit as stop:
            status = stop.code
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return invoke
