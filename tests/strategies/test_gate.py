import asyncio
from dataclasses import replace

import pytest
from support.choosing import HOME, ScriptedScorer, at_home, first_tool
from support.fixing import actions, through
from support.models import ScriptedModel

from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.gate import LENIENCE, Gate
from callwright.strategies.strategy import Strategy

THANKS = "Thanks a lot, have a nice day!"


@pytest.mark.parametrize(
    ("asked", "threshold", "notes", "tools"),
    [
        (at_home("Delete the file notes.txt"), 0.5, ["opened"], 6),
        (at_home(THANKS), 0.5, ["declined"], 0),
        (at_home("Read notes.txt", ("read_file", "Text"), Message("assistant", "Done."), THANKS), 0.5, [], 6),
        (at_home("Delete notes.txt. No, wait, I still need it, so don't."), 0.5, ["declined"], 0),
        (at_home("Hello! Could you delete notes.txt? Don't ask me again."), 0.5, ["opened"], 6),
        (at_home("Thanks, nice email"), 0.5, ["declined"], 0),
        (at_home("Book me a flight to Madrid"), 0.5, ["declined"], 0),
        (at_home(THANKS), 0, ["opened"], 6),
        (at_home(THANKS, tool_choice="required"), 1, [], 6),
        (at_home(THANKS, tool_choice="none"), 1, [], 6),
        (at_home(THANKS, ("read_file", "Text")), 1, [], 6),
        (at_home("Удали этот файл, пожалуйста"), 1, ["passed"], 6),
        (at_home(""), 1, ["passed"], 6),
        (at_home(), 1, ["passed"], 6),
    ],
)
def test_when_tools_are_offered(asked, threshold, notes, tools):
    model = ScriptedModel(first_tool)
    reply = through({"gate": {"threshold": threshold}}, model, asked)
    assert (actions(reply), [len(sent.tools) for sent in model.requests]) == (notes, [tools])


@pytest.mark.parametrize(
    ("wording", "action"), [(0.1 - LENIENCE, "opened"), (-0.1 - LENIENCE, "declined"), (-9000, "declined")]
)
def test_a_request_gets_the_benefit_of_the_doubt_and_the_model_is_not_asked(wording, action):
    reply = asyncio.run(Gate(ScriptedScorer(call=-20), lambda *_: wording, 0.5).complete(at_home("Well then")))
    assert (actions(reply), reply.usage.prompt_tokens) == ([action], 0)


@pytest.mark.parametrize(("tools", "call", "action"), [(1, -2, "declined"), (1, -0.1, "opened"), (2, -2, "opened")])
def test_with_a_lone_tool_the_models_refusal_stands(tools, call, action):
    request = replace(at_home("Read it"), tools=HOME.only(HOME.names[:tools]))
    assert actions(asyncio.run(Gate(ScriptedScorer(call=call), lambda *_: 9, 0.5).complete(request))) == [action]


@pytest.mark.parametrize(("gate", "embedder"), [({}, "mine"), ({"embedder": "other"}, "other")])
def test_the_embedder_is_that_of_retrieve_unless_set(gate, embedder):
    strategy = Strategy.model_validate({"gate": gate, "retrieve": {"embedder": "mine"}})
    assert strategy.describe()["gate"]["embedder"] == embedder


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("Search the web for the price of gold", "opened"),
        ("What's the weather in Bergen tomorrow?", "opened"),
        ("Thanks, that is all for today!", "declined"),
    ],
)
def test_a_web_search_serves_any_subject(words, action):
    request = replace(at_home(words), tools=Catalogue([Tool("web_search", "Returns the top results.")]))
    assert actions(through({"gate": {}}, ScriptedModel(first_tool), request)) == [action]
