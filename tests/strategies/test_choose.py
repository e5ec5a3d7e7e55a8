import json
from dataclasses import replace

import pytest
from support.choosing import HOME, ScriptedScorer, at_home, called, first_tool
from support.fixing import actions, through
from support.models import ScriptedModel, calling
from support.server import MockServer, Response, completion

from callwright.core.messages import Message
from callwright.core.model import Relevance, Reply

CHOOSE = {"choose": {}}
WEATHER, MUSIC = Relevance("Weather", {"get_weather": 0.0}), Relevance("Music", {"play_music": 0.0})


@pytest.mark.parametrize("evidence", ["names", "texts"])
def test_the_likeliest_tool_is_offered_alone(evidence):
    model = ScriptedScorer(**{evidence: {"set_timer": -1}})
    reply = through(CHOOSE, model, at_home("Ten minutes"))
    assert [(sent.tools, sent.tool_choice) for sent in model.requests] == [(HOME.only(["set_timer"]), "required")]
    assert (called(reply), reply.notes[0].data["tool"], reply.usage.prompt_tokens) == (["set_timer"], "set_timer", 120)


@pytest.mark.parametrize(("weight", "name"), [(0, "delete_file"), (5, "read_file")])
def test_retrieval_counts_by_its_weight(weight, name):
    errand = Relevance("It", {"read_file": 3.0, "delete_file": 0.0, "send_email": -50.0})
    model = ScriptedScorer(names={"delete_file": -4, "send_email": 0})
    assert called(through({"choose": {"retrieval_weight": weight}}, model, at_home("It", relevance=(errand,)))) == [
        name
    ]


@pytest.mark.parametrize(
    ("second", "call", "single", "names"),
    [
        (MUSIC, 0, False, ["get_weather", "play_music"]),
        (MUSIC, -5, False, ["get_weather"]),
        (MUSIC, 0, True, ["get_weather"]),
        (replace(MUSIC, waits=True), 0, False, ["get_weather"]),
        (WEATHER, 0, False, ["get_weather"]),
    ],
)
def test_several_errands(second, call, single, names):
    request = at_home("Both", relevance=(WEATHER, second), single=single)
    assert called(through(CHOOSE, ScriptedScorer(call=call), request)) == names


@pytest.mark.parametrize(
    ("prompt", "cities", "single", "wanted"),
    [
        ("Oslo and Lima", "OLO", False, "OL"),
        ("Oslo and Lima", "O!", False, "O"),
        ("Oslo and Lima", "OL", True, "O"),
        ("Oslo", "OL", False, "O"),
        ("All cities", "ABCDEFGHIJ", False, "ABCDEFGH"),
    ],
)
def test_several_calls_to_one_tool(prompt, cities, single, wanted):
    script = [Reply(problem="truncated") if city == "!" else calling("get_weather", city=city) for city in cities]
    reply = through(CHOOSE, ScriptedScorer(script, call=0, names={"get_weather": 0}), at_home(prompt, single=single))
    assert ("".join(call.arguments["city"] for call in reply.calls), reply.problem) == (wanted, None)


@pytest.mark.parametrize(
    "asked", [at_home("Read it", tool_choice="none"), at_home(" "), at_home(Message("system", "Report the weather."))]
)
def test_with_nothing_to_choose_for_the_request_is_untouched(asked):
    model = ScriptedScorer()
    through(CHOOSE, model, asked)
    assert (model.requests, model.scored) == ([asked], [])


def naming(*names):
    return [json.dumps({"name": name}) for name in names]


def test_a_server_is_asked_for_a_name_for_each_errand():
    with MockServer([*naming("get_weather", "play_music"), completion(calls=[("play_music", {})])]) as server:
        reply = through(CHOOSE, server.spec("vllm"), at_home("Both", relevance=(WEATHER, MUSIC)))
    assert [sent.tool_names for sent in server.requests] == [[], [], ["get_weather", "play_music"]]
    assert (called(reply), actions(reply), reply.usage.prompt_tokens) == (["play_music"], ["chose"], 30)


@pytest.mark.parametrize("answer", [*naming("shred", ["read_file"]), "Hm.", Response({"error": "No schemas"}, 400)])
def test_without_a_real_name_the_server_gets_every_tool(answer):
    with MockServer([answer, completion(calls=[("read_file", {})])]) as server:
        reply = through(CHOOSE, server.spec("vllm"), at_home("Read it"))
    assert (server.requests[-1].tool_names, actions(reply)) == (HOME.names, ["fell_back"])


def test_a_model_without_likelihoods_or_grammar_chooses_itself():
    model = ScriptedModel(first_tool)
    through(CHOOSE, model, at_home("Read it"))
    assert model.requests == [at_home("Read it")]


@pytest.mark.parametrize(
    "asked",
    [
        at_home("Read it", ("read_file", "Text")),
        at_home("Delete notes.txt", Message("assistant", "Are you sure?"), "No, leave it"),
        at_home("Удали этот файл, пожалуйста"),
    ],
)
def test_nothing_is_forced_after_the_first_message_or_in_another_language(asked):
    model = ScriptedScorer(["In words."])
    assert (through(CHOOSE, model, asked).text, model.requests) == ("In words.", [asked])
