import json
import subprocess
import sys
from pathlib import Path

import pytest
from support.server import MockServer, Response, completion

from callwright.core.tools import Tool
from callwright.serve.agent.permission import declared_effect, only_reads

TOY = f'"{sys.executable}" "{Path(__file__).parents[2] / "support" / "mcp_server.py"}"'


def call(tool, /, **arguments):
    return completion(calls=[(tool, arguments)])


@pytest.fixture
def agent(cli):
    def run(script, *flags, tools=("py:agent_tools.py:tools",)):
        sources = [word for source in tools for word in ("--tools", source)]
        with MockServer(script) as server:
            result = cli("agent", "Do it", "--model", server.spec(), "--strategy", "none", *sources, *flags)
        result.sent = server.requests[-1].body["messages"] if server.requests else []
        result.told = [message["content"] for message in result.sent if message["role"] == "tool"]
        return result

    return run


def events(path="runs/agent/transcript.jsonl"):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_a_task_is_carried_out_shown_and_stored(agent):
    both = completion("On it.", [("write", {"name": "a", "text": "pears"}), ("read", {"name": "a"})])
    result = agent([both, "It says pears."], "--allow", "wr*", "--allow", "read", "--system", "Be brief.")
    assert (result.returncode, result.stdout, Path("a").read_text()) == (0, "It says pears.\n", "pears")
    assert [message["content"] for message in result.sent] == ["Be brief.", "Do it", "On it.", "wrote a", "pears"]
    assert '  call    read {"name": "a"}\n  result  pears\nStep 2\n' in result.stderr
    stored = events()
    assert [event["event"] for event in stored] == ["start", "reply", *["call", "result"] * 2, "reply", "end"]
    assert (stored[0]["format"], stored[0]["task"], stored[5]["value"]) == (1, "Do it", "pears")
    assert stored[-1]["status"] == "answered"


def test_an_earlier_transcript_is_kept(agent):
    agent(["One."], "--out", "kept")
    agent(["Two."], "--out", "kept")
    assert [events(f"kept/transcript{suffix}.jsonl")[-1]["text"] for suffix in ("", "-2")] == ["One.", "Two."]


def test_without_a_terminal_a_call_that_is_not_allowed_is_refused(agent):
    result = agent([call("write", name="a")], "--allow", "read")
    assert (result.returncode, result.stdout, Path("a").exists()) == (2, "", False)
    assert "--allow write" in result.stderr
    assert events()[-1]["status"] == "no_terminal"


def test_the_model_is_told_of_bad_calls_and_failures(agent):
    script = [call("reed", name="a"), call("write", text="x"), call("read", name="missing"), "I could not."]
    unknown, invalid, failed = agent(script, "--allow", "read").told
    assert unknown == "Error: There is no tool 'reed'. Did you mean 'read'?"
    assert invalid == "Error: The arguments are not valid: 'name' is a required property"
    assert failed.startswith("Error: FileNotFoundError")
    assert [event["executed"] for event in events() if event["event"] == "result"] == [False, False, True]


def test_a_long_result_is_cut_for_the_model_and_stored_whole(agent):
    Path("a").write_text("x" * 30)
    result = agent([call("read", name="a"), "Done."], "--allow", "read", "--max-result", 10)
    assert result.told == ["xxxxxxxxxx\n[Cut: 20 more characters are not shown.]"]
    assert events()[3]["value"] == "x" * 30


@pytest.mark.parametrize(
    ("script", "status", "words"),
    [
        ([call("read", name="a")], "step_limit", "step limit of 3"),
        ([completion(calls=[("write", {"name": "a"}), ("read", "{")])], "bad_reply", "malformed"),
        ([completion(calls=[("write", {"name": "a"})], finish_reason="length")], "bad_reply", "--max-tokens"),
        ([Response({"error": "exceeds the context size"}, 400)], "error", "context"),
    ],
)
def test_an_unfinished_task_says_why(agent, script, status, words):
    result = agent(script, "--allow", "*", "--max-steps", 3)
    assert (result.returncode, result.stdout, events()[-1]["status"], Path("a").exists()) == (3, "", status, False)
    assert words in result.stderr.splitlines()[-1]


@pytest.mark.parametrize("answer", [call("hang"), Response(completion("Late."), delay=600)])
def test_the_time_limit_ends_a_tool_or_a_model_that_hangs(agent, answer):
    result = agent([answer], "--allow", "*", "--time-limit", 0.5)
    assert (result.returncode, events()[-1]["status"]) == (3, "time_limit")


@pytest.mark.parametrize(
    ("flags", "tools", "words"),
    [
        (["--allow", "wirte"], ["py:agent_tools.py:tools"], "Did you mean 'write'?"),
        (["--out", "agent_tools.py"], ["py:agent_tools.py:tools"], "cannot write a transcript"),
        ([], [], "needs tools"),
    ],
)
def test_bad_usage_is_refused_before_the_model_is_asked(agent, flags, tools, words):
    result = agent(["Unused."], *flags, tools=tools)
    assert (result.returncode, result.sent, words in result.stderr) == (2, [], True)


def test_text_cannot_drive_the_terminal(agent):
    result = agent([call("write", name="a", text="\u202e"), call("read", name="a"), "\x1b[2J"], "--allow", "*")
    assert (result.stdout, "\u202e" in result.stderr) == ("\\x1b[2J\n", False)


def test_secrets_are_neither_stored_nor_shown(agent, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "key-of-the-environment")
    Path("a").write_text("key-of-the-environment")
    toy = {"command": sys.executable, "args": [TOY.split('"')[3]], "env": {"TOY_PASS": "word-of-the-server"}}
    Path("servers.json").write_text(json.dumps({"mcpServers": {"toy": toy}}))
    script = [call("environment", text="TOY_PASS"), call("read", name="a"), "It is word-of-the-server."]
    result = agent(script, "--allow", "*", tools=["servers.json", "py:agent_tools.py:tools"])
    assert (result.told, result.stdout) == (["word-of-the-server", "key-of-the-environment"], "It is ***.\n")
    assert "-of-the-" not in Path("runs/agent/transcript.jsonl").read_text() + result.stderr


def test_a_server_that_dies_ends_the_task_clearly(agent):
    result = agent([call("echo", text="hi"), call("die")], "--allow", "*", tools=[f"mcp:{TOY}"])
    assert (result.returncode, result.told, events()[-1]["status"]) == (3, ["hi"], "error")
    assert "in a call to die, the server" in result.stderr
    assert "out of memory" in result.stderr


def test_the_real_time_and_git_servers(agent):
    git = ["git", "-C", "project", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    subprocess.run(["git", "init", "-q", "project"], check=True)
    subprocess.run([*git, "commit", "-q", "--allow-empty", "-m", "Start"], check=True)
    script = [
        call("convert_time", source_timezone="UTC", time="12:00", target_timezone="Asia/Tokyo"),
        call("git_create_branch", repo_path="project", branch_name="tokyo"),
        "Done.",
    ]
    Path("servers.json").write_text(
        json.dumps(
            {
                "mcpServers": {
                    name: {"command": sys.executable, "args": ["-m", f"mcp_server_{name}"], "timeout": 200}
                    for name in ("time", "git")
                }
            }
        )
    )
    result = agent(script, "--allow", "convert_time", "--allow", "git_*", tools=["servers.json"])
    assert (result.returncode, "T21:00:00+09:00" in result.told[0]) == (0, True)
    assert "tokyo" in subprocess.check_output([*git, "branch"], text=True)


@pytest.mark.parametrize(
    ("hints", "effect", "unasked"),
    [
        ({}, "", False),
        ({"readOnlyHint": True, "destructiveHint": True}, "only reads", True),
        ({"readOnlyHint": True, "openWorldHint": True}, "only reads and reaches outside systems", False),
        ({"readOnlyHint": False, "destructiveHint": False}, "makes changes", False),
        ({"destructiveHint": True}, "may overwrite or delete", False),
    ],
)
def test_what_a_tools_annotations_mean_for_permission(hints, effect, unasked):
    tool = Tool("t", annotations=hints)
    assert (declared_effect(tool), only_reads(tool)) == (effect, unasked)
