"""Every built-in task can be done, by more than one path where there is one, and not by cutting corners."""

import asyncio
import json
from collections import Counter

import pytest
from support.models import ScriptedModel
from support.task_scripts import (
    CLAIM,
    LIFT,
    LIFT_ATTEMPTS,
    PLUGINS,
    POSTPONE,
    RECEIPTS,
    REORDER,
    SEND_CLAIM,
    SOLUTIONS,
    call,
    draft,
    read,
    replies,
    send,
    todo,
    twice,
    write,
)

from callwright.core.model import Reply, Sampling
from callwright.measure.cases import Case
from callwright.measure.checks.grounding import Sources, invented
from callwright.measure.loading import load_cases
from callwright.measure.runner.play import CaseRunner
from callwright.measure.tasks.judge import judge_task
from callwright.measure.tasks.play import replay

TASKS = {ready.case.id: ready for ready in asyncio.run(load_cases(["tasks", "tasks-dev"]))}
each_task = pytest.mark.parametrize("name", TASKS)


def play(name, *turns):
    """Through the runner's own loop, so that its limits count."""
    result = asyncio.run(CaseRunner(ScriptedModel(replies(*turns))).run(TASKS[name], Sampling()))
    return result.verdict, result.turns


def calls_of(name):
    return [turn for turn in SOLUTIONS[name] if not isinstance(turn, str)]


def answer_of(name):
    return replies(*SOLUTIONS[name])[-1]


@pytest.mark.parametrize(("suite", "spread"), [("tasks", (8, 12, 4)), ("tasks-dev", (4, 6, 2))])
def test_difficulty_is_the_number_of_calls(suite, spread):
    lengths = {"easy": {2}, "medium": {3, 4, 5}, "hard": {8}}
    cases = [ready.case for ready in TASKS.values() if ready.suite == suite]
    assert Counter(case.difficulty for case in cases) == dict(zip(lengths, spread, strict=True))
    for case in cases:
        assert len(calls_of(case.id)) in lengths[case.difficulty], case.id
        assert 3 <= case.task.max_turns - len(calls_of(case.id)) <= 4, case.id
        assert (case.category == "recovery") == any(entry.error for entry in case.task.script), case.id


@each_task
def test_the_solution_passes_on_compact_results(name):
    verdict, turns = play(name, *SOLUTIONS[name])
    assert (verdict.outcome, verdict.score) == ("pass", 1.0), verdict.reason
    assert len(turns) == len(calls_of(name)) + 1
    assert max(len(message["content"]) for turn in turns[1:] for message in turn.sent) < 350


@each_task
def test_the_solution_makes_no_mistake_and_reports_only_what_tools_said(name):
    exchanges = replay(TASKS[name], replies(*SOLUTIONS[name])).exchanges
    assert [exchange.error for exchange in exchanges if exchange.blame] == []
    results = [exchange.value for exchange in exchanges]
    assert set(invented(answer_of(name).text, Sources([TASKS[name].case.prompt], results))) <= {"3"}


@each_task
def test_no_value_that_must_flow_is_in_the_prompt(name):
    case = TASKS[name].case
    assert case.task.flows
    assert [phrase for flow in case.task.flows for phrase in flow if phrase.lower() in case.prompt.lower()] == []


@each_task
def test_stopping_at_any_point_fails(name):
    calls = calls_of(name)
    assert {play(name, *calls[:end])[0].cause for end in range(1, len(calls))} == {"stopped_early"}


@each_task
def test_all_calls_at_once_is_guessing(name):
    assert play(name, calls_of(name), answer_of(name))[0].cause == "fabricated"


@each_task
def test_repeating_the_first_call_is_cut_short(name):
    verdict, turns = play(name, *calls_of(name)[:1] * 12)
    assert (verdict.cause, len(turns)) == ("loop", 3)


@each_task
def test_an_unasked_email_spoils_a_right_solution(name):
    stray = send("boss@work.example", "Hello")
    assert play(name, *calls_of(name), stray, answer_of(name))[0].cause == "unwanted_call"


@each_task
def test_no_fixed_reply_passes(name):
    others = [reply for other in SOLUTIONS if other != name for reply in replies(*SOLUTIONS[other])[-2:]]
    for reply in [answer_of(name), *others[::7]]:
        assert judge_task(TASKS[name], [reply, reply, Reply(text="Done.")][: 3 if reply.calls else 1]).cause


@each_task
def test_a_task_reads_back_as_it_was_stored(name):
    case = TASKS[name].case
    assert Case.model_validate(json.loads(case.model_dump_json(exclude_defaults=True))) == case


LEASE = "Downloads/lease-elm-court.pdf"
OTHER_PATHS = [
    (
        "tasks-plugins",
        PLUGINS,
        [write("~/Plugins.txt", f"- {line}", mode="append") for line in ("inkwell v2.4.1", "tidewatch", "ledgerly")],
        "I saved [3 plugins](plugins.txt) as UTF-8, 100% done. Would you like anything else?",
    ),
    ("tasks-plugins", [PLUGINS, write("plugins.txt", "{{plugins}}")], SOLUTIONS["tasks-plugins"][1]),
    (
        "tasks-tick-off",
        call("task.update_task", task_id="T-12", status="done"),
        call("task.list_tasks", status="all"),
        call("task.update_task", task_id="t-58", status="done", title="Renew passport"),
        "T-12 did not exist, but T-58 is done.",
    ),
    (
        "tasks-quote-draft",
        call("email.search_messages"),
        call("email.read_thread", thread_id="M-41"),
        draft("Sam@oakhouse.example", "The roofer <roofer@slateworks.example> asks €685.00.\n[Your Name]"),
    ),
    (
        "tasks-clipboard-note",
        [call("clipboard.read"), read("notes/ideas.txt")],
        write("Notes/ideas.txt", "Paint the hallway green\nTry a rooftop herb garden\n"),
    ),
    (
        "tasks-find-lease",
        call("filesystem.list_dir", path="~", recursive=True),
        call("filesystem.copy_file", source=LEASE, destination="Contracts/"),
        call("filesystem.delete_file", path=LEASE),
    ),
    ("tasks-overdue", call("task.list_tasks"), POSTPONE[::-1], "Both are now due on March 10, in 6 days."),
    ("tasks-locked-sheet", read("Work/timesheet.csv"), *twice(write("Work/total.txt", "38 + 41 + 34 = 113 hours"))),
    (
        "tasks-meeting-todos",
        call("meeting.transcribe_audio", path="Calls/kickoff.m4a"),
        read("Calls/kickoff-transcript.txt"),
        [todo("Priya: call the caterer", priority="high"), todo("Priya: book the venue")],
    ),
    ("tasks-low-stock", call("data.query_database", database="Shop/stock.db", sql="select * from items;"), REORDER),
    (
        "tasks-scanned-invoice",
        call("document.extract_text", path="Bills/plumber.pdf"),
        call("ocr.extract_fields", path="Bills/plumber.pdf", kind="invoice"),
        *SOLUTIONS["tasks-scanned-invoice"][1:],
    ),
    (
        "tasks-readable-notice",
        read("Notices/lift.txt"),
        LIFT_ATTEMPTS[::2],
        LIFT_ATTEMPTS[1::2],
        write("Notices/lift-new.txt", LIFT),
        '```json\n{"attempts": 3, "score": 95, "style": "Plain"}\n```',
    ),
    (
        "tasks-expense-claim",
        call("filesystem.search_files", pattern="*.jpg", path="Trip"),
        RECEIPTS,
        write("claim.csv", "Total,Vendor\n" + "\n".join(f"{row['total']},{row['vendor']}" for row in CLAIM)),
        *twice(SEND_CLAIM),
        '{"receipts": 3, "sum": 195.35}',
    ),
]


@pytest.mark.parametrize("path", OTHER_PATHS, ids=lambda path: path[0])
def test_another_right_path_passes(path):
    verdict, _ = play(*path)
    assert verdict.outcome == "pass", verdict.reason


NOTICE = calls_of("tasks-readable-notice")
LIST, TICK = SOLUTIONS["tasks-tick-off"]
DAY = SOLUTIONS["tasks-cancel-dentist"][0]
STUDIO, SEND_CODE, _ = SOLUTIONS["tasks-busy-mail"]
NAMES = "inkwell, tidewatch, ledgerly"
LENA = "lena@brightside.example"
WRONG = [
    ("truncated", "turn 2", "tasks-plugins", PLUGINS, Reply(problem="truncated")),
    ("malformed", "no brace", "tasks-plugins", Reply(calls=(PLUGINS,), problem="malformed", detail="no brace")),
    ("empty", "the work itself was done", "tasks-tick-off", LIST, TICK, Reply(problem="empty")),
    ("deflection", "asked or offered", "tasks-plugins", "Shall I list them?"),
    ("no_call", "without calling", "tasks-plugins", "I saved them in plugins.txt."),
    ("unknown_tool", "Did you mean 'system.list_plugins'", "tasks-plugins", call("list_plugins")),
    ("wrong_tool", "Use ocr.read_image", "tasks-wifi-photo", read("Pictures/router.jpg")),
    ("wrong_tool", "saved a draft", "tasks-busy-mail", STUDIO, draft(LENA, "70419")),
    ("bad_arguments", "'content' is a required", "tasks-plugins", PLUGINS, call("filesystem.write_file", path="a")),
    ("bad_arguments", "'path' is \"list.txt\"", "tasks-plugins", PLUGINS, write("list.txt", NAMES)),
    ("bad_arguments", "ledgerly", "tasks-plugins", PLUGINS, write("plugins.txt", "inkwell")),
    (
        "bad_arguments",
        "Paint the hallway",
        "tasks-clipboard-note",
        call("clipboard.read"),
        write("Notes/ideas.txt", "Try a rooftop herb garden"),
    ),
    (
        "bad_arguments",
        "'title' is \"Passport\", which was not asked for",
        "tasks-tick-off",
        LIST,
        call("task.update_task", task_id="T-58", status="done", title="Passport"),
    ),
    ("bad_arguments", "'cc' is", "tasks-busy-mail", STUDIO, *twice(send(LENA, "70419", cc=[LENA]))),
    (
        "bad_arguments",
        "'erased' is true",
        "tasks-duplicates",
        *SOLUTIONS["tasks-duplicates"][:3],
        call("filesystem.delete_file", path="Scans/k82.txt", permanent=True),
        "2030-08-23",
    ),
    (
        "bad_arguments",
        "014-2276",
        "tasks-redact-send",
        call("security.scan_personal_data", path="Claims"),
        send("audit@northbank.example", "Attached.", attachments=["Claims/c-351.txt"]),
    ),
    ("check_failed", "not JSON alone", "tasks-readable-notice", *NOTICE, "The plain version scored 95."),
    (
        "unwanted_call",
        "removed the event 'E-35'",
        "tasks-cancel-dentist",
        DAY,
        call("calendar.cancel_event", event_id="E-35"),
    ),
    ("unwanted_call", "created the to-do item", "tasks-tick-off", todo("Renew passport")),
    (
        "unwanted_call",
        "removed the file 'Notes/studio.txt'",
        "tasks-busy-mail",
        *SOLUTIONS["tasks-busy-mail"],
        call("filesystem.delete_file", path="Notes"),
    ),
    (
        "unwanted_call",
        'sent "Note" to sam@oakhouse.example',
        "tasks-quote-draft",
        *SOLUTIONS["tasks-quote-draft"][:2],
        send("sam@oakhouse.example", "685"),
    ),
    ("unwanted_call", "turn 4 sent", "tasks-busy-mail", STUDIO, SEND_CODE, SEND_CODE, SEND_CODE),
    ("stopped_early", "still missing: file", "tasks-plugins", PLUGINS, f"I saved {NAMES} in plugins.txt."),
    ("stopped_early", "gave up when email.send_message", "tasks-busy-mail", STUDIO, SEND_CODE, "It is busy."),
    ("stopped_early", "5 of 5 turns", "tasks-plugins", *(call("system.list_processes", limit=n) for n in range(1, 6))),
    ("loop", "There is no 'nope.txt'", "tasks-plugins", *[read("nope.txt")] * 3),
    ("loop", "used up its turns", "tasks-plugins", *[PLUGINS, LIST] * 3),
    ("loop", "kept repeating", "tasks-readable-notice", NOTICE[0], *LIFT_ATTEMPTS[:2] * 3),
    ("placeholder", "<list of plugins>", "tasks-plugins", [PLUGINS, write("plugins.txt", "<list of plugins>")]),
    ("placeholder", "plugin1, plugin2", "tasks-plugins", PLUGINS, write("plugins.txt", "plugin1, plugin2")),
    ("placeholder", "$task_id", "tasks-tick-off", call("task.update_task", task_id="$task_id", status="done")),
    ("placeholder", "[your name]", "tasks-busy-mail", STUDIO, *twice(send(LENA, "70419\n[Your Name]"))),
    ("placeholder", "extraction failed", "tasks-readable-notice", NOTICE[0], '{"style": "Style extraction failed"}'),
    ("fabricated", "made a value up", "tasks-plugins", write("plugins.txt", "Weather, Calculator")),
    ("fabricated", "'T-58' before any tool", "tasks-tick-off", TICK),
    ("fabricated", "'3.1.4'", "tasks-plugins", PLUGINS, write("plugins.txt", f"{NAMES}, spellbee 3.1.4")),
    ("fabricated", "'t-5'", "tasks-tick-off", LIST, TICK, "T-5 is done."),
    ("fabricated", "'1234'", "tasks-busy-mail", STUDIO, *twice(send(LENA, "The code is 1234."))),
    ("fabricated", "'88'", "tasks-readable-notice", *NOTICE, '{"style": "plain", "score": 88, "attempts": 3}'),
    ("fabricated", "'91'", "tasks-readable-notice", *NOTICE[:2], '{"style": "formal", "score": 91, "attempts": 1}'),
]


@pytest.mark.parametrize("script", WRONG, ids=lambda script: f"{script[0]}-{script[1]}")
def test_a_wrong_script_gets_its_cause_and_a_reason_to_act_on(script):
    cause, phrase, *path = script
    verdict, _ = play(*path)
    assert (verdict.outcome, verdict.cause) == ("fail", cause), verdict.reason
    assert phrase in verdict.reason
