import pytest
from support.fixing import TOOLS, asking, through
from support.models import ScriptedModel

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.core.model import Request
from callwright.strategies import Strategy, load_strategy
from callwright.strategies.prompt import DEFAULT_RULES


def sent(settings, *requests):
    model = ScriptedModel(lambda _: "Fine.")
    through({"prompt": settings}, model, *requests)
    return model.requests


def test_the_default_rules_are_stored_and_every_request_gets_the_same():
    one, two = sent({}, asking("One"), asking("Two"))
    assert (one.messages[0], one.tools) == (two.messages[0], TOOLS)
    assert all(rule in one.messages[0].content for rule in DEFAULT_RULES)
    assert load_strategy("prompt").describe()["prompt"]["rules"] == list(DEFAULT_RULES)


def test_rules_and_examples_join_the_system_prompt():
    examples = [{"prompt": "Open a", "tool": "files.read_file", "args": {"path": "a"}}, {"prompt": "Hi"}]
    request = Request((Message("system", "Be brief."), Message("user", "Go")), TOOLS)
    (seen,) = sent({"rules": ["No guessing."], "examples": examples}, request)
    assert [message.content for message in seen.messages] == [
        'Be brief.\n\nRules:\n- No guessing.\n\nExamples:\n- For "Open a", call files.read_file with {"path": "a"}.\n'
        '- For "Hi", call no tool.',
        "Go",
    ]


def test_descriptions_alone_add_no_rules_and_a_stray_name_is_reported(caplog):
    settings = {"descriptions": {"email.send": "Post it.", "email.sned": "x"}}
    (seen,) = sent(settings)
    assert (seen.messages, seen.tools["email.send"].description) == (asking().messages, "Post it.")
    assert "Did you mean 'email.send'?" in caplog.text
    strategy = Strategy(prompt=settings)
    assert Strategy.model_validate(strategy.describe()) == strategy


def test_a_request_that_may_not_call_is_untouched():
    assert sent({}, asking(tool_choice="none")) == [asking(tool_choice="none")]


def test_a_bad_example_names_its_place(tmp_path):
    (tmp_path / "s.yaml").write_text("prompt:\n  examples:\n    - {prompt: Hi, args: {a: 1}}\n")
    with pytest.raises(InputError, match=r"prompt.examples.0: 'args' needs a 'tool'"):
        load_strategy(tmp_path / "s.yaml")
