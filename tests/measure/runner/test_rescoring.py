import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest
from support.models import ScriptedModel, calling
from support.project import chain, first_word, serving, single, stored_lines, write_cases
from support.server import MockServer

import callwright
from callwright import InputError, ModelError
from callwright.core.model import Note
from callwright.measure.loading import load_cases
from callwright.measure.runner.rescoring import rescore

OUT, NEW = Path("out"), Path("new")


def corrected(cases):
    return asyncio.run(load_cases([write_cases(cases, name="corrected")]))


def test_a_run_that_is_scored_as_today_does_not_change():
    with MockServer(serving(wrong=[1])) as server:
        run = callwright.run(write_cases([single(0), single(1), chain("read", "move")]), model=server.spec(), out=OUT)
    before = stored_lines(OUT)
    result = rescore(OUT)
    assert (result.changed, result.undecided, result.run.trials) == ([], [], run.trials)
    assert stored_lines(OUT) == before


def test_a_reply_that_was_misread_is_read_again_and_its_old_line_stays():
    with MockServer(['<tool_call>{"name": "read", "arguments": {}}</tool_call>']) as server:
        callwright.run(write_cases(1), model=server.spec(), out=OUT)
    (line,) = stored_lines(OUT)
    line.update(outcome="fail", cause="no_call", calls=[], leaked=False)
    line["turns"][0]["reply"].update(calls=[], leaked=False)
    (OUT / "trials.jsonl").write_text(json.dumps(line) + "\n")
    rescore(OUT)
    assert [(line["outcome"], line["leaked"]) for line in stored_lines(OUT)] == [("fail", False), ("pass", True)]


def test_what_a_strategy_made_of_a_reply_is_kept():
    mended = replace(calling("read"), raw={"role": "assistant", "content": "raed"}, notes=(Note("repair", "mended"),))
    callwright.run(write_cases(1), model=ScriptedModel([mended]), out=OUT)
    info = OUT / "run.json"
    info.write_text(info.read_text().replace("python:", "openai:"))
    assert rescore(OUT).run.accuracy == 1


def test_corrected_labels_make_a_new_run_that_keeps_errors_and_can_be_resumed():
    script = [calling("move"), ModelError("timeout", "Slow."), calling("move")]
    callwright.run(write_cases([single(0), single(1), chain("read", "erase")]), model=ScriptedModel(script), out=OUT)
    before = stored_lines(OUT)
    cases = [single(0, expect={"tool": ["read", "move"]}), single(1), chain("read", "erase")]
    cases[2]["steps"][0]["expect"]["tool"] = ["read", "move"]
    result = rescore(OUT, NEW, corrected(cases))
    assert [(trial.case, trial.outcome) for trial in result.run.trials] == [("c0", "pass"), ("c1", "error")]
    assert [trial.case for trial in result.undecided] == ["chain"]
    assert stored_lines(OUT) == before
    model = ScriptedModel(first_word)
    assert callwright.run(write_cases(cases), model=model, out=NEW).passed == 3
    assert len(model.requests) == 3


def test_a_chain_that_now_fails_early_keeps_its_later_replies():
    callwright.run(write_cases([chain("read", "move")]), model=ScriptedModel(first_word), out=OUT)
    stricter = chain("read", "move")
    stricter["steps"][0]["expect"]["tool"] = "erase"
    (trial,) = rescore(OUT, NEW, corrected([stricter])).run.trials
    assert (trial.cause, trial.steps_passed, len(trial.turns)) == ("wrong_tool", 0, 2)


def test_the_verdict_of_a_users_own_check_is_kept():
    run = callwright.run(write_cases(2), model=ScriptedModel(first_word), checks=lambda _, c: c.id == "c0", out=OUT)
    assert rescore(OUT).run.trials == run.trials
    assert run.accuracy == 0.5


def test_corrections_that_the_stored_replies_do_not_answer_are_refused():
    callwright.run(write_cases(1), model=ScriptedModel(first_word), out=OUT)
    with pytest.raises(InputError, match="'c0' has changed its prompt"):
        rescore(OUT, NEW, corrected([single(0, prompt="Other")]))
    with pytest.raises(InputError, match="None of the corrected cases"):
        rescore(OUT, NEW, corrected([single(5)]))
    with pytest.raises(InputError, match="Give a new --out"):
        rescore(OUT, None, corrected([single(0)]))
    assert not NEW.exists()
