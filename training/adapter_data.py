"""What the general adapter learns from. A lesson is a few conversations that share a system prompt and a few tools."""

import json
import random
from collections import defaultdict
from dataclasses import replace

from callwright.core.messages import Message, ToolCall
from callwright.core.schemas import schema_violations
from callwright.core.tools import Catalogue, Tool
from callwright.improve.training.examples import SMALL_TALK, Example
from callwright.models.selector import BASE_ENCODER
from callwright.models.selector.selector import Selector
from training import public
from training.openings import opening_examples
from training.public import PUBLIC, SHARED
from training.selector_data import DEVELOPMENT_LANGUAGES, Kinds, bfcl
from training.toolboxes import HISTORY_ONLY, Scene, is_branching, is_closed, toolboxes

SHARES = {"jobs": 66, "openings": 16, "functions": 8, "choices": 3, "commands": 3, "dialogues": 4}
_REPEATS = {"writing": 2, "details": 3, "errands": 2}
"""How often a file's toolboxes come up. The others are nearly all lookups, which the model would then make always."""
_JOB_LINES = 30
"""About how many lines of scripts make a lesson."""
_SEAL_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean"}


def _in_turns(shares, count):
    """In proportion, so that any stretch of the training sees every source."""
    places = [((n + 0.5) / share, name) for name, share in shares.items() for n in range(count * share // 100 + 1)]
    return [name for _, name in sorted(places)[:count]]


def turns(messages, tools):
    """An example for each reply that is taught."""
    plain = [replace(message, name="") if message.role == "assistant" else message for message in messages]
    for at, message in enumerate(messages):
        if message.role == "assistant" and message.name != HISTORY_ONLY:
            yield Example(tuple(plain[:at]), tools, message.calls, message.content)


class Lessons:
    def __init__(self, seed=0):
        self.draw = draw = random.Random(seed)
        self._boxes, self._scripts = [], defaultdict(list)
        self._functions = _bfcl_requests() * 3 + _seal_requests()
        draw.shuffle(self._functions)
        self._kinds, self._selector = Kinds(draw, [], [], []), Selector(BASE_ENCODER, {})
        self._home, sentences = public.home_assistant()
        self._commands = defaultdict(list)
        for row in sentences:
            tool = self._home[row["intent"]]
            known = row["slots"].keys() <= tool.parameters["properties"].keys() and not schema_violations(
                tool, row["slots"]
            )
            if known and row["language"] not in (*public.UNSEEN_LANGUAGES, *DEVELOPMENT_LANGUAGES):
                self._commands[row["intent"]].append(row)
        self._star = defaultdict(list)
        for tasks, messages in public.star_dialogues(unseen=False):
            if len(tasks) == 1 and (opening := _star_opening(messages)):
                self._star[opening[-1].calls[0].name].append(opening)

    def lessons(self, count):
        return [getattr(self, name)() for name in _in_turns(SHARES, count)]

    def _next(self, stack, refill):
        """Everything comes up once before anything comes up twice."""
        if not stack:
            stack += self.draw.sample(refill, len(refill))
        return stack.pop()

    def _box(self):
        return self._next(self._boxes, [box for box in toolboxes() for _ in range(_REPEATS.get(box.file, 1))])

    def jobs(self):
        draw, box = self.draw, self._box()
        scene, played, lines = Scene(box, draw), [], draw.choice([_JOB_LINES // 3, *[_JOB_LINES] * 5])
        while lines > 0:
            script = self._next(self._scripts[box.name], box.scripts)
            played += scene.both_ways(script) if is_branching(script) else [scene.conversation(script)]
            lines -= len(script)
        conversations, dated = map(list, zip(*played, strict=True))
        used = {call.name for messages in conversations for message in messages for call in message.calls}
        # The shortlist's first tool is most often the one that the request is about.
        first = [call.name for message in conversations[0] for call in message.calls][-1:]
        tools = [tool for tool in scene.tools.values() if tool.name in used or not used or draw.random() < 0.4]
        tools = Catalogue(sorted(draw.sample(tools, len(tools)), key=lambda tool: tool.name not in first))
        if draw.random() < 0.5 and conversations[0][0] != conversations[-1][0] and is_closed(conversations[0]):
            conversations[-1] = conversations[0] + conversations[-1]
        if draw.random() < 0.25:
            words, answer = draw.choice(sorted(SMALL_TALK.items()))
            conversations.append([Message("user", words), Message("assistant", answer)])
        system = scene.system(dated=any(dated) or draw.random() < 0.3)
        examples = (example for messages in conversations for example in turns([*system, *messages], tools))
        return list({repr(example): example for example in examples}.values())

    def openings(self):
        scenes = (Scene(self._box(), self.draw, confirms=False) for _ in range(3))
        examples = [example for scene in scenes for example in opening_examples(scene, self.draw)]
        tools, text, calls = next(each for each in iter(self._functions.pop, None) if len(each[2]) == 1)
        return [
            *examples,
            Example((Message("user", text),), Catalogue(tools).only([calls[0].name]), calls, name_only=True),
        ]

    def functions(self):
        """Requests with all their arguments, some with several calls, and one that no tool fits."""
        chosen = []
        while sum(len(tools) for tools, _, _ in chosen) < 5:
            chosen.append(self._functions.pop())
        tools = Catalogue(tool for own, _, _ in chosen for tool in own)
        tools = tools.only(self.draw.sample(tools.names, len(tools)))
        chosen += [((), self._functions.pop()[1], ())] * all(calls for _, _, calls in chosen)
        return [Example((Message("user", text),), tools, calls) for _, text, calls in chosen]

    def choices(self):
        """Indirect requests among tools that the selector takes for neighbours. Only the choice is taught."""
        draw, kinds = self.draw, self._kinds
        every = Catalogue(
            Tool(name.replace(" ", "_"), kinds.kinds[name]["tools"][0].partition(": ")[2]) for name in kinds.names
        )
        by_name = dict(zip(every.names, kinds.names, strict=True))
        other = public.read_yaml(public.DATA / "languages.yaml")
        request = kinds.request(draw.choice(draw.choice([kinds.names, sorted(other)])))
        near = list(self._selector.decide([Message("user", request)], every).tools)[:4]
        tools = every.only(near)
        asked = [
            (name, kinds.request(by_name[name]))
            for name, count in zip(near, (9, 5, 3, 2), strict=True)
            for _ in range(count)
        ]
        asked += [
            (name, text)
            for name in near
            if by_name[name] in other
            for text in draw.sample(other[by_name[name]].split(" | "), 4)
        ]
        return [Example((Message("user", text),), tools, (ToolCall(name),), name_only=True) for name, text in asked]

    def commands(self):
        """Arguments in other languages."""
        names = self.draw.sample(sorted(name for name, rows in self._commands.items() if len(rows) > 30), 3)
        tools = Catalogue(self._home[name] for name in names)
        return [
            Example((Message("user", row["sentence"]),), tools, (ToolCall(name, row["slots"]),))
            for name in names
            for row in self.draw.sample(self._commands[name], 4)
        ]

    def dialogues(self):
        """People's dialogues up to the first query, whose arguments are in a notation that is not worth teaching."""
        name = self.draw.choice(sorted(name for name, found in self._star.items() if len(found) > 8))
        tools, examples = Catalogue([public.star_tools()[name]]), []
        for messages in self.draw.sample(self._star[name], 5):
            *asked, query = turns(messages, tools)
            examples += [replace(example, text="") for example in asked] + [replace(query, name_only=True)]
        return examples


def _star_opening(messages):
    end = next((at for at, message in enumerate(messages) if message.calls), 0)
    opening = messages[: end + 1]
    alternates = all(message.role == ("user", "assistant")[at % 2] for at, message in enumerate(opening))
    asks = all("ask" in message.name or message.name == "hello" for message in opening[1:-1:2])
    return (
        opening if 0 < end <= 9 and alternates and asks and opening[-1].calls[0].name in public.star_tools() else None
    )


def _bfcl_requests():
    answers = {
        row["id"]: row["ground_truth"]
        for path in sorted((SHARED / "bfcl/possible_answer").glob("*.json"))
        for row in public.lines(path)
    }
    found = []
    for ready in bfcl(1):
        calls = tuple(
            ToolCall(
                name, {key: values[0] for key, values in accepted.items() if _is_stated(values, ready.case.prompt)}
            )
            for call in answers.get(ready.case.id, ())
            for name, accepted in call.items()
        )
        valid = all(
            call.name in ready.tools
            and not schema_violations(ready.tools[call.name], call.arguments)
            and "{" not in json.dumps(list(call.arguments.values()))
            for call in calls
        )
        if valid and len(calls) < 4 and len(ready.tools) < 3 and len(ready.case.prompt) < 400:
            found.append((list(ready.tools), ready.case.prompt, calls))
    return found


def _is_stated(values, prompt):
    return bool(values) and values[0] != "" and ("" not in values or str(values[0]).casefold() in prompt.casefold())


def _seal_requests():
    """Only those whose every value stands in the request, since the rest teach a model to make values up."""
    tools, found = {}, []
    for api in public.lines(PUBLIC / "seal-tools/tool.jsonl.gz"):
        properties = {
            name: {"type": _SEAL_TYPES.get(about["type"], "string"), "description": about["description"]}
            for name, about in api["parameters"].items()
        }
        tools[api["api_name"]] = Tool(
            api["api_name"], api["api_description"], public.schema(properties, api["required"])
        )
    for row in public.lines(PUBLIC / "seal-tools/dev.jsonl.gz"):
        calls = tuple(ToolCall(call["api"], call["parameters"]) for call in row["calling"])
        stated = all(str(v).casefold() in row["query"].casefold() for call in calls for v in call.arguments.values())
        if stated and len(calls) < 3 and not any(schema_violations(tools[c.name], c.arguments) for c in calls):
            found.append(([tools[call.name] for call in calls], row["query"], calls))
    return found
