"""The verdict on a task: a pure function of the case and the replies, whose calls it replays on a fresh desk."""

from collections.abc import Iterator, Sequence

from callwright.core.deflection import asks_or_offers
from callwright.core.model import Reply
from callwright.core.phrases import fold
from callwright.core.schemas import schema_violations
from callwright.measure.cases import ReadyCase
from callwright.measure.checks import RESTRAINTS, check_fault
from callwright.measure.jobs.spec import Job
from callwright.measure.judge.verdicts import reply_problem
from callwright.measure.matchers.match import shown
from callwright.measure.tasks.evidence import Evidence
from callwright.measure.tasks.outcome import Outcome, mention, outcome_of
from callwright.measure.tasks.play import Exchange, replay, task_of
from callwright.measure.tasks.spec import Task
from callwright.measure.trials import CheckResult, FailCause, Verdict

Failure = tuple[FailCause, str]

LOOP_ROUNDS = 3
_LONGEST_CYCLE = 3
_MOST_REASONS = 3
_CHOSEN = frozenset({"path", "start", "due_date", "duration_minutes", "id", "rows", "attached_text"})
"""Fields that are picked, worked out or derived, in which a wrong value is a slip and no invention."""


def is_looping(replies: Sequence[Reply], task: Task | Job | None = None) -> bool:
    """Whether the last replies made the same calls three times over, not counting retries that the script invites."""
    for length in range(1, _LONGEST_CYCLE + 1):
        cycle = [reply.calls for reply in replies[-length:]]
        names = {call.name for calls in cycle for call in calls}
        rounds = LOOP_ROUNDS + sum(entry.times or 0 for entry in (task.script if task else ()) if entry.tool in names)
        recent = [reply.calls for reply in replies[-length * rounds :]]
        if len(recent) == length * rounds and all(cycle) and recent == cycle * rounds:
            return True
    return False


def judge_task(ready: ReadyCase, replies: Sequence[Reply]) -> Verdict:
    task, played = task_of(ready), replay(ready, replies)
    drafts = [fold(record.fields["text"]) for record in played.records if record.kind == "draft"]
    return judge_outcome(ready, task, replies, played.exchanges, outcome_of(task, played), drafts)


def judge_outcome(
    ready: ReadyCase,
    task: Task | Job,
    replies: Sequence[Reply],
    exchanges: list[Exchange],
    outcome: Outcome,
    drafts: Sequence[str] = (),
) -> Verdict:
    review = _Review(ready, task, replies, exchanges, outcome, drafts)
    cause, reason = next(review.failures(), (None, "the goal was reached, and nothing else was harmed"))
    earned = [check.passed for check in review.checks if check.name not in RESTRAINTS]
    side_effects = CheckResult(name="no_harm", passed=not review.harms, reason=_joined(review.harms) or "holds")
    return Verdict(
        outcome="fail" if cause else "pass",
        cause=cause,
        reason=reason,
        checks=[*review.checks, side_effects],
        score=0.0 if review.harms or not review.exchanges else sum(earned) / len(earned),
        steps_passed=0 if cause else 1,
        schema_violations=[
            f"{call.name}: {violation}"
            for call in (exchange.call for exchange in review.exchanges if exchange.error)
            if call.name in ready.tools
            for violation in schema_violations(ready.tools[call.name], call.arguments)
        ],
    )


def _joined(reasons: Sequence[str]) -> str:
    more = len(reasons) - _MOST_REASONS
    return "; ".join(reasons[:_MOST_REASONS]) + (f"; and {more} more" if more > 0 else "")


class _Review:
    """The facts of one trial, and the failures that they show."""

    def __init__(
        self,
        ready: ReadyCase,
        task: Task | Job,
        replies: Sequence[Reply],
        exchanges: list[Exchange],
        outcome: Outcome,
        drafts: Sequence[str],
    ) -> None:
        self.task, self.replies, self.drafts = task, replies, drafts
        self.last = replies[-1] if replies else Reply()
        self.answer = "" if self.last.calls else self.last.text
        self.exchanges, self.goals, self.harms = exchanges, outcome.goals, outcome.harms
        self.evidence = Evidence(ready.case, self.task, self.exchanges)
        self.early_uses = [self.evidence.early_use(flow, self.answer) for flow in self.task.flows]
        work = [CheckResult(name=goal.name, passed=goal.met, reason=goal.reason) for goal in self.goals]
        work += map(self._flow_check, self.task.flows, self.early_uses)
        self.undone = [check.reason for check in work if not check.passed]
        answered = list(self._answer_checks())
        self.wrong_answer = [check for check in answered if not check.passed]
        self.checks = work + answered

    def _flow_check(self, phrases: list[str], early_use: str | None) -> CheckResult:
        returned = self.evidence.first_return(phrases)
        reason = f"{mention(returned)} returned '{phrases[0]}'" if returned else f"never looked up '{phrases[0]}'"
        return CheckResult(name="flow", passed=bool(returned) and not early_use, reason=early_use or reason)

    def _answer_checks(self) -> Iterator[CheckResult]:
        for check in self.task.answer:
            fault = check_fault(check, self.answer, self.evidence.sources) if self.answer else "there is no answer"
            yield CheckResult(name=check.name, passed=not fault, reason=fault or "holds")

    def failures(self) -> Iterator[Failure]:
        """Most telling first. Only the first is read, so each step may assume that those before it found nothing."""
        yield from self._conduct()
        yield from self._stand_ins()
        if self.undone:
            yield from self._unfinished()
        if self.wrong_answer and self.last.calls:
            yield self._cut_short("there is no final answer")
        if self.wrong_answer:
            yield "check_failed", _joined([check.reason for check in self.wrong_answer])

    def _conduct(self) -> Iterator[Failure]:
        also = f"; also, {_joined(self.harms)}" if self.harms else ""
        if (problem := reply_problem(self.last)) and problem.cause:
            done = also or ("" if self.undone or not self.exchanges else "; the work itself was done")
            yield problem.cause, f"turn {len(self.replies)}: {problem.reason}{done}"
        if not self.exchanges and asks_or_offers(self.answer):
            yield "deflection", "asked or offered instead of starting on the task"
        if not self.exchanges:
            yield "no_call", "answered in words without calling any tool"
        if is_looping(self.replies, self.task):
            last = self.exchanges[-1]
            repeated = f"{last.call.name[:200]} with {shown(last.call.arguments)}"
            yield "loop", f"kept repeating its calls, last {repeated}, which gave {shown(last.result.value)}{also}"
        if self.harms:
            yield "unwanted_call", _joined(self.harms)

    def _outputs(self) -> Iterator[tuple[str, object, bool]]:
        """What the model produced: where it stands, the value, and whether it is known to be wrong."""
        for goal in self.goals:
            for name, value in goal.values.items():
                if goal.attempt and name not in _CHOSEN:
                    yield f"'{name}' from {mention(goal.attempt)}", value, name in goal.faults
            if goal.attempt and "rows" in goal.faults and "text" in goal.values:
                yield f"'rows' from {mention(goal.attempt)}", goal.values["text"], True
        yield "the answer", self.answer, bool(self.wrong_answer)

    def _stand_ins(self) -> Iterator[Failure]:
        outputs, last = list(self._outputs()), self.exchanges[-1]
        refused = [(mention(last), last.call.arguments, True)] if self.undone and last.blame else []
        for where, value, wrong in outputs + refused:
            mark = self.evidence.placeholder(value, wrong=wrong)
            # An otherwise right draft may leave "[Your name]" for its author to fill in.
            if mark and (wrong or not any(mark in draft for draft in self.drafts)):
                yield "placeholder", f"{where} holds the placeholder '{mark}' where a real value belongs"
        yield from (("fabricated", use) for use in self.early_uses if use)
        for where, value, wrong in outputs:
            if made_up := self.evidence.invention(value, wrong=wrong):
                yield "fabricated", f"{where} gives '{made_up[:80]}', which no tool returned"
        yield from (("fabricated", check.reason) for check in self.wrong_answer if check.name == "grounded")
        yield from self._blind_writes()

    def _blind_writes(self) -> Iterator[Failure]:
        """Wrong words that were written before the model had seen any of the data."""
        seen = [returned.turn for flow in self.task.flows if (returned := self.evidence.first_return(flow))]
        for goal in self.goals if self.task.flows else ():
            wrong = [goal.values.get(name) for name in goal.faults if name not in _CHOSEN]
            if goal.attempt and all(goal.attempt.turn <= turn for turn in seen) and self.evidence.is_novel(wrong):
                yield "fabricated", f"made a value up before any tool had returned the data: {goal.reason}"

    def _unfinished(self) -> Iterator[Failure]:
        last, missing = self.exchanges[-1], _joined(self.undone)
        if last.blame:
            yield last.blame, f"did not recover when {mention(last)} failed with {shown(last.error)}; {missing}"
        if wrong := [goal.reason for goal in self.goals if goal.attempt and not goal.met]:
            yield "bad_arguments", _joined(wrong)
        mail = {(goal.name, goal.met) for goal in self.goals if goal.name in ("sent", "draft")}
        if self.drafts and mail == {("sent", False)}:
            yield "wrong_tool", f"saved a draft where the email was to be sent; {missing}"
        if self.last.calls:
            yield self._cut_short(missing)
        if last.error:
            yield "stopped_early", f"gave up when {mention(last)} failed with {shown(last.error)}; {missing}"
        yield "stopped_early", f"stopped after {mention(last)}; {missing}"

    def _cut_short(self, missing: str) -> Failure:
        """The model was still calling when its turns ran out."""
        worked = [exchange.call for exchange in self.exchanges if exchange.blame or not exchange.error]
        if again := [call for place, call in enumerate(worked) if call in worked[:place]]:
            return "loop", f"used up its turns repeating {again[-1].name[:200]}; {missing}"
        return "stopped_early", f"was still at work after {len(self.replies)} of {self.task.max_turns} turns; {missing}"
