"""What only a real process shows: signals, locks, pipes, a disk that fills, and what `--help` imports."""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time

import pytest
from support.project import serving, stored_lines, write_cases
from support.server import Response

import callwright

CALLWRIGHT = [sys.executable, "-m", "callwright"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


@pytest.fixture
def command(server):
    return ["run", write_cases(6), "--model", server.spec(), "--out", "out", "--concurrency", "1"]


def start(arguments, **settings):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    return subprocess.Popen([*CALLWRIGHT, *arguments], text=True, **streams)


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 3), ("SIGTERM", 3), ("SIGKILL", -9)])
def test_a_run_has_one_writer_and_resumes_after_a_signal(cli, server, command, name, status):
    stalled = threading.Event()

    def stall_at_the_fourth(request):
        if len(server.requests) != 4:
            return serving()(request)
        stalled.set()
        return Response(delay=120)

    server.script = stall_at_the_fourth
    # A shell's background jobs inherit an ignored SIGINT.
    process = start(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    try:
        assert stalled.wait(120)
        for rival in (cli(*command), cli("rescore", "out")):
            assert (rival.returncode, "Another process is writing out" in rival.stderr) == (2, True)
    finally:
        process.send_signal(getattr(signal, name))
    _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors, len(stored_lines("out"))) == (status, False, 3)
    assert cli(*command).returncode == 0
    assert [line["case"] for line in stored_lines("out")] == [f"c{number}" for number in range(6)]
    assert len(server.requests) == 7


@posix
def test_a_disk_that_fills_gives_a_message_and_loses_nothing_stored(cli, command):
    import resource

    process = start(command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000)))
    _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (3, False)
    assert "Cannot write to out" in errors and "the same command resumes" in errors
    assert 0 < len(callwright.load_run("out").trials) < 6
    assert (cli(*command).returncode, len(stored_lines("out"))) == (0, 6)


@posix
def test_closed_pipes_change_neither_the_run_nor_its_exit_status(command):
    reader, writer = os.pipe()
    os.close(reader)
    status = start([*command, "--min", "0.5"], stdout=writer, stderr=writer).wait()
    os.close(writer)
    assert (status, len(stored_lines("out"))) == (0, 6)


def test_help_imports_nothing_heavy():
    result = subprocess.run([sys.executable, "-X", "importtime", *CALLWRIGHT[1:], "--help"], capture_output=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert "typer" in imported
    assert not imported & {"jsonschema", "mcp", "httpx2", "yaml", "scipy", "openpyxl", "jinja2", "rich", "pydantic"}


def test_the_shell_completes_commands_suites_and_flags(cli, monkeypatch):
    def complete(line):
        monkeypatch.setenv("COMP_WORDS", line)
        monkeypatch.setenv("COMP_CWORD", str(len(line.split()) - 1))
        monkeypatch.setenv("_CALLWRIGHT_COMPLETE", "complete_bash")
        return cli().stdout.split()

    assert complete("callwright resc") == ["rescore"]
    assert complete("callwright run ch") == ["chains", "chains-dev"]
    assert complete("callwright run --fai") == ["--failed-in"]


def test_version(cli):
    assert cli("--version").stdout == f"callwright {callwright.__version__}\n"


@posix
@pytest.mark.parametrize("on_ctrl_c", [signal.SIG_DFL, signal.SIG_IGN])
def test_sigterm_ends_a_hung_mcp_server(tmp_path, on_ctrl_c):
    noted = tmp_path / "pid"
    hung = shlex.join(["sh", "-c", f"echo $$ > {shlex.quote(str(noted))}; exec sleep 60"])
    process = start(["tools", "--tools", f"mcp:{hung}"], preexec_fn=lambda: signal.signal(signal.SIGINT, on_ctrl_c))
    while process.poll() is None and not (noted.exists() and noted.read_text()):
        time.sleep(0.05)
    process.terminate()
    assert "Traceback" not in process.communicate()[1]
    with pytest.raises(ProcessLookupError):
        os.kill(int(noted.read_text()), 0)
