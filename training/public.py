"""The public data sets in ../shared, as tools and conversations. Their README says which parts must stay unseen."""

import ast
import csv
import gzip
import json
from functools import cache
from pathlib import Path

import yaml

from callwright.core.messages import Message, ToolCall
from callwright.core.tools import Tool

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"
PUBLIC = SHARED / "public"
DATA = Path(__file__).parent / "data"

UNSEEN_DOMAINS = ("travel", "kitchen_and_dining")
UNSEEN_LANGUAGES = ("nl", "pl", "ko")
UNSEEN_TASKS = ("hotel_", "plane_", "ride_")


def read_yaml(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def lines(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def rows(path):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


def schema(properties, required=()):
    return {"type": "object", "properties": properties, "required": list(required)}


def clinc():
    """The tools, the requests by split, and the intents that stay unseen. Small talk has no tool."""
    described = read_yaml(DATA / "public_tools.yaml")["clinc150"]
    domains = json.loads((PUBLIC / "clinc150/domains.json").read_text())
    with gzip.open(PUBLIC / "clinc150/data_full.json.gz") as file:
        splits = json.load(file)
    unseen = [name for domain in UNSEEN_DOMAINS for name in domains[domain]]
    return {name: Tool(name, words) for name, words in described.items()}, splits, unseen


def banking():
    splits = {split: rows(PUBLIC / f"banking77/{split}.csv.gz") for split in ("train", "test")}
    splits = {split: [(text, label.lower().rstrip("?")) for text, label in each] for split, each in splits.items()}
    names = sorted({label for _, label in splits["train"]})
    return {name: Tool(name, f"Help a bank customer with: {name.replace('_', ' ')}.") for name in names}, splits


def home_assistant():
    sentences = [
        row
        for row in lines(PUBLIC / "home-assistant/sentences.jsonl.gz")
        if row["intent"] not in ("HassRespond", "HassNevermind")
    ]
    intents, kinds = read_yaml(PUBLIC / "home-assistant/intents.yaml"), {}
    for row in sentences:
        for slot, value in row["slots"].items():
            kinds.setdefault((row["intent"], slot), set()).add(type(value))
    tools = {}
    for name in sorted({row["intent"] for row in sentences}):
        slots = {
            slot: {
                "type": "number" if kinds.get((name, slot), {str}) <= {int, float} else "string",
                "description": about["description"],
            }
            for slot, about in (intents[name].get("slots") or {}).items()
        }
        tools[name] = Tool(name, intents[name]["description"], schema(slots))
    return tools, sentences


@cache
def star_tools():
    described, tools = read_yaml(DATA / "public_tools.yaml")["star"], {}
    for name, api in json.loads((PUBLIC / "star/apis.json").read_text()).items():
        properties = {
            field["Name"]: {
                "type": "integer" if field["Type"] == "Integer" else "string",
                "description": field.get("ReadableName", field["Name"]),
            }
            | ({"enum": field["Categories"]} if field["Type"] == "RequestType" else {})
            for field in api["input"]
        }
        tools[name] = Tool(
            name, described[name], schema(properties, [key for key in api["required"] if key in properties])
        )
    return tools


def star_dialogues(*, unseen):
    """Each dialogue as its tasks and its messages. An assistant's message has its label in `name`."""
    for dialogue in lines(PUBLIC / "star/dialogues.jsonl.gz"):
        if any(task.startswith(UNSEEN_TASKS) for task in dialogue["tasks"]) == unseen:
            yield dialogue["tasks"], _messages(dialogue["events"])


def _messages(events):
    messages = []
    for event in events:
        if event["Action"] == "query":
            arguments = {key: _value(value) for each in event["Constraints"] for key, value in each.items()}
            messages.append(
                Message("assistant", calls=(ToolCall(event["APIName"], arguments, f"call{len(messages):05d}"),))
            )
        elif event["Action"] == "return_item" and messages and messages[-1].calls:
            item = {key: value for key, value in (event.get("Item") or {}).items() if key != "APIName"}
            messages.append(Message.result(messages[-1].calls[0], item))
        elif event.get("Text") and event["Agent"] in ("User", "Wizard"):
            role = "user" if event["Agent"] == "User" else "assistant"
            messages.append(Message(role, event["Text"].strip(), name=event.get("ActionLabel", "")))
    return messages


def _value(written):
    try:
        return ast.literal_eval(written)
    except (ValueError, SyntaxError):
        return written
