"""Requests on the engine: from a conversation to the reply's text, or to the likelihood of each tool."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from callwright.core.errors import ModelError
from callwright.core.model import LayerVector, Progress, Projection, Request, Sampling, TextScores, ToolScores, Usage
from callwright.models.engine.fingerprint import fingerprint
from callwright.models.engine.grammar import Grammars
from callwright.models.engine.jobs import Generation, Guide, Opening, Reading, Scoring, common_length
from callwright.models.engine.loading import Loaded
from callwright.models.engine.taps import Tap
from callwright.models.engine.template import CallSyntax, Template
from callwright.models.engine.worker import Worker, make_runner


@dataclass(slots=True)
class Completion:
    prompt: str
    sampling: Sampling
    text: str = ""
    truncated: bool = False
    usage: Usage = field(default_factory=Usage)
    tap: Tap | None = None


class ChatEngine:
    def __init__(
        self, loaded: Loaded, memory_bytes: int, context: int | None = None, progress: Progress | None = None
    ) -> None:
        self.template = Template(loaded.tokenizer, loaded.end_tokens)
        self.context = min((limit for limit in (context, loaded.context) if limit), default=None)
        self.active_parameters = loaded.active_parameters
        self.fingerprint = fingerprint(loaded.model)
        self._end_tokens = loaded.end_tokens
        self._grammars = Grammars(loaded)
        self._worker = Worker(make_runner(loaded.model, memory_bytes, progress))

    def close(self) -> None:
        self._worker.close()

    async def complete(self, request: Request) -> Completion:
        if request.tool_choice == "none":
            request = replace(request, tools=request.tools.only(()))
        syntax = self.template.syntax if len(request.tools) else None
        forced = request.tool_choice == "required" and syntax is not None
        think = not forced and request.schema is None and request.steering is None
        reply = Completion(self._prompt(request, think=think), request.sampling)
        reply.tap = self._steering(request, reply.prompt)
        if request.schema is not None:
            await self._write(reply, guide=self._grammars.for_schema(request.schema))
        elif syntax and (forced or request.strict):
            await self._write_calls(reply, request, syntax)
        else:
            await self._write(reply)
        if reply.prompt.rstrip().endswith("<think>"):
            reply.text = f"<think>{reply.text}"  # The template opened it; the reader must see both ends.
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

    async def score_text(self, text: str, leads: Sequence[str]) -> TextScores:
        tokens = self.template.encode(text)
        jobs = [Scoring(self.template.encode(lead, as_document=True), tokens) for lead in leads]
        self._check_length(max((len(job.tokens) for job in jobs), default=0))
        await self._worker.run(jobs)
        usage = Usage(sum(len(job.tokens) for job in jobs), 0, sum(job.cached or 0 for job in jobs))
        return TextScores([sum(job.logprobs) for job in jobs], usage)

    async def _write_calls(self, reply: Completion, request: Request, syntax: CallSyntax) -> None:
        """Lets the model write freely until it begins a call, and then holds it to the tools."""
        valid = request.strict and syntax.middle is not None
        forced = request.tool_choice == "required"
        if request.begun and syntax.separator is not None:
            reply.prompt += _written(request, syntax) + (syntax.separator if forced else "")
        lead = syntax.opener[: syntax.opener.index(syntax.marker)]

        def begins_call(output: list[int]) -> bool:
            return syntax.marker in self.template.decode(output[-len(syntax.marker) :])

        while not reply.truncated:
            if forced:
                reply.text += syntax.opener
            else:
                before = len(reply.text)
                watched = request.strict or request.single
                await self._write(reply, until=begins_call if watched else None)
                if not watched or (at := reply.text.find(syntax.marker, before)) < 0:
                    return
                if request.single and before:
                    reply.text = reply.text[:at].rstrip()
                    return
                reply.text = reply.text[:at] + syntax.opener.removeprefix(lead)
            await self._write(reply, guide=self._grammars.for_call(request.tools, syntax, valid_arguments=valid))
            if valid and not reply.truncated:
                reply.text += syntax.closer.removeprefix(syntax.plain_closer)
                if syntax.separator is None or request.single:
                    return
            forced = False

    async def _write(
        self, reply: Completion, guide: Guide | None = None, until: Callable[[list[int]], bool] | None = None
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
        job = Generation(tokens, sampling, self._end_tokens, guide=guide, until=until, tap=reply.tap)
        await self._worker.run([job])
        # Decoded with some context, or a tokenizer that marks spaces on the next word would lose the first one.
        context = tokens[-4:] if reply.text else []
        reply.text += self.template.decode(context + job.output).removeprefix(self.template.decode(context))
        reply.truncated = job.truncated
        reply.usage += Usage(len(tokens) * first, len(job.output), (job.cached or 0) * first)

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
