import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from support.choosing import HOME, at_home
from support.fixing import through
from support.models import ScriptedModel

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Reply, Request
from callwright.core.tools import Catalogue, Tool
from callwright.improve.training.examples import SMALL_TALK
from callwright.models.selector import BASE_ENCODER, EXPERTS
from callwright.models.selector.encoders import WEIGHTS, TunedEncoder
from callwright.models.selector.index import Indexer
from callwright.models.selector.mixture import Mixture
from callwright.models.selector.selector import Selector
from callwright.models.selector.text import conversation_text, tool_text
from callwright.strategies import load_strategy

RIGHT = json.loads((Path(__file__).parents[1] / "data/right-replies.json").read_text(encoding="utf-8"))
CONFIRM = ("Get rid of old.log", Message("assistant", "This cannot be undone. Are you sure?"))


def best(*messages, tools=HOME, **examples):
    return Selector(BASE_ENCODER, examples).decide(at_home(*messages).messages, tools).best


@pytest.mark.parametrize(
    ("messages", "tool"),
    [
        (["Is it going to rain in Bergen?"], "get_weather"),
        (["Wird es morgen in Bremen regnen?"], "get_weather"),
        (["メールを田中さんに送ってください"], "send_email"),
        (["Thanks, that's all!"], None),
        ([*CONFIRM, "yes, go ahead"], "delete_file"),
        ([*CONFIRM, "No, keep it"], None),
        (["Write to my landlord", Message("assistant", "What is the address?"), "k.berg@example.org"], "send_email"),
        (["What's the weather?", ("get_weather", "Rain"), "Put on something cheerful by ABBA"], "play_music"),
    ],
)
def test_it_reads_conversations_in_any_language(messages, tool):
    assert best(*messages) == tool


def test_examples_teach_a_users_own_words_and_leave_a_new_tool_in_reach():
    tools = Catalogue([*HOME, Tool("op_7", "Runs procedure seven."), Tool("op_9", "Runs procedure nine.")])
    examples = {
        "op_7": ["Flush the ballast", "Ballast tanks need a flush"],
        "op_9": ["Trim the jib", "Jib trim, please"],
    }
    assert best("Could you flush ballast two?", tools=tools, **examples) == "op_7"
    assert best("Is it raining in Oslo?", tools=tools, **examples) == "get_weather"


@pytest.mark.parametrize("taught", [[], [Tool("op_7", "Runs procedure seven.")]])
def test_no_call_examples_close_the_gate_on_their_like_and_not_on_a_tool_without_examples(taught):
    examples = {"op_7": ["Flush the ballast", "Ballast tanks need a flush"]}
    selector = Selector(BASE_ENCODER, examples, [*SMALL_TALK, "Play it by ear"])
    weather, idiom = (
        selector.decide([Message("user", words)], Catalogue([*HOME, *taught]))
        for words in ("Is it raining in Bergen?", "Let's play it by ear")
    )
    assert (weather.best, idiom.call < 0.1) == ("get_weather", True)


@pytest.mark.parametrize("expert", EXPERTS)
def test_numpy_computes_what_was_trained(expert):
    import torch
    from safetensors.torch import load_file
    from transformers import AutoModel

    from training.selector_model import Network

    encoder, stored = TunedEncoder(expert), load_file(WEIGHTS / f"{expert}.safetensors")
    base, frozen = EXPERTS[expert]
    network = Network(AutoModel.from_pretrained(base, add_pooling_layer=False), encoder._tokenizer, frozen).eval()
    asked, tools = [conversation_text(at_home(*CONFIRM, "ja").messages)], list(map(tool_text, HOME))
    network.restore(stored)
    with torch.no_grad():
        expected = network(asked, network.tools(tools))[0].numpy()
    (request,) = encoder.requests(asked)
    assert np.allclose([*Indexer(encoder).index(tools).logits(request), request.no_tool], expected, atol=0.05)


def test_the_published_vectors_are_the_base_encoders_own():
    from transformers import AutoModel, AutoTokenizer

    texts = ["Why was my card payment reverted?", "Hi"]
    model, tokenizer = AutoModel.from_pretrained(BASE_ENCODER), AutoTokenizer.from_pretrained(BASE_ENCODER)
    for text, vector in zip(texts, TunedEncoder("english").published_vectors(texts), strict=True):
        expected = model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0).detach().numpy()
        assert np.allclose(vector, expected / np.linalg.norm(expected), atol=1e-3)


def test_a_catalogue_is_encoded_once_also_by_the_next_process(monkeypatch, tmp_path):
    monkeypatch.setenv("CALLWRIGHT_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("callwright.models.selector.selector._shared", lambda _: shared)
    encoder, counts = TunedEncoder("english"), []
    encode = encoder.tools
    encoder.tools = lambda texts: counts.append(len(texts)) or encode(texts)
    tools = Catalogue(Tool(f"tool_{number}", "Does it.") for number in range(50))

    decisions = []
    for _ in range(2):
        shared = Mixture([encoder, TunedEncoder("multilingual")])
        with ThreadPoolExecutor(4) as threads:
            decisions += threads.map(
                lambda _: Selector(BASE_ENCODER, {}).decide([Message("user", "Go")], tools), range(4)
            )
    assert (counts, decisions) == ([50], decisions[:1] * 8)


def test_small_withholds_few_right_replies_and_alters_none():
    withheld = []
    for case in RIGHT["cases"]:
        tools = Catalogue(Tool(**entry["function"]) for entry in RIGHT["catalogues"][case["tools"]])
        right = Reply(
            case["reply"].get("content") or "", tuple(ToolCall(**call) for call in case["reply"].get("calls", ()))
        )
        model = ScriptedModel(lambda _, right=right: right)
        reply = through(
            load_strategy("small").describe(), model, Request(tuple(map(Message.from_openai, case["messages"])), tools)
        )
        withheld += [case["id"]] * bool(right.calls and not reply.calls)
        assert case["id"] in withheld or (reply.text, reply.calls) == (right.text, right.calls)
    assert len(withheld) <= 0.03 * len(RIGHT["cases"]), withheld
