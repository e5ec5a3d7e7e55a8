"""Cases in memory, and a way to tune on them with a scripted model."""

import asyncio

from callwright.core.tools import Catalogue, Tool
from callwright.improve.tuning import Scope, tune
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.runner import RunSettings
from callwright.strategies import load_strategy
from support.project import single

TOOLS = Catalogue(Tool(name, f"Does {name}.") for name in ("read", "move", "erase"))


def ready(*cases):
    return [ReadyCase("cases", Case.model_validate(case), TOOLS) for case in cases]


def singles(count, name="read", first=0):
    return [single(number, name) for number in range(first, first + count)]


def chats(count):
    return [{"id": f"chat{n}", "prompt": f"thanks number {n}", "expect": {"no_call": True}} for n in range(count)]


def prompt_of(request):
    return next(message.content for message in request.messages if message.role == "user")


def has_rules(request):
    return "Rules:" in request.messages[0].content


def tuned(folder, model, cases, start="repair+constrain", **scope):
    settings = RunSettings(model=model, strategy=load_strategy(start) if isinstance(start, str) else start)
    return asyncio.run(tune(ready(*cases), settings, Scope(**scope), folder, lambda _: None))[0]
