"""The study's layer sweep against nnsight doing the same patches with whole forwards, in one process.

    pip install nnsight
    python benchmarks/layer_sweep.py [--tasks FILE...] [--pairs N] [--model NAME]

Both start cold: the time includes reading every prompt. Loading the model is left out. Run this on a quiet machine.
"""

import argparse
import random
import time
from pathlib import Path

import torch
from nnsight import NNsight

from callwright.core.messages import Message
from callwright.core.model import DEFAULT_MODEL
from callwright.interpret.study.context import WRITE_FILE, request_for
from callwright.interpret.study.lab import Pass, Site, open_lab, put
from callwright.interpret.study.tasks import load_tasks
from callwright.models.engine.loading import load


def ours(lab, pairs):
    sites = [Site("residual", layer) for layer in range(lab.anatomy.depth)]
    sources = lab.run(Pass(execution, reads=sites) for execution, _ in pairs)
    patches = [
        Pass(analysis, [put(site, source.reads[site])])
        for (_, analysis), source in zip(pairs, sources, strict=True)
        for site in sites
    ]
    return [outcome.logit for outcome in lab.run(patches)]


@torch.no_grad()
def theirs(model, pairs, opener):
    logits, options = [], {"use_cache": False, "logits_to_keep": 1}
    for execution, analysis in pairs:
        states = []
        with model.trace(torch.tensor([execution.tokens]), **options):
            for block in model.model.layers:
                states.append(block.input[0, -1].clone())
        for block, state in zip(model.model.layers, states, strict=True):
            with model.trace(torch.tensor([analysis.tokens]), **options):
                block.input[0, -1] = state
                logits.append(model.output.logits[0, -1, opener].item())
    return logits


def timed(work, *arguments):
    started = time.perf_counter()
    return work(*arguments), time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=Path, nargs="*", default=[])
    parser.add_argument("--pairs", type=int, default=4)
    parser.add_argument("--model", default=DEFAULT_MODEL.removeprefix("hf:"))
    arguments = parser.parse_args()
    lab, other = open_lab(arguments.model, "cpu"), NNsight(load(arguments.model, "cpu").model)
    pairs = [
        [lab.prompter.prompt([Message("user", request_for(task, verb))], WRITE_FILE) for verb in ("save", "explain")]
        for task in random.Random(0).sample(load_tasks(arguments.tasks), arguments.pairs)
    ]
    own, own_seconds = timed(ours, lab, pairs)
    reference, seconds = timed(theirs, other, pairs, lab.prompter.opener[0])
    print(f"{len(own)} patches; prompts of {', '.join(str(len(analysis.tokens)) for _, analysis in pairs)} tokens")
    print(f"callwright {own_seconds:.1f} s, nnsight {seconds:.1f} s: {seconds / own_seconds:.1f}x")
    print(f"largest difference in a logit: {max(abs(a - b) for a, b in zip(own, reference, strict=True)):.1e}")


if __name__ == "__main__":
    main()
