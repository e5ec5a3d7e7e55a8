"""Carrying out one call on the desk."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call

from callwright.core.messages import ToolCall
from callwright.measure.suites.desk import data, documents, filesystem, library, mail, planner  # noqa: F401 (they register)
from callwright.measure.suites.desk.computer import CURRENT_SESSION
from callwright.measure.suites.desk.desk import HANDLERS, Desk, Handler, Refusal
from callwright.measure.suites.desk.state import AuditEntry

SIMULATED = frozenset(HANDLERS)


def execute(desk: Desk, call: ToolCall) -> Any:
    """The result of a call to a simulated tool. Raises Refusal, with a message for the model, where it fails."""
    try:
        return _checked(call.name)(desk, **call.arguments)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise Refusal(f"Bad arguments. {'; '.join(faults)}.") from None
    except OverflowError:
        raise Refusal("A date or a number is out of range.") from None


def log(desk: Desk, tool: str, *, failed: bool) -> None:
    """Adds a call to the audit log."""
    action = AuditEntry(time=desk.now, tool=tool, status="failed" if failed else "succeeded", session=CURRENT_SESSION)
    desk.state.actions.append(action)


@cache
def _checked(name: str) -> Handler:
    """The handler's own annotations parse dates and refuse unknown arguments, which a schema lets through."""
    return validate_call(config=ConfigDict(arbitrary_types_allowed=True))(HANDLERS[name])
