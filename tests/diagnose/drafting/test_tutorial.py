import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from support.server import MockServer, completion

ROOT = Path(__file__).parents[3]
TUTORIAL = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")


def always_status(request):
    path = re.search(r"/[\w/]+", request.prompt)
    return completion(calls=[("git_status", {"repo_path": path[0] if path else "."})])


def test_the_tutorials_spreadsheet_is_measured_on_a_real_mcp_server(tmp_path):
    run, report = [shlex.split(line) for line in re.findall(r"^callwright (?:run|report) .*", TUTORIAL, re.M)]
    shutil.copy(ROOT / "examples/git.csv", tmp_path)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with MockServer(always_status) as server:
        for command in ([*run, "--model", server.spec()], report):
            done = subprocess.run(
                [sys.executable, "-m", *command], cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stderr

    trials = [json.loads(line) for line in (tmp_path / "runs/git/trials.jsonl").read_text().splitlines()]
    tools = [row["tool"] for row in csv.DictReader((tmp_path / "git.csv").read_text().splitlines())]
    causes = [trial["cause"] for trial in trials]
    assert (causes.count(None), causes.count("unwanted_call")) == (tools.count("git_status"), tools.count("none"))
    assert set(causes) == {None, "unwanted_call", "wrong_tool"}
    assert "git_commit" in (tmp_path / "git.html").read_text(encoding="utf-8")
