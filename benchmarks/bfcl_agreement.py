"""How often Callwright's verdicts agree with the checker of the `bfcl-eval` package.

    python -m pip install --no-deps --target /tmp/bfcl bfcl-eval==2026.3.23
    python benchmarks/bfcl_agreement.py /tmp/bfcl/bfcl_eval

Each case is answered with its key and with mutations of it. Exits with 1 below 99%.
"""

import argparse
import copy
import json
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path
from types import SimpleNamespace

from callwright.core.messages import ToolCall
from callwright.core.model import Reply
from callwright.measure.bfcl import load_bfcl
from callwright.measure.bfcl.reading import CATEGORIES
from callwright.measure.cases import Case, ReadyCase
from callwright.measure.judge import judge

TARGET = 0.99


def official_checker(package):
    """Its own `ast_checker`. Only its table of models is replaced: that imports every vendor's SDK."""
    sys.path.append(str(package.parent))
    models = defaultdict(lambda: SimpleNamespace(underscore_to_dot=False))
    sys.modules["bfcl_eval.constants.model_config"] = SimpleNamespace(MODEL_CONFIG_MAPPING=models)
    from bfcl_eval.constants.enums import Language
    from bfcl_eval.eval_checker.ast_eval.ast_checker import ast_checker

    def check(functions, calls, truth, category):
        if truth is None:
            return not calls  # Its rule for irrelevance, which lives in its runner.
        output = [{name: arguments} for name, arguments in calls]
        return ast_checker(functions, output, truth, Language.PYTHON, category, "any")["valid"]

    return check


def fill(accepted, pick):
    """One answer from a key's lists of accepted values."""
    chosen = {name: pick(values) if isinstance(values, list) else values for name, values in accepted.items() if values}
    return {name: unfold(value, pick) for name, value in chosen.items() if value != ""}


def unfold(value, pick):
    if isinstance(value, dict):
        return fill(value, pick)
    return [unfold(item, pick) for item in value] if isinstance(value, list) else value


def answer(truth, pick):
    return [(name, fill(accepted, pick)) for call in truth for name, accepted in call.items()]


def slots(container):
    """Every (container, key) below the arguments, at any depth."""
    for key in container if isinstance(container, dict) else range(len(container)):
        yield container, key
        if isinstance(container[key], dict | list):
            yield from slots(container[key])


VALUE_MUTATIONS = {
    "other text": ((str,), lambda value: value + " x"),
    "upper case": ((str,), str.upper),
    "punctuation": ((str,), lambda value: value.replace(" ", "_") + "."),
    "empty text": ((str,), lambda _: ""),
    "other number": ((int, float), lambda value: value + 1),
    "number as text": ((int, float), str),
    "5.0 for 5": ((int,), float),
    "5 for 5.0": ((float,), int),
    "flipped boolean": ((bool,), lambda value: not value),
    "1 for true": ((bool,), int),
    "null": ((str, int, float, bool, list, dict), lambda _: None),
    "wrapped in a list": ((str, int, float), lambda value: [value]),
    "reversed list": ((list,), lambda value: value[::-1]),
    "shorter list": ((list,), lambda value: value[:-1]),
    "extra field": ((dict,), lambda value: {**value, "extra": 1}),
}


def answers(truth, functions, rng):
    """(kind, calls) for the key and each mutation that applies."""
    if truth is None:
        yield "key", []
        yield from (("unwanted call", [(function["name"], {})]) for function in functions[:1])
        return
    calls = answer(truth, lambda values: next((value for value in values if value != ""), ""))
    yield "key", calls
    yield "key", answer(truth, lambda values: "" if "" in values else values[-1])
    yield "key", answer(truth, rng.choice)
    (name, arguments), *rest = calls
    yield "call missing", rest
    yield "call repeated", [*calls, calls[0]]
    yield "unknown tool", [(name + "x", arguments), *rest]
    yield "unknown argument", [(name, {**arguments, "extra": 1}), *rest]
    if rest:
        yield "calls reversed", calls[::-1]
    if others := [function["name"] for function in functions if function["name"] != name]:
        yield "other tool", [(rng.choice(others), arguments), *rest]
    if arguments:
        dropped = rng.choice(list(arguments))
        yield "argument missing", [(name, {k: v for k, v in arguments.items() if k != dropped}), *rest]
    for kind, (types, change) in VALUE_MUTATIONS.items():
        mutated = copy.deepcopy(calls)
        places = [(box, key) for _, args in mutated for box, key in slots(args) if type(box[key]) in types]
        if places:
            box, key = rng.choice(places)
            box[key] = change(box[key])
            yield kind, mutated


def by_id(path):
    lines = path.read_text(encoding="utf-8").split("\n") if path.exists() else []
    return {entry["id"]: entry for entry in map(json.loads, filter(str.strip, lines))}


def verdicts(path, check):
    """(case, kind, calls, ours, theirs) for every answer to every case of one file."""
    questions, key = by_id(path), by_id(path.parent / "possible_answer" / path.name)
    for loaded in load_bfcl(path):
        case = Case.model_validate_json(loaded.case.model_dump_json())
        ready = ReadyCase(loaded.suite, case, loaded.tools)
        functions, truth = questions[case.id]["function"], key.get(case.id, {}).get("ground_truth")
        for kind, calls in answers(truth, functions, random.Random(case.id)):
            reply = Reply(text="" if calls else "No.", calls=tuple(ToolCall(*call) for call in calls))
            ours = judge(ready, [reply]).outcome == "pass"
            yield case, kind, calls, ours, check(functions, calls, truth, case.category)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("package", type=Path, help="the folder of the installed bfcl_eval package")
    parser.add_argument("--data", type=Path, help="a folder of BFCL's files; the package's own by default")
    parser.add_argument("--show", action="store_true", help="print every disagreement")
    options = parser.parse_args()
    check = official_checker(options.package)
    folder = options.data or options.package / "data"
    paths = [path for name in CATEGORIES for path in folder.glob(f"BFCL_v?_{name}.json")]
    if not paths:
        parser.error(f"{folder} holds none of BFCL's single-turn files")
    total, agreed, passed = Counter(), Counter(), Counter()
    for path in paths:
        for case, kind, calls, ours, theirs in verdicts(path, check):
            for row in ((0, case.category), (1, kind), (2, "all")):
                total[row] += 1
                agreed[row] += ours == theirs
                passed[row] += theirs
            if options.show and ours != theirs:
                print(f"{case.id}, {kind}: only {'Callwright' if ours else 'BFCL'} passes {json.dumps(calls)}")
    print(f"{'':24}{'answers':>8}{'BFCL passes':>13}{'differ':>8}{'agreement':>11}")
    for row in sorted(total, key=lambda row: row[0]):
        differ = total[row] - agreed[row]
        print(f"{row[1]:24}{total[row]:8}{passed[row]:13}{differ:8}{agreed[row] / total[row]:11.2%}")
    return int(agreed[2, "all"] < TARGET * total[2, "all"])


if __name__ == "__main__":
    sys.exit(main())
