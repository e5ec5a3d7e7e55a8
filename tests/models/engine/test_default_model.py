"""The real default model, on a few tools so that it takes seconds."""

import asyncio

import pytest
from transformers import AutoModelForCausalLM, AutoTokenizer

from callwright.core.messages import Message, ToolCall
from callwright.core.model import DEFAULT_MODEL, Request
from callwright.core.tools import Catalogue, Tool
from callwright.models.backends import ModelOptions, open_model
from callwright.strategies import load_strategy

pytestmark = pytest.mark.real_model


def tool(name, description, key):
    return Tool(name, description, {"type": "object", "properties": {key: {"type": "string"}}, "required": [key]})


TOOLS = Catalogue(
    [
        tool("get_weather", "Get the current weather in a city.", "city"),
        tool("get_stock_price", "Get the latest price of a share.", "ticker"),
        tool("play_song", "Play a song by its title.", "title"),
    ]
)


def replies(strategy, *prompts):
    async def main():
        options = ModelOptions()
        async with (
            open_model(DEFAULT_MODEL, options) as bare,
            load_strategy(strategy).for_model(DEFAULT_MODEL).wrap(bare, options) as model,
        ):
            chats = [(Message("user", each),) if isinstance(each, str) else each for each in prompts]
            return await asyncio.gather(*(model.complete(Request(chat, TOOLS)) for chat in chats))

    return asyncio.run(main())


def test_the_engine_writes_what_generate_writes():
    prompts = ("Get the weather in Oslo.", "Put on Yellow Submarine")
    ours = replies("none", *prompts)
    name = DEFAULT_MODEL.removeprefix("hf:")
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForCausalLM.from_pretrained(name, dtype="float32")
    chat = [{"role": "user", "content": prompts[1]}]
    ids = tokenizer.apply_chat_template(chat, tools=TOOLS.to_openai(), add_generation_prompt=True, return_tensors="pt")
    plain = model.generate(**ids, do_sample=False, max_new_tokens=60)[0, ids["input_ids"].shape[1] : -1]
    assert ours[1].raw["content"] == tokenizer.decode(plain)
    assert ours[0].calls == (ToolCall("get_weather", {"city": "Oslo"}),)
    assert ours[1].usage.cached_tokens > 200


def test_auto_makes_no_call_one_call_or_several():
    two_things = Message("user", "Get the weather in Lima and play the song Hey Jude.")
    first = ToolCall("get_weather", {"city": "Lima"}, "call00001")
    none, one, twice, both, then = replies(
        "auto",
        "Thanks, that is all for today!",
        "What is the weather like in Oslo?",
        "What's the weather in Paris and in Rome?",
        (two_things,),
        (two_things, Message("assistant", calls=(first,)), Message.result(first, "Sunny, 24 C")),
    )
    assert (none.calls, none.problem) == ((), None)
    assert one.calls == (ToolCall("get_weather", {"city": "Oslo"}),)
    assert [call.arguments["city"] for call in twice.calls] == ["Paris", "Rome"]
    # The adapted model may take different tools one reply at a time.
    assert (both.calls[0], then.calls) == (first, (ToolCall("play_song", {"title": "Hey Jude"}),))
