"""A real scheduler and real workers, each a process on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from support.project import chain, serving, single, stored_lines, write_cases
from support.server import MockServer, Response
from support.sweeps import write_sweep

pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def process(module, *arguments, folder=".", **variables):
    Path(folder).mkdir(exist_ok=True)
    started = subprocess.Popen([sys.executable, "-m", module, *arguments], cwd=folder, env=os.environ | variables)
    try:
        yield started
    finally:
        started.kill()
        started.wait()


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def scheduler_in(folder):
    file = folder / "scheduler.json"
    file.with_name("callwright.py").write_text("raise ImportError('A scheduler needs no Callwright.')")
    arguments = [*LOOPBACK, "--port", "0", "--scheduler-file", file]
    with process("distributed.cli.dask_scheduler", *arguments, folder=folder) as started:
        until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        yield json.loads(file.read_text())["address"], started


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with scheduler_in(tmp_path_factory.mktemp("scheduler")) as (address, _):
        yield address


def worker(scheduler, name, **variables):
    """In a folder of its own, without the sweep's files."""
    arguments = [scheduler, *LOOPBACK, "--no-nanny", "--nthreads", "1"]
    return process("distributed.cli.dask_worker", *arguments, folder=name, **variables)


def trials(folder):
    """Every line, without its timings."""
    lines = stored_lines(folder)
    for line in lines:
        for timed in (line, *line["turns"]):
            timed.update(seconds=0, alone=None)
    return sorted(lines, key=lambda line: (line["position"], line["repeat"]))


def test_no_scheduler_and_no_workers(cli, scheduler):
    with MockServer(serving()) as server, socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        command = ["sweep", write_sweep(server.spec()), "--wait", "1", "--scheduler"]
        absent = cli(*command, f"tcp://127.0.0.1:{silent.getsockname()[1]}")
        mistyped, idle = cli(*command, server.root), cli(*command, scheduler)
    assert (absent.returncode, "No Dask scheduler answered" in absent.stderr) == (3, True)
    assert (mistyped.returncode, "Write it as tcp://HOST:8786" in mistyped.stderr) == (2, True)
    assert (idle.returncode, f"has no workers. Start some with `dask worker {scheduler}`" in idle.stderr) == (3, True)


def test_a_scheduler_that_dies_ends_the_sweep_with_a_message(tmp_path_factory):
    with scheduler_in(tmp_path_factory.mktemp("dying")) as (address, started), MockServer(serving()) as server:
        command = [sys.executable, "-m", "callwright", "sweep", write_sweep(server.spec()), "--scheduler", address]
        with subprocess.Popen([*command, "--wait", "8"], stderr=subprocess.PIPE, text=True) as coordinator:
            assert any(line.startswith("Waiting") for line in coordinator.stderr)
            started.kill()
            (last,) = coordinator.stderr
    assert (coordinator.returncode, f"The scheduler at {address} no longer answers" in last) == (3, True)


def test_workers_without_this_version_are_left_out(cli, scheduler):
    from distributed import Client

    def install(version):
        from importlib import metadata

        def found(name):
            if version is None:
                raise metadata.PackageNotFoundError(name)
            return version

        metadata.version = found

    with worker(scheduler, "odd"), Client(scheduler) as client, MockServer(serving()) as server:
        client.wait_for_workers(1)
        for version, fault in (("0.0.1", "Callwright 0.0.1, not"), (None, "no Callwright")):
            client.run(install, version)
            result = cli("sweep", write_sweep(server.spec()), "--wait", "0.1", "--scheduler", scheduler)
            assert (result.returncode, f"Every worker of {scheduler} has {fault}" in result.stderr) == (3, True)
    assert server.requests == []


def test_a_killed_worker_and_a_killed_coordinator_leave_the_trials_of_a_local_run(cli, scheduler, monkeypatch):
    write_cases([*(single(number, system="ab"[number % 2]) for number in range(11)), chain("read", "move")])
    monkeypatch.setenv("SWEEP_KEY", "key-of-home")
    held = []

    def answer(request):
        """Stalls twice, each time in the middle of a shard."""
        if len(server.requests) in (11, 45):
            held.append(request.headers["authorization"].removeprefix("Bearer "))
            return Response(delay=300)
        return serving(wrong=[1, 7])(request)

    with (
        MockServer(answer) as server,
        worker(scheduler, "one", SWEEP_KEY="key-of-one") as one,
        worker(scheduler, "two", SWEEP_KEY="key-of-two") as two,
    ):
        models = [{"model": server.spec(name=name), "api_key_env": "SWEEP_KEY"} for name in "ab"]
        file = write_sweep(*models, strategies=["none", "repair"], sampling={"seed": 3, "name": "s"}, repeats=2)
        command = ["sweep", file, "--scheduler", scheduler, "--wait", "120"]
        with process("callwright", *command) as coordinator:
            until(lambda: held)
            {"key-of-one": one, "key-of-two": two}[held[0]].kill()
            until(lambda: len(held) == 2)
            assert coordinator.poll() is None
        resumed = cli(*command)
        keys = {request.headers["authorization"] for request in server.requests}
        asked = len(server.requests)
        local = cli("sweep", file, "--out", "local")
    assert (resumed.returncode, local.returncode, "Resuming out" in resumed.stderr) == (0, 0, True)
    assert keys == {"Bearer key-of-one", "Bearer key-of-two"}
    assert asked - (len(server.requests) - asked) <= 2 * 10, "Only the two interrupted shards are asked again."
    for name in ("a_none_s", "a_repair_s", "b_none_s", "b_repair_s"):
        assert trials(f"out/{name}") == trials(f"local/{name}")
        assert [line["outcome"] for line in trials(f"out/{name}")].count("pass") == 20
    assert [*Path("one").iterdir(), *Path("two").iterdir()] == []
