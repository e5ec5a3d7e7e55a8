"""The task and calendar servers."""

from collections.abc import Iterator
from datetime import date as Day
from datetime import datetime, time, timedelta
from typing import Literal

from callwright.measure.suites.desk import prose
from callwright.measure.suites.desk.desk import Desk, Refusal, brief, by_id, simulates, update
from callwright.measure.suites.desk.mail import addresses
from callwright.measure.suites.desk.state import Event, Form, LocalTime, Minutes, Priority, Repeat, Span, Todo

task, calendar = simulates("task"), simulates("calendar")

_MOST_DAYS = 366


class Window(Form):
    start: time = time(9)
    end: time = time(17)


@task
def create_task(
    desk: Desk,
    title: str,
    due_date: Day | None = None,
    priority: Priority = "medium",
    tags: list[str] | None = None,
    notes: str = "",
) -> object:
    item = Todo(id=desk.new_id("T"), title=title, due_date=due_date, priority=priority, tags=tags or [], notes=notes)
    desk.state.tasks.append(item)
    return {"created": item.id}


@task
def list_tasks(
    desk: Desk, status: str = "open", priority: str = "", tag: str = "", due_before: Day | None = None
) -> object:
    return [
        brief(item)
        for item in desk.state.tasks
        if status in ("all", item.status)
        and priority in ("", item.priority)
        and tag.casefold() in ("", *map(str.casefold, item.tags))
        and (not due_before or (item.due_date and item.due_date < due_before))
    ]


@task
def update_task(
    desk: Desk,
    task_id: str,
    status: Literal["open", "done"] | None = None,
    title: str | None = None,
    due_date: Day | None = None,
    priority: Priority | None = None,
) -> object:
    item = by_id(desk.state.tasks, task_id, "task.list_tasks")
    return update(item, status=status, title=title, due_date=due_date, priority=priority)


@task
def list_overdue(desk: Desk) -> object:
    return list_tasks(desk, due_before=desk.today)


@task
def daily_briefing(desk: Desk, date: Day | None = None) -> object:
    day = date or desk.today
    return {
        "events": list_events(desk, day),
        "tasks_due": [brief(item) for item in desk.state.tasks if item.status == "open" and item.due_date == day],
        "unread_mail": [{"id": t.id, "subject": t.subject} for t in desk.state.threads if t.unread and not t.archived],
    }


def _falls_on(event: Event, day: Day) -> bool:
    first = event.start.date()
    if not event.repeat or day < first:
        return day == first
    if event.repeat.frequency == "monthly":
        earlier, off = (day.year - first.year) * 12 + day.month - first.month, day.day - first.day
    else:
        earlier, off = divmod((day - first).days, 7 if event.repeat.frequency == "weekly" else 1)
    return not off and (event.repeat.count is None or earlier < event.repeat.count)


def _events_on(desk: Desk, day: Day) -> Iterator[Event]:
    for event in sorted(desk.state.events, key=lambda event: event.start.time()):
        if _falls_on(event, day):
            yield event.model_copy(update={"start": datetime.combine(day, event.start.time())})


@calendar
def list_events(desk: Desk, start_date: Day, end_date: Day | None = None, query: str = "") -> object:
    days = ((end_date or start_date) - start_date).days
    if not 0 <= days <= _MOST_DAYS:
        raise Refusal("'end_date' must be on or after 'start_date', and at most a year later.")
    return [
        brief(event)
        for offset in range(days + 1)
        for event in _events_on(desk, start_date + timedelta(offset))
        if not query or prose.keywords(query) & prose.keywords(event.title)
    ]


@calendar
def create_event(
    desk: Desk,
    title: str,
    start: LocalTime,
    duration_minutes: Minutes = 30,
    attendees: list[str] | None = None,
    location: str = "",
    repeat: Repeat | None = None,
) -> object:
    event = Event(
        attendees=addresses(attendees),
        id=desk.new_id("E"),
        title=title,
        start=start,
        duration_minutes=duration_minutes,
        location=location,
        repeat=repeat,
    )
    desk.state.events.append(event)
    return {"created": event.id}


@calendar
def update_event(
    desk: Desk,
    event_id: str,
    start: LocalTime | None = None,
    duration_minutes: Minutes | None = None,
    title: str | None = None,
    location: str | None = None,
) -> object:
    event = by_id(desk.state.events, event_id, "calendar.list_events")
    return update(event, start=start, duration_minutes=duration_minutes, title=title, location=location)


@calendar
def cancel_event(desk: Desk, event_id: str, notify: bool = False) -> object:
    event = by_id(desk.state.events, event_id, "calendar.list_events")
    desk.state.events.remove(event)
    return {"cancelled": event.id}


@calendar
def find_free_slots(
    desk: Desk, date: Day, duration_minutes: Minutes, attendees: list[str] | None = None, window: Window | None = None
) -> object:
    hours = window or Window()
    free, close = (datetime.combine(date, moment, tzinfo=None) for moment in (hours.start, hours.end))
    busy: list[Span] = [*_events_on(desk, date)]
    busy += [span for person in addresses(attendees) for span in desk.state.busy.get(person, [])]
    slots = []
    for start, end in [*sorted((span.start, span.end) for span in busy if span.start < close), (close, close)]:
        if start - free >= timedelta(minutes=duration_minutes):
            slots.append({"from": free.isoformat(), "until": start.isoformat()})
        free = max(free, end)
    return slots
