import pytest
from support.project import serving, single, write_cases
from support.server import MockServer


@pytest.fixture
def run(cli):
    with MockServer(serving()) as server:
        yield lambda cases, *flags: cli("run", write_cases(cases), "--model", server.spec(), *flags)


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [(3, 40, 2), (40, 3, 2), (3, 3, 0), (8, 10, 0), (30, 60, 0), (60, 30, 0), (30, 61, 2)],
)
def test_a_baseline_must_share_enough_cases(run, before, after, status):
    run(before, "--out", "base")
    result = run(after, "--baseline", "base")
    assert (result.returncode, "too few are shared" in result.stderr) == (status, bool(status))


def test_cases_that_kept_their_ids_but_changed_are_not_shared(run):
    run(12, "--out", "base")
    result = run([single(number, "read" if number < 2 else "move") for number in range(12)], "--baseline", "base")
    assert (result.returncode, "only 2 of these 12 cases" in result.stdout) == (1, True)
