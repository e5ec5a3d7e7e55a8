"""A sentence encoder in ONNX form, from the hub or a folder."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from callwright.core.errors import CallwrightError
from callwright.core.hub import restrict_hub

Vectors = NDArray[np.float32]

_LONGEST = 256


class Embedder:
    def __init__(self, name: str, model: bytes | None = None) -> None:
        """`model` takes the place of the ONNX file's content."""
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(4, os.cpu_count() or 1)
        # Idle threads that spin would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self.name = name
        try:
            self._tokenizer = Tokenizer.from_file(_find(name, "tokenizer.json"))
            self.file = Path(_find(name, "onnx/model.onnx"))
            self._session = onnxruntime.InferenceSession(model or self.file, options)
        except Exception as error:  # The hub client and both libraries raise their own kinds.
            detail = str(error).strip().partition("\n")[0]
            raise CallwrightError(
                f"Could not load the embedder '{name}': {detail} It is downloaded once; without a network, set "
                "'embedder' in a strategy file to a folder that holds tokenizer.json and onnx/model.onnx."
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)
        self._inputs = {entry.name for entry in self._session.get_inputs()}

    def tokens(self, text: str) -> Vectors:
        """One vector a token, the two boundary tokens included."""
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors: Vectors = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        return vectors

    def sentence(self, text: str) -> Vectors:
        return unit(self.tokens(text).mean(0))


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def _find(name: str, file: str) -> str:
    if (folder := Path(name).expanduser()).is_dir():
        return str(folder / file)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    restrict_hub()
    cached = try_to_load_from_cache(name, file)
    return cached if isinstance(cached, str) else hf_hub_download(name, file)
