"""Rebuilds the selector's weights in place: python -m training [english] [multilingual] [mixture]"""

import argparse

import safetensors.numpy
import torch
from safetensors.torch import save_file
from transformers import AutoModel, AutoTokenizer

from callwright.models.selector import BASE_ENCODER, EXPERTS
from callwright.models.selector.encoders import WEIGHTS, load_encoders
from callwright.models.selector.mixture import Mixture
from training import selector_data, selector_mixture
from training.selector_model import Network, train

STEPS = {"english": 500, "multilingual": 100}
RATE = 2e-3

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", default=[*EXPERTS, "mixture"])
parser.add_argument("--longer", type=float, default=1, help="A multiple of the usual number of steps.")
arguments = parser.parse_args()
data = selector_data.build()

for expert in (part for part in arguments.parts if part != "mixture"):
    base, frozen = EXPERTS[expert]
    tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    torch.manual_seed(0)
    network = Network(AutoModel.from_pretrained(base, add_pooling_layer=False), tokenizer, frozen)
    sources = [source for source in data["sources"] if source["english"] or expert != "english"]
    network.to("cuda" if torch.cuda.is_available() else "cpu")
    train(network, sources, round(STEPS[expert] * arguments.longer), RATE, print)
    save_file(network.learned(), WEIGHTS / f"{expert}.safetensors", {"base_model": base})

if "mixture" in arguments.parts:
    encoders = load_encoders(BASE_ENCODER)
    weight, bias = selector_mixture.fit_gate(encoders[0], data["sources"])
    prototypes = selector_mixture.fit_prototypes(encoders[0], data["sources"])
    tensors = {"gate.weight": weight.numpy(), "gate.bias": bias.numpy()}
    tensors |= {f"prototypes.{name}": array for name, array in prototypes.items()}
    found = selector_mixture.development_rows(Mixture(encoders, tensors), data["development"])
    ranking, calling = (selector_mixture.fit_shares(found, ranking=choice) for choice in (True, False))
    selector_mixture.summary(found, ranking, calling)
    safetensors.numpy.save_file(
        tensors | {"ranking": ranking.numpy(), "calling": calling.numpy()}, WEIGHTS / "mixture.safetensors"
    )
