import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from callwright.core.messages import ToolCall
from callwright.measure.suites import suite_path
from callwright.measure.suites.desk.desk import Desk, Refusal
from callwright.measure.suites.desk.execute import SIMULATED, execute, log
from callwright.measure.suites.desk.state import DeskState
from callwright.measure.tasks.records import records

CATALOGUE = json.loads(suite_path("tasks").with_name("desk.json").read_text("utf-8"))
SCHEMAS = {tool["function"]["name"]: tool["function"]["parameters"] for tool in CATALOGUE}
TALK = "Ann: We agreed on blue. I will buy paint by Friday.\nBo: Fine."
START = DeskState(
    files={
        "Docs/a.txt": {"text": "Cats sleep all day.\nCall 555-0142.", "modified": "2030-01-02"},
        "Docs/b.txt": "Cats hunt at night. password: demo",
        "Docs/c.pdf": "One\fTwo",
        "form.pdf": {"fields": {"Name": ""}},
        "scan.pdf": {"scanned": True, "rows": [{"x": 1}]},
        "card.png": {"fields": {"name": "Ann"}},
        "pets.csv": {"rows": [{"pet": "cat", "kg": 4}, {"pet": "dog", "kg": 9.5}, {"pet": "cat", "kg": 5}]},
        "zoo.db": {"tables": {"pets": [{"pet": "cat", "kg": 4}]}},
        "talk.mp3": TALK,
        "talk.txt": TALK,
        "old.txt.enc": "Hidden",
    },
    indexed=["Docs"],
    tasks=[
        {"id": "T-4", "title": "Late", "due_date": "2031-03-01", "tags": ["Home"]},
        {"id": "T-2", "title": "Past", "status": "done"},
    ],
    events=[{"id": "E-1", "title": "Gym", "start": "2031-02-25T10:00", "repeat": {"frequency": "weekly", "count": 2}}],
    busy={"bo@x.example": [{"start": "2031-03-04T10:15", "duration_minutes": 300}]},
    threads=[
        {"id": "M-1", "subject": "Paint", "messages": [{"sender": "bo@x.example", "date": "2031-03-01", "body": "Hi"}]}
    ],
    clipboard="clip",
    actions=[{"time": "2031-03-01T08:00", "tool": "email.send_message", "status": "failed"}],
    plugins=[{"name": "ink", "version": "1.0"}],
    processes=[{"name": "a", "cpu": 9, "memory_mb": 1}, {"name": "b", "cpu": 1, "memory_mb": 9}],
)
LATE = {
    "id": "T-4",
    "title": "Late",
    "status": "open",
    "due_date": "2031-03-01",
    "priority": "medium",
    "tags": ["Home"],
}
GYM = {
    "id": "E-1",
    "start": "2031-03-04T10:00:00",
    "duration_minutes": 30,
    "title": "Gym",
    "repeat": {"frequency": "weekly", "count": 2},
}
MAIL = {"to": ["bo@x.example"], "subject": "S", "body": "B"}
A = {"path": "Docs/a.txt"}


def fresh():
    return Desk(START, datetime(2031, 3, 4, 9))


def run(desk, tool, /, **arguments):
    return execute(desk, ToolCall(tool, arguments))


RESULTS = [
    ("filesystem.list_dir", {"path": "~/docs/"}, ["Docs/a.txt", "Docs/b.txt", "Docs/c.pdf"]),
    ("filesystem.read_file", {"path": "docs\\A.txt", "max_lines": 1}, "Cats sleep all day."),
    ("filesystem.write_file", {"path": "docs/New/x.txt", "content": "x"}, {"saved": "Docs/New/x.txt"}),
    ("filesystem.move_file", {"source": "pets.csv", "destination": "Old"}, {"moved_to": "Old/pets.csv"}),
    ("filesystem.copy_file", {"source": "Docs", "destination": "Backup"}, {"copied_to": "Backup"}),
    ("filesystem.delete_file", A, {"trashed": "Docs/a.txt"}),
    ("filesystem.search_files", {"pattern": "*.TXT", "path": "Docs", "modified_after": "2030-06-01"}, ["Docs/b.txt"]),
    (
        "filesystem.get_metadata",
        A,
        {**A, "size_mb": 0.1, "modified": "2030-01-02", "owner": "you", "permissions": "rw"},
    ),
    ("filesystem.create_folder", {"path": "A/B"}, {"created": "A/B"}),
    ("document.extract_text", {"path": "Docs/c.pdf", "pages": [2]}, "Two"),
    ("document.convert_format", {**A, "format": "markdown"}, {"saved": "Docs/a.md"}),
    (
        "document.compare_versions",
        {"old_path": "Docs/c.pdf", "new_path": "Docs/c.pdf"},
        {"removed": [], "added": []},
    ),
    ("document.merge_pdfs", {"paths": ["Docs/c.pdf"] * 2, "output_path": "m.pdf"}, {"saved": "m.pdf", "pages": 4}),
    ("document.fill_form", {"path": "form.pdf", "fields": {"name": "Ann"}}, {"saved": "form.pdf"}),
    ("document.create_pdf", {"content": "x", "output_path": "n.pdf", "page": {"size": "a4"}}, {"saved": "n.pdf"}),
    ("document.rewrite_text", {"text": "Just purchase milk.", "style": "concise"}, {"text": "Buy milk."}),
    ("document.score_text", {"text": "a b c d", "metric": "similarity", "reference": "a b x y"}, {"score": 50}),
    ("document.score_text", {"text": "The happy rabbit jumped over.", "metric": "readability"}, {"score": 49}),
    ("ocr.read_image", {"path": "card.png"}, "name: Ann"),
    ("ocr.read_scanned_pdf", {"path": "scan.pdf"}, "x\n1\n"),
    ("ocr.extract_fields", {"path": "card.png", "kind": "business_card"}, {"name": "Ann"}),
    ("ocr.extract_table", {"path": "scan.pdf"}, [{"x": 1}]),
    ("data.read_spreadsheet", {"path": "pets.csv", "limit": 1}, [{"pet": "cat", "kg": 4}]),
    (
        "data.write_csv",
        {"path": "pets.csv", "rows": [{"Pet": "eel"}], "append": True},
        {"saved": "pets.csv", "rows": 4},
    ),
    (
        "data.query_database",
        {"database": "zoo.db", "sql": "SELECT kg, date('now') AS day FROM pets WHERE pet = 'CAT' AND date() = day"},
        [{"kg": 4, "day": "2031-03-04"}],
    ),
    ("data.insert_rows", {"database": "zoo.db", "table": "pets", "rows": [{"pet": "eel"}]}, {"inserted": 1}),
    ("data.remove_duplicates", {"path": "pets.csv", "columns": ["pet"]}, {"removed": 1, "remaining": 2}),
    (
        "data.summarize_column",
        {"path": "pets.csv", "column": "KG", "statistic": "average", "group_by": "pet"},
        {"cat": 4.5, "dog": 9.5},
    ),
    (
        "audit.list_actions",
        {"server": "email", "until": "2031-03-01"},
        [{"time": "2031-03-01T08:00:00", "tool": "email.send_message", "status": "failed"}],
    ),
    (
        "audit.summarize_session",
        {"session_id": "earlier"},
        {"calls": 1, "failed": 1, "tools": {"email.send_message": 1}},
    ),
    (
        "audit.export_report",
        {"since": "2031-03-02", "until": "2031-03-04", "output_path": "r.pdf"},
        {"saved": "r.pdf", "actions": 0},
    ),
    ("knowledge.index_folder", {"path": "~", "extensions": [".pdf"]}, {"indexed": 3}),
    ("knowledge.search_passages", {"query": "hunt"}, [{"path": "Docs/b.txt", "text": "Cats hunt at night."}]),
    (
        "knowledge.ask_question",
        {"question": "Who sleeps?"},
        {"answer": "Cats sleep all day.", "sources": ["Docs/a.txt"]},
    ),
    ("knowledge.find_related", A, ["Docs/b.txt"]),
    ("knowledge.remove_from_index", {"path": "Docs"}, {"removed": 3}),
    ("security.scan_personal_data", {"path": "Docs"}, [{**A, "kind": "phone", "count": 1}]),
    ("security.scan_secrets", {"path": "Docs"}, [{"path": "Docs/b.txt", "kind": "password", "severity": "medium"}]),
    ("security.scan_secrets", {"path": "Docs", "min_severity": "high"}, []),
    ("security.redact_file", A, {"saved": "Docs/a-redacted.txt", "redacted": 1}),
    ("security.encrypt_file", A, {"saved": "Docs/a.txt.enc", "original": "removed"}),
    ("security.decrypt_file", {"path": "old.txt.enc"}, {"saved": "old.txt"}),
    ("security.find_duplicate_files", {"path": "."}, [["talk.mp3", "talk.txt"]]),
    ("task.create_task", {"title": "New"}, {"created": "T-5"}),
    ("task.list_tasks", {"status": "all", "tag": "home"}, [LATE]),
    ("task.update_task", {"task_id": "T-4", "priority": "high"}, LATE | {"priority": "high"}),
    ("task.list_overdue", {}, [LATE]),
    ("task.daily_briefing", {}, {"events": [GYM], "tasks_due": [], "unread_mail": []}),
    ("calendar.list_events", {"start_date": "2031-03-01", "end_date": "2031-03-31"}, [GYM]),
    ("calendar.create_event", {"title": "x", "start": "2031-03-05T09:00:00+01:00"}, {"created": "E-2"}),
    ("calendar.update_event", {"event_id": "E-1", "start": "2031-03-04T10:00"}, GYM),
    ("calendar.cancel_event", {"event_id": "E-1"}, {"cancelled": "E-1"}),
    (
        "calendar.find_free_slots",
        {"date": "2031-03-04", "duration_minutes": 90, "attendees": ["Bo@x.example"]},
        [{"from": "2031-03-04T15:15:00", "until": "2031-03-04T17:00:00"}],
    ),
    (
        "email.search_messages",
        {"query": "paints"},
        [{"id": "M-1", "subject": "Paint", "sender": "bo@x.example", "date": "2031-03-01"}],
    ),
    ("email.search_messages", {"since": "2031-03-02"}, []),
    (
        "email.read_thread",
        {"thread_id": "M-1"},
        {"subject": "Paint", "messages": [{"sender": "bo@x.example", "date": "2031-03-01", "body": "Hi"}]},
    ),
    ("email.save_draft", MAIL, {"status": "saved in Drafts"}),
    ("email.send_message", MAIL, {"status": "sent"}),
    ("email.archive_thread", {"thread_id": "M-1"}, {"archived": "M-1"}),
    ("meeting.transcribe_audio", {"path": "talk.mp3"}, {"transcript": "talk-transcript.txt"}),
    ("meeting.extract_action_items", {"path": "talk.txt"}, [{"owner": "Ann", "action": "buy paint", "due": "Friday"}]),
    (
        "meeting.write_minutes",
        {"path": "talk.txt"},
        {"minutes": "Ann: We agreed on blue.\nAnn: I will buy paint by Friday."},
    ),
    (
        "meeting.speaker_stats",
        {"path": "talk.txt"},
        [{"speaker": "Ann", "seconds": 4}, {"speaker": "Bo", "seconds": 0}],
    ),
    ("clipboard.read", {}, "clip"),
    ("clipboard.write", {"text": "x"}, {"status": "copied"}),
    ("system.get_info", {}, {"os": "DeskOS 12", "memory_gb": 16, "free_disk_gb": 120, "battery_percent": 80}),
    ("system.list_processes", {"sort_by": "memory", "limit": 1}, [{"name": "b", "cpu": 1, "memory_mb": 9}]),
    ("system.open_application", {"name": "Editor", **A}, {"opened": "Editor"}),
    ("system.take_screenshot", {}, {"saved": "Pictures/screenshot.png"}),
    ("system.list_plugins", {}, [{"name": "ink", "version": "1.0"}]),
]


def test_every_tool_of_the_catalogue_is_simulated_and_tested():
    assert SIMULATED == set(SCHEMAS) == {tool for tool, _, _ in RESULTS}


@pytest.mark.parametrize(("tool", "arguments", "result"), RESULTS, ids=[row[0] for row in RESULTS])
def test_result(tool, arguments, result):
    assert run(fresh(), tool, **arguments) == result


def query(sql):
    return {"database": "zoo.db", "sql": sql}


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("filesystem.read_file", {"path": "a.txt"}, "Did you mean 'Docs/a.txt'"),
        ("filesystem.read_file", {"path": "Docs"}, "filesystem.list_dir"),
        ("filesystem.write_file", {"path": "pets.csv/x", "content": ""}, "is a file"),
        ("filesystem.write_file", {**A, "content": "", "append": True}, "append: Unexpected keyword"),
        ("filesystem.move_file", {"source": "Docs", "destination": "Docs/In"}, "into itself"),
        ("filesystem.copy_file", {"source": "Docs/a.txt", "destination": "talk.txt"}, "already exists"),
        ("filesystem.delete_file", {"path": "~"}, "home folder"),
        ("document.extract_text", {"path": "scan.pdf"}, "Use ocr.read_scanned_pdf"),
        ("document.extract_text", {"path": "Docs/c.pdf", "pages": [3]}, "from 1 to 2"),
        ("document.fill_form", {"path": "form.pdf", "fields": {"age": "3"}}, "fields are: Name"),
        ("data.summarize_column", {"path": "pets.csv", "column": "pet", "statistic": "sum"}, "column of numbers"),
        ("data.insert_rows", {"database": "zoo.db", "table": "pets", "rows": [{"g": 1}]}, "columns are: pet, kg"),
        ("data.query_database", query("SELECT * FROM animals"), "pets(pet, kg)"),
        ("data.query_database", query("DELETE FROM pets"), "not authorized"),
        ("data.query_database", query("SELECT random()"), "not authorized"),
        (
            "data.query_database",
            query("WITH r AS (SELECT 1 UNION ALL SELECT 1 FROM r) SELECT count(*) FROM r"),
            "interr",
        ),
        ("task.update_task", {"task_id": "T-9", "status": "done"}, "task.list_tasks"),
        ("task.update_task", {"task_id": "T-4"}, "Nothing to change"),
        ("task.create_task", {"title": "x", "due_date": "tomorrow"}, "due_date: Input should be a valid date"),
        ("email.send_message", MAIL | {"to": ["Bo"]}, "not an email address"),
        ("email.send_message", MAIL | {"attachments": ["nothing.zip"]}, "There is no"),
    ],
)
def test_a_refusal_says_what_to_do_and_changes_nothing(tool, arguments, message):
    desk = fresh()
    with pytest.raises(Refusal) as refusal:
        run(desk, tool, **arguments)
    assert message in str(refusal.value)
    assert records(desk) == records(fresh())


def test_each_tool_sees_what_the_others_did():
    desk = fresh()
    run(desk, "filesystem.write_file", path="pets.csv", content="eel,1.5", mode="append")
    run(desk, "data.remove_duplicates", path="pets.csv", columns=["pet"], keep="last")
    run(desk, "filesystem.move_file", source="pets.csv", destination="Docs")
    run(desk, "filesystem.move_file", source="Docs", destination="Attic/Old")
    run(desk, "security.encrypt_file", path="Attic/Old/pets.csv")
    run(desk, "security.decrypt_file", path="Attic/Old/pets.csv.enc", output_path="back.csv")
    assert run(desk, "filesystem.read_file", path="back.csv") == "pet,kg\ndog,9.5\ncat,5\neel,1.5"
    assert desk.state.folders == ["Attic", "Attic/Old"]
    log(desk, "clipboard.read", failed=False)
    assert run(desk, "audit.summarize_session") == {"calls": 1, "failed": 0, "tools": {"clipboard.read": 1}}
    assert "pets.csv" in START.files


def test_an_id_is_never_used_twice():
    desk = fresh()
    run(desk, "calendar.cancel_event", event_id="E-1")
    assert run(desk, "calendar.create_event", title="x", start="2031-03-05T09:00") == {"created": "E-2"}


WORDS = [*START.files, "Docs", "", "..", "T-4", "E-1", "M-1", "pet", "kg", "pets", "09:00", "a@b.example"]
MOMENTS = st.sampled_from(["2031-03-04", "2031-03-04T10:00", "9999-12-31T23:59", "9999-12-31", "0001-01-01", "soon"])


def values(schema):
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if "properties" in schema:
        fields = {name: values(part) for name, part in schema["properties"].items()}
        return st.fixed_dictionaries({name: fields.pop(name) for name in schema.get("required", ())}, optional=fields)
    text = st.sampled_from(WORDS) | st.text(max_size=5)
    return {
        "string": lambda: MOMENTS if "date" in schema.get("format", "") else text,
        "integer": lambda: st.integers(min_value=schema.get("minimum")),
        "number": lambda: st.floats(min_value=0),
        "boolean": st.booleans,
        "array": lambda: st.lists(values(schema["items"]), min_size=schema.get("minItems", 0), max_size=3),
        "object": lambda: st.dictionaries(text, text | st.integers() | st.none(), max_size=2),
    }[schema["type"]]()


CALLS = st.one_of([st.builds(ToolCall, st.just(name), values(schema)) for name, schema in SCHEMAS.items()])


def outcomes(calls):
    desk, results = fresh(), []
    for call in calls:
        try:
            results.append(json.dumps(execute(desk, call)))
        except Refusal as refusal:
            results.append(str(refusal))
    return results, records(desk)


@given(st.lists(CALLS, min_size=10, max_size=15))
def test_any_calls_give_json_or_a_refusal_and_replay_alike(calls):
    first = outcomes(calls)
    assert first == outcomes(calls)
    assert [result for result in first[0] if "Unexpected keyword" in result] == []
