"""A job's first move, with and without the tool that looks its values up.

`choose` offers more tools where the adapted model would not call the likeliest one. So the model must hold back where a
value or a condition has to be looked up first, and call at once where the request says all.
"""

from dataclasses import replace

from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Catalogue
from callwright.improve.training.examples import Example


def first_moves(scene):
    """By the tool that a request is about: its words, and the tool to call first, or None where the model must ask."""
    moves = {}
    for script in scene.box.scripts * 2:
        (request, *later), _ = scene.conversation(script)
        end = next((at for at, message in enumerate(later) if message.role == "user"), len(later))
        calls = [call for message in later[:end] for call in message.calls]
        if not calls:
            if script[1].startswith("A ") and (call := next((m.calls[0] for m in later if m.calls), None)):
                moves.setdefault(call.name, []).append((request.content, None))
            continue
        if any(message.failed for message in later[:end]):
            continue
        own = moves.setdefault(calls[-1].name, [])
        own.append((request.content, calls[0].name))
        conditional = any(line[0] in "+-" for line in script)
        if (
            calls[0].name != calls[-1].name
            and not conditional
            and (words := _with_values(request.content, calls, later))
        ):
            own.append((words, calls[-1].name))
    return moves


def _with_values(request, calls, later):
    """The request of someone who knows what the lookup would find."""
    results = " ".join(message.content for message in later if message.role == "tool")
    found = {key: str(v) for key, v in calls[-1].arguments.items() if str(v) in results and str(v) not in request}
    if len(calls) != 2 or len(found) != 1 or len(value := next(iter(found.values()))) > 30:
        return None
    sought = next((v for v in calls[0].arguments.values() if isinstance(v, str) and v in request), None)
    if sought and " " in sought:
        return request.replace(sought, value)
    return f"{request.rstrip('.')} ({value})" if any(map(str.isdigit, value)) and not sought else None


def opening_examples(scene, draw):
    """For one tool of the scene: alone on offer, or else with the tools that look its values up."""
    moves = first_moves(scene)
    mixed = [name for name, own in moves.items() if len({first == name for _, first in own}) == 2]
    name = draw.choice([*mixed * 5, *moves])
    own = draw.sample(list(dict.fromkeys(moves[name])), len(set(moves[name])))
    own = [move for direct in (True, False) for move in [m for m in own if (m[1] == name) == direct][:3]]
    tools = {tool.name: tool for tool in scene.tools.values()}
    names = [name, *dict.fromkeys(first for _, first in own if first not in (name, None))][: draw.choice([1, 1, 3])]
    offer, system = Catalogue(tools[each] for each in names), scene.system(dated=draw.random() < 0.4)
    plain = [Example((*system, Message("user", words)), offer) for words, _ in own]
    return [
        replace(example, calls=(ToolCall(first),), name_only=True) if first in offer else example
        for example, (_, first) in zip(plain, own, strict=True)
    ]
