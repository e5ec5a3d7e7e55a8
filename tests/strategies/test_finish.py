import pytest
from support.fixing import actions, asking, roles, through
from support.models import ScriptedModel, calling

from callwright.core.errors import ModelError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply, Usage

FINISH = {"finish": {}}
READ = ToolCall("files.read_file", {"path": "notes.txt"})
SENDING = calling("email.send", to=["a@b.example"])


def after_reading(failed=False):
    return asking(
        "Read notes.txt and mail it", Message("assistant", calls=(READ,)), Message.result(READ, "x", failed=failed)
    )


def test_a_step_that_the_model_adds_is_delivered():
    model = ScriptedModel([Reply(text="It says x.", usage=Usage(5, 1)), SENDING])
    reply = through(FINISH, model, after_reading())
    assert (reply.calls, reply.text, reply.usage, actions(reply)) == (
        SENDING.calls,
        "It says x.",
        Usage(5, 1),
        ["continued"],
    )
    assert (roles(model.requests[1])[-2:], model.requests[1].tool_choice) == (["assistant", "user"], "auto")


@pytest.mark.parametrize(
    "second",
    [
        "Nothing is left.",
        Reply(calls=(READ,)),
        calling("teleport"),
        Reply(problem="empty"),
        ModelError("bad_request", "No."),
    ],
)
def test_the_first_answer_stands_unless_a_new_valid_call_comes(second):
    model = ScriptedModel(["It says x.", second])
    reply = through(FINISH, model, after_reading())
    assert (reply.text, reply.calls, len(model.requests)) == ("It says x.", (), 2)


@pytest.mark.parametrize(
    ("request_", "text"),
    [
        (after_reading(), "Shall I send it?"),
        (after_reading(), "送りますか？"),
        (after_reading(failed=True), "It failed."),
        (asking(), "No."),
    ],
)
def test_a_question_a_failure_and_a_first_answer_are_left_alone(request_, text):
    model = ScriptedModel([text, SENDING])
    assert (through(FINISH, model, request_).calls, len(model.requests)) == ((), 1)
