"""The keys and values of long catalogues, kept on disk so that the next process need not read them again."""

import hashlib
import zlib
from collections.abc import Sequence

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from callwright.core.cache import DiskCache

_FORMAT = 1
_ON_FIRST_SIGHT = 2
"""Later ones are kept only once they recur: a clock in the system prompt makes every request's a new one."""
_REMEMBERED = 10_000


class PrefixStore:
    """It holds no tokens, and nothing from after the system prompt and the tools."""

    def __init__(self, identity: str) -> None:
        """`identity` names the weights, their type and the code that runs them."""
        self._cache = DiskCache("prefix")
        self._identity = identity
        self._offered: dict[str, int] = {}

    def load(self, tokens: Sequence[int]) -> Tensor | None:
        key = self._key(tokens)
        if (path := self._cache.find(key)) is None:
            return None
        try:
            with safe_open(path, "pt") as file:
                kv: Tensor = file.get_tensor("kv")
                if (file.metadata() or {}).get("checksum") == _checksum(kv):
                    return kv
        except (OSError, SafetensorError):
            pass
        self._cache.discard(key)
        return None

    def wants(self, tokens: Sequence[int]) -> bool:
        """Counts a sighting."""
        if len(self._offered) > _REMEMBERED:
            self._offered.popitem()
        key = self._key(tokens)
        seen = self._offered[key] = self._offered.get(key, 0) + 1
        return seen == (1 if key in list(self._offered)[:_ON_FIRST_SIGHT] else 2) and not self._cache.find(key)

    def save(self, tokens: Sequence[int], kv: Tensor) -> None:
        kv = kv.cpu().contiguous()
        self._cache.keep(
            self._key(tokens), kv.nbytes, lambda path: save_file({"kv": kv}, path, {"checksum": _checksum(kv)})
        )

    def _key(self, tokens: Sequence[int]) -> str:
        return hashlib.sha256(repr((_FORMAT, self._identity, list(tokens))).encode()).hexdigest()[:32]


def _checksum(kv: Tensor) -> str:
    """A power cut can leave a file of the right size with holes in it."""
    return f"{tuple(kv.shape)} {kv.dtype} {zlib.crc32(kv.view(torch.uint8).numpy().data)}"
