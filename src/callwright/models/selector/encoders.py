"""From text to vectors: our tuned encoders in NumPy, or a user's own in ONNX."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from callwright.core.errors import CallwrightError
from callwright.core.hub import restrict_hub
from callwright.models.selector import BASE_ENCODER, EXPERTS
from callwright.models.selector.bert import Array, Bert, softmax
from callwright.models.selector.text import REQUEST_TOKENS, TOOL_TOKENS, token_ids

WEIGHTS = Path(__file__).parent
_PLAIN_SCALE, _PLAIN_NO_TOOL = 20.0, 0.2
"""For an untuned encoder: from a cosine to a logit, and the cosine below which no tool fits."""


@dataclass(frozen=True, slots=True)
class Encoding:
    """A tool's logit is the dot product of the vectors, plus each request token's best match among the tool's."""

    vector: Array
    tokens: Array
    """[token, width]"""
    no_tool: float = 0.0
    """A request's logit for calling nothing."""
    ids: tuple[int, ...] = ()
    """A request's own tokens."""


class Encoder(Protocol):
    identity: str

    def tools(self, texts: Sequence[str]) -> list[Encoding]: ...

    def requests(self, texts: Sequence[tuple[str, str]]) -> list[Encoding]: ...


class TunedEncoder:
    """A sentence encoder with our LoRA adapter merged in."""

    def __init__(self, expert: str) -> None:
        base, frozen = EXPERTS[expert]
        self._tokenizer = _tokenizer(base)
        self._base = safe_open(_find(base, "model.safetensors"), "numpy")
        self._embeddings = self._base.get_slice("embeddings.word_embeddings.weight")
        tuned = {name: array.astype(np.float32) for name, array in load_file(WEIGHTS / f"{expert}.safetensors").items()}
        weights = self._published_weights() | tuned
        for name in (name.removesuffix(".lora_A.weight") for name in tuned if name.endswith(".lora_A.weight")):
            change = weights.pop(f"{name}.lora_B.weight") @ weights.pop(f"{name}.lora_A.weight")
            weights[f"{name}.weight"] = weights[f"{name}.weight"] + change
        self._bert = Bert(self._embeddings, weights, frozen)
        self.identity = f"{base} {float(weights['match.weight'].sum())}"

    def gate_features(self, text: str) -> Array:
        """The mean embedding of the text's tokens."""
        return unit(self._bert.embed(self.tokens(text)).mean(0))

    def tokens(self, text: str) -> list[int]:
        ids, _ = token_ids(self._tokenizer, text)
        return ids[1:-1] or ids

    def published_vectors(self, texts: Sequence[str]) -> list[Array]:
        """By the encoder as it was published, which keeps fine differences of meaning that our tuning blurs."""
        states = self._published.states([token_ids(self._tokenizer, text) for text in texts])
        return [unit(rows.mean(0)) for rows in states]

    @cached_property
    def _published(self) -> Bert:
        return Bert(self._embeddings, self._published_weights())

    def _published_weights(self) -> dict[str, Array]:
        names = (name for name in self._base.keys() if "word_embeddings" not in name)  # noqa: SIM118 - No mapping.
        return {name: self._base.get_tensor(name) for name in names}

    def tools(self, texts: Sequence[str]) -> list[Encoding]:
        states = self._bert.states([token_ids(self._tokenizer, text, limit=TOOL_TOKENS) for text in texts])
        return [
            Encoding(unit(self._attention(rows, "tool_pool") @ rows), unit(self._bert.linear(rows, "match")))
            for rows in states
        ]

    def requests(self, texts: Sequence[tuple[str, str]]) -> list[Encoding]:
        inputs, encodings = [token_ids(self._tokenizer, *pair) for pair in texts], []
        vector_scale, match_scale = self._bert.weights["scales"]
        for rows, (ids, own) in zip(self._bert.states(inputs), inputs, strict=True):
            pooled = self._attention(rows, "request_pool") @ rows
            tokens = unit(self._bert.linear(rows, "match")) * self._attention(rows, "match_pool")[:, None]
            summary = np.concatenate([rows[0], pooled])
            no_tool = self._bert.linear(np.maximum(self._bert.linear(summary, "no_tool.0"), 0), "no_tool.2")[0]
            encodings.append(
                Encoding(unit(pooled) * vector_scale, tokens * match_scale, float(no_tool), tuple(ids[1 : own - 1]))
            )
        return encodings

    def _attention(self, rows: Array, name: str) -> Array:
        return softmax(self._bert.linear(rows, name)[:, 0])


class OnnxEncoder:
    """Any sentence encoder, by its mean vector. It learned nothing of conversations, and is not calibrated."""

    def __init__(self, name: str) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Idle threads that spin would take the cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._tokenizer, file = _tokenizer(name), Path(_find(name, "onnx/model.onnx"))
        self._session = onnxruntime.InferenceSession(file, options)
        self.identity = f"{file.resolve()} {file.stat().st_mtime}"

    def tools(self, texts: Sequence[str]) -> list[Encoding]:
        return [Encoding(self._vector(text), np.zeros((1, 1), np.float32)) for text in texts]

    def requests(self, texts: Sequence[tuple[str, str]]) -> list[Encoding]:
        vectors = (self._vector(f"{request} {context[:100]}") * _PLAIN_SCALE for request, context in texts)
        return [Encoding(vector, np.zeros((1, 1), np.float32), _PLAIN_SCALE * _PLAIN_NO_TOOL) for vector in vectors]

    def _vector(self, text: str) -> Array:
        ids = np.array([token_ids(self._tokenizer, text, limit=REQUEST_TOKENS)[0]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        wanted = {entry.name: inputs[entry.name] for entry in self._session.get_inputs()}
        return unit(self._session.run(None, wanted)[0][0].mean(0))


def load_encoders(name: str) -> Sequence[Encoder]:
    try:
        return [TunedEncoder(expert) for expert in EXPERTS] if name == BASE_ENCODER else [OnnxEncoder(name)]
    except Exception as error:  # The hub client and each library raise their own kinds.
        detail = str(error).strip().partition("\n")[0]
        raise CallwrightError(
            f"Could not load the embedder '{name}': {detail} It is downloaded once; without a network, set "
            "'embedder' in a strategy file to a folder that holds tokenizer.json and onnx/model.onnx."
        ) from error


def unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def _tokenizer(name: str) -> Tokenizer:
    tokenizer: Tokenizer = Tokenizer.from_file(_find(name, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


def _find(name: str, file: str) -> str:
    if (folder := Path(name).expanduser()).is_dir():
        return str(folder / file)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    restrict_hub()
    cached = try_to_load_from_cache(name, file)
    return cached if isinstance(cached, str) else hf_hub_download(name, file)
