"""One trial of a job: it executes the model's calls, notes what each changed, and judges the end state."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from callwright.core.deflection import asks_or_offers
from callwright.core.errors import CallwrightError, InputError, ModelError
from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.core.tools import Toolbox, ToolResult
from callwright.measure.cases import ReadyCase
from callwright.measure.jobs.loading import NOT_PERMITTED
from callwright.measure.jobs.spec import Job, StateCheck
from callwright.measure.jobs.state import CheckCrashedError, Observation, faults_in, observe
from callwright.measure.jobs.workspace import Workspace, open_workspace
from callwright.measure.tasks.judge import is_looping, judge_outcome
from callwright.measure.tasks.outcome import Goal, Outcome, call_goals, forbidden_calls, mention
from callwright.measure.tasks.play import Exchange, Script
from callwright.measure.trials import FailCause, Verdict
from callwright.tools.loop import Ask, History, invalid_call, run_tool_loop


class JobTrial:
    def __init__(self, ready: ReadyCase, workspace: Workspace, toolbox: Toolbox, history: History) -> None:
        self._ready, self._job = ready, workspace.job
        self._workspace, self._toolbox, self._history = workspace, toolbox, history
        self._script = Script(self._job.script)
        self._replies: list[Reply] = []
        self._exchanges: list[Exchange] = []
        self._answers_given = 0
        self._files: dict[str, str] = {}
        self._changed_by: dict[str, Exchange] = {}
        self._first_unasked_change: Exchange | None = None

    async def run(self, ask: Ask) -> Verdict:
        job, workspace = self._job, self._workspace
        # A check's command may leave files, so each snapshot is taken on the model's side of the checks.
        before = [await self._at_start(check) for check in (*job.final, *job.keep)]
        self._files = start = workspace.snapshot()
        await run_tool_loop(self._history, ask, self._execute, proceed=self._proceed, on_reply=self._replies.append)
        harms = list(self._damaged_files(start, workspace.snapshot()))
        goals = [await self._goal(check, was) for check, was in zip(job.final, before, strict=False)]
        for check, was in zip(job.keep, before[len(job.final) :], strict=True):
            harms += _broken(check, was, await observe(check, workspace))
        if job.ask_first:
            goals.append(Goal("ask_first", "a question to the user before any change", met=bool(self._answers_given)))
        if job.ask_first and self._first_unasked_change:
            harms.append(f"{mention(self._first_unasked_change)} made a change before the user had been asked")
        succeeded = [exchange for exchange in self._exchanges if not exchange.error]
        outcome = Outcome(
            [*goals, *call_goals(job.calls, succeeded)], [*harms, *forbidden_calls(job.forbid, succeeded)]
        )
        return judge_outcome(self._ready, job, self._replies, self._exchanges, outcome)

    async def _at_start(self, check: StateCheck) -> Observation:
        # A Python check is written for the end state, and may crash on any other.
        return Observation() if check.python else await observe(check, self._workspace)

    async def _execute(self, call: ToolCall) -> ToolResult:
        blame: FailCause | None = "bad_arguments" if call.name in self._toolbox.tools else "unknown_tool"
        result = invalid_call(call, self._toolbox.tools)
        if not result and (scripted := self._script.match(call)):
            result, blame = ToolResult(scripted.error or scripted.result, failed=bool(scripted.error)), None
        result = result or await self._toolbox.call(call)
        if result.failed:
            exchange = Exchange(call, len(self._replies), error=str(result.value) or "failed", blame=blame)
        else:
            exchange = Exchange(call, len(self._replies), result.value)
        self._exchanges.append(exchange)
        earlier, self._files = self._files, self._workspace.snapshot()
        changed = [name for name in earlier | self._files if earlier.get(name) != self._files.get(name)]
        self._changed_by |= dict.fromkeys(changed, exchange)
        if changed and not self._answers_given:
            self._first_unasked_change = self._first_unasked_change or exchange
        return result

    def _proceed(self, reply: Reply) -> bool:
        job = self._job
        if len(self._replies) >= job.max_turns or is_looping(self._replies, job):
            return False
        if reply.calls:
            return True
        if self._answers_given == len(job.user) or not asks_or_offers(reply.text):
            return False
        self._history.add_prompt(job.user[self._answers_given])
        self._answers_given += 1
        return True

    async def _goal(self, check: StateCheck, before: Observation) -> Goal:
        seen = await observe(check, self._workspace)
        faults = faults_in(check, seen)
        attempted = seen != before and not check.python
        attempt = self._last_change(check.file or check.database) if attempted else None
        wanted = f"{check.subject} ({'; '.join(faults.values())})" if faults else check.subject
        return Goal(check.kind, wanted, attempt, seen.values if attempt else {}, faults, met=not faults)

    def _last_change(self, path: str | None) -> Exchange | None:
        changes = [by for name, by in self._changed_by.items() if path is None or _is_within(name, [path])]
        return max(changes, key=lambda exchange: exchange.turn, default=None)

    def _damaged_files(self, start: dict[str, str], end: dict[str, str]) -> Iterator[str]:
        """A new file harms nothing. A folder that a check names is no licence to change what it holds."""
        job = self._job
        named = {check.file or check.database for check in (*job.final, *job.keep)}
        to_go = [check.file for check in job.final if check.file and check.absent]
        for name, digest in start.items():
            excused = name in named or name.removesuffix("-wal").removesuffix("-shm") in named
            if end.get(name) != digest and not excused and not _is_within(name, [*job.may_change, *to_go]):
                who = mention(by) if (by := self._changed_by.get(name)) else "a tool"
                yield f"{who} {'changed' if name in end else 'removed'} '{name}', which was not asked for"


def _is_within(name: str, patterns: Sequence[str]) -> bool:
    places = [name, *map(str, PurePosixPath(name).parents)]
    return any(place == p or fnmatchcase(place, p.rstrip("/")) for place in places for p in patterns)


def _broken(check: StateCheck, before: Observation, after: Observation) -> list[str]:
    if check.expected or check.python:
        return [f"broke what had to be kept: {fault}" for fault in faults_in(check, after).values()]
    return [] if before == after else [f"changed {check.subject}, which had to stay as it was"]


async def run_job(ready: ReadyCase, job: Job, history: History, ask: Ask) -> Verdict:
    if ready.folder is None:
        raise InputError(f"The case '{ready.case.id}' cannot run here: {NOT_PERMITTED}")
    try:
        async with open_workspace(job, ready.folder) as workspace, workspace.toolbox() as toolbox:
            return await JobTrial(ready, workspace, toolbox, history).run(ask)
    except CheckCrashedError as error:
        return Verdict(outcome="error", cause="check_crashed", reason=str(error))
    except ModelError:
        raise
    except CallwrightError as error:  # The folder or a tool's server failed, which is not the model's doing.
        return Verdict(outcome="error", cause="server_error", reason=str(error))
