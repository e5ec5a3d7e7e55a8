"""A model with a LoRA adapter, run on packs."""

from functools import partial
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, set_peft_model_state_dict
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint
from transformers.modeling_layers import GradientCheckpointingLayer

from callwright.improve.training.frozen_layers import round_frozen_layers
from callwright.improve.training.packing import Pack
from callwright.improve.training.tree_attention import TREE_ATTENTION
from callwright.models.engine.linear import limit_kernel_cache
from callwright.models.engine.memory import release_memory
from callwright.models.engine.network import agree, probe_tokens
from callwright.models.engine.quantized import is_rounding

_RANK = 16
_FROZEN_SHARE = 1 / 3
"""The lowest layers get no adapter, which spares them the backward pass."""
_LENGTH_STEP = 32
"""oneDNN keeps a kernel for each length."""
_COMMON_TOKENS = 16_000
"""A taught token competes with these, the first of the vocabulary, and with those of its pack. A check uses all."""
_BRANCH_TOKENS = 96
"""Fewer queries than this would leave the attention kernel waiting for memory."""
_SEEN_WEIGHT = 0.08
"""What the keys and values that a branch copies cost, against a token's activations."""
_KEPT_TOKENS = 1400
"""A pack up to this size keeps the activations of every layer. A larger one computes most of them again."""


class AdaptedModel:
    def __init__(self, model: Any, base: str) -> None:
        """`base` is what the adapter's folder will name as its model."""
        limit_kernel_cache()
        first = int(model.config.get_text_config().num_hidden_layers * _FROZEN_SHARE)
        layers = [
            name
            for name, module in model.named_modules()
            if type(module) is nn.Linear and _is_adapted(name.split("."), first)
        ]
        self._inner = model
        self._peft = get_peft_model(
            model, LoraConfig(r=_RANK, lora_alpha=2 * _RANK, target_modules=layers, task_type="CAUSAL_LM")
        )
        self._peft.peft_config["default"].base_model_name_or_path = base
        self.weights = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
        self._forwards = {
            layer: layer.forward
            for layer in model.modules()
            if isinstance(layer, GradientCheckpointingLayer) and any(each.requires_grad for each in layer.parameters())
        }
        self._head = _PartialHead(model.get_output_embeddings())
        model.set_output_embeddings(self._head)
        self.shares = True
        """Whether sequences can share a pack, which the model is asked to show."""
        self.shares = self._keeps_sequences_apart()
        if self.shares and model.config._attn_implementation == "sdpa" and model.device.type == "cpu":
            model.config._attn_implementation = TREE_ATTENTION
            if not self._keeps_sequences_apart():
                model.config._attn_implementation = "sdpa"
        if self.shares:
            exact = round_frozen_layers(model, lambda name: not 0 <= _layer_number(name.split(".")) < first)
            if not self._keeps_sequences_apart():  # The architecture reads a layer's weights itself.
                for name, layer in exact.items():
                    model.set_submodule(name, layer)

    def losses(self, pack: Pack) -> tuple[Tensor, list[bool]]:
        """Each sequence's loss, and whether a greedy reply would be the right one."""
        nodes, wanted = torch.tensor([pair for each in pack.targets for pair in each], device=self._inner.device).T
        barred, tokens = wanted < 0, torch.where(wanted < 0, ~wanted, wanted)
        self._head.tokens = slice(None)
        if torch.is_grad_enabled():
            common = torch.arange(min(_COMMON_TOKENS, len(self._head.weight)))
            self._head.tokens = rivals = torch.cat([tokens, common.to(tokens), tokens.new_tensor(pack.tokens)]).unique()
            tokens = torch.searchsorted(rivals, tokens)
        logits = self._logits(pack, nodes).float()
        logprobs = logits.gather(1, tokens[:, None])[:, 0] - logits.logsumexp(1)
        losses = torch.where(barred, -torch.log(-torch.expm1(logprobs.clamp(max=-1e-6))), -logprobs)
        right, sizes = (logits.argmax(1) == tokens) != barred, [len(each) for each in pack.targets]
        # By the root of its length, so that long arguments do not drown the one token that decides whether to call.
        each = torch.stack([part.sum() / len(part) ** 0.5 for part in losses.split(sizes)])
        return each, [bool(part.all()) for part in right.split(sizes)]

    @torch.no_grad()
    def restore(self, tensors: dict[str, Tensor]) -> None:
        for name, weight in self.weights.items():
            weight.copy_(tensors[name])

    def load(self, folder: Path) -> None:
        set_peft_model_state_dict(self._peft, load_file(folder / "adapter_model.safetensors"))

    def save(self, folder: Path, dtype: torch.dtype = torch.float32) -> None:
        for weight in self.weights.values():
            weight.data = weight.data.to(dtype)
        self._peft.save_pretrained(str(folder), save_embedding_layers=False)
        (folder / "README.md").unlink(missing_ok=True)  # PEFT's blank form of a model card.

    def _logits(self, pack: Pack, nodes: Tensor) -> Tensor:
        model, count = self._inner, len(pack.tokens)
        branches = pack.branches(_BRANCH_TOKENS)
        size = count + sum(len(seen) for _, seen in branches) * _SEEN_WEIGHT
        # Squared, since computing a layer again leaves holes in the heap too.
        self._recompute(1 - (_KEPT_TOKENS / size) ** 2 if torch.is_grad_enabled() else 0)
        padding = [0] * (-count % _LENGTH_STEP)
        inputs: dict[str, Any] = {"input_ids": torch.tensor([pack.tokens + padding], device=model.device)}
        if len(pack.paths) > 1:
            seen = torch.eye(count + len(padding), dtype=torch.bool)
            for path in map(torch.tensor, pack.paths):
                seen[path[:, None], path] = path[:, None] >= path
            mask = torch.zeros(seen.shape, dtype=model.dtype).masked_fill(~seen, torch.finfo(model.dtype).min)
            inputs["attention_mask"] = mask[None, None].to(model.device)
            inputs["position_ids"] = torch.tensor([pack.positions + padding], device=model.device)
            if model.config._attn_implementation == TREE_ATTENTION:
                branches += [(len(padding), list(range(count, count + len(padding))))] * bool(padding)
                inputs["branches"] = [(size, torch.tensor(nodes)) for size, nodes in branches]
        logits: Tensor = model(**inputs, use_cache=False, logits_to_keep=nodes).logits[0]
        return logits

    def _recompute(self, share: float) -> None:
        """That share of the adapted layers keeps no activations."""
        for number, (layer, forward) in enumerate(self._forwards.items()):
            recomputed = number < share * len(self._forwards)
            layer.forward = partial(checkpoint, forward, use_reentrant=False) if recomputed else forward
        if share > 0:
            release_memory()

    @torch.no_grad()
    def _keeps_sequences_apart(self) -> bool:
        tokens, both, alone = probe_tokens(self._inner), Pack(), Pack()
        both.add(tokens[:2] + tokens[::-1], 1)
        for pack in (both, alone):
            pack.add(tokens, 1)
        try:
            packed, plain = (
                self._logits(pack, torch.tensor(pack.paths[-1], device=self._inner.device)) for pack in (both, alone)
            )
        except Exception:  # An architecture can refuse a mask in any way at all.
            return False
        return agree(packed, plain, rough=is_rounding(self._inner))


class _PartialHead(nn.Module):
    """The output layer, for some of the vocabulary. All of it would take a quarter of a step."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = linear.weight, linear.bias
        self.tokens: Tensor | slice = slice(None)

    def forward(self, rows: Tensor) -> Tensor:
        bias = None if self.bias is None else self.bias[self.tokens]
        return nn.functional.linear(rows, self.weight[self.tokens], bias)


def _is_adapted(parts: list[str], first: int) -> bool:
    """PEFT refuses some layers of a Mamba block, which reads their weights itself."""
    skipped = ("mamba", "mixer", "vision", "router")
    return _layer_number(parts) >= first and not any(word in part for part in parts for word in skipped)


def _layer_number(parts: list[str]) -> int:
    return next((int(part) for part in parts if part.isdigit()), -1)
