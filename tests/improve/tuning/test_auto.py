"""The search from `auto`, with stand-ins for what needs an embedder."""

from dataclasses import replace

import pytest
from support.models import ScriptedModel, calling
from support.tuning import chats, prompt_of, ready, singles, tuned

from callwright.core.errors import CallwrightError
from callwright.improve.tuning.split import cases_in, split
from callwright.strategies import load_strategy
from callwright.strategies.choose import ChooseSettings
from callwright.strategies.gate import Gate, GateSettings
from callwright.strategies.layer import Layer
from callwright.strategies.retrieve import RetrieveSettings

CASES = [*singles(10), *singles(10, "move", 10), *chats(8)]


def eager(request):
    """Calls the last tool on offer."""
    return calling(request.tools.names[-1]) if len(request.tools) else "Any time."


@pytest.fixture
def met(monkeypatch):
    """Each request that retrieval met, with the examples that it had then."""
    met = []

    class ByFirstWord(Layer):
        async def complete(self, request):
            prompt, examples = prompt_of(request), self.examples
            met.append((prompt, [text for texts in examples.values() for text in texts]))
            names = [name for name, texts in examples.items() if texts[0].split()[0] == prompt.split()[0]]
            return await self.model.complete(replace(request, tools=request.tools.only(names)) if names else request)

    async def retrieve(settings, model, _):
        layer = ByFirstWord(model)
        layer.examples = settings.examples
        return layer

    async def gate(settings, model, _):
        # Log-odds that, with the benefit of the doubt, are chances of 0.6 and 0.8.
        return Gate(model, lambda turn, _: -0.6 if "thanks" in turn.words else 0.4, settings.threshold)

    async def choose(_settings, model, _):
        return model

    monkeypatch.setattr(ChooseSettings, "wrap", choose)
    monkeypatch.setattr(RetrieveSettings, "wrap", retrieve)
    monkeypatch.setattr(GateSettings, "wrap", gate)
    return met


def test_settings_are_found_and_idle_layers_go(tmp_path, met):
    record = tuned(tmp_path, ScriptedModel(eager), CASES, start="small")
    assert record.winner == "retrieve+gate gate.threshold=0.75 retrieve.examples"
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

    for settings in (ChooseSettings, RetrieveSettings, GateSettings):
        monkeypatch.setattr(settings, "wrap", refuse)
    record = tuned(tmp_path, ScriptedModel(lambda _: calling("Read")), singles(12), start="small")
    skipped = [name for name, attempt in record.candidates.items() if attempt.status == "skipped"]
    assert (record.winner, skipped) == (
        "repair",
        [f"constrain+repair+{name}" for name in ("retrieve", "gate", "choose")],
    )
