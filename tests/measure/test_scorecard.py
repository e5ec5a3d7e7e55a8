from dataclasses import astuple, replace

import pytest
from support.runs import chain, errored, run_of, trial, turn

from callwright.core.messages import ToolCall
from callwright.core.model import Note, Usage
from callwright.measure.scorecard import scorecard


def overall(*trials):
    return scorecard(run_of(trials)).overall


def counts(rate):
    return rate.hits, rate.count


def shortlist(*tools):
    return [Note("retrieve", "shortlisted", {"tools": list(tools)})]


def test_errors_stand_apart_from_every_rate():
    score = overall(trial(1), trial(2, "no_call", called=None), errored(3), errored(4, "auth"), errored(5))
    assert counts(score.accuracy) == counts(score.rates["call"]) == (1, 2)
    assert (score.causes, score.errors, score.trials) == ({"no_call": 1}, {"timeout": 2, "auth": 1}, 5)


def test_a_run_of_errors_has_no_accuracy():
    card = scorecard(run_of([errored(1)], active_parameters=10**9))
    assert (card.overall.accuracy, card.accuracy_per_billion, card.overall.rates) == (None, None, {})


def test_call_rates_count_only_the_cases_that_they_are_about():
    score = overall(
        trial(1),
        trial(2, "wrong_tool", called="files.move"),
        trial(3, "unknown_tool", called="files.open"),
        trial(4, "deflection", called=None),
        trial(5, "no_call", called=None),
        trial(6, "malformed", called=None),
        trial(7, expected=[], called=None),
        trial(8, "unwanted_call", expected=[]),
        chain(9, 3, 1),
    )
    assert {name: counts(rate) for name, rate in score.rates.items()} == {
        "call": (3, 6),
        "wrong_tool": (1, 6),
        "no_call": (2, 6),
        "unknown_tool": (1, 6),
        "unwanted_call": (1, 2),
    }


def test_groups_run_from_easy_to_hard_and_lose_no_trial():
    score = overall(trial(1, difficulty="hard"), trial(2), trial(3, "empty", difficulty="easy"))
    groups = [(name, counts(group.accuracy)) for name, group in score.by_difficulty.items()]
    assert groups == [("easy", (0, 1)), ("hard", (1, 1)), ("(none)", (1, 1))]
    assert score.by_category == {}


def test_suites_that_share_an_id_hold_two_cases():
    card = scorecard(run_of([trial(1, suite="b"), trial(1, "empty", suite="a")]))
    assert (list(card.suites), card.overall.cases, card.overall.pass_k) == (["b", "a"], 2, [])


def test_a_leak_lowers_the_delivered_score_and_never_becomes_an_abstention():
    unwanted = trial(3, "unwanted_call", expected=[], leaked=True)
    score = overall(trial(1), trial(2, leaked=True), unwanted)
    assert (counts(score.accuracy), counts(score.delivered), score.leaked) == ((2, 3), (1, 3), 2)
    assert overall(trial(1), unwanted).delivered is None


def test_confusions_come_from_the_step_that_failed():
    steps = [turn(called="notes.list"), turn(called="files.move")]
    score = overall(
        trial(1, "unknown_tool", called="files.open"),
        trial(2, "wrong_tool", called="files.move"),
        trial(3, "wrong_tool", kind="chain", steps=3, steps_passed=1, turns=steps),
    )
    assert [astuple(mix) for mix in score.confusions] == [
        ("files.read", "files.move", 2, False),
        ("files.read", "files.open", 1, True),
    ]


def test_the_right_call_among_several_is_no_confusion():
    both = turn()
    both.reply = replace(both.reply, calls=(ToolCall("b"), ToolCall("c")))
    score = overall(trial(1, "wrong_tool", expected=[["a"], ["b"]], turns=[both]))
    assert [astuple(mix) for mix in score.confusions] == [("a", "c", 1, False)]


def test_partial_scores_and_schema_violations_stand_beside_the_strict_score():
    score = overall(trial(1, score=1.0, schema_violations=["x", "y"]), trial(2, "bad_arguments", score=0.6), trial(3))
    assert (score.partial.value, counts(score.accuracy), score.schema_violations) == (0.8, (2, 3), 1)


def test_chains():
    chains = overall(chain(1, 2, 2, difficulty="easy"), chain(2, 2, 0, difficulty="easy"), chain(3, 4, 2)).chains
    assert counts(chains.overall.completion) == (1, 3)
    assert counts(chains.overall.step_completion) == (4, 8)
    assert counts(chains.step_accuracy) == (4, 6)
    assert chains.overall.steps_reached == pytest.approx(4 / 3)
    assert chains.overall.predicted == pytest.approx((2 * (2 / 3) ** 2 + (2 / 3) ** 4) / 3)
    assert chains.by_difficulty["easy"].predicted == pytest.approx(4 / 9)
    assert [astuple(step) for step in chains.survival] == [(1, 3, 2, 2 / 3), (2, 2, 2, 2 / 3), (3, 1, 0, 0)]


def test_pass_k_over_repeats():
    steady = [trial(1, repeat=repeat) for repeat in range(3)]
    shaky = [trial(2), trial(2, repeat=1), trial(2, "empty", repeat=2)]
    assert overall(*steady, *shaky).pass_k == pytest.approx([5 / 6, 2 / 3, 1 / 2])


def test_latency_comes_only_from_answered_requests_that_ran_alone():
    batched = trial("batched", turns=[turn(seconds=60)])
    timed_out = errored("late")
    timed_out.turns[0].alone = True
    alone = [trial(seconds, turns=[turn(seconds=seconds, alone=True)]) for seconds in (3, 1, 2)]
    assert astuple(scorecard(run_of([batched, timed_out, *alone])).latency) == pytest.approx((2, 2.9, 3))
    assert scorecard(run_of([batched, timed_out])).latency is None


def test_retrieval_is_judged_at_each_step_that_wants_a_call():
    steps = [turn(called="notes.list", notes=shortlist("notes.list")), turn(notes=shortlist("notes.list"))]
    trials = [
        trial(1, expected=[["other", "files.read"]], turns=[turn(notes=shortlist("files.read"))]),
        trial(2, "wrong_tool", kind="chain", steps=2, steps_passed=1, turns=steps),
        trial(3, expected=[], turns=[turn(called=None, notes=shortlist("files.read"))]),
    ]
    work = scorecard(run_of(trials)).strategies
    assert counts(work.retrieval_hits) == (2, 3)
    assert [astuple(action) for action in work.actions] == [("retrieve", "shortlisted", 4)]


def test_each_models_tokens_are_counted_apart():
    notes = [
        Note("plan", "planned", {"model": "big", "usage": {"prompt_tokens": 50, "completion_tokens": 5}}),
        Note("plan", "planned", {"model": "big", "usage": Usage(1, 1)}),
        Note("plan", "executed", {"model": "small", "usage": {"prompt_tokens": 7, "cost": 0.5}}),
    ]
    work = scorecard(run_of([trial(1, turns=[turn(notes=notes)])])).strategies
    assert work.usage_by_model == {"big": Usage(51, 6), "small": Usage(7, cost=0.5)}


@pytest.mark.parametrize(
    ("plan", "per_billion"),
    [({"planner": None}, 0.5), ({"planner": {"model": "big"}}, None), ({"executor": "x"}, None)],
)
def test_a_second_models_work_is_not_credited_to_the_parameters_of_the_first(plan, per_billion):
    run = run_of([trial(1)], active_parameters=2 * 10**9)
    run.info.config["strategy"]["plan"] = plan
    assert scorecard(run).accuracy_per_billion == per_billion


def test_the_facts_of_a_run():
    card = scorecard(run_of([trial(1), trial(2, "empty")], strategy="auto", planned=3, active_parameters=2 * 10**9))
    assert astuple(card.run) == ("run", "openai:tiny", "auto")
    assert (card.finished, card.usage, card.accuracy_per_billion) == (False, Usage(200, 20), 0.25)
