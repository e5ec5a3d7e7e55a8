import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from support.drafter import drafting_model
from support.server import MockServer, completion

TUTORIAL = (Path(__file__).parents[3] / "docs/tutorial.md").read_text(encoding="utf-8")


def model(request):
    """Drafts willingly, then meets every case with git_status."""
    if not request.tool_names:
        return drafting_model(request)
    path = re.search(r'"repo_path": "(\w+)"', request.prompt)
    return completion(calls=[("git_status", {"repo_path": path[1] if path else "."})])


def test_three_commands_lead_from_a_real_mcp_server_to_a_report(tmp_path):
    commands = [shlex.split(line) for line in re.findall(r"```sh\n(.*)\n```", TUTORIAL)]
    assert [command[1] for command in commands] == ["draft", "run", "report"]
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with MockServer(model) as server:
        for command in commands:
            flags = [] if command[1] == "report" else ["--model", server.spec()]
            done = subprocess.run(
                [sys.executable, "-m", *command, *flags], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stderr

    trials = [json.loads(line) for line in (tmp_path / "runs/git/trials.jsonl").read_text().splitlines()]
    causes = {trial["case"]: trial["cause"] for trial in trials}
    assert {case for case, cause in causes.items() if cause is None} == {f"git-status-{n}" for n in (1, 2, 3)}
    assert (causes["git-commit-1"], causes["no-call-1"], causes["chain-1"]) == (
        "wrong_tool",
        "unwanted_call",
        "wrong_tool",
    )
    assert "git_commit" in (tmp_path / "git.html").read_text(encoding="utf-8")
