import asyncio
from dataclasses import fields, replace

import pytest
from support.fixing import asking
from support.models import ScriptedModel

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Decision, LayerVector, Request, Sampling, Scorer, ToolScores
from callwright.core.tools import Catalogue
from callwright.improve.tuning.cache import CachingModel

OTHERS = {
    "messages": (Message("user", "Another"),),
    "tools": Catalogue(replace(tool, description="Reworded.") for tool in asking().tools),
    "sampling": Sampling(max_tokens=9),
    "tool_choice": "required",
    "schema": {"type": "string"},
    "strict": True,
    "single": True,
    "begun": (ToolCall("email.send"),),
    "extra": {"stop": ["."]},
    "steering": LayerVector(1, (0.5, 0.25)),
    "adapted": True,
    "delivering": True,
    "decision": Decision(1.0, {"email.send": 1.0}),
    "listener": print,
}


@pytest.mark.parametrize("name", [field.name for field in fields(Request)])
def test_every_field_that_a_model_reads_makes_a_new_question(name):
    cache = CachingModel(ScriptedModel(["first", "second"]))
    requests = (asking(), replace(asking(), **{name: OTHERS[name]}), asking())
    texts = [asyncio.run(cache.complete(request)).text for request in requests]
    assert texts == ["first", "first" if name in ("decision", "listener") else "second", "first"]


def test_scores_are_reused():
    class Scoring(ScriptedModel):
        async def score_tools(self, request, names):
            return ToolScores(-1.0, dict.fromkeys(names, -2.0))

    cache = CachingModel(Scoring([]))
    names = [list(asyncio.run(cache.score_tools(asking(), each)).names) for each in (["a"], ("a",), ["b"])]
    assert (names, cache.asked, cache.reused) == ([["a"], ["a"], ["b"]], 2, 1)


def test_no_way_of_scoring_goes_around_the_cache():
    assert {name for name in vars(Scorer) if not name.startswith("_")} <= set(vars(CachingModel))


def test_an_error_is_not_kept():
    cache = CachingModel(ScriptedModel([ModelError("timeout", "Slow."), "late"]))
    with pytest.raises(ModelError):
        asyncio.run(cache.complete(asking()))
    assert asyncio.run(cache.complete(asking())).text == "late"
