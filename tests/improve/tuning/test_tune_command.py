import json
from pathlib import Path

import pytest
from support.project import serving, write_cases
from support.server import MockServer, Response, completion
from support.tuning import chats, singles

START = ("--strategy", "repair+constrain", "--out", "out")


@pytest.fixture
def server():
    """Misspells the tool's name."""
    with MockServer(lambda r: "Any time." if "thanks" in r.prompt else completion(calls=[("Read", {})])) as mock:
        yield mock


def test_from_cases_to_a_strategy_that_run_loads(cli, server):
    cases, model = write_cases([*singles(16), *chats(4)]), ("--model", server.spec())
    result = cli("tune", cases, *model, *START, "--repeats", 2)
    assert result.returncode == 0
    for text in ("The winner helps", "+80.0 points, 95% interval", "Abstention", "--strategy out/strategy.yaml"):
        assert text in result.stdout
    assert "nothing guards abstention" not in result.stdout
    stored = json.loads(Path("out/tune.json").read_text())
    assert (stored["format"], stored["winner"], stored["proof"]["bare"]["usage"]["prompt_tokens"]) == (1, "repair", 200)
    assert stored["proof"]["tuned"]["latency"]["requests"] >= 5
    comparison = json.loads(cli("compare", "out/bare", "out/tuned", "--format", "json").stdout)
    assert (comparison["overall"]["fixed"], comparison["b"]["model"]) == (8, server.spec())
    assert cli("run", cases, *model, "--strategy", "out/strategy.yaml", "--min", 1).returncode == 0


def test_the_same_command_asks_nothing_and_keeps_an_edited_strategy(cli, server):
    command = ("tune", write_cases(12), "--model", server.spec(), *START)
    first, asked = cli(*command), len(server.requests)
    Path("out/strategy.yaml").write_text("repair: {retries: 1}")
    assert (cli(*command).stdout, len(server.requests)) == (first.stdout, asked)
    assert Path("out/strategy.yaml").read_text() == "repair: {retries: 1}"
    refused = cli(*command, "--split-seed", 1)
    assert (refused.returncode, "split_seed was 0 and is now 1" in refused.stderr) == (2, True)


def test_it_says_what_it_cannot_know(cli):
    with MockServer(serving()) as server:
        result = cli("tune", write_cases(6), "--model", server.spec(), *START)
    assert result.returncode == 0
    for text in ("Nothing helps", "too few", "nothing guards abstention"):
        assert text in result.stdout


def test_a_dead_server_ends_with_advice_and_binds_nothing(cli, server):
    with MockServer([]) as dead:
        spec = dead.spec()
    result = cli("tune", write_cases(12), "--model", spec, "--retries", 0, *START)
    assert (result.returncode, "(unreachable)" in result.stderr, "resumes" in result.stderr) == (3, True, True)
    assert not Path("out/strategy.yaml").exists()
    assert cli("tune", "cases.json", "--model", server.spec(), *START).returncode == 0


def test_a_server_that_only_fails_is_given_up_early(cli):
    with MockServer([Response("Oops", 500)]) as server:
        result = cli("tune", write_cases(200), "--model", server.spec(), "--retries", 0, "--concurrency", 1, *START)
    assert (result.returncode, len(server.requests)) == (3, 8)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("notes.txt", "", "holds other files"), ("tune.json", "[]", "damaged"), ("tune.json", '{"format": 2}', "newer")],
)
def test_a_folder_that_is_not_ours_is_left_alone(cli, server, name, content, message):
    Path("out").mkdir()
    Path("out", name).write_text(content)
    result = cli("tune", write_cases(4), "--model", server.spec(), *START)
    assert (result.returncode, message in result.stderr, Path("out", name).read_text()) == (2, True, content)


@pytest.mark.parametrize("flag", [("--budget", 0), ("--budget", "nan"), ("--held-out", 1), ("--held-out", "nan")])
def test_bad_numbers_are_refused(cli, server, flag):
    assert cli("tune", write_cases(4), "--model", server.spec(), *flag).returncode == 2
