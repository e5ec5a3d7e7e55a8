"""Tools that are not the desk's, and conversations over them."""

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request
from callwright.core.tools import Catalogue
from support.fixing import TEXT, tool

NUMBER, DAY = {"type": "integer"}, {"type": "string", "format": "date"}
TEXTS = {"type": "array", "items": TEXT}
OFFICE = Catalogue(
    [
        tool("read_file", "Read a plain text file.", ["path"], path=TEXT, max_lines=NUMBER),
        tool("read_picture", "Recognize the text in an image.", ["path"], path=TEXT),
        tool(
            "write_file",
            "Write text to a plain text file.",
            ["path", "content"],
            path=TEXT,
            content=TEXT,
            append={"type": "boolean"},
        ),
        tool("zip_file", "Compress a file.", ["path"], path=TEXT, output_path=TEXT),
        tool("sendMail", "Send an email.", ["recipients", "body"], recipients=TEXTS, body=TEXT, cc=TEXTS),
        tool("get_weather", "Get the weather forecast for a city.", ["city"], city=TEXT, day=DAY),
        tool("list_tickets", "List the support tickets.", [], state={"enum": ["open", "closed"]}, limit=NUMBER),
        tool("close_ticket", "Close a support ticket.", ["ticketId"], ticketId=TEXT),
    ]
)


def at_work(words, *done, **fields):
    """Each of `done` is a tool's name, its arguments and its result."""
    messages = [Message("system", "Today is Tuesday, 2031-03-04."), Message("user", words)]
    for number, (name, arguments, result) in enumerate(done):
        call = ToolCall(name, arguments, f"call{number}")
        messages += [Message("assistant", calls=(call,)), Message.result(call, result)]
    return Request(tuple(messages), **{"tools": OFFICE, **fields})
