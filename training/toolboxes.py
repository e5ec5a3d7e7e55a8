"""Solved jobs over made-up toolboxes, generated from data/toolboxes/ with new names and values each time.

A toolbox starts with `== name: system prompt`, and then has a tool a line; `!` marks one that is hard to undo:

    !send_mail(to "Its description", copies?:int, tone:plain/warm): What the tool does.

Each further paragraph is a conversation. Its calls, results and {fields} are Python over the variables of values.py:

    U the user's words || or these        A the assistant's words        H the same, as history that is not taught
    > call(...) -> result                 & a further call in that reply
    + and - start a line that is there only if `yes` is true, or only if it is false
    [words => name=value] is a clause that the user says more often than not, and `**given` has the values of those said

`said` is what the user last said. A call without a result ends its conversation.
"""

import json
import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache

from callwright.core.messages import Message, ToolCall
from callwright.core.schemas import schema_violations
from callwright.core.tools import Tool, ToolResult
from callwright.tools.loop import History
from training.public import DATA, schema
from training.values import Values, phrases

HISTORY_ONLY = "history"
"""As an assistant message's name."""

_TOOL = re.compile(r"(!?)(\w+)\((.*)\): (.*)")
_PARAMETER = re.compile(r'(\w+)(\??)(?::([\w/]+))?(?: "([^"]*)")?')
_CLAUSE = re.compile(r"\[([^][]*) => ((?:[^][]|\[[^]]*])*)]")
_TYPES = {
    "": {"type": "string"},
    "int": {"type": "integer"},
    "num": {"type": "number"},
    "bool": {"type": "boolean"},
    "list": {"type": "array", "items": {"type": "string"}},
    "date": {"type": "string", "description": "YYYY-MM-DD"},
    "datetime": {"type": "string", "description": "Date and time, ISO 8601"},
}
_SYNONYMS = [
    ["get", "fetch", "read", "show"],
    ["find", "search", "lookup"],
    ["create", "new", "make"],
    ["delete", "remove"],
    ["update", "edit", "modify"],
    ["text", "body", "content", "message"],
    ["query", "q", "keywords"],
    ["quantity", "qty", "count"],
]
_WORKED_OUT = ("day", "clock", "stamp", "today", "yesterday", "yes", "piece", "program")
_BRIDGES = ["OK.", "OK.", "Done.", "Here it is."]
_SUCCESSES = [{"ok": True}, {"status": "success"}, {"success": True}, "OK", "Done", "Success", {"status": "ok"}]


@dataclass(frozen=True)
class Toolbox:
    name: str
    system: str
    tools: dict
    risky: frozenset
    scripts: tuple
    file: str


@cache
def toolboxes():
    found = []
    for path in sorted(DATA.glob("toolboxes/*.txt")):
        for section in path.read_text(encoding="utf-8").split("\n== ")[1:]:
            (title, *lines), *scripts = (part.splitlines() for part in section.strip().split("\n\n"))
            parts = [_TOOL.fullmatch(line).groups() for line in lines]
            tools = {name: Tool(name, words, _schema(parameters)) for _, name, parameters, words in parts}
            risky = frozenset(name for mark, name, _, _ in parts if mark)
            found.append(Toolbox(*title.split(": ", 1), tools, risky, tuple(scripts), path.stem))
    return found


def _schema(written):
    found = _PARAMETER.findall(written)
    properties = {
        name: (_TYPES.get(kind) or {"type": "string", "enum": kind.split("/")})
        | ({"description": words} if words else {})
        for name, _, kind, words in found
    }
    return schema(properties, [name for name, optional, _, _ in found if not optional])


class Scene:
    """A toolbox under one spelling of its names, with one system prompt. All its conversations share these."""

    def __init__(self, box, draw, *, confirms=True):
        self.box, self.draw = box, draw
        self._words = {group[0]: draw.choice(group) for group in _SYNONYMS}
        self._style, self._camel = draw.choice(["snake"] * 3 + ["camel", "dotted", "prefixed"]), draw.random() < 0.25
        self.tools = {name: self._respelled(tool) for name, tool in box.tools.items()}
        self.now = datetime(2025, 1, 1, draw.randint(6, 16)) + timedelta(draw.randrange(3000))
        self._shared = Values(draw, self.now)
        self.confirms = bool(box.risky) and draw.random() < 0.25 and confirms
        role = _filled(box.system, self._shared, {}) if "{" in box.system or draw.random() < 0.7 else ""
        rule = draw.choice(phrases()["policy" if self.confirms else "manner"])
        self._role = f"{role} {rule if self.confirms or draw.random() < 0.4 else ''}".strip()

    def system(self, *, dated):
        forms = [f"The current date and time is {self.now:%A}, {self.now.isoformat()}."] * 2
        clock = self.draw.choice([*forms, f"Today is {self.now:%A, %Y-%m-%d}."]) if dated else ""
        text = f"{self._role}\n\n{clock}".strip()
        return [Message("system", text)] if text else []

    def _spelled(self, name, *, camel):
        first, *rest = (self._words.get(word, word) for word in name.split("_"))
        return first + "".join(map(str.capitalize, rest)) if camel else "_".join([first, *rest])

    def _respelled(self, tool):
        start = {"dotted": f"{self.box.name}.", "prefixed": f"{self.box.name}_"}.get(self._style, "")
        names = {name: self._spelled(name, camel=self._camel) for name in tool.parameters["properties"]}
        properties = {names[name]: about for name, about in tool.parameters["properties"].items()}
        parameters = schema(properties, [names[name] for name in tool.parameters["required"]])
        return Tool(start + self._spelled(tool.name, camel=self._style == "camel"), tool.description, parameters)

    def both_ways(self, script):
        """Two conversations that differ only in the fact that decides them."""
        state = self.draw.getstate()
        first = self.conversation(script)
        self.draw.setstate(state)
        return [first, self.conversation(script, flipped=True)]

    def conversation(self, script, *, flipped=False):
        """Its messages, and whether it needs to know today's date."""
        draw, values = self.draw, Values(self.draw, self.now, self._shared)
        values["yes"] ^= flipped
        names, history = self._names(values), History()
        asked, wrapping = False, draw.choice(["json"] * 5 + ["lines", "lines", "python", "wrapped"])
        for kind, rest in _steps(script, values["yes"]):
            if kind != ">":
                words = _filled(self._with_clauses(draw.choice(rest[0].split(" || ")), values, names), values, names)
                if kind == "U":
                    names["said"] = words
                    if history.messages and history.messages[-1].role == "tool":
                        history.messages.append(Message("assistant", draw.choice(_BRIDGES), name=HISTORY_ONLY))
                label = HISTORY_ONLY if kind == "H" and not self.confirms else ""
                history.messages.append(Message("user" if kind == "U" else "assistant", words, name=label))
                asked = asked or kind == "H" or rest[0] == "{agree}"
                continue
            written = [line.partition(" -> ") for line in rest]
            calls = tuple(eval(call, names, values) for call, _, _ in written)
            results = [eval(result, names, values) for _, _, result in written if result]
            self._verify(calls, history.messages, values)
            if not asked and rest[0].partition("(")[0] in self.box.risky and (self.confirms or draw.random() < 0.25):
                asked = True
                if not self._confirmed(history, calls[0], values):
                    break
            if not results:
                history.messages.append(Message("assistant", calls=calls))
                break
            chance = draw.random() if len(calls) == 1 else 1
            if chance < 0.03:
                _answered(history, calls, [ToolResult(draw.choice(phrases()["passing_error"]), failed=True)])
            elif chance < 0.05:
                reason = draw.choice(phrases()["lasting_error"])
                _answered(history, calls, [ToolResult(reason.capitalize(), failed=True)])
                history.messages.append(Message("assistant", f"That failed because {reason}, so I could not finish."))
                break
            _answered(history, calls, [_shown(result, wrapping) for result in results])
        if draw.random() < 0.06 and is_closed(history.messages):
            thanks, answer = draw.choice(list(phrases()["thanks"].items()))
            history.messages += [Message("user", thanks), Message("assistant", answer)]
        return history.messages, bool(re.search(r"\b(day|stamp|today|yesterday)\b[,)}\]]", "\n".join(script)))

    def _with_clauses(self, text, values, names):
        names["given"] = given = {}

        def chosen(clause):
            if self.draw.random() < 0.4:
                return ""
            given.update(eval(f"dict({clause[2]})", names, values))
            return clause[1]

        return _CLAUSE.sub(chosen, text)

    def _names(self, values):
        def caller(name):
            own, tool = list(self.box.tools[name].parameters["properties"]), self.tools[name]
            spelled = dict(zip(own, tool.parameters["properties"], strict=True))

            def call(*first, **named):
                arguments = dict(zip(own, first, strict=False)) | named
                return ToolCall(tool.name, {spelled[key]: arguments[key] for key in sorted(arguments, key=own.index)})

            return call

        return {name: caller(name) for name in self.tools} | {
            "o": dict,
            "ok": self.draw.choice(_SUCCESSES),
            "err": lambda words: ToolResult(words, failed=True),
            "mix": lambda *items: self.draw.sample(items, len(items)),
            "either": lambda first, second: first if values["yes"] else second,
            "cap": lambda words: words[0].upper() + words[1:],
            "dump": lambda value: json.dumps(value, ensure_ascii=False),
        }

    def _verify(self, calls, messages, values):
        """Each call fits its schema, and uses no drawn text before the conversation has shown it."""
        seen = " ".join([self._role, *(message.content for message in messages)]).casefold()
        drawn = [value for name, value in values.items() if name.rstrip("0123456789") not in _WORKED_OUT]
        for call in calls:
            tool = next(tool for tool in self.tools.values() if tool.name == call.name)
            texts = [value for value in call.arguments.values() if isinstance(value, str) and value in drawn]
            faults = schema_violations(tool, call.arguments) or [text for text in texts if text.casefold() not in seen]
            if faults:
                raise ValueError(f"{self.box.name}: {call}: {faults}")

    def _confirmed(self, history, call, values):
        action = next(name for name, tool in self.tools.items() if tool.name == call.name).replace("_", " ")
        details = ", ".join(str(value) for value in list(call.arguments.values())[:2])
        question = self.draw.choice(["Shall I go ahead?", "Do you confirm?", "Are you sure?"])
        label, agrees = "" if self.confirms else HISTORY_ONLY, self.draw.random() < 0.55
        history.messages += [
            Message("assistant", f"I am about to {action} ({details}). {question}", name=label),
            Message("user", values["agree" if agrees else "decline"]),
            *([] if agrees else [Message("assistant", self.draw.choice(phrases()["left_alone"]))]),
        ]
        return agrees


def is_closed(messages):
    """The assistant has answered, and asked nothing."""
    return not messages[-1].calls and not messages[-1].content.endswith("?")


def is_branching(script):
    return any(line[0] in "+-" or "either(" in line for line in script)


def _steps(script, yes):
    steps = []
    for line in script:
        if line[0] not in "+-" or (line[0] == "+") == yes:
            kind, rest = line.lstrip("+-").split(" ", 1)
            steps[-1][1].append(rest) if kind == "&" else steps.append((kind, [rest]))
    return steps


def _filled(text, values, names):
    return re.sub(r"\{(.*?)\}", lambda found: str(eval(found[1], names, values)), text).replace("\\n", "\n")


def _answered(history, calls, results):
    calls = tuple(replace(call, id=f"call{len(history.messages):03}{n:02}") for n, call in enumerate(calls))
    history.messages.append(Message("assistant", calls=calls))
    for call, result in zip(calls, results, strict=True):
        history.add_result(call, result)


def _shown(value, wrapping):
    """Real tools answer in JSON, in Python's notation or in lines of text."""
    if isinstance(value, ToolResult):
        return value
    if value and isinstance(value, list | dict) and wrapping == "lines":
        rows = value if isinstance(value, list) else [{key: each} for key, each in value.items()]
        lines = (", ".join(f"{k}: {v}" for k, v in row.items()) if isinstance(row, dict) else row for row in rows)
        return ToolResult("\n".join(map(str, lines)))
    if isinstance(value, list) and wrapping == "wrapped":
        return ToolResult({"results": value})
    return ToolResult(str(value) if wrapping == "python" else value)
