"""A small catalogue, conversations over it, and a model whose likelihoods are scripted."""

from callwright.core.messages import Message, ToolCall
from callwright.core.model import Request
from callwright.core.tools import Catalogue
from support.fixing import TEXT, tool
from support.models import calling

HOME = Catalogue(
    [
        tool("read_file", "Read the contents of a file.", [], path=TEXT),
        tool("delete_file", "Delete a file.", [], path=TEXT),
        tool("send_email", "Send an email.", [], to=TEXT),
        tool("get_weather", "Get the weather forecast for a city.", [], city=TEXT),
        tool("play_music", "Play a song or an album.", [], title=TEXT),
        tool("set_timer", "Start a countdown timer.", [], minutes={"type": "integer"}),
    ]
)


def at_home(*messages, **fields):
    """Text stands for the user's words, and a pair for a call to that tool with its result."""
    history = []
    for number, message in enumerate(messages):
        if isinstance(message, tuple):
            call = ToolCall(message[0], {}, f"call{number}")
            history += [Message("assistant", calls=(call,)), Message.result(call, message[1])]
        else:
            history.append(Message("user", message) if isinstance(message, str) else message)
    return Request(tuple(history), **{"tools": HOME, **fields})


def first_tool(request):
    return calling(request.tools.names[0]) if len(request.tools) else "In words."


def called(reply):
    return [call.name for call in reply.calls]
