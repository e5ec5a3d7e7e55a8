"""The default model, trained for a few steps, exported and served for real, replies as it does in process."""

import asyncio
import json

import pytest
from support.asking import FILE_TOOLS, ask_each, request
from support.real_servers import exported_modelfile, llama_server, ollama

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.improve.training import packing
from callwright.improve.training.train import TrainSettings, train
from callwright.measure.loading import load_cases
from callwright.measure.runner import RunSettings

pytestmark = [pytest.mark.real_model, pytest.mark.real_server, pytest.mark.timeout(900)]

CALL = ToolCall("files.read", {"path": "a.txt"}, "call00001")
CONVERSATIONS = [
    (Message("system", "Be brief."), Message("user", "Read the file Überblick 2031.txt")),
    (Message("user", "What does a.txt say?"), Message("assistant", calls=(CALL,)), Message.result(CALL, "Buy milk")),
]


ASKED = [Request(messages, FILE_TOOLS, Sampling(max_tokens=48)) for messages in CONVERSATIONS]
CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}


def summary(found):
    return [([(call.name, call.arguments) for call in reply.calls], "milk" in reply.text) for reply in found]


def replies(spec, **options):
    return summary(ask_each(spec, ASKED, **options))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    cases = [
        {
            "id": f"{verb}-{name}",
            "prompt": f"{verb} {name}",
            "expect": {"tool": f"files.{verb}", "args": {"path": name}},
        }
        for verb in ("read", "delete")
        for name in ("a.md", "b.md", "c.csv", "d.log", "e.txt")
    ]
    (folder / "cases.json").write_text(json.dumps({"tools": FILE_TOOLS.to_openai(), "cases": cases}))
    ready, plan = asyncio.run(load_cases([str(folder / "cases.json")])), TrainSettings(exports=["gguf"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packing, "_EPOCHS", 1)
        patch.setattr(packing, "_FEWEST_STEPS", 0)
        record, _ = asyncio.run(train(ready, RunSettings(alone=0), plan, folder / "out", print))
    assert record.fit.losses and record.proof.kept
    return folder / "out"


@pytest.fixture(scope="module")
def trained(exported):
    added = Catalogue([*FILE_TOOLS, Tool("weather", "Get a city's weather.", CITY)])
    later = [request("What's the weather in Porto?", added), request("Thanks, that is all!", FILE_TOOLS)]
    return ask_each(f"hf:{exported}", [*ASKED, *later])


@pytest.fixture(scope="module")
def in_process(trained):
    called, answered = found = summary(trained[: len(ASKED)])
    assert (called[0][0][0], answered) == ("files.read", ([], True))
    return found


def test_it_uses_a_tool_that_came_later_and_still_answers_in_words(trained):
    weather, thanks = trained[-2:]
    assert (weather.calls, thanks.calls, bool(thanks.text)) == ((ToolCall("weather", {"city": "Porto"}),), (), True)


def test_in_llama_server(exported, in_process, tmp_path):
    with llama_server(tmp_path, 1024, model=exported / "model.gguf") as url:
        assert replies(f"llamacpp:mine@{url}") == in_process


def test_in_ollama(exported, in_process, tmp_path):
    with ollama(tmp_path, 1024, {"mine": exported_modelfile(exported)}) as url:
        assert replies(f"ollama:mine@{url}", context=1024) == in_process
