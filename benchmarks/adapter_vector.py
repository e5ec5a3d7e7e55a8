"""Whether the general adapter moved the tool-call vector, or only the prompts' place along it.

    callwright study --only vector --out runs/study
    python benchmarks/adapter_vector.py runs/study

Both models read the study's held-out pairs, at its layer. A place is 0 at the base model's requests to analyse,
and 1 at its requests to execute.
"""

import argparse
from pathlib import Path

import torch

from callwright.interpret.study.context import Study
from callwright.interpret.study.lab import Pass, open_lab
from callwright.interpret.study.record import load_record
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.tasks import load_tasks
from callwright.models.adapter import GENERAL_ADAPTER


def states(name, folder, record):
    """The fitted vector, the residuals as [kind, pair, width] with execution first, and each kind's calls."""
    study = Study(StudySettings(), folder, open_lab(name), load_tasks([]), record, print)
    kinds = [[pair.execution for pair in study.held_out], [pair.analysis for pair in study.held_out]]
    results = [list(study.lab.run(Pass(prompt, reads=[study.site]) for prompt in kind)) for kind in kinds]
    residuals = torch.stack([torch.stack([each.reads[study.site] for each in kind]) for kind in results])
    return study.vector, residuals, [sum(each.calls for each in kind) for kind in results]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", type=Path)
    folder = parser.parse_args().study
    record, origin = load_record(folder), None
    for label, name in (("base", record["model"].removeprefix("hf:")), ("adapted", str(GENERAL_ADAPTER))):
        vector, residuals, calls = states(name, folder, record)
        execution, analysis = residuals.mean(1)
        origin = origin or (analysis @ vector, (execution - analysis) @ vector)
        places = [float((mean @ vector - origin[0]) / origin[1]) for mean in (execution, analysis)]
        cosine = torch.cosine_similarity(execution - analysis, vector, 0)
        length = (execution - analysis).norm() / vector.norm()
        print(
            f"{label}: cosine with the fitted vector {cosine:.2f}, length {length:.2f}, "
            f"places {places[0]:.2f} and {places[1]:.2f}, calls {calls[0]} and {calls[1]} of {residuals.shape[1]}"
        )


if __name__ == "__main__":
    main()
