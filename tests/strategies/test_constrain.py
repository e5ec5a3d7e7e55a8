import json

import pytest
from support.fixing import TOOLS, actions, asking, through, written
from support.models import ScriptedModel, calling
from support.server import MockServer, Response, completion, ollama_chat

from callwright.core.errors import ModelError
from callwright.core.messages import ToolCall
from callwright.core.model import Reply, Usage

CONSTRAIN, ALWAYS = {"constrain": {}}, {"constrain": {"when": "always"}}
READ = ToolCall("files.read_file", {"path": "notes.txt"})
SEND = ToolCall("email.send", {"to": ["a@b.example"]})
BAD = ToolCall("files.read_file", {"path": 5})
BROKEN = '<tool_call>{"name": "files.read_file", "arguments": {"path": "no'
UNKNOWN = completion(calls=[("open", {})])


def schema_of(received):
    return received.body.get("response_format", {}).get("json_schema", {}).get("schema")


@pytest.mark.parametrize("first", [Reply(calls=(READ,)), Reply(text="Hello"), written(BROKEN, "length")])
def test_a_reply_without_an_invalid_call_is_untouched(first):
    assert through(CONSTRAIN, ScriptedModel([first], scoring=True)) == first


def test_the_engine_is_asked_again_strictly_and_good_calls_stay():
    other = ToolCall("email.send", {"to": ["c@d.example"], "body": "Hi"})
    again = Reply(calls=(READ, ToolCall("email.send", {"to": ["c@d.example"]})), usage=Usage(9, 4))
    model = ScriptedModel([Reply(calls=(SEND, BAD, other), usage=Usage(9, 3)), again], scoring=True)
    reply = through(CONSTRAIN, model, asking(begun=(READ,)))
    assert (reply.calls, reply.usage, actions(reply)) == ((SEND, READ, other), Usage(18, 7), ["asked_again"])
    free, strict = model.requests
    assert (free.strict, strict.strict, strict.tools, strict.begun) == (False, True, TOOLS, (READ, SEND))


def test_a_malformed_call_is_asked_for_again():
    reply = through(CONSTRAIN, ScriptedModel([written(BROKEN), Reply(calls=(READ,))], scoring=True))
    assert (reply.calls, reply.problem) == ((READ,), None)


@pytest.mark.parametrize("again", [Reply(calls=(BAD,)), written(BROKEN, "length"), Reply(text="No.")])
def test_a_call_that_stays_invalid_is_held_back(again):
    reply = through(CONSTRAIN, ScriptedModel([Reply(calls=(SEND, BAD)), again], scoring=True))
    assert (reply.calls, reply.problem) == ((SEND,), "malformed")
    assert "path: 5 is not of type 'string'" in reply.detail


def test_without_a_grammar_it_validates_and_says_so(caplog):
    reply = through(ALWAYS, ScriptedModel([calling("teleport")]))
    assert (reply.calls, reply.problem, reply.notes[0].data["why"]) == ((), "malformed", "the model offers no grammar")
    assert "offers no grammar" in caplog.text


def test_a_server_gets_the_names_and_then_one_schema():
    with MockServer([UNKNOWN, '{"name": "files.read_file"}', '{"path": "notes.txt"}']) as server:
        reply = through(CONSTRAIN, server.spec("llamacpp"))
    _, name, arguments = server.requests
    assert (reply.calls, reply.problem, reply.usage) == ((READ,), None, Usage(30, 15))
    assert schema_of(name)["properties"]["name"]["enum"] == TOOLS.names
    assert (schema_of(arguments), arguments.tool_names) == (TOOLS[READ.name].parameters, [])
    assert [message["role"] for message in arguments.body["messages"]] == ["user"]


def test_a_real_name_is_kept():
    first = ollama_chat(calls=[(BAD.name, BAD.arguments), (SEND.name, SEND.arguments)])
    with MockServer([first, ollama_chat('{"path": "notes.txt"}')]) as server:
        assert through(CONSTRAIN, server.spec("ollama")).calls == (READ, SEND)
    assert [request.body.get("format") for request in server.requests] == [None, TOOLS[READ.name].parameters]


@pytest.mark.parametrize("ignored", ["Sure thing!", '{"name": "open"}', '{"name": ["x"]}', UNKNOWN])
def test_a_server_that_ignores_the_schema_is_not_believed(ignored):
    with MockServer([UNKNOWN, ignored]) as server:
        reply = through(CONSTRAIN, server.spec("vllm"))
    assert (reply.calls, reply.problem, len(server.requests)) == ((), "malformed", 2)


@pytest.mark.parametrize("first", [UNKNOWN, completion(calls=[(BAD.name, BAD.arguments)])])
def test_a_rejected_schema_is_not_sent_again(first):
    rejection = Response({"error": {"message": "Unsupported parameter: response_format"}}, 400)
    with MockServer(lambda request: rejection if schema_of(request) else first) as server:
        reply = through(CONSTRAIN, server.spec("llamacpp"), asking(), asking())
    assert (reply.problem, [bool(schema_of(request)) for request in server.requests]) == ("malformed", [0, 1, 0])


def test_an_outage_is_not_blamed_on_the_model():
    with pytest.raises(ModelError):
        through(CONSTRAIN, ScriptedModel([Reply(calls=(BAD,)), ModelError("unreachable", "Down.")], grammar=True))


def test_always_constrains_the_first_request():
    model = ScriptedModel([Reply(calls=(READ,))], scoring=True)
    assert (through(ALWAYS, model).calls, model.requests[0].strict) == ((READ,), True)
    script = [json.dumps(value) for value in ({"tools": [READ.name, SEND.name]}, READ.arguments, SEND.arguments)]
    with MockServer(script) as server:
        assert through(ALWAYS, server.spec("llamacpp")).calls == (READ, SEND)


def test_always_can_abstain_and_fall_back():
    with MockServer(['{"tools": []}', "Hello!"]) as server:
        assert through(ALWAYS, server.spec("llamacpp")).text == "Hello!"
    with MockServer([Response({"error": "no"}, 400), completion(calls=[(READ.name, READ.arguments)])]) as server:
        reply = through(ALWAYS, server.spec("llamacpp"))
    assert (reply.calls, actions(reply)) == ((READ,), ["fell_back"])


def test_a_call_to_a_real_tool_is_not_replaced_by_another_tool():
    reply = through(CONSTRAIN, ScriptedModel([Reply(calls=(BAD,)), Reply(calls=(SEND,))], scoring=True))
    assert (reply.calls, reply.withheld) == ((), True)
