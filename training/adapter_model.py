"""Trains the general adapter with the loop of `callwright train`. It resumes from its checkpoint."""

import math
from pathlib import Path

import torch

from callwright.core.model import DEFAULT_MODEL
from callwright.improve.training.fitting import RATE, Trainer
from callwright.improve.training.network import AdaptedModel
from callwright.improve.training.packing import Packer
from callwright.models.adapter import GENERAL_ADAPTER
from callwright.models.engine.loading import load
from callwright.models.engine.template import Template
from training.adapter_data import Lessons

BASE = DEFAULT_MODEL.removeprefix("hf:")
FURTHER_RATE = 3e-4
CHECKPOINT = Path("runs/adapter.checkpoint")


def train_adapter(steps, *, further):
    loaded = load(BASE)
    packer = Packer(Template(loaded.tokenizer, loaded.end_tokens), None, shares=True, context=None)
    packs = [packer.pack(lesson) for lesson in Lessons(seed=int(further)).lessons(steps)]
    torch.manual_seed(0)
    model = AdaptedModel(loaded.model, BASE)
    if further:
        model.load(GENERAL_ADAPTER)
    CHECKPOINT.parent.mkdir(exist_ok=True)
    Trainer(model, CHECKPOINT, math.inf, FURTHER_RATE if further else RATE).fit(packs, [], None, print)
    model.save(GENERAL_ADAPTER, torch.float16)
    CHECKPOINT.unlink()
