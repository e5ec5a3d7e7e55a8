"""A transcoder predicts an MLP's output from its input, as a sum of a few features' decoder rows."""

from dataclasses import dataclass

import torch
from torch import Tensor


@dataclass(frozen=True, slots=True)
class Transcoder:
    """Float32, on one device. It predicts the MLP's write before the model's residual scaling."""

    encoder: Tensor
    """[feature, width]"""
    encoder_bias: Tensor
    decoder: Tensor
    """[feature, width]"""
    decoder_bias: Tensor
    k: int | None = None
    threshold: Tensor | None = None
    skip: Tensor | None = None
    """A linear path beside the features, [output, input]."""

    def __len__(self) -> int:
        return len(self.encoder)

    @property
    def kind(self) -> str:
        activation = f"top-{self.k}" if self.k else "ReLU" if self.threshold is None else "JumpReLU"
        return activation if self.skip is None else f"{activation} with skip"

    def encode(self, inputs: Tensor) -> Tensor:
        """The activations, [row, feature], on the transcoder's device."""
        active = torch.nn.functional.linear(inputs.to(self.encoder), self.encoder, self.encoder_bias).relu_()
        if self.threshold is not None:
            active *= active > self.threshold
        if self.k:
            values, features = active.topk(self.k, sorted=False)
            active.zero_().scatter_(-1, features, values)
        return active

    def predict(self, inputs: Tensor, activations: Tensor) -> Tensor:
        """The MLP's outputs, on the CPU."""
        outputs = activations @ self.decoder + self.decoder_bias
        return (outputs if self.skip is None else outputs + inputs.to(self.skip) @ self.skip.T).cpu()
