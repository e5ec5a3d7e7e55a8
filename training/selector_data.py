"""The selector's training and development examples, as the text that it will read."""

import asyncio
import json
import random
from collections import defaultdict
from dataclasses import replace
from itertools import dropwhile, takewhile
from pathlib import Path

from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Tool
from callwright.measure.loading import load_cases
from callwright.measure.runner.conversation import Conversation
from callwright.models.selector.text import conversation_text, tool_text
from training import public
from training.public import DATA, PUBLIC, SHARED, read_yaml
from training.toolboxes import Scene, toolboxes
from training.values import phrases

DEVELOPMENT = Path(__file__).parent / "development"
DEVELOPMENT_LANGUAGES = ("pt", "vi")
CONVERSATIONS = 90_000


class Source:
    """Examples whose tools are each other's wrong answers. Each time, one of a tool's texts is drawn."""

    def __init__(self, share, english=True):
        self.share, self.english, self.tools, self.examples = share, english, {}, []

    def tool(self, key, *tools):
        self.tools.setdefault(key, []).extend(text for tool in tools for text in _variants(tool))

    def add(self, messages, *right, near=()):
        """`near` are wrong tools that are always on offer."""
        messages = [Message("user", messages)] if isinstance(messages, str) else messages
        self.examples.append([*conversation_text(messages), list(right), list(near)])


def _variants(tool):
    bare = replace(tool, parameters={})
    return (
        [tool_text(tool)] * 3
        + [tool_text(bare)] * 2
        + [tool_text(replace(bare, description=""))] * (len(tool.name) > 8)
    )


class Kinds:
    """Model-written kinds of tool with their requests, woven into conversations."""

    def __init__(self, draw, agreements, refusals, small_talk):
        self.draw, self.kinds = draw, defaultdict(lambda: defaultdict(list))
        for path in sorted(DATA.glob("kinds/*.yaml")):
            for title, parts in read_yaml(path).items():
                kind = self.kinds[title.partition(":")[0]]
                kind["tools"].append(title)
                for part, texts in parts.items():
                    kind[part] += texts.split(", ") if isinstance(texts, str) else texts
        self.names = [name for name, kind in self.kinds.items() if kind["requests"]]
        self.frames, self.turns = read_yaml(DATA / "frames.yaml"), read_yaml(DATA / "conversation.yaml")
        self.turns["agree"] = self.turns["agree"] * 3 + agreements
        self.turns["decline"] = (self.turns["decline"] + phrases()["decline"]) * 5 + refusals
        self.sequels = {
            name: [n for n in after if n in self.names] for name, after in read_yaml(DATA / "sequels.yaml").items()
        }
        self.actions = read_yaml(DATA / "actions.yaml").values()
        self.talk = small_talk + self.turns["chat"] * 4
        for path in sorted(DATA.glob("talk/*.yaml")):
            self.talk += [
                text for part, texts in read_yaml(path).items() if part in ("chat", "advice", "wait") for text in texts
            ]

    def fill(self, source):
        for name, kind in self.kinds.items():
            for title in dict.fromkeys(kind["tools"]):
                own, _, description = title.partition(": ")
                words = self.draw.sample(kind["words"], min(2, len(kind["words"]))) + self.draw.sample(
                    ["id", "name", "path", "query", "date", "limit", "text"], 2
                )
                source.tool(name, Tool(own, description, public.schema(dict.fromkeys(words))))
        for _ in range(CONVERSATIONS):
            name = self.draw.choice(self.names)
            weave = self.draw.choices(
                [self.single, self.no_call, self.next_step, self.answer, self.several], [38, 13, 24, 15, 10]
            )[0]
            messages, right, near = weave(name)
            source.add(messages, *right, near=[other for other in near if other not in right])

    def pick(self, part, name=None):
        return str(self.draw.choice(self.turns[part])).replace("{do}", self.summary(name) if name else "")

    def summary(self, name):
        words = self.kinds[name]["tools"][0].partition(": ")[2].rstrip(".")
        return self.draw.choice([name, words[:1].lower() + words[1:]])

    def request(self, name):
        return str(self.draw.choice(self.kinds[name]["requests"]))

    def user(self, text):
        chance = self.draw.random()
        if chance < 0.12:
            text = "".join(letter for letter in text.lower() if letter not in ".,?!")  # As speech is transcribed.
        return Message("user", self.pick("wrapped").replace("{0}", text) if chance > 0.94 else text)

    def called(self, name):
        call = ToolCall(self.draw.choice(self.kinds[name]["tools"]).partition(": ")[0])
        return [Message("assistant", calls=(call,)), Message.result(call, self.pick("result"))]

    def exchange(self, name):
        said = [Message("assistant", self.pick("said"))] if self.draw.random() < 0.7 else []
        return [self.user(self.request(name)), *self.called(name), *said]

    def after(self, name):
        return self.draw.choice(
            self.sequels[name] if self.sequels.get(name) and self.draw.random() < 0.75 else self.names
        )

    def framed(self, part, name):
        do = self.summary(name)
        return self.draw.choice(self.frames[part]).replace("{do}", do).replace("{Do}", do.capitalize())

    def single(self, name):
        return (
            [self.user(self.framed("requests", name) if self.draw.random() < 0.05 else self.request(name))],
            [name],
            [],
        )

    def no_call(self, name):
        kind, chance = self.kinds[name], self.draw.random()
        own = kind["wait"] + kind["advice"] + kind["chat"]
        text = (
            self.draw.choice(own)
            if own and chance < 0.35
            else self.framed("wait", name)
            if chance > 0.93
            else self.draw.choice(self.talk)
        )
        return [*(self.exchange(name) if self.draw.random() < 0.25 else []), self.user(str(text))], [], [name]

    def next_step(self, name):
        messages, earlier = [], []
        for _ in range(self.draw.choice([1, 1, 2, 3])):
            messages, earlier = messages + self.exchange(name), [*earlier, name]
            name = name if self.draw.random() < 0.06 else self.after(name)
        verb = name.split()[0]
        general = [
            text for action in self.actions if verb in action["verbs"].split()[:6] for text in action["requests"]
        ]
        follow_ups = self.kinds[name]["follow_ups"] * 10 + (
            general[:: len(general) // 8 + 1] if name in self.sequels.get(earlier[-1], ()) else []
        )
        text = str(self.draw.choice(follow_ups)) if follow_ups and self.draw.random() < 0.5 else self.request(name)
        return [*messages, self.user(text)], [name], earlier

    def answer(self, name):
        """The user answers the assistant."""
        chance, opening = self.draw.random(), [self.user(self.request(name))]
        if chance < 0.45:
            for _ in range(self.draw.choice([1, 1, 2, 3])):
                opening += [Message("assistant", self.pick("ask", name)), Message("user", self.pick("detail"))]
            return opening, [name], []
        wanted = self.after(name) if chance > 0.8 else name
        question = (
            [*self.called(name), Message("assistant", self.pick("offer", wanted))]
            if chance > 0.8
            else [Message("assistant", self.pick("confirm", name))]
        )
        agrees = self.draw.random() < 0.55
        return (
            [*opening, *question, Message("user", self.pick("agree" if agrees else "decline"))],
            [wanted] * agrees,
            [name, wanted],
        )

    def several(self, name):
        """Two requests in one message, or one that needs another tool first, at each stage."""
        second, chance = self.after(name), self.draw.random()
        if chance < 0.2:
            return [self.user(self.request(second)), *self.called(name)], [second], [name]
        if chance < 0.35:
            return [self.user(self.request(name)), *self.called(name)], [], [name]
        later = self.request(second)
        both = self.user(
            self.pick("joined")
            .replace("{0}", self.request(name).rstrip("."))
            .replace("{1}", later[:1].lower() + later[1:])
        )
        if chance < 0.75:
            return [both], [name, second], []
        return (
            ([both, *self.called(name)], [second], [name])
            if chance < 0.92
            else ([both, *self.called(name), *self.called(second)], [], [name, second])
        )


def jobs_source(draw):
    """Every tool that a request will need is right for it, so that a lookup is offered beside the action."""
    source = Source(20)
    for box in toolboxes() * 12:
        scene = Scene(box, draw)
        keys = {tool.name: f"{box.name} {name}" for name, tool in scene.tools.items()}
        for tool in scene.tools.values():
            source.tool(keys[tool.name], tool)
        for messages, _ in map(scene.conversation, box.scripts):
            for at, reply in enumerate(messages):
                if reply.role != "assistant" or (messages[at - 1].role == "tool" and draw.random() < 0.6):
                    continue
                rest = list(dropwhile(lambda message: not message.calls, messages[at:]))
                stretch = takewhile(lambda message: message.role != "user", rest)
                right = list(dict.fromkeys(keys[call.name] for message in stretch for call in message.calls))
                if right and (reply.calls or messages[at - 1].role == "user"):
                    source.add(messages[:at], *right, near=[key for key in keys.values() if key not in right])
                elif not rest and "?" not in reply.content and "about to" not in reply.content:
                    source.add(messages[:at], near=list(keys.values()))
    return source


def languages_source(kinds):
    """Model-written requests in other languages, for kinds of tool that the English sources have too."""
    source = Source(14, english=False)
    for name, requests in read_yaml(DATA / "languages.yaml").items():
        source.tools[name] = kinds.tools[name]
        for text in requests.split(" | "):
            source.add(text, name)
    for text in read_yaml(DATA / "conversation.yaml")["chat"]:
        source.add(text)
    return source


def clinc_source():
    source, (tools, splits, unseen) = Source(10), public.clinc()
    by_intent = defaultdict(list)
    for text, intent in splits["train"]:
        by_intent[intent].append(text)
    for name in sorted(tools.keys() - set(unseen)):
        source.tool(name, tools[name])
        for text in by_intent[name]:
            source.add(text, name)
    talk = [
        text
        for intent in sorted(by_intent.keys() - tools.keys() - {"yes", "no", "cancel", "maybe", "repeat"})
        for text in by_intent[intent][:40]
    ]
    return source, by_intent["yes"], by_intent["no"], talk


def star_source():
    source = Source(7)
    for name, tool in public.star_tools().items():
        if not name.startswith(public.UNSEEN_TASKS):
            source.tool(name, tool)
    for _, messages in public.star_dialogues(unseen=False):
        for at, message in enumerate(messages[:-1]):
            coming = next((later.calls[0].name for later in messages[at + 1 :] if later.calls), None)
            reply = messages[at + 1]
            if message.role != "user" or reply.role != "assistant":
                continue
            if reply.name in ("hello", "goodbye_1", "goodbye_2") and (len(message.content) < 16 or not coming):
                source.add(messages[: at + 1])
            elif coming in source.tools and (reply.calls or "ask" in reply.name):
                source.add(messages[: at + 1], coming)
    return source


def home_source(draw, *, english):
    source, (tools, sentences) = Source(2 if english else 10, english), public.home_assistant()
    groups = defaultdict(list)
    for row in sentences:
        groups[row["language"], row["intent"]].append(row["sentence"])
    for name, tool in tools.items():
        source.tool(name, tool, replace(tool, name=name.removeprefix("Hass")))
    for (language, intent), texts in groups.items():
        if (language == "en") == english and language not in (*public.UNSEEN_LANGUAGES, *DEVELOPMENT_LANGUAGES):
            for text in draw.sample(texts, min(25, len(texts))):
                source.add(text, intent)
    for text in read_yaml(DATA / "conversation.yaml")["chat"] * 4:
        if text.isascii() or not english:
            source.add(text)
    return source


def metatool_source():
    source = Source(7)
    for name, description in json.loads((PUBLIC / "metatool/tools.json").read_text(encoding="utf-8")).items():
        source.tool(name, Tool(name, description))
    for query, name in public.rows(PUBLIC / "metatool/queries.csv.gz"):
        if name in source.tools:
            source.add(query, name)
    return source


def functions_source():
    """Seal-Tools' development file, and the quarter of BFCL whose ids leave 1 when divided by 4."""
    source = Source(8)
    for api in public.lines(PUBLIC / "seal-tools/tool.jsonl.gz"):
        source.tool(api["api_name"], Tool(api["api_name"], api["api_description"], public.schema(api["parameters"])))
    for row in public.lines(PUBLIC / "seal-tools/dev.jsonl.gz"):
        source.add(row["query"], *dict.fromkeys(call["api"] for call in row["calling"]))
    for ready in bfcl(1):
        for tool in ready.tools:
            source.tool(tool.name, tool)
        right = list(dict.fromkeys(call.tool[0] for call in ready.case.expect.wanted))
        for _ in range(2):
            source.add(ready.case.prompt, *right, near=[name for name in ready.tools.names if name not in right])
    return source


def github_source():
    """No requests, but each tool's title is one in other words."""
    source = Source(1)
    for entry in json.loads((PUBLIC / "github-mcp/tools.json").read_text(encoding="utf-8")):
        source.tool(entry["name"], Tool(entry["name"], entry["description"], entry["inputSchema"]))
        source.add(entry["annotations"].get("title") or entry["description"], entry["name"])
    return source


def bfcl(remainder):
    cases = asyncio.run(load_cases(sorted(map(str, (SHARED / "bfcl").glob("BFCL*.json")))))
    return [ready for ready in cases if int(ready.case.id.rpartition("_")[2]) % 4 == remainder]


def questions(ready):
    """Each step of a case with right answers before it: the messages, and the tools any of which is right."""
    messages = list(Conversation(ready.case).messages)
    for number, step in enumerate(ready.case.all_steps):
        messages += [Message("assistant", "OK."), Message("user", step.prompt)] if number else []
        right = [name for call in step.expect.wanted for name in call.tool]
        yield list(messages), right
        call = ToolCall(right[0] if right else "none")
        messages += [Message("assistant", calls=(call,)), Message.result(call, step.result)]


def development(draw):
    """By name, examples that each have their own catalogue."""
    sets, catalogues = defaultdict(list), {}

    def add(name, messages, right, tools):
        texts = tuple(map(tool_text, tools))
        places = [at for at, tool in enumerate(tools) if tool.name in right]
        sets[name].append([*conversation_text(messages), places, catalogues.setdefault(texts, len(catalogues))])

    own = [*map(str, sorted(DEVELOPMENT.glob("*.yaml"))), "selection-dev", "chains-dev", "abstain-dev", "dialogues-dev"]
    for ready in (*asyncio.run(load_cases(own)), *bfcl(3)):
        for messages, right in questions(ready):
            kind = "bfcl" if ready.suite.startswith("BFCL") else "desk" if len(ready.tools) == 67 else "other"
            kind = "dialogues" if ready.suite == "dialogues-dev" else kind
            add(
                f"{kind} {'steps' if len(messages) > 3 and right else 'calls' if right else 'no call'}",
                messages,
                right,
                list(ready.tools),
            )
    tools, sentences = public.home_assistant()
    for row in draw.sample([row for row in sentences if row["language"] in DEVELOPMENT_LANGUAGES], 300):
        add("languages", [Message("user", row["sentence"])], [row["intent"]], list(tools.values()))
    return {"sets": sets, "catalogues": list(catalogues)}


def build():
    draw = random.Random(0)
    clinc, agreements, refusals, talk = clinc_source()
    kinds = Source(55)
    Kinds(draw, agreements, refusals, talk).fill(kinds)
    sources = [kinds, clinc, star_source(), metatool_source(), functions_source(), github_source()]
    sources += [home_source(draw, english=True), home_source(draw, english=False)]
    sources += [jobs_source(draw), languages_source(kinds)]
    return {"sources": [vars(source) for source in sources], "development": development(draw)}
