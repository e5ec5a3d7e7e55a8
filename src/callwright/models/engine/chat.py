"""Requests on the engine: from a conversation to the reply's text, or to the likelihood of each tool."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import takewhile
from pathlib import Path

from callwright.core.errors import ModelError
from callwright.core.messages import Message
from callwright.core.model import LayerVector, Progress, Projection, Request, Sampling, ToolScores, Usage
from callwright.core.tools import Catalogue
from callwright.models.dialects import reasoning_tags
from callwright.models.dialects.streaming import ProseStream
from callwright.models.engine.adapter import Adapter
from callwright.models.engine.grammar import GrammarGuide, Grammars
from callwright.models.engine.jobs import Generation, Opening, Reading, Scoring, common_length
from callwright.models.engine.loading import Loaded
from callwright.models.engine.prefix_store import PrefixStore
from callwright.models.engine.taps import Tap
from callwright.models.engine.template import CallSyntax, Template
from callwright.models.engine.worker import Worker, make_runner

_CACHED_SHARE = 0.8
"""Of the memory budget. The rest is for one pass's activations and logits."""
_LONG_CATALOGUE = 2048


@dataclass(slots=True)
class Completion:
    prompt: str
    sampling: Sampling
    text: str = ""
    truncated: bool = False
    usage: Usage = field(default_factory=Usage)
    tap: Tap | None = None
    adapted: bool = False
    prose: ProseStream | None = None
    catalogue: Sequence[int] = ()


class ChatEngine:
    def __init__(
        self,
        loaded: Loaded,
        memory_bytes: int,
        context: int | None = None,
        progress: Progress | None = None,
        store: PrefixStore | None = None,
        adapter: Path | None = None,
    ) -> None:
        """`adapter` is the folder of the one that a request may ask for."""
        self.template = Template(loaded.tokenizer, loaded.end_tokens)
        self.context = min((limit for limit in (context, loaded.context) if limit), default=None)
        self.active_parameters = loaded.active_parameters
        self.fingerprint = loaded.fingerprint
        self.dtype = loaded.dtype
        self._catalogue = lru_cache(maxsize=8)(self._catalogue_tokens)
        self._end_tokens = loaded.end_tokens
        self._grammars = Grammars(loaded)
        self._worker = Worker(
            make_runner(loaded.model, int(memory_bytes * _CACHED_SHARE), progress, loaded.cache_dtype, store)
        )
        self.adaptable = adapter is not None
        # Its hooks slow every pass a little, so they wait for the first request that wants them.
        self._adapter = cache(lambda: Adapter(loaded.model, adapter) if adapter else None)

    def close(self) -> None:
        self._worker.close()

    async def complete(self, request: Request) -> Completion:
        if request.tool_choice == "none":
            request = replace(request, tools=request.tools.only(()))
        syntax = self.template.syntax if len(request.tools) else None
        forced = request.tool_choice == "required" and syntax is not None
        think = not forced and request.schema is None and request.steering is None
        reply = Completion(self._prompt(request, think=think), request.sampling, adapted=request.adapted)
        reply.tap = self._steering(request, reply.prompt)
        if len(request.tools) and len(reply.prompt) > _LONG_CATALOGUE:
            system = tuple(message.content for message in takewhile(lambda m: m.role == "system", request.messages))
            reply.catalogue = self._catalogue(request.tools, system, request.sampling.thinking if think else False)
        # The reader must see both ends of reasoning that the template opened.
        opened = reasoning_tags.left_open(reply.prompt)
        if request.listener and not forced:
            reply.prose = ProseStream(request.listener, request.tools.names)
            reply.prose.feed(opened)
        if request.schema is not None:
            await self._write(reply, guide=self._grammars.for_schema(request.schema))
        elif syntax and (forced or request.strict):
            await self._write_calls(reply, request, syntax)
        else:
            await self._write(reply)
        reply.text = opened + reply.text
        return reply

    async def score_tools(self, request: Request, names: Sequence[str], syntax: CallSyntax | None = None) -> ToolScores:
        """`syntax` is for a prompt that teaches another way to call than the template's."""
        syntax = syntax or self.template.syntax
        if syntax is None:
            raise ModelError("tools_unsupported", "The model's chat template does not write calls.", fatal=True)
        if request.begun and syntax.separator is None:
            return ToolScores(-float("inf"), dict.fromkeys(names, 0.0))
        asked = self._prompt(request, think=False)
        text, tap = asked + _written(request, syntax), self._steering(request, asked)
        opened = text + (syntax.separator or "" if request.begun else "") + syntax.opener
        prompt, start = self.template.encode(text), self.template.encode(opened)
        wholes = [self.template.encode(opened + name + syntax.name_end) for name in names]
        # A name's first characters can merge into the opener's last token, so all are scored from where any differs.
        fork = min(common_length(start, whole) for whole in [start, *wholes])
        decision = min(common_length(prompt, start), fork - 1)
        self._check_length(max(map(len, [start, *wholes])))
        marked = len(self.template.encode(opened[: opened.rindex(syntax.marker)] + syntax.marker))
        opening = Opening(start[:decision], start[decision : fork if names else min(fork, marked)], tap)
        jobs = [Scoring(whole[:fork], whole[fork:], tap) for whole in wholes]
        for job in (opening, *jobs):
            job.adapter = self._adapter() if request.adapted else None
        await self._worker.run([opening, *jobs])
        scores = {name: sum(job.logprobs) for name, job in zip(names, jobs, strict=True)}
        call, margin = (
            sum(opening.logprobs[: marked - decision]),
            min(opening.margins[: marked - decision], default=None),
        )
        return ToolScores(call, scores, Usage(len(prompt), 0, opening.cached or 0), margin)

    async def project(self, request: Request, onto: LayerVector) -> Projection:
        tokens = self.template.encode(self._prompt(request, think=False))
        self._check_length(len(tokens))
        tap = Tap(onto, len(tokens) - 1, adds=False)
        await self._worker.run([job := Reading(tokens, tap)])
        return Projection(tap.projection, Usage(len(tokens), 0, job.cached or 0))

    async def _write_calls(self, reply: Completion, request: Request, syntax: CallSyntax) -> None:
        """Lets the model write freely until it begins a call, and then holds it to the tools."""
        valid = request.strict and syntax.middle is not None
        forced = request.tool_choice == "required"
        if request.begun and syntax.separator is not None:
            reply.prompt += _written(request, syntax) + (syntax.separator if forced else "")
        opened = reasoning_tags.left_open(reply.prompt)
        lead = syntax.opener[: syntax.opener.index(syntax.marker)]

        def begins_call(output: list[int]) -> bool:
            if syntax.marker not in self.template.decode(output[-len(syntax.marker) :]):
                return False
            # One in the model's reasoning is only a draft.
            return reasoning_tags.after_reasoning(opened + reply.text + self.template.decode(output)) is not None

        while not reply.truncated:
            if forced:
                reply.text += syntax.opener
            else:
                before = len(reply.text)
                watched = request.strict or request.single
                await self._write(reply, until=begins_call if watched else None)
                answer = reasoning_tags.after_reasoning(opened + reply.text)
                if (
                    not watched
                    or answer is None
                    or (at := reply.text.find(syntax.marker, max(before, answer - len(opened)))) < 0
                ):
                    return
                if request.single and before:
                    reply.text = reply.text[:at].rstrip()
                    return
                reply.prose = None
                reply.text = reply.text[:at] + syntax.opener.removeprefix(lead)
            await self._write(reply, guide=self._grammars.for_call(request.tools, syntax, valid_arguments=valid))
            if valid and (syntax.separator is None or request.single):
                return
            forced = False

    async def _write(
        self, reply: Completion, guide: GrammarGuide | None = None, until: Callable[[list[int]], bool] | None = None
    ) -> None:
        tokens = self.template.encode(reply.prompt + reply.text)
        first = not reply.usage.prompt_tokens
        if first:
            self._check_length(len(tokens))
        wanted = reply.sampling.max_tokens - reply.usage.completion_tokens
        room = min(wanted, (self.context or sys.maxsize) - len(tokens))
        if room <= 0:
            reply.truncated = True
            return
        sampling = replace(reply.sampling, max_tokens=room)
        if reply.prose:
            until = self._streaming(reply.prose, until)
        job = Generation(tokens, sampling, self._end_tokens, guide=guide, until=until, tap=reply.tap)
        job.adapter = self._adapter() if reply.adapted else None
        shared = min(common_length(tokens, reply.catalogue), len(tokens) - 1)
        job.catalogue = shared if shared >= _LONG_CATALOGUE else 0
        await self._worker.run([job])
        if guide and guide.error:
            raise ModelError("bad_request", f"The grammar failed: {guide.error[:300]}")
        # Decoded with some context, or a tokenizer that marks spaces on the next word would lose the first one.
        context = tokens[-4:] if reply.text else []
        reply.text += self.template.decode(context + job.output).removeprefix(self.template.decode(context))
        reply.truncated = job.truncated
        reply.usage += Usage(len(tokens) * first, len(job.output), (job.cached or 0) * first)

    def _catalogue_tokens(self, tools: Catalogue, system: tuple[str, ...], thinking: bool | None) -> list[int]:
        """What every prompt with these tools and system messages begins with, whatever the user says."""
        opening, sampling = [Message("system", text) for text in system], Sampling(thinking=thinking)
        requests = (Request((*opening, Message("user", words)), tools, sampling) for words in "AB")
        first, second = (self.template.encode(self.template.prompt(request)) for request in requests)
        return first[: common_length(first, second)]

    def _streaming(self, prose: ProseStream, until: Callable[[list[int]], bool] | None) -> Callable[[list[int]], bool]:
        """`until`, which on the engine's thread also hands each new piece of text to the event loop."""
        loop, sent = asyncio.get_running_loop(), 0

        def watch(output: list[int]) -> bool:
            nonlocal sent
            if until and until(output):
                return True
            text = self.template.decode(output).rstrip("\ufffd")  # A character can span tokens.
            loop.call_soon_threadsafe(prose.feed, text[sent:])
            sent = max(sent, len(text))
            return False

        return watch

    def _steering(self, request: Request, prompt: str) -> Tap | None:
        if request.steering is None:
            return None
        return Tap(request.steering, len(self.template.encode(prompt)) - 1, adds=True)

    def _prompt(self, request: Request, *, think: bool) -> str:
        """A reply that we begin or steer for the model leaves it no place to think."""
        sampling = request.sampling if think else replace(request.sampling, thinking=False)
        return self.template.prompt(replace(request, sampling=sampling))

    def _check_length(self, tokens: int) -> None:
        if self.context is not None and tokens >= self.context:
            message = f"The prompt has {tokens:,} tokens, which leaves no room in a context of {self.context:,}."
            advice = "Offer fewer tools (--strategy retrieve), or use a larger context."
            raise ModelError("context_overflow", message, advice=advice)


def _written(request: Request, syntax: CallSyntax) -> str:
    return (syntax.separator or "").join(map(syntax.write, request.begun))
