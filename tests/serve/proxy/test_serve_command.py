import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openai
import pytest
import yaml
from support.project import single, stored_lines, write_cases
from support.proxy import ask, calls_in, proxied, until
from support.server import MockServer, Response, completion

from callwright.strategies import load_strategy

GOOD = '<tool_call>{"name": "read", "arguments": {"path": "a"}}</tool_call>'
BROKEN = '<tool_call>{"name": "read", "arguments": {"path": a"}</tool_call>'
ANSWERS = [
    (completion(calls=[("read", {"path": "a"})]), None),
    (GOOD, None),
    (f"<think>Surely.</think>Here: {GOOD}", None),
    (completion(calls=[("erase", {})]), "wrong_tool"),
    (completion(calls=[("shred", {})]), "unknown_tool"),
    (BROKEN, "malformed"),
    (GOOD + BROKEN, "malformed"),
    (completion(calls=[("read", {}), ("read", '{"path": ')]), "malformed"),
    (completion(GOOD[:40], finish_reason="length"), "truncated"),
    (completion("<think>Let me", finish_reason="length"), "truncated"),
    (completion(reasoning_content=GOOD), "empty"),
    ("", "empty"),
    ("[]", "no_call"),
    ("Which file do you mean?", "deflection"),
    (Response({"error": "exceeds the context size"}, 400), "context_overflow"),
    (Response({"error": "error parsing tool call"}, 500), "server_parse_failure"),
]


def verdicts(folder):
    return sorted((t["position"], t["outcome"], t["cause"], t["calls"]) for t in stored_lines(folder))


def test_a_suite_scores_the_same_through_the_proxy_as_directly(cli, client, upstream):
    upstream.script = lambda request: ANSWERS[int(request.prompt.split()[-1])][0]
    cases = write_cases([single(number) for number in range(len(ANSWERS))])
    for folder, model in (("direct", upstream.spec()), ("proxied", f"openai:mock@{client.base_url}")):
        cli("run", cases, "--model", model, "--out", folder, "--retries", 0)
    assert verdicts("proxied") == verdicts("direct")
    assert [cause for _, _, cause, _ in verdicts("direct")] == [cause for _, cause in ANSWERS]
    bodies = sorted(json.dumps(request.body, sort_keys=True) for request in upstream.requests)
    assert bodies[0::2] == bodies[1::2]


@pytest.mark.parametrize("strategy", ["constrain", "repair+constrain"])
def test_a_strategy_scores_the_same_served_as_run(cli, upstream, strategy):
    answers = [answer for answer, _ in ANSWERS] + [
        completion(calls=[("read", {"path": "a"}), ("read", {"path": {"name": "read"}})]),
        GOOD.replace('"a"', "[1]"),
    ]
    upstream.script = lambda request: answers[int(re.search(r"number (\d+)", str(request.body["messages"]))[1])]
    cases = write_cases([single(number) for number in range(len(answers))])
    cli("run", cases, "--model", upstream.spec(), "--strategy", strategy, "--out", "direct", "--retries", 0)
    with proxied(upstream.spec(), strategy=load_strategy(strategy)) as client:
        cli("run", cases, "--model", f"openai:mock@{client.base_url}", "--out", "proxied", "--retries", 0)
    assert verdicts("proxied") == verdicts("direct")
    assert [cause for _, _, cause, _ in verdicts("proxied")[-2:]] == ["malformed", "malformed"]


def test_draft_reads_the_log(cli, upstream):
    upstream.script = ['<tool_call>{"name": "weather_now", "arguments": {"city": "Bergen"}}</tool_call>', "Hello."]
    with proxied(upstream.spec(), log=Path("logs/traffic.jsonl"), api_key="open-sesame") as client:
        list(ask(client, stream=True))
        ask(client, tools=openai.omit)
    assert cli("draft", "--logs", "logs/traffic.jsonl", "--out", "drafted.yaml").returncode == 0
    (case,) = yaml.safe_load(Path("drafted.yaml").read_text())["cases"]
    assert case["prompt"] == "Is it raining in Bergen?"
    assert case["expect"] == {"tool": "weather.now", "args": {"city": "Bergen"}}
    text = Path("logs/traffic.jsonl").read_text()
    assert ([json.loads(line)["format"] for line in text.splitlines()], "sesame" in text) == ([1, 1], False)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--host", "0.0.0.0"], "give --api-key"),
        (["--api-key", ""], "not empty"),
        (["--log", "."], "is a folder"),
    ],
)
def test_bad_flags_stop_it_before_it_serves(cli, upstream, flags, words):
    result = cli("serve", "--model", upstream.spec(), "--strategy", "none", "--port", 0, *flags)
    assert (result.returncode, result.stdout, words in result.stderr) == (2, "", True)


def test_a_port_in_use(cli, upstream):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--model", upstream.spec(), "--strategy", "none", "--port", taken.getsockname()[1])
    assert (result.returncode, "is in use" in result.stderr) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_the_command_serves_and_stops_cleanly():
    call = completion(calls=[("clock", {})])
    with MockServer([Response(call, delay=120), Response(call, delay=0.5)]) as upstream, ThreadPoolExecutor() as pool:
        command = [sys.executable, "-m", "callwright", "serve", "--model", upstream.spec(), "--strategy", "none"]
        environment = os.environ | {"CALLWRIGHT_API_KEY": "open-sesame"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*command, "--port", "0"], env=environment, **pipes) as process:
            try:
                url = process.stdout.readline().strip()
                assert url.startswith("http://127.0.0.1:")
                client = openai.OpenAI(base_url=url, api_key="open-sesame", max_retries=0)
                with pytest.raises(openai.AuthenticationError):
                    ask(client.with_options(api_key="other"))
                stuck = pool.submit(ask, client)
                until(lambda: len(upstream.requests) == 1)
                short = pool.submit(ask, client)
                until(lambda: len(upstream.requests) == 2)
                process.send_signal(signal.SIGTERM)
                assert calls_in(short.result()) == [("clock", "{}")]
                process.send_signal(signal.SIGINT)
                assert stuck.exception().code == "shutting_down"
                _, said = process.communicate(timeout=60)
            finally:
                process.kill()
    assert (process.returncode, len(said.splitlines()), "sesame" in said) == (0, 2, False)
