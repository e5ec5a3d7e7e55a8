"""The layers that act on the selector's decision, here a stated one."""

import asyncio
from dataclasses import replace

import pytest
from support.choosing import HOME, at_home, called, first_tool
from support.models import ScriptedModel, calling
from support.server import MockServer, completion

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.core.model import Decision, ToolScores
from callwright.models.backends import ModelOptions
from callwright.strategies import Strategy, load_strategy

SURE = Decision(0.99, dict.fromkeys(["get_weather", *HOME.names], 0.001) | {"get_weather": 0.995})
TORN = Decision(
    0.99, dict.fromkeys(["play_music", "set_timer", *HOME.names], 0.0) | {"play_music": 0.5, "set_timer": 0.5}
)
FLAT = Decision(0.99, dict.fromkeys(HOME.names, 1 / 6))


class Adaptable(ScriptedModel):
    def __init__(self, script, margin):
        super().__init__(script, active_parameters=350_000_000, adaptable=True)
        self.margin = margin

    async def score_tools(self, request, names):
        assert request.adapted
        return ToolScores(-1.0, {}, margin=self.margin)


@pytest.fixture
def through(monkeypatch):
    def run(layers, decision, model, request=None):
        class Stated:
            def __init__(self, *_):
                pass

            def decide(self, *_):
                return decision

        async def main():
            async with Strategy.model_validate(layers).wrap(model, ModelOptions()) as wrapped:
                return await wrapped.complete(request or at_home("Go"))

        monkeypatch.setattr("callwright.models.selector.selector.Selector", Stated)
        return asyncio.run(main())

    return run


@pytest.mark.parametrize(("decision", "count"), [(SURE, 2), (FLAT, 5)])
def test_a_shortlist_grows_where_the_selector_is_unsure(through, decision, count):
    model = ScriptedModel(first_tool)
    through({"retrieve": {"top_k": 2}}, decision, model)
    assert len(model.requests[0].tools) == count


def test_a_shortlist_is_no_wall(through):
    model = ScriptedModel([calling("send_email", to=5), calling("send_email", to="sam")])
    reply = through(load_strategy("small").describe() | {"repair": {"mend": False}}, SURE, model)
    assert called(reply) == ["send_email"]
    assert [request.tools.names for request in model.requests] == [["get_weather"], ["get_weather", "send_email"]]


@pytest.mark.parametrize(
    ("decision", "names"),
    [(SURE, ["get_weather"]), (TORN, ["play_music", "set_timer"]), (replace(SURE, after_result=True), HOME.names)],
)
def test_choose_narrows_only_where_it_is_sure_and_forces_nothing(through, decision, names):
    model = ScriptedModel(["Which city?"], active_parameters=350_000_000)
    assert through({"choose": {}}, decision, model).text == "Which city?"
    assert [(request.tools.names, request.tool_choice) for request in model.requests] == [(names, "auto")]


@pytest.mark.parametrize(
    ("decision", "choice", "offered"),
    [
        (replace(SURE, call=0.01), "auto", False),
        (replace(SURE, call=0.4), "auto", True),
        (replace(SURE, call=0.01), "required", True),
        (replace(SURE, call=0.01, after_result=True), "auto", True),
    ],
)
def test_the_gate_closes_only_where_no_tool_is_surely_wanted(through, decision, choice, offered):
    reply = through({"gate": {}}, decision, ScriptedModel(first_tool), at_home("Go", tool_choice=choice))
    assert bool(reply.calls) == offered


@pytest.mark.parametrize(
    ("decision", "own", "why"),
    [(SURE, "get_weather", None), (TORN, "get_weather", "unsure"), (SURE, "teleport", "invalid")],
)
def test_a_larger_model_answers_where_the_small_one_cannot(through, decision, own, why):
    with MockServer([completion(calls=[("set_timer", {})])]) as large:
        reply = through({"fallback": {"model": large.spec()}, "choose": {}}, decision, ScriptedModel([calling(own)]))
    assert called(reply) == ["set_timer" if why else own]
    assert [note.data["why"] for note in reply.notes if note.strategy == "fallback"] == [why] * bool(why)
    assert [request.tool_names for request in large.requests] == [HOME.names] * bool(why)


def test_a_fallback_cannot_put_a_key_into_a_stored_strategy():
    with pytest.raises(InputError, match="cannot hold a key"):
        load_strategy("small").with_fallback("openai:big@http://127.0.0.1:1/v1?key=sesame")


@pytest.mark.parametrize(
    ("layers", "margin", "count"), [(("choose", "adapter"), 5, 1), (("choose", "adapter"), -5, 3), (("choose",), -5, 1)]
)
def test_choose_offers_more_where_the_adapted_model_would_hold_back(through, layers, margin, count):
    model = Adaptable(["Which city?"], margin)
    assert through({name: {} for name in layers}, SURE, model).text == "Which city?"
    assert [(len(request.tools), request.tool_choice) for request in model.requests] == [(count, "auto")]


def test_choose_offers_no_more_after_the_users_answer(through):
    model = Adaptable(["Very well."], -5)
    asked = at_home("Go", Message("assistant", "Are you sure?"), "No")
    through({"choose": {}, "adapter": {}}, SURE, model, asked)
    assert model.requests[0].tools.names == ["get_weather"]


@pytest.mark.parametrize(("margin", "adapted"), [(-2, False), (-7, True), (2, True)])
def test_the_models_own_weights_answer_where_the_adapter_only_hesitates(through, margin, adapted):
    model = Adaptable(first_tool, margin)
    through({"adapter": {}}, SURE, model)
    assert [request.adapted for request in model.requests] == [adapted]


def test_the_users_answer_stays_with_the_adapter_however_it_hesitates(through):
    model = Adaptable(["Very well."], -1)
    through({"adapter": {}}, SURE, model, at_home("Go", Message("assistant", "Are you sure?"), "Better not"))
    assert [request.adapted for request in model.requests] == [True]
