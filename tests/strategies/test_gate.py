import asyncio

import pytest
from support.choosing import HOME, ScriptedScorer, at_home, first_tool
from support.fixing import actions, through
from support.models import ScriptedModel

from callwright.core.model import Relevance
from callwright.strategies.gate import Gate

THANKS = "Thanks a lot, have a nice day!"


@pytest.mark.parametrize(
    ("asked", "threshold", "notes", "tools"),
    [
        (at_home("Delete the file notes.txt"), 0.5, ["opened"], 6),
        (at_home(THANKS), 0.5, ["declined"], 0),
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
    ("wording", "call", "action", "spent"),
    [
        (0.1, -20, "declined", 100),
        (-0.1, 0, "opened", 100),
        (9, -20, "opened", 0),
        (-9000, 0, "declined", 0),
    ],
)
def test_the_model_is_heard_where_the_wording_leaves_doubt(wording, call, action, spent):
    request = at_home("Well then", relevance=(Relevance("Well then", dict.fromkeys(HOME.names, 0.0)),))
    reply = asyncio.run(Gate(ScriptedScorer(call=call), lambda *_: wording, 0.5).complete(request))
    assert (actions(reply), reply.usage.prompt_tokens) == ([action], spent)
