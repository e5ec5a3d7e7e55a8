import pytest
from support.runs import chain, errored, run_of, trial, turn

from callwright.core.model import Note, Usage

AWKWARD = (
    '=1+1 </script><img src=x onerror="window.ran=1"><!-- [bold]b[/bold] [/] [l](x) *e* | {{7*7}} ]]> & '
    "\x1b[2J\x9b\x00\r\u202e\ud800\uffff\n# é字"
)


@pytest.fixture
def awkward():
    """A run with markup and control characters wherever a model or a user chooses the text."""
    notes = [Note(AWKWARD, AWKWARD, {"model": AWKWARD, "usage": {"prompt_tokens": 1}})]
    failed = trial("x", "unknown_tool", expected=[[AWKWARD]], turns=[turn(AWKWARD, AWKWARD, notes=notes, alone=True)])
    failed = failed.model_copy(update=dict.fromkeys(("case", "suite", "category", "difficulty", "reason"), AWKWARD))
    return run_of([failed, trial("fine")], "<b>run", model=AWKWARD, strategy=AWKWARD)


@pytest.fixture
def before():
    trials = [
        trial("read", category="files", turns=[turn(seconds=0.4, alone=True)], usage=Usage(100, 10, cost=0.25)),
        trial("leak", category="files", leaked=True),
        trial("move", "wrong_tool", category="mail", called="files.move", prompt="Open the quince memo", reason="why"),
        errored("late", category="mail", reason="no reply in 5 s"),
        chain("trip", 3, 1, suite="chains"),
    ]
    return run_of(trials, "before", active_parameters=2 * 10**9, memory_bytes=3 * 10**9, seconds=12)


@pytest.fixture
def after():
    trials = [
        trial("read", "no_call", category="files", called=None),
        trial("leak", category="files"),
        trial("move", category="mail", prompt="Open the quince memo"),
        trial("late", category="mail", turns=[turn(seconds=2, alone=True)]),
        chain("trip", 3, 3, suite="chains"),
    ]
    return run_of(trials, "after", strategy="auto")
