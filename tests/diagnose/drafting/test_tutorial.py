import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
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


@pytest.mark.real_model
def test_the_default_model_finishes_the_tutorials_job(tmp_path, cli):
    shop = tmp_path / "shop"

    def git(*arguments):
        identity = ["-c", "user.name=Tester", "-c", "user.email=tester@shop.example"]
        return subprocess.run(["git", *identity, "-C", shop, *arguments], check=True, capture_output=True, text=True)

    shop.mkdir()
    git("init", "-b", "main")
    git("commit", "--allow-empty", "-m", "Start")
    (shop / "notes.txt").write_text("hi")
    line = re.findall(r"^callwright (agent .*)", TUTORIAL, re.M)[-1]
    result = cli(*shlex.split(line.replace("/tmp/shop", "shop")), "--dtype", "float32")  # The same on any processor.
    assert (result.returncode, git("status", "-sb").stdout.splitlines()) == (0, ["## notes", "A  notes.txt"])
