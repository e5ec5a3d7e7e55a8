"""The system, clipboard and audit servers."""

import json
from collections import Counter
from datetime import date

from callwright.measure.suites.desk.desk import Desk, Refusal, brief, simulates
from callwright.measure.suites.desk.state import File
from callwright.measure.suites.desk.tables import Row, to_csv

system, clipboard, audit = simulates("system"), simulates("clipboard"), simulates("audit")

CURRENT_SESSION = "current"


@system
def get_info(desk: Desk) -> object:
    return brief(desk.state.system)


@system
def list_processes(desk: Desk, sort_by: str = "cpu", limit: int | None = None) -> object:
    found = sorted(desk.state.processes, key=lambda process: process.name.casefold())
    if sort_by != "name":
        found.sort(key=lambda process: -(process.cpu if sort_by == "cpu" else process.memory_mb))
    return [brief(process) for process in found[:limit]]


@system
def open_application(desk: Desk, name: str, path: str = "") -> object:
    desk.opened.append({"name": name, "path": desk.existing(path)})
    return {"opened": name}


@system
def take_screenshot(desk: Desk, output_path: str = "Pictures/screenshot.png", area: str = "screen") -> object:
    titles = [" ".join(window.values()).strip() for window in desk.opened] or ["Desktop"]
    return {"saved": desk.save(output_path, File(text="\n".join(titles[-1:] if area == "window" else titles)))}


@system
def list_plugins(desk: Desk) -> object:
    return [brief(plugin) for plugin in desk.state.plugins]


@clipboard
def read(desk: Desk) -> object:
    return desk.state.clipboard or "(the clipboard is empty)"


@clipboard
def write(desk: Desk, text: str) -> object:
    desk.state.clipboard = text
    return {"status": "copied"}


@audit
def list_actions(
    desk: Desk, since: date = date.min, until: date = date.max, server: str = "", status: str = ""
) -> list[Row]:
    return [
        action.model_dump(mode="json", exclude={"session"})
        for action in desk.state.actions
        if since <= action.time.date() <= until
        and server.lower() in ("", action.tool.partition(".")[0])
        and status in ("", action.status)
    ]


@audit
def summarize_session(desk: Desk, session_id: str = CURRENT_SESSION) -> object:
    sessions = sorted({CURRENT_SESSION, *(action.session for action in desk.state.actions)})
    if session_id not in sessions:
        raise Refusal(f"There is no session '{session_id}'. The sessions are: {', '.join(sessions)}.")
    actions = [action for action in desk.state.actions if action.session == session_id]
    failed = sum(action.status == "failed" for action in actions)
    return {"calls": len(actions), "failed": failed, "tools": dict(Counter(action.tool for action in actions))}


@audit
def export_report(desk: Desk, since: date, until: date, output_path: str, format: str = "pdf") -> object:
    actions = list_actions(desk, since, until)
    text = json.dumps(actions) if format == "json" else to_csv(actions)
    return {"saved": desk.save(output_path, File(text=text)), "actions": len(actions)}
