"""What `callwright train` gains on other people's requests, scored on their test parts.

    python -m benchmarks.training [banking clinc home] [--cases 100] [--budget 900] [--selector-only]

`--selector-only` scores the selector's own choice after it has learned the examples, with no language model.
It needs the data sets in ../shared, as training/README.md says.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import callwright
from benchmarks.public import definitions
from callwright.core.messages import Message
from callwright.core.tools import Catalogue
from callwright.models.selector import BASE_ENCODER
from callwright.models.selector.selector import Selector
from training import public

SHOTS = 10


def case(text, tool, args=None):
    expect = {"tool": tool} | ({} if args is None else {"args": args}) if tool else {"no_call": True}
    return {"prompt": text, "category": "in scope" if tool else "out of scope", "expect": expect}


def shots(draw, rows, names):
    return [case(*row) for name in names for row in draw.sample([row for row in rows if row[1] == name], SHOTS)]


def banking(draw, count):
    tools, splits = public.banking()
    return tools.values(), shots(draw, splits["train"], tools), [case(*r) for r in draw.sample(splits["test"], count)]


def clinc(draw, count):
    """Only the two domains that the shipped selector has not seen, and the requests that are out of scope."""
    tools, splits, unseen = public.clinc()
    train = shots(draw, splits["train"], unseen) + [case(text, None) for text, _ in splits["oos_train"]]
    test = [case(*row) for row in draw.sample([row for row in splits["test"] if row[1] in unseen], count)]
    test += [case(text, None) for text, _ in draw.sample(splits["oos_test"], count // 2)]
    return [tools[name] for name in unseen], train, test


def home(draw, count):
    """Dutch commands, judged on the tool and all its arguments."""
    tools, sentences = public.home_assistant()
    rows = list({row["sentence"]: row for row in sentences if row["language"] == "nl"}.values())
    rows = [row for row in rows if row["slots"].keys() <= tools[row["intent"]].parameters["properties"].keys()]
    cases = [case(row["sentence"], row["intent"], row["slots"]) for row in draw.sample(rows, len(rows))]
    return tools.values(), cases[:300], cases[300 : 300 + count]


def selector_results(tools, train, test):
    examples = defaultdict(list)
    for each in train:
        examples[each["expect"].get("tool")].append(each["prompt"])
    no_call, catalogue = examples.pop(None, []), Catalogue(tools)
    for label, selector in (
        ("as shipped", Selector(BASE_ENCODER, {})),
        ("taught", Selector(BASE_ENCODER, examples, no_call)),
    ):
        choices = (selector.decide([Message("user", each["prompt"])], catalogue).best for each in test)
        yield label, [(c["category"], best == c["expect"].get("tool")) for c, best in zip(test, choices, strict=True)]


def model_results(tools, train, test, folder, budget):
    folder.mkdir(parents=True, exist_ok=True)
    for name, cases in (("train", train), ("test", test)):
        data = {"tools": definitions(tools), "cases": [{"id": f"{name}-{n}", **each} for n, each in enumerate(cases)]}
        (folder / f"{name}.json").write_text(json.dumps(data), encoding="utf-8")
    trained = folder / "trained"
    command = ["train", folder / "train.json", "--budget", budget, "--held-out", 0.05, "--alone", 0, "--out", trained]
    subprocess.run([sys.executable, "-m", "callwright", *map(str, command)], check=True)
    run = callwright.run(
        folder / "test.json", model=f"hf:{trained}", strategy=trained / "strategy.yaml", out=folder / "test"
    )
    yield "trained", [(trial.category, trial.outcome == "pass") for trial in run.trials]


def main():
    sets = {build.__name__: build for build in (banking, clinc, home)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", default=list(sets))
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--budget", type=float, default=900)
    parser.add_argument("--selector-only", action="store_true")
    parser.add_argument("--out", type=Path, default=Path("runs/training"))
    arguments = parser.parse_args()
    for name in arguments.sets:
        data = sets[name](random.Random(0), arguments.cases)
        if arguments.selector_only:
            results = selector_results(*data)
        else:
            results = model_results(*data, arguments.out / name, arguments.budget)
        for label, outcomes in results:
            for category in dict(outcomes):
                passes = [passed for own, passed in outcomes if own == category]
                print(f"{name}, {label}, {category}: {sum(passes)}/{len(passes)}", flush=True)


if __name__ == "__main__":
    main()
