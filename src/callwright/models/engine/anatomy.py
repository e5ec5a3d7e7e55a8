"""Where a transformers model keeps its blocks, and which modules in them write to the residual stream."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from callwright.core.errors import InputError

_ATTENTION = ("self_attn", "attn", "attention", "self_attention")
_OTHER_MIXERS = ("linear_attn", "mamba", "conv", "mixer")
_PROJECTIONS = ("o_proj", "out_proj", "dense", "c_proj")
_MLPS = ("mlp", "shared_mlp", "block_sparse_moe", "feed_forward", "ffn")
_FINAL_NORMS = ("norm", "final_layernorm", "final_layer_norm", "ln_f", "norm_f", "embedding_norm")


@dataclass(frozen=True, slots=True)
class BlockParts:
    block: nn.Module
    mixer: nn.Module | None
    """Attention, or what stands in its place: a convolution, a state-space model."""
    attends: bool
    mlps: tuple[nn.Module, ...]
    """A mixture of experts may have a shared MLP beside it. Their outputs add up."""
    mixer_norm: nn.Module | None
    mlp_norm: nn.Module | None
    """Some families, such as Gemma, normalise each write."""
    scale: float
    """What the block multiplies both writes by."""

    @property
    def projection(self) -> nn.Module | None:
        """The layer that joins the heads. Looked up anew, since packing a model replaces its linear layers."""
        return _child(self.mixer, _PROJECTIONS) if self.mixer and self.attends else None


class Anatomy:
    def __init__(self, model: Any) -> None:
        self.model = model
        self._config = model.config.get_text_config()
        self.depth: int = self._config.num_hidden_layers
        self.width: int = self._config.hidden_size
        found = _stack(model.get_decoder(), self.depth) or _stack(model, self.depth)
        if found is None:
            kind = self._config.model_type
            raise InputError(f"The blocks of this {kind} model were not found. Use a decoder-only transformer.")
        blocks, self.final_norm = found
        self.blocks = [_parts(block) for block in blocks]

    def entrance(self, layer: int) -> nn.Module:
        """The module whose input is the residual stream at `layer`, from 0 to `depth`."""
        return self.blocks[layer].block if layer < self.depth else self.final_norm

    def heads(self, layer: int) -> int:
        """0 where the layer has no attention."""
        return self._config.num_attention_heads if self.blocks[layer].projection else 0

    def head_writes(self, layer: int, heads: Tensor) -> Tensor:
        """What each head adds to the residual stream, [head, width], from one position's [head, head width].

        A bias of the projection belongs to no head, and is left out.
        """
        parts = self.blocks[layer]
        assert parts.projection is not None
        alone = torch.block_diag(*heads).to(self.model.device, self.model.dtype)
        joined: Tensor = parts.projection(torch.cat((alone, torch.zeros_like(alone[:1])))).float()
        writes, bias = joined[:-1] - joined[-1], joined[-1]
        if parts.mixer_norm:
            writes = self._normalised(parts.mixer_norm, writes, writes.sum(0) + bias)
        return (writes * parts.scale).cpu()

    def logits(self, residuals: Tensor) -> Tensor:
        """The logits, were these states the last."""
        normal = self.final_norm(residuals.to(self.model.device, self.model.dtype))
        raw: Tensor = self.model.get_output_embeddings()(normal).float().cpu() * self._logit_scale
        return self._capped(raw)

    def logit(self, residuals: Tensor, token: int) -> Tensor:
        """One token's entry of `logits`, without the cost of all the others."""
        normal = self.final_norm(residuals.to(self.model.device, self.model.dtype))
        return self._capped(normal.float().cpu() @ self.unembedding(token))

    def unembedding(self, token: int) -> Tensor:
        """The token's row of the output layer, with the model's scaling of logits."""
        weight = self.model.get_output_embeddings().weight.detach()
        row: Tensor = (weight.to_dense() if weight.is_mkldnn else weight)[token].float().cpu()
        return row * self._logit_scale

    def attribute(self, writes: Tensor, final: Tensor, unembedding: Tensor) -> Tensor:
        """Each write's direct share of a logit, with the last norm's divisor held at that of the state `final`."""
        return self._normalised(self.final_norm, writes, final).cpu() @ unembedding

    @property
    def _logit_scale(self) -> float:
        return float((getattr(self._config, "logit_scale", None) or 1) / getattr(self._config, "logits_scaling", 1))

    def _capped(self, raw: Tensor) -> Tensor:
        cap = getattr(self._config, "final_logit_softcapping", None)
        return (raw / cap).tanh() * cap if cap else raw

    def _normalised(self, norm: nn.Module, parts: Tensor, whole: Tensor) -> Tensor:
        """With its divisor fixed, a norm is linear. Its gain is read off a probe, as families store it differently."""
        device = self.model.device
        parts, whole = parts.to(device), whole.to(device)
        probe = torch.tensor([1.0, -1.0], device=device).repeat(self.width // 2) * 64
        seen = norm(torch.stack((probe, probe * 0, probe.abs())).to(self.model.dtype)).float()
        gain, centres = (seen[0] - seen[1]) * probe.sign(), torch.allclose(seen[2], seen[1], atol=1e-3)
        if centres:
            parts, whole = parts - parts.mean(-1, keepdim=True), whole - whole.mean()
        epsilon = getattr(norm, "variance_epsilon", None) or getattr(norm, "eps", None) or 0.0
        normalised: Tensor = parts * gain * (whole.square().mean() + epsilon).rsqrt()
        return normalised


def _stack(root: nn.Module, depth: int) -> tuple[nn.ModuleList, nn.Module] | None:
    for module in root.modules():
        lists = [child for child in module.children() if isinstance(child, nn.ModuleList) and len(child) == depth]
        if lists and (norm := _child(module, _FINAL_NORMS)):
            return lists[0], norm
    return None


def _parts(block: nn.Module) -> BlockParts:
    attention, mlp_norm = _child(block, _ATTENTION), _child(block, ("post_feedforward_layernorm",))
    return BlockParts(
        block=block,
        mixer=attention or _child(block, _OTHER_MIXERS),
        attends=attention is not None,
        mlps=tuple(mlp for name in _MLPS if (mlp := _child(block, (name,)))),
        mixer_norm=_child(block, ("post_attention_layernorm",)) if mlp_norm else None,
        mlp_norm=mlp_norm,
        scale=float(getattr(block, "residual_multiplier", 1)),
    )


def _child(module: nn.Module, names: tuple[str, ...]) -> nn.Module | None:
    return next((child for name in names if isinstance(child := getattr(module, name, None), nn.Module)), None)
