"""Rebuilds the selector's weights: python -m training [--steps N] [--out FILE]"""

import argparse
from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import AutoModel, AutoTokenizer

from callwright.models.selector import BASE_ENCODER
from callwright.models.selector.encoders import WEIGHTS
from training import selector_data
from training.selector_model import Network, calibrate, development_logits, summary, train

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=1500)
parser.add_argument("--out", type=Path, default=WEIGHTS)
arguments = parser.parse_args()

torch.manual_seed(0)
data = selector_data.build()
tokenizer = AutoTokenizer.from_pretrained(BASE_ENCODER).backend_tokenizer
tokenizer.no_padding()
tokenizer.no_truncation()
network = Network(AutoModel.from_pretrained(BASE_ENCODER, add_pooling_layer=False), tokenizer)
train(network.to("cuda" if torch.cuda.is_available() else "cpu"), data["sources"], arguments.steps)
calibrate(network, development_logits(network, data["development"]))
summary(development_logits(network, data["development"]))
save_file(network.learned(), arguments.out, {"base_model": BASE_ENCODER})
