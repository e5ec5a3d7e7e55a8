"""Trains a small top-k transcoder for one MLP, from few tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from random import Random

import torch
from torch import Tensor
from torch.nn import functional

from callwright.interpret.study.transcoders.spool import Spool
from callwright.interpret.study.transcoders.transcoder import Transcoder

_BATCH = 256
# Decisions are one token in fifty, and all that the study asks about, so each batch has this many more of them.
_DECISIONS = 32
_EPOCHS = 8
_FEWEST_STEPS = 40
_MOST_ACTIVE = 32
_TOKENS_A_FEATURE = 8
_WIDEST = 16
_SAMPLE = 4096
_RATE = 0.03


@dataclass(frozen=True, slots=True)
class TranscoderConfig:
    features: int
    k: int
    steps: int

    def operations(self, width: int) -> float:
        """Multiply-adds: the encoder forward and backward, and rather more for the rest."""
        return 5.0 * self.steps * _BATCH * self.features * width


def plan_for(tokens: int, width: int) -> TranscoderConfig:
    k = max(min(_MOST_ACTIVE, width // 4), 1)
    features = min(max(tokens // _TOKENS_A_FEATURE, 4 * k), _WIDEST * width)
    return TranscoderConfig(features, k, max(ceil(_EPOCHS * tokens / _BATCH), _FEWEST_STEPS))


@dataclass(frozen=True, slots=True)
class _Scaling:
    """Training sees centred rows, with each input coordinate and the whole output of variance one."""

    input_mean: Tensor
    input_spread: Tensor
    output_mean: Tensor
    output_spread: Tensor

    @classmethod
    def of(cls, inputs: Tensor, outputs: Tensor) -> "_Scaling":
        spread = inputs.std(0, correction=0)
        output_spread = outputs.var(0, correction=0).mean().sqrt()
        return cls(inputs.mean(0), spread + 0.1 * spread.mean() + 1e-8, outputs.mean(0), output_spread + 1e-8)

    def apply(self, inputs: Tensor, outputs: Tensor) -> tuple[Tensor, Tensor]:
        return (inputs - self.input_mean) / self.input_spread, (outputs - self.output_mean) / self.output_spread

    def undo(self, encoder: Tensor, encoder_bias: Tensor, decoder: Tensor, decoder_bias: Tensor, k: int) -> Transcoder:
        """The same function on the model's own rows."""
        encoder = encoder / self.input_spread
        decoder_bias = decoder_bias * self.output_spread + self.output_mean
        return Transcoder(
            encoder, encoder_bias - encoder @ self.input_mean, decoder * self.output_spread, decoder_bias, k
        )


def train(
    spool: Spool, decisions: Sequence[int], plan: TranscoderConfig, random: Random, device: torch.device
) -> Transcoder:
    """`decisions` are the rows at the end of an agent prompt."""

    def draw(count: int) -> tuple[Tensor, Tensor]:
        favoured = random.choices(decisions, k=count * _DECISIONS // _BATCH)
        inputs, outputs = spool.take([*favoured, *random.choices(range(len(spool)), k=count - len(favoured))])
        return inputs.to(device), outputs.to(device)

    scaling = _Scaling.of(*draw(_SAMPLE))
    weights = _initial(*scaling.apply(*draw(plan.features)), plan.k, random)
    rate = _RATE / spool.width**0.5
    optimiser = torch.optim.Adam([weight.requires_grad_() for weight in weights], rate, fused=True)
    with torch.enable_grad():
        for step in range(plan.steps):
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 10, 1, 2 * (1 - step / plan.steps))
            inputs, outputs = scaling.apply(*draw(_BATCH))
            optimiser.zero_grad()
            functional.mse_loss(_predict(inputs, weights, plan.k), outputs).backward()
            optimiser.step()
    encoder, encoder_bias, decoder, decoder_bias = (weight.detach() for weight in weights)
    return scaling.undo(encoder, encoder_bias, decoder, decoder_bias, plan.k)


def _initial(inputs: Tensor, outputs: Tensor, k: int, random: Random) -> list[Tensor]:
    """Each feature begins as one token: it detects that input and writes that output. From noise, it needs far more."""
    noise = torch.randn(inputs.shape, generator=torch.Generator().manual_seed(random.getrandbits(63))).to(inputs)
    encoder = functional.normalize(inputs + 0.3 * noise, dim=1)
    weights = [encoder, inputs.new_zeros(len(inputs)), functional.normalize(outputs, dim=1), outputs[0] * 0]
    predicted = _predict(inputs[:_BATCH], weights, k)
    weights[2] *= (predicted * outputs[:_BATCH]).sum() / (predicted.square().sum() + 1e-8)
    return weights


def _predict(inputs: Tensor, weights: Sequence[Tensor], k: int) -> Tensor:
    encoder, encoder_bias, decoder, decoder_bias = weights
    values, features = functional.linear(inputs, encoder, encoder_bias).topk(k, sorted=False)
    return functional.embedding_bag(features, decoder, per_sample_weights=values.relu(), mode="sum") + decoder_bias
