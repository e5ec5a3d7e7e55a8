"""Which number types this processor really has, and so what `--dtype auto` means."""

import platform
from functools import cache

import torch

from callwright.core.errors import InputError, did_you_mean

FLOATS = {"float32": torch.float32, "bfloat16": torch.bfloat16, "float16": torch.float16}


def resolve_dtype(name: str, device: torch.device, *, exact: bool) -> str:
    """`exact` is for work that reads activations or gradients, where the CPU stays in float32."""
    known = [*FLOATS, *(() if exact else ("int8",))]
    if name == "auto":
        if device.type == "cuda":
            return "bfloat16" if torch.cuda.is_bf16_supported() else "float32"
        if exact or device.type != "cpu":
            return "float32"
        return "bfloat16" if has_bfloat16() else "float16" if has_fbgemm() else "float32"
    if name not in known:
        raise InputError(f"--dtype {name} is not one of auto, {', '.join(known)}.{did_you_mean(name, known)}")
    if name == "int8" and not (device.type == "cpu" and has_fbgemm()):
        raise InputError("--dtype int8 needs --device cpu, on an x86 processor with AVX2. Use --dtype auto.")
    return name


def quantized_bits(name: str, device: torch.device) -> int | None:
    """Where FBGEMM holds the weights. A CPU only emulates float16 arithmetic, so that type is for storage."""
    return {"int8": 8, "float16": 16}.get(name) if device.type == "cpu" and has_fbgemm() else None


def is_x86() -> bool:
    return platform.machine().lower() in ("x86_64", "amd64")


def has_fbgemm() -> bool:
    return is_x86() and _supports("avx2") and "fbgemm" in torch.backends.quantized.supported_engines


def has_vnni() -> bool:
    return _supports("vnni")


def has_bfloat16() -> bool:
    return _supports("avx512_bf16")


def flash_attention_is_slow() -> bool:
    """Without AMX, PyTorch's kernel multiplies through MKL, which leaves AVX-512 and bfloat16 unused on AMD's."""
    return has_bfloat16() and not _supports("amx_tile")


@cache
def _supports(feature: str) -> bool:
    return bool(getattr(torch.cpu, f"_is_{feature}_supported", bool)())
