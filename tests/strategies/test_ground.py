import pytest
from support.fixing import actions, asking, through
from support.models import ScriptedModel, calling

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply

GROUND = {"ground": {}}
GUESS = calling("files.read_file", path="/path/to/file")


@pytest.mark.parametrize(
    "second",
    [GUESS, calling("files.read_file", path="notes.txt"), Reply(text="Which file?"), calling("email.send", to=["x@y"])],
)
def test_the_model_is_shown_the_value_once_and_has_the_last_word(second):
    model = ScriptedModel([GUESS, second])
    reply = through(GROUND, model)
    assert (reply.calls, reply.text, actions(reply)) == (second.calls, second.text, ["asked"])
    assert "/path/to/file" in model.requests[1].messages[-1].content


def test_a_faulty_second_reply_does_not_replace_a_valid_one():
    assert through(GROUND, ScriptedModel([GUESS, calling("teleport")])).calls == GUESS.calls


def test_values_from_the_user_a_result_or_the_schema_cost_no_request():
    found = ToolCall("files.read_file", {"path": "people.txt"})
    request = asking(
        "Mail BO@b.example and Åse",
        Message("assistant", calls=(found,)),
        Message.result(found, '["\\u00e5se@b.example"]'),
    )
    sending = calling("email.send", to=["bo@b.example", "åse@b.example"], priority="very_high", body="Any words at all")
    assert through(GROUND, ScriptedModel([sending]), request) == sending
