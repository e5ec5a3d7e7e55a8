import asyncio
import json
import math

import pytest
import torch
from support.tiny import TEMPLATE, save_tiny, tiny_model, tiny_tokenizer

from callwright.core.errors import InputError, ModelError
from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request, Sampling
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue, Tool
from callwright.models.backends import ModelOptions, local, open_model
from callwright.models.engine.packed import PackedRunner
from callwright.models.engine.template import Template

LAMP = {"type": "object", "properties": {"on": {"type": "boolean"}}, "required": ["on"]}
FAN = {"type": "object", "properties": {"speed": {"enum": ["low", "high"]}}, "required": ["speed"]}
TOOLS = Catalogue([Tool("home.lamp", "Switch the lamp.", LAMP), Tool("home.fan", "Set the fan.", FAN)])
ASK = (Message("user", "Lights, please"),)


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    return save_tiny(tmp_path_factory.mktemp("tiny"))


def using(spec, work, **options):
    async def main():
        async with open_model(spec, ModelOptions(**options)) as model:
            return await work(model)

    return asyncio.run(main())


def answer(spec, request, **options):
    return using(spec, lambda model: model.complete(request), **options)


def test_the_reply_is_that_of_generate_on_the_models_own_template(spec):
    tokenizer = tiny_tokenizer()
    prompt = tokenizer.apply_chat_template(
        [ASK[0].to_openai()], tools=TOOLS.to_openai(), add_generation_prompt=True, return_tensors="pt"
    )["input_ids"]
    expected = tiny_model().generate(prompt, max_new_tokens=12)[0, prompt.shape[1] :]
    reply = answer(spec, Request(ASK, TOOLS, Sampling(max_tokens=12)))
    assert reply.raw["content"] == tokenizer.decode(expected)
    assert (reply.usage.prompt_tokens, reply.usage.completion_tokens) == (prompt.shape[1], 12)
    assert reply.problem == "truncated"


def test_a_prompt_past_the_context_is_an_error_and_the_next_request_still_runs(spec):
    async def work(model):
        with pytest.raises(ModelError) as caught:
            await model.complete(Request(ASK, TOOLS))
        return caught.value, await model.complete(Request(ASK))

    error, reply = using(spec, work, context=60)
    assert error.cause == "context_overflow"
    assert reply.usage.prompt_tokens + reply.usage.completion_tokens == 60


@pytest.mark.parametrize("seed", range(3))
def test_even_a_random_model_makes_a_valid_call_when_held_to_the_tools(spec, seed):
    sampling = Sampling(temperature=1.0, seed=seed, max_tokens=60)
    reply = answer(spec, Request(ASK, TOOLS, sampling, "required", strict=True))
    assert schema_violations(TOOLS[reply.calls[0].name], reply.calls[0].arguments) == []


def test_a_schema_shapes_the_text(spec):
    reply = answer(spec, Request(ASK, schema=FAN | {"additionalProperties": False}))
    assert json.loads(reply.text)["speed"] in ("low", "high")


@pytest.mark.parametrize("begun", [(), (ToolCall("home.lamp", {"on": True}),)])
def test_tool_scores_are_plain_log_probabilities(spec, begun):
    tokenizer = tiny_tokenizer()
    prompt = tokenizer.apply_chat_template(
        [ASK[0].to_openai()], tools=TOOLS.to_openai(), add_generation_prompt=True, tokenize=False
    )
    prompt += '<tool_call>{"name": "home.lamp", "arguments": {"on": true}}</tool_call>' if begun else ""
    opener = "\n" * len(begun) + '<tool_call>{"name": "'

    def logprob(before, text):
        tokens = tokenizer.encode(before + text)
        rows = tiny_model()(torch.tensor([tokens])).logits[0].log_softmax(-1).detach()
        return sum(float(rows[at - 1, tokens[at]]) for at in range(len(tokenizer.encode(before)), len(tokens)))

    scores = using(spec, lambda model: model.score_tools(Request(ASK, TOOLS, begun=begun), TOOLS.names))
    assert math.isclose(scores.call, logprob(prompt, opener.partition("{")[0]), abs_tol=1e-2)
    assert scores.names == pytest.approx({n: logprob(prompt + opener, n + '",') for n in TOOLS.names}, abs=1e-2)


def test_the_call_syntax_is_read_off_the_template():
    syntax = Template(tiny_tokenizer(), frozenset({256})).syntax
    assert (syntax.marker, syntax.separator, syntax.closer) == ("<tool_call>", "\n", "}</tool_call>")
    assert syntax.write(ToolCall("a", {"b": 1})) == '<tool_call>{"name": "a", "arguments": {"b": 1}}</tool_call>'


def test_a_template_that_ignores_tools_is_refused_until_they_go_in_the_prompt(tmp_path):
    spec = save_tiny(tmp_path, template=TEMPLATE.replace("{% if tools %}", "{% if false %}"))
    request = Request(ASK, TOOLS, Sampling(max_tokens=2))
    with pytest.raises(ModelError, match="--tool-format") as caught:
        answer(spec, request)
    assert (caught.value.cause, caught.value.fatal) == ("tools_unsupported", True)
    assert answer(spec, request, tool_format="json").usage.prompt_tokens > 200


def test_a_failed_pass_is_an_error_and_the_engine_goes_on(spec, monkeypatch):
    plan = PackedRunner._plan

    def fail_once(self):
        monkeypatch.setattr(PackedRunner, "_plan", plan)
        raise RuntimeError("out of memory")

    async def work(model):
        with pytest.raises(ModelError, match="out of memory"):
            await model.complete(Request(ASK))
        return await model.complete(Request(ASK, sampling=Sampling(max_tokens=3)))

    monkeypatch.setattr(PackedRunner, "_plan", fail_once)
    assert using(spec, work).usage.completion_tokens == 3


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("./absent", {}, "no model folder"),
        ("model.gguf", {}, "llama-server"),
        ("any", {"device": "gpu"}, "--device gpu"),
        ("any", {"dtype": "float61"}, "Did you mean 'float16'"),
    ],
)
def test_bad_usage_is_named(name, options, words):
    with pytest.raises(InputError, match=words):
        answer(f"hf:{name}", Request(ASK), **options)


def test_a_folder_without_a_model_is_a_fatal_error(tmp_path):
    with pytest.raises(ModelError) as caught:
        answer(f"hf:{tmp_path}", Request(ASK))
    assert (caught.value.cause, caught.value.fatal) == ("model_not_found", True)


def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr(local, "find_spec", lambda package: None)
    with pytest.raises(InputError, match=r"callwright\[local\]"):
        answer("hf:any", Request(ASK))
