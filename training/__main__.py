"""Rebuilds the shipped weights in place: python -m training [english] [multilingual] [mixture] [adapter]"""

import argparse
from functools import cache

import safetensors.numpy
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoModel, AutoTokenizer

from callwright.models.selector import BASE_ENCODER, EXPERTS
from callwright.models.selector.encoders import WEIGHTS, load_encoders
from callwright.models.selector.mixture import Mixture
from training import selector_data, selector_mixture
from training.adapter_model import train_adapter
from training.selector_model import Network, train

STEPS = {"english": 1400, "multilingual": 350, "adapter": 600}
RATE, FURTHER_RATE = 2e-3, 1.2e-3

data = cache(selector_data.build)


def train_encoder(expert, steps, *, further):
    (base, frozen), file = EXPERTS[expert], WEIGHTS / f"{expert}.safetensors"
    tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    torch.manual_seed(0)
    network = Network(AutoModel.from_pretrained(base, add_pooling_layer=False), tokenizer, frozen)
    if further:
        network.restore(load_file(file))
    sources = [source for source in data()["sources"] if source["english"] or expert != "english"]
    network.to("cuda" if torch.cuda.is_available() else "cpu")
    train(network, sources, steps, FURTHER_RATE if further else RATE, print, seed=int(further))
    save_file(network.learned(), file, {"base_model": base})


def fit_mixture():
    encoders = load_encoders(BASE_ENCODER)
    weight, bias = selector_mixture.fit_gate(encoders[0], data()["sources"])
    prototypes = selector_mixture.fit_prototypes(encoders[0], data()["sources"])
    tensors = {"gate.weight": weight.numpy(), "gate.bias": bias.numpy()}
    tensors |= {f"prototypes.{name}": array for name, array in prototypes.items()}
    found = selector_mixture.development_rows(Mixture(encoders, tensors), data()["development"])
    ranking, calling = (selector_mixture.fit_shares(found, ranking=choice) for choice in (True, False))
    selector_mixture.summary(found, ranking, calling)
    safetensors.numpy.save_file(
        tensors | {"ranking": ranking.numpy(), "calling": calling.numpy()}, WEIGHTS / "mixture.safetensors"
    )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=[*EXPERTS, "mixture", "adapter"])
parser.add_argument("--longer", type=float, default=1, help="A multiple of the usual number of steps.")
parser.add_argument("--further", action="store_true", help="Train on from the present weights.")
arguments = parser.parse_args()
for part in arguments.parts:
    if part == "mixture":
        fit_mixture()
    elif part == "adapter":
        train_adapter(round(STEPS[part] * arguments.longer), further=arguments.further)
    else:
        train_encoder(part, round(STEPS[part] * arguments.longer), further=arguments.further)
