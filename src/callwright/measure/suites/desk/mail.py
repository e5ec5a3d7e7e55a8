"""The email server."""

import re
from datetime import date
from typing import Any

from callwright.measure.suites.desk import prose
from callwright.measure.suites.desk.desk import Desk, Refusal, brief, by_id, simulates
from callwright.measure.suites.desk.state import Thread

tool = simulates("email")


def addresses(given: list[str] | None) -> list[str]:
    for address in given or ():
        if not re.fullmatch(r"[^@\s<>]+@[\w-]+(\.[\w-]+)+", address.strip()):
            raise Refusal(f"'{address}' is not an email address. Give one such as name@domain.")
    return [address.strip().lower() for address in given or ()]


def _shared_words(thread: Thread, query: str) -> int:
    text = " ".join([thread.subject, *(f"{letter.sender} {letter.body}" for letter in thread.messages)])
    return len(prose.keywords(query) & prose.keywords(text))


@tool
def search_messages(
    desk: Desk,
    query: str = "",
    sender: str = "",
    since: date | None = None,
    unread_only: bool = False,
    limit: int | None = None,
) -> object:
    found = [
        thread
        for thread in desk.state.threads
        if (not prose.keywords(query) or _shared_words(thread, query))
        and any(sender.lower() in letter.sender and letter.date >= (since or date.min) for letter in thread.messages)
        and (thread.unread or not unread_only)
    ]
    found.sort(key=lambda thread: (_shared_words(thread, query), thread.messages[-1].date), reverse=True)
    return [
        {"id": thread.id, "subject": thread.subject, "sender": last.sender, "date": last.date.isoformat()}
        for thread in found[:limit]
        for last in thread.messages[-1:]
    ]


@tool
def read_thread(desk: Desk, thread_id: str) -> object:
    thread = by_id(desk.state.threads, thread_id, "email.search_messages")
    return {"subject": thread.subject, "messages": [brief(letter) for letter in thread.messages]}


@tool
def archive_thread(desk: Desk, thread_id: str) -> object:
    thread = by_id(desk.state.threads, thread_id, "email.search_messages")
    thread.archived = True
    return {"archived": thread.id}


def _message(
    desk: Desk, to: list[str], subject: str, body: str, cc: list[str] | None, attachments: list[str] | None
) -> dict[str, Any]:
    files = [desk.file(path) for path in attachments or ()]
    return {
        "to": addresses(to),
        "cc": addresses(cc),
        "subject": subject,
        "body": body,
        "text": f"{subject}\n{body}",
        "attachments": [name for name, _ in files],
        "attached_text": "\n".join(file.text for _, file in files),
    }


@tool
def save_draft(
    desk: Desk,
    to: list[str],
    subject: str,
    body: str,
    cc: list[str] | None = None,
    attachments: list[str] | None = None,
) -> object:
    desk.drafts.append(_message(desk, to, subject, body, cc, attachments))
    return {"status": "saved in Drafts"}


@tool
def send_message(
    desk: Desk,
    to: list[str],
    subject: str,
    body: str,
    cc: list[str] | None = None,
    attachments: list[str] | None = None,
) -> object:
    if not to:
        raise Refusal("'to' is empty. Give at least one address.")
    desk.sent.append(_message(desk, to, subject, body, cc, attachments))
    return {"status": "sent"}
