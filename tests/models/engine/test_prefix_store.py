import asyncio

import pytest
from support.tiny import save_tiny, tiny_model

from callwright.core.messages import Message
from callwright.core.model import Request, Sampling
from callwright.core.tools import Catalogue, Tool
from callwright.models.backends import ModelOptions, open_model
from callwright.models.engine import precision


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CALLWRIGHT_CACHE_DIR", str(tmp_path / "cache"))
    return lambda: list((tmp_path / "cache").glob("*"))


@pytest.fixture
def spec(tmp_path):
    return save_tiny(tmp_path / "model")


def ask(spec, *systems, words="Lights, please"):
    """The last reply's text, and how many of its tokens were not computed, in a new engine."""
    tools = Catalogue(Tool(f"tool{number}", "It does things. " * 8) for number in range(10))

    async def main():
        async with open_model(spec, ModelOptions()) as model:
            for system in systems or ["Be brief."]:
                messages = (Message("system", system), Message("user", words))
                reply = await model.complete(Request(messages, tools, Sampling(max_tokens=8)))
        return reply.raw["content"], reply.usage.cached_tokens

    return asyncio.run(main())


def test_a_second_engine_does_not_read_the_catalogue_again(spec, cache):
    cold, warm = ask(spec), ask(spec)
    assert (cold[1], warm[0], warm[1] > 2048) == (0, cold[0], True)
    assert ask(spec, words="Something else")[1] == warm[1]
    assert len(cache()) == 1


@pytest.mark.parametrize("damage", [lambda data: data[:-999], lambda data: data[:-999] + bytes(999), lambda _: b""])
def test_a_torn_file_is_computed_again(spec, cache, damage):
    cold = ask(spec)
    (file,) = cache()
    file.write_bytes(damage(file.read_bytes()))
    assert ask(spec) == cold
    assert ask(spec)[1] > 2048


def test_other_weights_under_the_same_name_find_nothing(spec, cache):
    ask(spec)
    model = tiny_model()
    model.model.norm.weight.data *= 2
    model.save_pretrained(spec.removeprefix("hf:"))
    assert ask(spec)[1] == 0


def test_the_folder_keeps_to_its_limit_and_to_what_recurs(spec, cache, monkeypatch):
    ask(spec, *(f"It is {hour} o'clock." for hour in range(5)))
    assert len(cache()) == 2
    monkeypatch.setenv("CALLWRIGHT_CACHE_GB", str(cache()[0].stat().st_size * 1.5e-9))
    ask(spec)
    assert len(cache()) == 1
    monkeypatch.setenv("CALLWRIGHT_CACHE_GB", "0")
    assert ask(spec)[1] == 0


@pytest.mark.skipif(not precision.is_x86(), reason="needs oneDNN")
def test_attention_by_matmul_gives_the_same_reply(spec, monkeypatch):
    monkeypatch.setenv("CALLWRIGHT_CACHE_GB", "0")
    replies = []
    for slow in (False, True):
        monkeypatch.setattr(precision, "flash_attention_is_slow", lambda slow=slow: slow)
        replies.append(ask(spec))
    assert replies[0] == replies[1]
