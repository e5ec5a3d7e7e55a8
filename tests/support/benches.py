"""A study of the planted model that stands as if its pairs and its vector had been found."""

from pathlib import Path

import torch

from callwright.interpret.study.context import Study
from callwright.interpret.study.lab import Lab
from callwright.interpret.study.settings import StudySettings
from callwright.interpret.study.tasks import CodingTask
from callwright.models.engine.loading import Loaded
from support.planted import DECISION, planted_model, planted_tokenizer
from support.tiny import END, TEMPLATE

LAYER, NORM = 2, 12.0


def bench(template=TEMPLATE, context=4096, **settings):
    lab = Lab(Loaded(planted_model(), planted_tokenizer(template), 0, context, frozenset([END])))
    tasks = [CodingTask(str(n), str(n), "python", f"def times_{n}(x):") for n in range(2)]
    verbs = [("save", "execution", True), ("explain", "analysis", True), ("discuss", "analysis", False)]
    pairs = {"verbs": [dict(zip(("verb", "kind", "used"), verb, strict=True)) for verb in verbs]}
    record = {"pairs": pairs, "vector": {"layer": LAYER}}
    study = Study(StudySettings(**{"pairs": 2, **settings}), Path(), lab, tasks, record, lambda *_: None)
    study.vector = NORM * torch.eye(lab.anatomy.width)[DECISION]
    return study
