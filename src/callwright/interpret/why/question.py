"""The request to explain: a prompt as typed, or one turn of a stored trial."""

from collections.abc import Sequence
from dataclasses import dataclass

from callwright.core.errors import InputError
from callwright.core.messages import Message
from callwright.core.model import Reply, Request
from callwright.interpret.why.findings import Recorded
from callwright.measure.runner.conversation import Conversation
from callwright.measure.store import load_run_cases
from callwright.measure.trials import Run, Trial


@dataclass(frozen=True, slots=True)
class Question:
    request: Request
    expected: Sequence[str] = ()
    """Tools that would be right."""
    trial: Recorded | None = None
    reply: Reply | None = None
    """The stored one. Without a trial, the model is asked."""


def question_from_trial(run: Run, trials: Sequence[Trial], turn: int | None) -> Question:
    """Of a case's trials, the first that failed. Its last turn is where a chain went wrong, or a task ended."""
    if len(suites := dict.fromkeys(trial.suite for trial in trials)) > 1:
        named = " or ".join(f"{suite}/{trials[0].case}" for suite in suites)
        raise InputError(f"Several suites of {run.folder} have the case '{trials[0].case}'. Give {named}.")
    trial = next((trial for trial in trials if trial.outcome == "fail"), trials[0])
    cases = (each for each in load_run_cases(run.folder) if (each.suite, each.case.id) == (trial.suite, trial.case))
    if (ready := next(cases, None)) is None:
        raise InputError(f"{run.folder} has lost the case '{trial.case}'. Repeat the command that made the run.")
    turns = max(len(trial.turns), 1)
    if (turn := turn or turns) > turns:
        raise InputError(f"The trial of '{trial.case}' has no turn {turn}. Give --turn up to {turns}.")
    conversation = Conversation(ready.case)
    for earlier, following in zip(trial.turns, trial.turns[1:turn], strict=False):
        said = earlier.reply or Reply()
        conversation.add_reply(said)
        conversation.messages += map(Message.from_openai, following.sent)
    steps = ready.case.all_steps[turn - 1 : turn]
    return Question(
        Request(tuple(conversation.messages), ready.tools),
        [name for step in steps for call in step.expect.wanted for name in call.tool],
        Recorded(str(run.folder), trial.case, turn, turns, trial.outcome, trial.cause, trial.reason),
        trial.turns[turn - 1].reply if trial.turns else None,
    )
