"""Judging which calls a reply made, in the order of the causes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from callwright.core.deflection import asks_or_offers
from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.core.tools import Catalogue
from callwright.measure.cases import Expect
from callwright.measure.judge.arguments import Grade, coercion_would_pass, grade
from callwright.measure.matchers.pairing import pair_up
from callwright.measure.trials import FailCause

_MOST_LISTED = 8


@dataclass(frozen=True, slots=True)
class CallVerdict:
    cause: FailCause | None
    reason: str
    score: float = 0.0
    """The argument composite."""


def judge_calls(expect: Expect, reply: Reply, tools: Catalogue) -> CallVerdict:
    """For a readable reply, and an expectation that says whether to call."""
    called = _called(reply.calls)
    if expect.no_call:
        if reply.calls:
            return CallVerdict("unwanted_call", f"called {called} where no call was wanted")
        return CallVerdict(None, "made no call, as expected")
    wanted = expect.wanted
    expected = " and ".join(" or ".join(call.tool) for call in wanted)
    if not reply.calls:
        if asks_or_offers(reply.text):
            return CallVerdict("deflection", f"asked or offered instead of calling {expected}")
        return CallVerdict("no_call", f"answered in words instead of calling {expected}")
    if unknown := [call for call in reply.calls if call.name not in tools]:
        return CallVerdict("unknown_tool", f"called {_called(unknown)}, which was not offered; expected {expected}")
    by_name = pair_up(wanted, reply.calls, lambda want, call: call.name in want.tool)
    if len(by_name) < min(len(wanted), len(reply.calls)):
        return CallVerdict("wrong_tool", f"called {called}; expected {expected}")
    if len(wanted) != len(reply.calls):
        made = f"{len(reply.calls)} {'call' if len(reply.calls) == 1 else 'calls'}"
        return CallVerdict("wrong_call_count", f"made {made} ({called}); expected {len(wanted)} ({expected})")
    return _judge_arguments(expect, reply.calls, tools, by_name)


def _judge_arguments(
    expect: Expect, calls: Sequence[ToolCall], tools: Catalogue, by_name: dict[int, int]
) -> CallVerdict:
    wanted, places = expect.wanted, range(len(calls))

    @cache
    def graded(want: int, place: int) -> Grade:
        return grade(wanted[want].args, calls[place].arguments, tools[calls[place].name], expect)

    def named(want: int, place: int) -> bool:
        return calls[place].name in wanted[want].tool

    def coercible(want: int, place: int) -> bool:
        call = calls[place]
        return named(want, place) and coercion_would_pass(wanted[want].args, call.arguments, tools[call.name], expect)

    pairs = pair_up(places, places, lambda want, place: named(want, place) and not graded(want, place).faults)
    right = len(pairs) == len(calls)
    # Explain each remaining call by the expectation that it comes nearest to.
    rest = [(want, place) for want in places if want not in pairs for place in places if named(want, place)]
    for want, place in sorted(rest, key=lambda pair: -graded(*pair).score):
        if want not in pairs and place not in pairs.values():
            pairs[want] = place
    if len(pairs) < len(calls):
        pairs = by_name
    score = round(sum(graded(*pair).score for pair in pairs.items()) / len(calls), 6)
    if right:
        return CallVerdict(None, f"called {_called(calls)}", score)
    faults = [f"{calls[place].name}: {fault}" for want, place in pairs.items() for fault in graded(want, place).faults]
    reason = ". ".join(faults[:_MOST_LISTED])
    if len(pair_up(places, places, coercible)) == len(calls):
        reason += ". Only types are wrong: coercion would have passed"
    return CallVerdict("bad_arguments", reason, score)


def _called(calls: Sequence[ToolCall]) -> str:
    names = [call.name[:200] for call in calls[:_MOST_LISTED]]
    return ", ".join(names + ["…"] * (len(calls) > _MOST_LISTED))
