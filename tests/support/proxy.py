"""The proxy on a free loopback port, in a thread of this process."""

import asyncio
import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import openai

from callwright.core.model import Sampling
from callwright.models.backends import ModelOptions
from callwright.serve.chat import ChatService
from callwright.serve.proxy import ProxySettings
from callwright.serve.proxy.app import Proxy
from callwright.serve.proxy.server import ProxyServer, base_url, listen, open_proxy
from callwright.strategies import load_strategy

SETTINGS = ProxySettings(
    model="hf:scripted",
    options=ModelOptions(retries=0),
    strategy=load_strategy("none"),
    sampling=Sampling(),
    host="127.0.0.1",
    port=0,
    api_key=None,
    concurrency=64,
    queue=256,
    max_body_bytes=1_000_000,
    log=None,
)
WEATHER = {
    "type": "function",
    "function": {
        "name": "weather.now",
        "description": "The weather in a city.",
        "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]},
    },
}
CLOCK = {"type": "function", "function": {"name": "clock", "description": "The time."}}
QUESTION = [{"role": "user", "content": "Is it raining in Bergen?"}]


@contextmanager
def proxied(model, **changes):
    """Gives the official client. `model` is a spec, or a model that is open."""
    settings = replace(SETTINGS, **changes, **({"model": model} if isinstance(model, str) else {}))
    servers = []

    async def run(proxy):
        servers.append(ProxyServer(proxy))
        await servers[0].serve([listener])

    async def main():
        if not isinstance(model, str):
            return await run(Proxy(ChatService(model, "scripted", settings.sampling), None, None, settings))
        async with open_proxy(settings) as proxy:
            return await run(proxy)

    with listen(settings) as listener:
        thread = threading.Thread(target=asyncio.run, args=(main(),), daemon=True)
        thread.start()
        until(lambda: servers or not thread.is_alive())
        key = settings.api_key or "the-clients-own-key"
        try:
            with openai.OpenAI(base_url=base_url(listener), api_key=key, max_retries=0, timeout=60) as client:
                yield client
        finally:
            servers[0].should_exit = True
            thread.join()


def ask(client, **fields):
    return client.chat.completions.create(**{"model": "any", "messages": QUESTION, "tools": [WEATHER, CLOCK], **fields})


def calls_in(completion):
    return [(call.function.name, call.function.arguments) for call in completion.choices[0].message.tool_calls or []]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
