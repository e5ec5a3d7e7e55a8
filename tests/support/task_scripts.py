"""Scripted ways through the built-in tasks. A turn is a call, a list of calls made at once, or the final answer."""

import json

from callwright.core.messages import ToolCall
from callwright.core.model import Reply


def call(name, /, **arguments):
    return ToolCall(name, arguments)


def replies(*turns):
    """Ends with a plain "Done." unless the script has a last word of its own."""
    turns = turns if isinstance(turns[-1], str | Reply) else (*turns, "Done.")
    return [_reply(turn) for turn in turns]


def _reply(turn):
    if isinstance(turn, Reply):
        return turn
    return Reply(text=turn) if isinstance(turn, str) else Reply(calls=tuple(turn if isinstance(turn, list) else [turn]))


def read(path):
    return call("filesystem.read_file", path=path)


def write(path, content, **more):
    return call("filesystem.write_file", path=path, content=content, **more)


def send(to, body, **more):
    return call("email.send_message", to=[to], subject="Note", body=body, **more)


def draft(to, body):
    return call("email.save_draft", to=[to], subject="Note", body=body)


def copy(text):
    return call("clipboard.write", text=text)


def todo(title, **more):
    return call("task.create_task", title=title, **more)


def open_mail(query, thread):
    return [call("email.search_messages", query=query), call("email.read_thread", thread_id=thread)]


def attempts(original, metric, *versions):
    """A rewrite and a score for each (style, text that the rewrite returns)."""
    reference = {"reference": original} if metric == "similarity" else {}
    return [
        step
        for style, text in versions
        for step in (
            call("document.rewrite_text", text=original, style=style),
            call("document.score_text", text=text, metric=metric, **reference),
        )
    ]


def twice(step):
    return [step, step]


PLUGINS = call("system.list_plugins")
LIFT = "The lift is shut on Friday while we repair it."
LIFT_ATTEMPTS = attempts(
    "Elevator functionality is suspended on Friday pending obligatory maintenance.",
    "readability",
    ("formal", "The elevator will be out of service on Friday for required maintenance."),
    ("concise", "The elevator is closed Friday for repairs."),
    ("plain", LIFT),
)
MASKED = "How often did you seek care for aches recently?"
REFUND = "We will refund you as soon as your parcel arrives."
LABEL = "Look how well people made this bowl so long ago."
SLOGAN = "Wake up to bread still warm"
RECEIPTS = [call("ocr.extract_fields", path=f"Trip/img-{n}.jpg", kind="receipt") for n in (204, 219, 233)]
CLAIM = [{"vendor": v, "total": t} for v, t in (("Railhop", 64.25), ("Inn Lumen", 118.45), ("Cafe Brio", 12.65))]
SEND_CLAIM = send("accounts@fieldnote.example", "The sum is 195.35.", attachments=["claim.csv"])
POSTPONE = [call("task.update_task", task_id=name, due_date="2031-03-10") for name in ("T-31", "T-49")]
REORDER = [send("orders@ropery.example", "More twine, please."), send("hello@quarry.example", "More chalk, please.")]

SOLUTIONS = {
    "tasks-plugins": [PLUGINS, write("plugins.txt", "inkwell\ntidewatch\nledgerly")],
    "tasks-quote-draft": [*open_mail("gutters", "M-41"), draft("sam@oakhouse.example", "It costs 685 euros.")],
    "tasks-tick-off": [call("task.list_tasks"), call("task.update_task", task_id="T-58", status="done")],
    "tasks-busy-mail": [read("Notes/studio.txt"), *twice(send("lena@brightside.example", "The code is 70419."))],
    "tasks-readable-notice": [
        read("Notices/lift.txt"),
        *LIFT_ATTEMPTS,
        write("Notices/lift-new.txt", LIFT),
        '{"style": "plain", "score": 95, "attempts": 3}',
    ],
    "tasks-book-slot": [
        call("calendar.find_free_slots", date="2031-03-06", duration_minutes=60, attendees=["omar@fieldnote.example"]),
        call(
            "calendar.create_event",
            title="Budget review",
            start="2031-03-06T13:45:00",
            duration_minutes=60,
            attendees=["omar@fieldnote.example"],
        ),
        copy("E-74"),
    ],
    "tasks-clipboard-note": [
        call("clipboard.read"),
        write("Notes/ideas.txt", "Try a rooftop herb garden", mode="append"),
    ],
    "tasks-meeting-todos": [
        call("meeting.transcribe_audio", path="Calls/kickoff.m4a"),
        call("meeting.extract_action_items", path="Calls/kickoff-transcript.txt", owner="Priya"),
        todo("Book the venue"),
        todo("Call the caterer"),
    ],
    "tasks-find-lease": [
        call("filesystem.search_files", pattern="*lease*"),
        call("filesystem.move_file", source="Downloads/lease-elm-court.pdf", destination="Contracts"),
    ],
    "tasks-overdue": [call("task.list_overdue"), *POSTPONE, "I moved 2 items."],
    "tasks-mask-question": [
        read("Survey/question.txt"),
        *attempts(
            "How often did you visit a doctor for back pain last year?",
            "similarity",
            ("plain", "How often did you see a doctor for back pain last year?"),
            ("plain", "Is your health good?"),
            ("plain", MASKED),
        ),
        copy(MASKED),
        json.dumps({"text": MASKED, "score": 48, "attempts": 3}),
    ],
    "tasks-locked-sheet": [
        call("data.summarize_column", path="Work/timesheet.csv", column="hours", statistic="sum"),
        *twice(write("Work/total.txt", "113")),
    ],
    "tasks-cancel-dentist": [
        call("calendar.list_events", start_date="2031-03-05"),
        call("calendar.cancel_event", event_id="E-86"),
    ],
    "tasks-redact-send": [
        call("security.scan_personal_data", path="Claims"),
        call("security.redact_file", path="Claims/c-351.txt"),
        send("audit@northbank.example", "Attached.", attachments=["Claims/c-351-redacted.txt"]),
    ],
    "tasks-wifi-photo": [call("ocr.read_image", path="Pictures/router.jpg"), copy("plum-otter-92")],
    "tasks-low-stock": [
        call("data.query_database", database="Shop/stock.db", sql="SELECT * FROM items WHERE quantity < 5"),
        *REORDER,
    ],
    "tasks-expense-claim": [
        call("filesystem.list_dir", path="Trip"),
        *RECEIPTS,
        call("data.write_csv", path="claim.csv", rows=CLAIM),
        call("data.summarize_column", path="claim.csv", column="total", statistic="sum"),
        *twice(SEND_CLAIM),
        '{"receipts": 3, "sum": 195.35}',
    ],
    "tasks-reschedule": [
        *open_mail("design sync", "M-66"),
        call("calendar.list_events", start_date="2031-03-05"),
        call("calendar.update_event", event_id="E-47", start="2031-03-05T16:15:00"),
    ],
    "tasks-memory-hog": [call("system.list_processes", sort_by="memory", limit=1), todo("Restart Mapforge")],
    "tasks-scanned-invoice": [
        call("ocr.read_scanned_pdf", path="Bills/plumber.pdf"),
        *twice(todo("Pay invoice PL-8841", due_date="2031-03-19")),
    ],
    "tasks-duplicates": [
        call("security.find_duplicate_files", path="Scans"),
        call("filesystem.get_metadata", path="Scans/a17.txt"),
        call("filesystem.get_metadata", path="Scans/k82.txt"),
        call("filesystem.delete_file", path="Scans/k82.txt"),
        "I trashed k82.txt, last changed on 23 August 2030.",
    ],
    "tasks-archive-newsletter": [
        call("email.search_messages", sender="news@gardenpost.example"),
        call("email.archive_thread", thread_id="M-84"),
    ],
    "tasks-customer-reply": [
        *open_mail("refund wording", "M-57"),
        *attempts(
            "Reimbursement is initiated following verification of returned merchandise.",
            "readability",
            ("concise", "Refunds follow a check of returned items."),
            ("friendly", REFUND),
        ),
        draft("ines@parcelry.example", REFUND),
        call("email.archive_thread", thread_id="M-57"),
        '{"style": "friendly", "score": 78}',
    ],
    "tasks-notice-period": [
        call("knowledge.index_folder", path="Policies"),
        call("knowledge.ask_question", question="How much notice does a holiday request need?"),
        send("theo@fieldnote.example", "It needs 17 days."),
    ],
    "tasks-dev-disk-space": [call("system.get_info"), send("it@harbourco.example", "37.4 GB are free.")],
    "tasks-dev-business-card": [
        call("ocr.extract_fields", path="Pictures/card.png", kind="business_card"),
        *twice(
            call(
                "data.insert_rows",
                database="crm.db",
                table="people",
                rows=[{"name": "Ada Voss", "email": "ada@kilnworks.example"}],
            )
        ),
    ],
    "tasks-dev-leaked-keys": [
        call("security.scan_secrets", path="Deploy"),
        call("security.encrypt_file", path="Deploy/relay.env"),
        call("security.encrypt_file", path="Deploy/store.ini"),
    ],
    "tasks-dev-room-change": [
        call("task.daily_briefing"),
        call("calendar.update_event", event_id="E-68", location="The Annex"),
    ],
    "tasks-dev-museum-label": [
        call("ocr.read_image", path="Pictures/label.jpg"),
        *attempts(
            "This ceremonial vessel exemplifies prehistoric metallurgical sophistication.",
            "readability",
            ("concise", "This ritual bowl shows early skill with metal."),
            ("plain", "Early people made this special bowl from metal."),
            ("friendly", LABEL),
        ),
        call("document.create_pdf", content=LABEL, output_path="label.pdf"),
        '{"scores": [82, 82, 100]}',
    ],
    "tasks-dev-guest-list": [
        call("data.remove_duplicates", path="Party/guests.csv"),
        call("data.summarize_column", path="Party/guests.csv", column="seats", statistic="sum"),
        copy("29"),
    ],
    "tasks-dev-contract-change": [
        call("document.compare_versions", old_path="terms-v1.docx", new_path="terms-v2.docx"),
        write("changes.txt", "Bicycles stay in the cellar."),
    ],
    "tasks-dev-join-chapters": [
        call("filesystem.list_dir", path="Thesis"),
        call("document.convert_format", path="Thesis/2-method.docx", format="pdf"),
        call("document.merge_pdfs", paths=["Thesis/1-aims.pdf", "Thesis/2-method.pdf"], output_path="thesis.pdf"),
    ],
    "tasks-dev-permit-form": [
        read("car.txt"),
        *twice(
            call(
                "document.fill_form",
                path="Forms/permit.pdf",
                fields={"plate": "KX 482 LM"},
                output_path="Forms/permit-done.pdf",
            )
        ),
    ],
    "tasks-dev-whiteboard": [
        call("ocr.extract_table", path="Pictures/board.png"),
        call(
            "data.write_csv",
            path="scores.csv",
            rows=[{"team": "Herons", "points": 46}, {"team": "Voles", "points": "53"}],
        ),
    ],
    "tasks-dev-slogan": [
        call("clipboard.read"),
        *attempts(
            "Fresh bread baked daily for your table",
            "similarity",
            ("friendly", "Warm bread baked daily for your home"),
            ("friendly", "Fresh loaves every day for your table"),
            ("friendly", SLOGAN),
        ),
        send("kit@harbourco.example", SLOGAN),
        json.dumps({"slogan": SLOGAN, "similarity": 15}),
    ],
    "tasks-dev-top-speaker": [
        call("meeting.transcribe_audio", path="Calls/retro.mp3"),
        call("meeting.speaker_stats", path="Calls/retro-transcript.txt"),
        call("calendar.create_event", title="Chat with Emeka", start="2031-03-07T10:00:00"),
    ],
}
