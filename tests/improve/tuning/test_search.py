import asyncio
from collections import Counter

import pytest
from support.models import ScriptedModel, calling
from support.project import single
from support.tuning import chats, has_rules, prompt_of, ready, singles, tuned

from callwright.core.errors import CallwrightError, InputError, ModelError
from callwright.improve.tuning.split import cases_in, split
from callwright.strategies import load_strategy
from callwright.strategies.constrain import ConstrainSettings


def right(request):
    return "You are welcome." if prompt_of(request).startswith("thanks") else calling("read")


def misspelling(request):
    """`repair` mends this."""
    return "You are welcome." if prompt_of(request).startswith("thanks") else calling("Read")


def needing_rules(request):
    return calling("read" if has_rules(request) else "erase")


def held_out_prompts(cases):
    return {each.case.prompt for each in cases_in(split(ready(*cases), 0.5, 0).held_out)}


def test_the_simplest_stack_that_helps_wins_and_is_proved(tmp_path):
    record = tuned(tmp_path, ScriptedModel(misspelling), [*singles(16), *chats(4)])
    proof = record.proof
    assert (record.winner, proof.verdict, proof.paired.difference.value) == ("repair", "helps", 0.8)
    assert (len(proof.fixed), proof.broken, proof.tuned.abstention.value) == (8, (), 1)
    assert load_strategy(tmp_path).describe() == {**load_strategy("repair").describe(), "name": "tuned"}


def test_none_wins_a_tie(tmp_path):
    record = tuned(tmp_path, ScriptedModel(right), singles(10))
    assert (record.winner, record.proof.verdict, load_strategy(tmp_path).layers) == ("none", "nothing_helps", {})
    assert list(record.candidates) == ["none", "constrain+repair"]


def test_none_wins_a_tie_of_failures(tmp_path):
    record = tuned(tmp_path, ScriptedModel(right), [*singles(6), *singles(6, "move", 6)])
    assert (record.winner, len(record.candidates["constrain"].passed)) == ("none", 3)


def test_the_search_asks_nothing_twice_and_never_sees_a_held_out_case(tmp_path):
    model, cases = ScriptedModel(needing_rules), singles(12)
    record = tuned(tmp_path, model, cases)
    search, proof = model.requests[:-12], model.requests[-12:]
    assert (record.winner, record.requests, len(search)) == ("prompt", 12, 12)
    assert held_out_prompts(cases).isdisjoint(map(prompt_of, search))
    assert Counter(map(prompt_of, proof)) == dict.fromkeys(held_out_prompts(cases), 2)


def test_a_winner_that_loses_on_the_held_out_cases_is_not_written(tmp_path):
    cases = singles(12)
    held = held_out_prompts(cases)
    model = ScriptedModel(
        lambda request: calling("read" if has_rules(request) != (prompt_of(request) in held) else "move")
    )
    record = tuned(tmp_path, model, cases)
    assert (record.winner, record.proof.verdict, load_strategy(tmp_path).layers) == ("prompt", "hurts", {})


def test_copies_of_a_request_are_one_piece_of_evidence(tmp_path):
    cases = [single(number, prompt=f"read {number % 4}") for number in range(80)]
    proof = tuned(tmp_path, ScriptedModel(misspelling), cases).proof
    assert (proof.paired.fixed, proof.distinct, proof.verdict) == (40, 2, "too_few")


def test_a_small_gain_on_enough_cases_is_unclear(tmp_path):
    cases = [*singles(56), *(single(n, prompt=f"odd {n}", category="odd") for n in range(56, 60))]
    model = ScriptedModel(lambda request: calling("Read" if "odd" in prompt_of(request) else "read"))
    proof = tuned(tmp_path, model, cases).proof
    assert (len(proof.fixed), proof.verdict, proof.kept) == (2, "unclear", True)


def test_calling_on_everything_cannot_win(tmp_path):
    model = ScriptedModel(lambda request: calling("read") if has_rules(request) else "Fine.")
    record = tuned(tmp_path, model, [*singles(20), *chats(6)], start="prompt")
    assert (record.winner, len(record.candidates["prompt"].passed)) == ("none", 10)
    assert "Cannot win" in record.candidates["prompt"].note


@pytest.mark.parametrize("cause", ["server_error", "context_overflow"])
def test_errors_do_not_count_against_a_candidate(tmp_path, cause):
    def answer(request):
        if "hard" in prompt_of(request):
            return needing_rules(request)
        return ModelError(cause, "No.") if has_rules(request) else calling("read")

    cases = [*singles(20), *(single(n, prompt=f"hard {n}", category="hard") for n in (20, 21))]
    record = tuned(tmp_path, ScriptedModel(answer), cases, start="prompt")
    assert (record.winner, len(record.candidates["prompt"].errors)) == ("prompt", 10)
    assert (record.proof.paired.cases, record.proof.broken, record.proof.tuned.errors) == (1, (), 10)


def test_errors_of_the_bare_model_are_no_gain(tmp_path):
    def answer(request):
        return (
            ModelError("timeout", "Slow.")
            if prompt_of(request)[-1] in "01234" and not has_rules(request)
            else right(request)
        )

    assert tuned(tmp_path, ScriptedModel(answer), singles(20), start="prompt").winner == "none"


def test_a_layer_that_cannot_be_had_is_skipped_with_a_note(tmp_path, monkeypatch):
    async def refuse(*_):
        raise InputError("constrain needs a grammar.")

    monkeypatch.setattr(ConstrainSettings, "wrap", refuse)
    record = tuned(tmp_path, ScriptedModel(misspelling), singles(12))
    skipped = record.candidates["constrain"]
    assert (record.winner, skipped.status, skipped.note) == ("repair", "skipped", "constrain needs a grammar.")


def test_a_candidate_that_the_server_refuses_is_skipped(tmp_path):
    refusal = ModelError("bad_request", "No system role.", fatal=True)
    model = ScriptedModel(lambda request: refusal if has_rules(request) else calling("Read"))
    record = tuned(tmp_path, model, [*singles(12), *chats(2)])
    assert (record.winner, record.candidates["prompt+repair"].status) == ("repair", "skipped")


@pytest.mark.parametrize("fatal", [True, False])
def test_a_server_that_dies_stops_the_search_which_then_resumes(tmp_path, fatal):
    gone = ModelError("server_error", "It fell over.", fatal=fatal)
    dying = ScriptedModel(lambda request: needing_rules(request) if len(dying.requests) <= 8 else gone)
    with pytest.raises(CallwrightError, match=r"(?s)It fell over.*resumes"):
        tuned(tmp_path, dying, singles(12), start="prompt")
    assert not (tmp_path / "strategy.yaml").exists()
    model = ScriptedModel(needing_rules)
    assert (tuned(tmp_path, model, singles(12), start="prompt").winner, len(model.requests)) == ("prompt", 4 + 12)


def test_a_slow_bare_model_leaves_time_for_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr("callwright.improve.tuning.search.BARE_SHARE", -1)
    record = tuned(tmp_path, ScriptedModel(misspelling, concurrency=3), singles(20))
    assert (record.winner, record.candidates["repair"].scored) == ("repair", {0, 1, 2})


def test_the_budget_ends_the_search_and_a_larger_one_goes_on(tmp_path):
    class Stuck(ScriptedModel):
        name = "ScriptedModel"

        async def complete(self, request):
            if has_rules(request):
                await asyncio.Event().wait()
            return await super().complete(request)

    record = tuned(tmp_path, Stuck(needing_rules, concurrency=8), singles(12), start="prompt", budget=0.3)
    assert (record.out_of_time, record.winner, record.proof.verdict) == (True, "none", "nothing_compared")
    record = tuned(tmp_path, ScriptedModel(needing_rules), singles(12), start="prompt")
    assert (record.out_of_time, record.winner, list(load_strategy(tmp_path).layers)) == (False, "prompt", ["prompt"])


@pytest.mark.parametrize("bare_error", [False, True])
def test_a_resumed_search_that_runs_out_of_time_keeps_its_leader(tmp_path, bare_error):
    """A strategy's case that ended in an error is tried again first, which can take all the time that is left."""
    cases = [*singles(12), *singles(2, "move", 12)]
    held = held_out_prompts(cases)
    slow = next(case["prompt"] for case in cases if case["prompt"] not in held)

    def first(request):
        if prompt_of(request) == slow and has_rules(request) != bare_error:
            return ModelError("context_overflow", "Too long.")
        return needing_rules(request)

    class Stuck(ScriptedModel):
        name = "ScriptedModel"

        async def complete(self, request):
            if prompt_of(request) == slow:
                await asyncio.Event().wait()
            return await super().complete(request)

    def interrupt(**_):
        raise RuntimeError("Interrupted.")

    with pytest.MonkeyPatch.context() as patch, pytest.raises(RuntimeError, match="Interrupted"):
        patch.setattr("callwright.improve.tuning.search.steps", interrupt)
        tuned(tmp_path, ScriptedModel(first), cases, start="prompt")
    record = tuned(tmp_path, Stuck(needing_rules), cases, start="prompt", budget=2)
    assert (record.winner, list(load_strategy(tmp_path).layers)) == ("prompt", ["prompt"])
    assert record.out_of_time != bare_error


def test_a_search_does_not_resume_under_other_weights(tmp_path):
    tuned(tmp_path, ScriptedModel(right, fingerprint="one"), singles(10))
    with pytest.raises(InputError, match=r"other weights .* fingerprint was one and is now two"):
        tuned(tmp_path, ScriptedModel(right, fingerprint="two"), singles(10))
