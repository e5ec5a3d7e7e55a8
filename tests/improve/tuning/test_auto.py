"""The search from `auto`, with stand-ins for what needs an embedder."""

import pytest
from support.models import ScriptedModel, calling
from support.server import MockServer, completion
from support.tuning import chats, prompt_of, ready, singles, tuned

from callwright.core.errors import CallwrightError
from callwright.core.model import Decision
from callwright.improve.folders import curves_in
from callwright.improve.tuning.split import cases_in, split
from callwright.strategies import load_strategy
from callwright.strategies.selection import Select

CASES = [*singles(10), *singles(10, "move", 10), *chats(8)]


def eager(request):
    """Calls the last tool on offer."""
    return calling(request.tools.names[-1]) if len(request.tools) else "Any time."


@pytest.fixture
def met(monkeypatch):
    """Each request that the selector met, with the examples that it had then."""
    met = []

    class ByFirstWord:
        def __init__(self, _embedder, examples, _no_call):
            self.examples = examples

        def decide(self, messages, tools):
            prompt = messages[-1].content
            met.append((prompt, [text for texts in self.examples.values() for text in texts]))
            known = [name for name, texts in self.examples.items() if texts[0].split()[0] == prompt.split()[0]]
            chances = dict.fromkeys(known, 1.0) | {name: 0.0 for name in tools.names if name not in known}
            return Decision(0.6 if "thanks" in prompt else 0.8, chances)

    monkeypatch.setattr("callwright.models.selector.selector.Selector", ByFirstWord)
    monkeypatch.setattr("callwright.strategies.choose._FEW_TOOLS", 0)
    return met


def test_settings_are_found_and_idle_layers_go(tmp_path, met):
    record = tuned(tmp_path, ScriptedModel(eager), CASES, start="small")
    assert record.winner == "retrieve+gate+choose gate.threshold=0.75 retrieve.examples"
    assert (record.proof.verdict, record.proof.paired.fixed) == ("helps", 14)
    assert load_strategy(tmp_path).gate.threshold == 0.75


def test_no_case_meets_its_own_example(tmp_path, met):
    tuned(tmp_path, ScriptedModel(eager), CASES, start="small")
    assert not [prompt for prompt, examples in met if prompt in examples]
    tuning = {each.case.prompt for each in cases_in(split(ready(*CASES), 0.5, 0).tuning) if each.case.expect.tool}
    assert {text for _, examples in met for text in examples} == tuning
    assert {text for texts in load_strategy(tmp_path).retrieve.examples.values() for text in texts} == tuning


def test_without_an_embedder_the_other_layers_are_searched(tmp_path, monkeypatch):
    async def refuse(*_):
        raise CallwrightError("Could not load the embedder.")

    monkeypatch.setattr(Select, "around", refuse)
    record = tuned(tmp_path, ScriptedModel(lambda _: calling("Read")), singles(12), start="small")
    skipped = [name for name, attempt in record.candidates.items() if attempt.status == "skipped"]
    assert (record.winner, skipped) == (
        "repair",
        [f"constrain+repair+{name}" for name in ("retrieve", "gate", "choose")],
    )


def test_the_threshold_of_a_fallback_is_the_lowest_that_reaches_the_accuracy(tmp_path, met, monkeypatch):
    monkeypatch.setattr("callwright.improve.tuning.search.steps", lambda **_: [])
    monkeypatch.setattr(
        "callwright.models.selector.selector.Selector.decide",
        lambda _, messages, tools: Decision(
            0.6 if "thanks" in messages[-1].content else 0.8, dict.fromkeys(tools.names, 1.0)
        ),
    )
    small = ScriptedModel(lambda request: calling("move" if "move" in prompt_of(request) else "read"))
    with MockServer(
        lambda request: "Any time." if "thanks" in request.prompt else completion(calls=[("erase", {})])
    ) as large:
        record = tuned(tmp_path, small, CASES, start="small", fallback=large.spec(), accuracy=0.95)
    assert load_strategy(tmp_path).fallback.threshold == 0.61
    assert (record.proof.tuned.accuracy.value, record.proof.bare.accuracy.value < 0.8) == (1, True)
    (curve,) = curves_in([tmp_path])
    assert [accuracy for _, accuracy in next(iter(curve.lines.values()))][1] == 1
