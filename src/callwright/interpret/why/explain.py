"""From a question to its explanation, on a model in this process."""

import math
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import cast

from callwright.core.errors import InputError
from callwright.core.model import Model, Reply, Request, Sampling, Scorer, ToolScores
from callwright.interpret.why.ablations import Score, description_effects, margin_of, word_effects
from callwright.interpret.why.along import along
from callwright.interpret.why.findings import CallOdds, Competitor, Explanation, ShownReply
from callwright.interpret.why.question import Question
from callwright.models.backends import ModelOptions, open_model, parse_spec
from callwright.models.backends.local import LocalModel
from callwright.models.backends.prompted import PromptedModel
from callwright.strategies import Strategy
from callwright.strategies.directions import direction_for
from callwright.strategies.layer import Layer
from callwright.strategies.messages import last_request

_SHAPING = ("prompt", "retrieve", "steer")
"""The layers that change what the model decides on. The others decide for it, or act on its reply."""
_REPLY_TOKENS = 40
_STEPS = 4


async def explain(
    question: Question, spec: str, options: ModelOptions, strategy: Strategy, direction: str | None
) -> Explanation:
    progress = options.progress or (lambda *_: None)
    async with _opened(spec, options) as (model, score):
        if direction := direction or next(iter(strategy.directions), None):
            direction_for(model, direction)
        progress("Explaining", 0, _STEPS)
        asked = replace(question.request, sampling=Sampling(thinking=False))
        request = await _as_shown(model, strategy, options, asked)
        whole = await score(request, request.tools.names)
        tools = _competitors(whole, question.expected)
        ranked, expected = [tool.name for tool in tools], [tool.name for tool in tools if tool.expected]
        progress("Explaining", 1, _STEPS)
        # Against the right tool where that lost, and else against the runner-up.
        between = list(dict.fromkeys([ranked[0], *expected[:1], *ranked]))[:2]
        words = await word_effects(score, request, whole, between)
        progress("Explaining", 2, _STEPS)
        placed = await along(cast(Scorer, model), score, request, direction) if direction else None
        reply = question.reply if question.trial else await _reply(model, strategy, options, asked)
        progress("Explaining", 3, _STEPS)
        descriptions = await description_effects(score, request, whole, ranked, expected)
        progress("Explaining", _STEPS, _STEPS)
        notes = _notes(question, request, strategy, prompted=isinstance(model, PromptedModel))
    return Explanation(
        model=spec,
        strategy=strategy.name,
        prompt=last_request(request.messages),
        prompt_tokens=whole.usage.prompt_tokens,
        decision=CallOdds(margin_of(whole) > 0, math.exp(whole.call), margin_of(whole)),
        tools=tools,
        words=words,
        descriptions=descriptions,
        direction=placed,
        reply=ShownReply.of(reply) if reply else None,
        trial=question.trial,
        notes=notes,
    )


def check_model(spec: str, run: str | None = None) -> None:
    """`run` is the folder that the spec comes from."""
    if spec.startswith("python:") or parse_spec(spec).kind != "hf":
        shown = spec if spec.startswith("python:") else parse_spec(spec).shown
        raise InputError(
            (f"{run} was made with {shown}, which" if run else shown)
            + " does not run in Callwright's engine, and why needs a model's logits and activations. "
            "Give the same weights as --model hf:NAME, a hub name or a folder. "
            "'callwright show RUN CASE' gives any model's reply, and the reason for its verdict."
        )


@asynccontextmanager
async def _opened(spec: str, options: ModelOptions) -> AsyncIterator[tuple[Model, Score]]:
    check_model(spec)
    if options.tool_format == "bracket":
        raise InputError("No token of the bracket format marks a call, so why cannot score it. Use --tool-format json.")
    async with open_model(spec, replace(options, tool_format="native")) as model:
        assert isinstance(model, LocalModel)
        if options.tool_format == "native" and model.capabilities.scoring:
            yield model, model.score_tools
        else:
            yield PromptedModel(model, "json"), model.score_prompted_tools


class _Listener(Layer):
    request: Request | None = None

    async def complete(self, request: Request) -> Reply:
        self.request = self.request or request
        return Reply()


async def _as_shown(model: Model, strategy: Strategy, options: ModelOptions, request: Request) -> Request:
    listener = _Listener(model)
    shaping = strategy.model_copy(update={name: None for name in strategy.layers if name not in _SHAPING})
    async with shaping.wrap(listener, options) as wrapped:
        await wrapped.complete(request)
    return listener.request or request


async def _reply(model: Model, strategy: Strategy, options: ModelOptions, request: Request) -> Reply:
    """Only its start, unless a strategy would take the cut for a fault."""
    if not strategy.layers:
        request = replace(request, sampling=replace(request.sampling, max_tokens=_REPLY_TOKENS))
    async with strategy.wrap(model, options) as wrapped:
        return await wrapped.complete(request)


def _competitors(scores: ToolScores, expected: Sequence[str]) -> list[Competitor]:
    ranked = sorted(scores.names.items(), key=lambda pair: -pair[1])
    return [Competitor(name, math.exp(logprob), logprob, name in expected) for name, logprob in ranked]


def _notes(question: Question, shown: Request, strategy: Strategy, *, prompted: bool) -> list[str]:
    notes = ["The tools are listed in the prompt, as with --tool-format json."] if prompted else []
    if shaping := [name for name in strategy.layers if name in _SHAPING]:
        notes.append(f"The figures are for the request after {' and '.join(shaping)}.")
    if others := [name for name in strategy.layers if name not in _SHAPING]:
        notes.append(f"The figures leave out {', '.join(others)}, which can overrule the model. The reply does not.")
    if question.expected and not any(name in shown.tools for name in question.expected):
        notes.append(f"The model was not offered {' or '.join(question.expected)}.")
    return notes
