import sys

from callwright.cli.progress import ProgressDisplay, duration


def play(*events):
    now = 0
    display = ProgressDisplay(lambda: now)
    for now, *news in events:  # noqa: B007
        display(*news)
    return display


def test_plain_lines_are_sparse_and_time_left_leaves_out_the_prefix(capsys):
    prefix = [(second, "Prefix", second * 100, 6000) for second in range(0, 61, 10)]
    play((0, "Trials", 20, 60), *prefix, *[(60 + done, "Trials", 20 + done, 60) for done in range(1, 41)])
    assert capsys.readouterr().err.splitlines() == [
        "Trials: 20 of 60",
        "Prefix: 1,000 of 6,000, about 50 s left",
        "Prefix: 3,000 of 6,000, about 30 s left",
        "Prefix: 5,000 of 6,000, about 10 s left",
        "Prefix: 6,000 of 6,000",
        "Trials: 21 of 60, about 39 s left",
        "Trials: 36 of 60, about 24 s left",
        "Trials: 51 of 60, about 9 s left",
        "Trials: 60 of 60",
    ]


def test_quick_parts_print_nothing(capsys):
    play((0, "Trials", 0, 9), (0, "Prefix", 0, 10), (1, "Prefix", 10, 10))
    assert capsys.readouterr().err == "Trials: 0 of 9\n"


def test_a_terminal_gets_bars(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    play((0, "Trials", 0, 9), (0, "[b]Prefix", 0, 10), (30, "[b]Prefix", 2, 10)).close()
    drawn = capsys.readouterr().err
    assert "[b]Prefix" in drawn and "2 of 10, about 2 min 0 s left" in drawn and "━" in drawn


def test_durations_read_naturally():
    assert [duration(seconds) for seconds in (0.1, 59.6, 3725)] == ["1 s", "1 min 0 s", "1 h 2 min"]
