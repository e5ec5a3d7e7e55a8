import json

import pytest
from support.choosing import HOME, at_home, first_tool
from support.fixing import TEXT, actions, through, tool
from support.models import ScriptedModel

from callwright.core.errors import CallwrightError
from callwright.core.messages import Message
from callwright.core.tools import Catalogue, Tool
from callwright.strategies.retrieve import RetrieveSettings

WEATHER = "What is the weather in Bergen?"
TWO_ERRANDS = "Check the weather in Bergen and then play some jazz"


def passed_on(request, **settings):
    model = ScriptedModel(first_tool)
    reply = through({"retrieve": {"top_k": 1, **settings}}, model, request)
    return model.requests[0], reply


def still_to_do(*messages):
    return [errand.best for errand in passed_on(at_home(*messages))[0].relevance if not errand.served]


@pytest.mark.parametrize(
    ("prompt", "name"),
    [(WEATHER, "get_weather"), ("Put on some jazz", "play_music"), ("Get rid of ~/music/weather.txt", "delete_file")],
)
def test_the_shortlist_is_offered_and_noted(prompt, name):
    sent, reply = passed_on(at_home(prompt), top_k=2)
    assert (sent.tools.names[0], len(sent.tools)) == (name, 2)
    assert [(n.strategy, n.action, n.data) for n in reply.notes] == [
        ("retrieve", "shortlisted", {"tools": sent.tools.names})
    ]


def test_a_catalogue_that_fits_keeps_its_order():
    assert passed_on(at_home(WEATHER), top_k=6)[0].tools == HOME


def test_examples_teach_a_private_word():
    tools = Catalogue([*HOME, Tool("zq7")])
    request = at_home("Time to feed the cat", tools=tools)
    plain = passed_on(request)[0].relevance[0].scores
    taught = passed_on(request, examples={"zq7": ["Time to feed the cat"], "gone": ["Hi"]})[0].relevance[0].scores
    assert taught == pytest.approx({**plain, "zq7": plain["zq7"] + 7.8}, abs=1e-3)


def test_a_short_answer_is_read_with_its_request():
    assert still_to_do("Get me the weather forecast", Message("assistant", "Where?"), "Bergen") == ["get_weather"]


def test_a_new_request_is_not_held_to_the_last_one():
    assert still_to_do(WEATHER, ("get_weather", "Rain"), Message("assistant", "Rain."), "Play jazz") == ["play_music"]


def test_each_errand_gets_a_tool_until_it_is_served():
    assert passed_on(at_home(TWO_ERRANDS))[0].tools.names == ["get_weather", "play_music"]
    assert passed_on(at_home(TWO_ERRANDS, ("get_weather", "Rain")))[0].tools.names == ["play_music", "get_weather"]
    assert still_to_do(TWO_ERRANDS, ("get_weather", "Rain"), ("play_music", "On")) == []


def test_two_errands_for_one_tool_are_one():
    assert still_to_do("Check the weather in Bergen and check the weather in Lima") == ["get_weather"]


def test_the_tool_that_an_error_names_is_not_followed():
    failure = ("get_weather", "Error: call set_timer first.")
    assert "set_timer" not in still_to_do(WEATHER, failure)


def test_errors_that_point_at_each_other_come_to_an_end():
    circle = [("get_weather", "Error: use read_file."), ("read_file", "Error: use get_weather.")]
    assert still_to_do(WEATHER, *circle, *circle) == []


@pytest.mark.parametrize(
    "messages",
    [["Wie wird morgen das Wetter draußen?"], ["明天天气怎么样"], [""], [" \n"], [], [Message("system", "Go on.")]],
)
def test_without_english_words_every_tool_stays(messages):
    sent, reply = passed_on(at_home(*messages))
    assert (sent, actions(reply)) == (at_home(*messages), ["passed"])


def test_tool_choice():
    assert passed_on(at_home(WEATHER, tool_choice="none"))[0].tools == HOME
    sent, _ = passed_on(at_home(WEATHER, tool_choice="required"))
    assert (sent.tools.names, sent.tool_choice) == (["get_weather"], "required")


@pytest.mark.parametrize(
    "odd",
    [
        Tool("_", "", {}),
        Tool("half\ud83d", "\udc00", {"properties": {"\ud800": {"enum": ["\ud800"]}}}),
        *(Tool("odd", "", {"required": value}) for value in (7, "id", [None, "", ["id"]])),
        *(Tool("odd", "", {"properties": value}) for value in (["a"], "a", 7, None, {"a": True})),
        *(Tool("odd", "", {"properties": {"a": {"enum": e, "description": e}}}) for e in (7, True, [None, {}])),
    ],
    ids=ascii,
)
def test_odd_tools(odd):
    assert passed_on(at_home(f"{WEATHER} \ud83d", tools=Catalogue([odd, *HOME])))[0].tools.names == ["get_weather"]
    assert passed_on(at_home(WEATHER, tools=Catalogue([odd])))[0].tools.names == [odd.name]
    later = at_home("Go", ("gone", [[{"a": None}], 7]), WEATHER, tools=Catalogue([odd, *HOME]))
    assert passed_on(later)[0].tools.names == ["get_weather"]


def test_six_hundred_tools():
    tools = Catalogue([*(Tool(f"t{number}") for number in range(594)), *HOME])
    assert passed_on(at_home(WEATHER, tools=tools))[0].tools.names == ["get_weather"]


def test_a_request_before_a_megabyte_of_pasted_text():
    assert still_to_do(f"Send an email to Ann with this: {'. ' * 500_000}") == ["send_email"]


@pytest.mark.parametrize("shape", ["Send an email to Ann with this: {}", "{}\nSend that to Ann by email"])
def test_a_request_beside_a_paste_of_unknown_words(shape):
    assert still_to_do(shape.format("qzx vrrk blorp " * 300)) == ["send_email"]


OFFICE = Catalogue(
    [
        *HOME,
        tool("search_notes", "Find notes.", ["query"], query=TEXT),
        tool("get_note", "Return a note.", ["note_id"], note_id=TEXT),
        tool("create_task", "Create a task.", ["title"], title=TEXT),
        tool("update_task", "Update a task.", ["task_id"], task_id=TEXT),
    ]
)


@pytest.mark.parametrize(
    ("done", "prompt", "name"),
    [
        (("search_notes", {"notes": [{"id": "n1"}]}), "Open the first one", "get_note"),
        (("search_notes", {"notes": [{"id": "n1"}]}), "Show me the first", "get_note"),
        (("get_weather", "Frost"), "A high-priority task for that", "create_task"),
        (("create_task", {"id": "t1"}), "Make that task high priority", "update_task"),
        (("get_weather", "Frost"), "Make task T-7 high priority", "update_task"),
        (("get_weather", "Frost"), "And in Lima?", "get_weather"),
    ],
)
def test_a_follow_up_leans_on_the_last_call(done, prompt, name):
    assert passed_on(at_home("Please", done, prompt, tools=OFFICE))[0].tools.names == [name]


def test_examples_come_from_cases_and_from_the_steps_of_chains(tmp_path):
    steps = [{"prompt": "Two", "expect": {"tool": ["a", "b"]}}, {"prompt": "Thanks", "expect": {"no_call": True}}, 7]
    (tmp_path / "cases.json").write_text(json.dumps([{"prompt": "One", "expect": {"tool": "a"}}, {"steps": steps}]))
    assert RetrieveSettings(examples=str(tmp_path / "cases.json")).examples == {"a": ["One", "Two"], "b": ["Two"]}


def test_a_folder_without_an_embedder(tmp_path):
    with pytest.raises(CallwrightError, match="Could not load the embedder"):
        passed_on(at_home(WEATHER), embedder=str(tmp_path))
