"""The bare model against `small`, on parts of public data sets that no shipped weight has seen.

    python -m pip install --no-deps --target .cache/bfcl bfcl-eval==2026.3.23
    python -m benchmarks.public [SET...] [--cases 50] [--model SPEC] [--out runs/public]

The same command resumes. It needs the data sets in ../shared, as training/README.md says.
"""

import argparse
import json
import random
from pathlib import Path

import callwright
from training import public

BFCL = Path(".cache/bfcl/bfcl_eval/data")
BFCL_FILES = ("BFCL_v4_live_multiple.json", "BFCL_v4_live_irrelevance.json")


def definitions(tools):
    return [{"name": tool.name, "description": tool.description, "inputSchema": tool.parameters} for tool in tools]


def clinc(draw, count):
    """Crowd workers' requests, for 30 tools of two domains that the selector never met."""
    tools, splits, unseen = public.clinc()
    rows = draw.sample([row for row in splits["test"] if row[1] in unseen], count)
    cases = [{"prompt": text, "expect": {"tool": intent}} for text, intent in rows]
    return {"tools": definitions(tools[name] for name in unseen), "cases": cases}


def languages(draw, count):
    """Home Assistant's commands in three languages that the selector was not trained on. Its tools were."""
    tools, sentences = public.home_assistant()
    cases = [
        {"prompt": row["sentence"], "category": language, "expect": {"tool": row["intent"]}}
        for language in public.UNSEEN_LANGUAGES
        for row in draw.sample([row for row in sentences if row["language"] == language], -(-count // 3))
    ]
    return {"tools": definitions(tools.values()), "cases": cases}


def dialogues(draw, count):
    """STAR's hotel, plane and ride dialogues: a query, a question for a detail or a goodbye, as the person did."""
    moves = {"call": [], "ask": [], "goodbye": []}
    tools = {name: tool for name, tool in public.star_tools().items() if name.startswith(public.UNSEEN_TASKS)}
    for tasks, messages in public.star_dialogues(unseen=True):
        if not all(task.startswith(public.UNSEEN_TASKS) for task in tasks):
            continue
        for at, reply in enumerate(messages[1:16], 1):
            move = "call" if reply.calls else next((move for move in moves if move in reply.name.split("_")), None)
            if move and messages[at - 1].role == "user" and reply.role == "assistant":
                moves[move].append(
                    {
                        "category": move,
                        "history": list(map(_openai, messages[: at - 1])),
                        "prompt": messages[at - 1].content,
                        "expect": {"tool": reply.calls[0].name} if reply.calls else {"no_call": True},
                    }
                )
    shares = {"call": 0.5, "ask": 0.4, "goodbye": 0.1}
    cases = [case for move, share in shares.items() for case in draw.sample(moves[move], round(count * share))]
    system = "You book hotels, flights and rides. Ask for any detail that a tool needs and the user has not given."
    return {"tools": definitions(tools.values()), "system": system, "cases": cases}


def _openai(message):
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.call_id, "content": message.content}
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
        for call in message.calls
    ]
    return {"role": message.role, "content": message.content} | ({"tool_calls": calls} if calls else {})


def bfcl(draw, count):
    """BFCL's live questions, which users sent in. The selector met only BFCL's other files."""
    files = [BFCL / name for name in BFCL_FILES]
    ids = [row["id"] for file in files for row in draw.sample(public.lines(file), count // 2)]
    return {"suites": files, "ids": ids}


SETS = {build.__name__: build for build in (clinc, languages, dialogues, bfcl)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--model", default="hf:ibm-granite/granite-4.0-350m")
    parser.add_argument("--tool-format", default="native")
    parser.add_argument("--out", type=Path, default=Path("runs/public"))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.sets:
        built = SETS[name](random.Random(0), arguments.cases)
        if "cases" in built:
            file = arguments.out / f"{name}.json"
            cases = [{"id": f"{name}-{number}", **case} for number, case in enumerate(built["cases"])]
            file.write_text(json.dumps(built | {"cases": cases}), encoding="utf-8")
            built = {"suites": file}
        built |= {"model": arguments.model, "options": callwright.ModelOptions(tool_format=arguments.tool_format)}
        bare, small = (
            callwright.run(**built, strategy=strategy, out=arguments.out / f"{name}-{strategy}")
            for strategy in ("none", "small")
        )
        comparison = callwright.compare(bare, small)
        print(
            f"{name}: bare {bare.passed}/{bare.judged}, small {small.passed}/{small.judged}, "
            f"fixed {len(comparison.fixed)}, broken {len(comparison.broken)}, {comparison.overall.difference}",
            flush=True,
        )


if __name__ == "__main__":
    main()
