import asyncio
import json
import socket

import pytest
from support.asking import FILE_TOOLS
from support.server import MockServer, Response, completion
from typer.testing import CliRunner

from callwright.cli.app import app
from callwright.core.errors import InputError
from callwright.core.model import Sampling
from callwright.diagnose.doctor import examine
from callwright.models.backends import ModelOptions


def healthy(sent):
    """A server and a model that do everything right."""
    last = sent.body["messages"][-1]
    usage = {"prompt_tokens": len(json.dumps(sent.body)) // 4, "completion_tokens": 5}
    if "list_plugins" in sent.tool_names:
        write = ("write_file", {"path": "plugins.txt", "content": last["content"]})
        return completion(calls=[write if last["role"] == "tool" else ("list_plugins", {})], usage=usage)
    if last["role"] == "tool":
        return completion(f"I read {last['content']}", usage=usage)
    if sent.body.get("tool_choice") == "none":
        return completion("I cannot look that up.", usage=usage)
    cities = [city for city in ("Oslo", "Lima") if city in sent.prompt] or ["Bern"] * ("tool_choice" in sent.body)
    if cities and sent.tool_names:
        return completion(calls=[(sent.tool_names[0], {"city": city}) for city in cities], usage=usage)
    if cities:
        return completion('<tool_call>{"name": "get_weather", "arguments": {"city": "Oslo"}}</tool_call>', usage=usage)
    return completion('{"tone": "warm"}' if "response_format" in sent.body else "Hello.", usage=usage)


def healthy_but(when, answer):
    return lambda sent: (answer(sent) if callable(answer) else answer) if when(sent) else healthy(sent)


def checkup(script, **settings):
    with MockServer(script) as server:
        found = asyncio.run(examine(server.spec(), ModelOptions(retries=0), Sampling(), prompt_tokens=3000, **settings))
    assert all(finding.evidence for finding in found.findings)
    assert all(finding.remedy for finding in found.findings if finding.status in ("warn", "fail"))
    return found, {finding.check: finding for finding in found.findings}


def has_tools(sent):
    return bool(sent.tool_names)


def is_long(sent):
    return "code word" in sent.prompt


def test_a_healthy_endpoint_passes_in_a_few_requests():
    with MockServer(healthy) as server:
        result = CliRunner().invoke(app, ["--no-config", "doctor", "--model", server.spec(), "--format", "json"])
    report = json.loads(result.stdout)
    assert (result.exit_code, report["diagnosis"], len(server.requests)) == (0, "ok", 11)
    assert [finding["status"] for finding in report["findings"]] == ["ok"] * 12


def test_no_tool_support_offers_tools_in_the_prompt():
    found, checks = checkup(healthy_but(has_tools, Response({"error": "m does not support tools"}, 400)))
    assert (found.diagnosis, found.finished) == ("no_tool_support", False)
    assert [checks[name].status for name in ("tools_in_prompt", "schema", "two_step_task")] == ["ok", "ok", "skipped"]


def test_tools_dropped_without_a_word_are_no_tool_support():
    assert checkup(["I cannot know."])[0].diagnosis == "no_tool_support"


def test_a_model_that_sees_the_tool_and_declines_is_not_the_endpoints_fault():
    declines = completion("I cannot know.", usage={"prompt_tokens": 300})
    assert checkup(healthy_but(has_tools, declines))[0].diagnosis == "model_behaviour"


@pytest.mark.parametrize(
    "answer",
    [
        lambda sent: completion(calls=[(sent.tool_names[0], '{"city": Oslo"}')]),
        Response({"error": "error parsing tool call: raw='{'"}, 500),
    ],
)
def test_malformed_json(answer):
    found, _ = checkup(healthy_but(has_tools, answer))
    assert (found.diagnosis, found.finished) == ("malformed_json", True)


@pytest.mark.parametrize(
    ("status", "words", "remedy"),
    [
        (500, "tools param requires --jinja flag", "--jinja"),
        (400, '"auto" tool choice requires --enable-auto-tool-choice', "--tool-call-parser"),
        (400, "Provider returned error: set extra-parameters to pass-through", "provider"),
        (401, "No key", "--api-key-env"),
    ],
)
def test_provider_configuration(status, words, remedy):
    found, checks = checkup(healthy_but(has_tools, Response({"error": words}, status)))
    assert found.diagnosis == "provider_configuration"
    assert words in checks["tools"].evidence
    assert remedy in checks["tools"].remedy


@pytest.mark.parametrize("answer", [Response({"error": "Not allowed"}, 400), "Hello."])
@pytest.mark.parametrize(
    ("check", "when"),
    [
        ("dotted_names", lambda sent: "weather.current" in sent.tool_names),
        ("tool_choice", lambda sent: "tool_choice" in sent.body),
        ("schema", lambda sent: "response_format" in sent.body),
    ],
)
def test_a_missing_extra_is_the_only_warning(check, when, answer):
    found, _ = checkup(healthy_but(when, answer))
    assert [(finding.check, finding.status) for finding in found.findings if finding.status != "ok"] == [
        (check, "warn")
    ]


def test_a_model_that_always_makes_one_call():
    one = completion(calls=[("get_weather", {"city": "Oslo"})])
    _, checks = checkup(healthy_but(lambda sent: "get_weather" in sent.tool_names, one))
    assert [checks[name].status for name in ("tool_choice", "parallel_calls", "tool_result")] == ["warn"] * 3


@pytest.mark.parametrize(
    ("answer", "status", "words"),
    [
        (completion("No idea.", usage={"prompt_tokens": 2048}), "fail", "2,048"),
        (completion("No idea.", usage={"prompt_tokens": 700}), "fail", "to 700"),
        (Response({"error": "exceeds the available context size"}, 400), "warn", "refused, not cut"),
        ("No idea.", "warn", "Cannot tell"),
        ("Marzipan and trombone.", "ok", "recalled"),
    ],
)
def test_long_prompts(answer, status, words):
    finding = checkup(healthy_but(is_long, answer))[1]["long_prompt"]
    assert finding.status == status
    assert words in finding.evidence


def test_leaked_calls():
    leak = '<tool_call>{"name": "get_weather", "arguments": {"city": "Oslo"}}</tool_call>'
    found, checks = checkup(healthy_but(has_tools, leak))
    assert (found.diagnosis, checks["leaked_calls"].status) == ("provider_configuration", "fail")
    assert "<tool_call>" in checks["leaked_calls"].evidence


def test_a_budget_spent_thinking():
    _, checks = checkup([completion(reasoning_content="Let me see", finish_reason="length")])
    assert checks["thinking"].status == "fail"
    assert "--no-thinking" in checks["thinking"].remedy


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("Done!", "listed the plugins but never wrote"),
        (completion(calls=[("list_plugins", {})]), "never wrote"),
        (completion(calls=[("write_file", {"path": "plugins.txt", "content": "<plugins>"})]), 'wrote "<plugins>"'),
    ],
)
def test_the_second_step_must_use_the_first(answer, words):
    found, checks = checkup(healthy_but(lambda sent: "plugins" in sent.prompt and sent.body["messages"][1:], answer))
    assert found.diagnosis == "model_behaviour"
    assert words in checks["two_step_task"].evidence


def test_the_users_catalogue_is_tried():
    refuses = healthy_but(lambda sent: "files_read" in sent.tool_names, Response("JSON schema conversion failed", 400))
    assert checkup(healthy, tools=FILE_TOOLS)[1]["catalogue"].status == "ok"
    assert checkup(refuses, tools=FILE_TOOLS)[1]["catalogue"].cause == "bad_request"


def test_nothing_there_exits_3_and_shows_no_key():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        spec = f"openai:m@http://127.0.0.1:{ours.getsockname()[1]}/v1?key=hunter2"
        result = CliRunner().invoke(app, ["--no-config", "doctor", "--model", spec, "--retries", "0"])
    assert result.exit_code == 3
    assert "Unreachable" in result.stdout
    assert "hunter2" not in result.output


def test_the_models_text_cannot_drive_the_terminal():
    assert "\x1b" not in checkup(["\x1b[2Jgone"])[0].to_text()


def test_an_in_process_model_is_refused():
    with pytest.raises(InputError, match="examines a server"):
        asyncio.run(examine("hf:m", ModelOptions(), Sampling(), prompt_tokens=200))
