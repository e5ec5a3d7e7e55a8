"""Fuzzes the loaders: any file is refused with its name, or else loads, and can then be stored and judged.

    python fuzz/files.py -max_total_time=60

No tool source that a file names is opened, so nothing is started or reached.
"""

import asyncio
import io
import json
import logging
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import atheris
import openpyxl
import yaml
from harness import ROOT, fuzz

LOADERS = ["files", "evals.loading", "evals.bfcl", "evals.matchers", "evals.checks", "toolboxes.definitions"]
with atheris.instrument_imports(include=[f"callwright.{name}" for name in (*LOADERS, "toolboxes.schemas")]):
    from callwright.core.errors import InputError
    from callwright.core.messages import ToolCall
    from callwright.core.model import Reply
    from callwright.files import workbooks, yaml_reader  # noqa: F401 - They load late, and would go uninstrumented.
    from callwright.files.data import read_document
    from callwright.measure.loading import load_cases
    from callwright.measure.runner.conversation import Conversation
    from callwright.measure.runner.play import verdict_on
    from callwright.measure.store import Snapshot
    from callwright.strategies import load_strategy
    from callwright.tools import read_tools
    from callwright.tools.definitions import read_tool_document
    from callwright.tools.servers import configured_servers

SUITES = ROOT / "src/callwright/measure/suites"
DESK = json.loads((SUITES / "desk.json").read_bytes())
TOOLS = read_tools(DESK, "desk.json")
NAMES = ["c.json", "c.yaml", "c.jsonl", "c.csv", "c.xlsx", "tools.json", "tools.yaml", "strategy.yaml"]
SHEET = "xl/worksheets/sheet1.xml"
WORDS = r"""id prompt expect tool args calls no_call checks steps result given history tools now task script format
role content tool_calls pattern count number json_reply $any_of $set $number tolerance $date $pattern $path $optional
type properties required items enum const anyOf $ref $schema # patternProperties parameters function mcpServers env
timeout headers url ${A} &a *a <<: !!int !!float --- ? | >- " ' 0x1F 1e999 1_ no 9999-12-31T23:59:59-23:59 sep=; \ud800
final filesystem.list_dir""".split()  # noqa: SIM905
FOLDER = tempfile.TemporaryDirectory()
LOOP = asyncio.new_event_loop()


def blank_workbook() -> dict[str, bytes]:
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.save(content)
    with zipfile.ZipFile(content) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


WORKBOOK = blank_workbook()


def check(data: bytes) -> None:
    """The first byte chooses the kind of file. Of a workbook, the rest is the XML of its sheet."""
    path = Path(FOLDER.name, NAMES[sum(data[:1]) % len(NAMES)])
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in (WORKBOOK | {SHEET: data[1:]}).items():
                archive.writestr(name, content)
    else:
        path.write_bytes(data[1:])
    try:
        load(path)
    except InputError as error:
        assert path.name in str(error), error


def load(path: Path) -> None:
    if path.stem == "strategy":
        json.dumps(load_strategy(str(path)).describe())
    elif path.stem == "tools":
        if configured_servers(document := read_document(path), path.parent) is None:
            json.dumps(read_tool_document(document).to_openai(), allow_nan=False)
    else:
        cases = LOOP.run_until_complete(load_cases([str(path)], TOOLS))
        Snapshot(cases)
        for ready in cases:
            Conversation(ready.case)
            wanted = [call for step in ready.case.all_steps[:1] for call in step.expect.wanted]
            calls = tuple(ToolCall(call.tool[0], dict.fromkeys(call.args or (), "4")) for call in wanted)
            verdict_on(ready, [Reply("There are 4.", calls)])


def seeds() -> Iterator[bytes]:
    cases = [
        case for file in sorted(SUITES.glob("*-dev.yaml")) for case in yaml.safe_load(file.read_bytes())["cases"][:6]
    ]
    history = [{"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "f", "arguments": "{}"}}]}]
    cases.append({"id": 1, "prompt": "Hi", "tools": DESK[:1], "history": history, "expect": {"no_call": True}})
    head = {"format": 1, "tools": "desk", "now": "2031-03-04T09:00:00"}
    rows = [["prompt", "tool", "args"], ["List it", "filesystem.list_dir", '{"path": "a"}'], ["Hi", "none", ""]]
    cells = ("".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in row) for row in rows)
    sheet = "".join(f'<row>{row}<c r="D{n}"><v>1.5</v></c></row>' for n, row in enumerate(cells, 1))
    schema = {"$defs": {"a": {"pattern": "^a+$"}}, "properties": {"a": {"$ref": "#/$defs/a"}, "b": {"enum": [1]}}}
    servers = {"a": {"command": "a", "args": ["b"], "cwd": ".", "env": {"A": "1"}, "timeout": 5}}
    tools = [DESK[:2], {"tools": [{"name": "a", "inputSchema": schema}]}, {"mcpServers": servers}]
    layers = {"retrieve": {"top_k": 6}, "gate": {"threshold": 0.3}, "prompt": {"examples": [{"prompt": "Hi"}]}}
    bfcl = {"id": "irrelevance_0", "question": [[{"role": "user", "content": "Hi"}]], "function": [DESK[0]["function"]]}
    texts = [
        [json.dumps(head | {"cases": [case]}, default=str) for case in cases],
        [yaml.safe_dump(head | {"cases": [case]}, default_flow_style=None) for case in cases[::3]],
        ["\n".join(json.dumps(case) for case in cases[:2]), json.dumps(bfcl)],
        ["\n".join(map(separator.join, rows)) for separator in ",;\t"],
        [WORKBOOK[SHEET].decode().replace("<sheetData></sheetData>", f"<sheetData>{sheet}</sheetData>")],
        [*map(json.dumps, tools)],
        [*map(yaml.safe_dump, tools)],
        [json.dumps(layers | {"plan": {}, "repair": {}}), yaml.safe_dump(layers)],
    ]
    return (bytes([kind]) + text.encode() for kind, some in enumerate(texts) for text in some)


if __name__ == "__main__":
    logging.disable()
    fuzz("files", check, seeds(), WORDS)
